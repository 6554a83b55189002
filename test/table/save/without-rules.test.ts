import fs from 'node:fs';
import {expect, test, vi} from 'vitest';
import {undoTarget} from '../../../source/table/match/record.ts';
import {parseSave} from '../../../source/table/save/parse.ts';
import {allLines} from '../../../source/table/save/writer.ts';
import {classic, matchOn, run, withRules} from '../../support/games.ts';

const rules = vi.hoisted(() => ({areGone: false}));

// Any change to any rule is the same as this, if nothing asks them. What is left only reads a board or makes a blank state.
vi.mock('../../../source/game/engine/index.ts', async load => {
	const harmless = new Set(['allEffects', 'branchesOf', 'createState', 'spaceAfter', 'stepsFor']);
	const guarded = (name: string, rule) =>
		typeof rule !== 'function' || harmless.has(name)
			? rule
			: (...args) => (rules.areGone ? expect.unreachable(`${name} was run`) : rule(...args));
	return Object.fromEntries(Object.entries(await load<object>()).map(([name, rule]) => [name, guarded(name, rule)]));
});

const withOffer = run(matchOn(withRules(classic, {dealtDeeds: 2})), 'trade 2 give $50,accept,trade 2 get $20');
const saves = [
	['an offer on the table', allLines(withOffer).join('')],
	...fs
		.readdirSync('test/fixtures/releases/7968c2a/home/saves')
		.map(name => [name, fs.readFileSync(`test/fixtures/releases/7968c2a/home/saves/${name}`, 'utf8')]),
];

test.each(saves)('%s loads, undoes and redoes without the rules', (_, content) => {
	rules.areGone = true;
	const {match, damage} = parseSave(Buffer.from(content));
	const {state} = match;
	expect(damage).toBeUndefined();
	match.moveTo(undoTarget(match, 'undo') as number);
	expect(match.state).not.toBe(state);
	match.moveTo(undoTarget(match, 'redo') as number);
	expect(match.state).toBe(state);
});
