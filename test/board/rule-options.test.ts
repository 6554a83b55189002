import fs from 'node:fs';
import {expect, test} from 'vitest';
import {DEFAULT_RULES} from '../../source/board/rule-options.ts';
import type {Rules} from '../../source/game/engine/index.ts';
import {RULE_LABELS} from '../../source/view/sentences/rule-labels.ts';
import {explainRules, explainSpaces, summarizeRules} from '../../source/view/sentences/rules.ts';
import {classic, withRules} from '../support/games.ts';

const KEYS = Object.keys(DEFAULT_RULES) as Array<keyof Rules>;
/** These only add a choice to a menu. */
const UNTOLD = ['undo', 'advice', 'resigning'];
// What decides the winner is told only under this ending.
const board = withRules(classic, {ending: 'firstOut'});

function otherValue(key: keyof Rules) {
	const value = board.rules[key];
	if (typeof value === 'string') return Object.keys(RULE_LABELS[key].words!).find(other => other !== value);
	return typeof value === 'number' ? value + 1 : !value;
}

function told(rules: Partial<Rules>) {
	const changed = withRules(board, rules);
	return [summarizeRules(changed), ...explainRules(changed), ...explainSpaces(changed)].join(' ');
}

test('text/game/rules.ts tells of every rule', () => {
	expect(KEYS.filter(key => !UNTOLD.includes(key) && told({[key]: otherValue(key)}) === told({}))).toEqual([]);
});

test('docs/native-format.md lists every rule', () => {
	const page = fs.readFileSync('docs/native-format.md', 'utf8');
	expect(KEYS.filter(key => !page.includes(`\`${key}\``))).toEqual([]);
});
