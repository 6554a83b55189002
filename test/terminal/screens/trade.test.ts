import {describe, expect, test} from 'vitest';
import {classic, matchOn, run} from '../../support/games.ts';
import {KEYS, openGame} from '../../support/screen.tsx';

const {down, left, enter, escape} = KEYS;

const each = (spaces: number[], value: number) => Object.fromEntries(spaces.map(space => [space, value]));
const [ANNS, BOS] = [
	[1, 3, 16, 18, 21, 23, 37, 39],
	[6, 8, 9, 19, 24],
];
const traders = () => matchOn(classic, {owner: {...each(ANNS, 1), ...each(BOS, 2)}, mortgaged: {1: 1, 19: 1}});
const ticking = (rows: number) => Array.from({length: rows}, () => down + enter);

describe('every warning is shown at 80×24', () => {
	test('in the editor', async () => {
		const screen = await openGame(traders());
		await screen.press('t', ...ticking(5), left, ...Array<string>(4).fill(KEYS.up), enter, ...ticking(1));
		const text = await screen.press(down.repeat(5), enter);
		for (const warning of [
			"Breaks Ann's brown and dark blue sets.",
			"Completes Ann's light blue, orange and red sets.",
			'Ann pays $10 interest on mortgages.',
			"Breaks Bo's light blue set.",
			"Completes Bo's brown set.",
			'Bo pays $3 interest on mortgages.',
			'Make the offer',
		])
			expect(text).toContain(warning);
	});

	test('when the whole board changes hands', async () => {
		const deeds = classic.spaces.flatMap(({deed}, space) => (deed ? [space] : []));
		const screen = await openGame(matchOn(classic, {owner: each(deeds, 2), mortgaged: {1: 1}}));
		await screen.press('t', ...ticking(deeds.length));
		const text = screen.lines.map(row => row.slice(15, 65).trim()).join(' ');
		expect(text).toMatch(
			/Completes Ann's brown.*sets\. Ann pays \$3 interest.*Breaks Bo's brown.*sets\. Make the offer/,
		);
	});

	test('with all the terms of a long offer', async () => {
		const {text} = await openGame(run(traders(), 'trade 2 give 1 3 39 $600 get 6 8 19'));
		for (const part of ['Bo pays $3', 'Ann pays $10', 'Boardwalk', 'New York', '$600']) expect(text).toContain(part);
		expect(text).not.toMatch(/↓ \d+ more/);
	});

	test('in an offer that has to scroll', async () => {
		const {text} = await openGame(run(traders(), `trade 2 give ${ANNS.join(' ')} get ${BOS.join(' ')}`));
		expect(text).toMatch(/Bo pays \$3[^]*Ann pays \$10[^]*↓ \d+ more/);
	});
});

test('a key that does nothing drops the reason why an offer was refused', async () => {
	const screen = await openGame(traders());
	expect(await screen.press('t', 'o')).toContain('A trade needs');
	const text = await screen.press('z');
	expect(text).toContain('Make the offer');
	expect(text).not.toContain('A trade needs');
});

describe('Escape keeps a half-made trade', () => {
	test('until it is offered or discarded', async () => {
		const match = traders();
		const screen = await openGame(match);
		await screen.press('t', down, enter);
		expect(await screen.press(escape)).not.toContain('Make the offer');
		expect(await screen.press('t')).toMatch(/\[x\] +Oriental[^]*x discard/);
		await screen.press('o');
		expect(match.state.prompt).toMatchObject({trade: {get: {deeds: [6]}}});
		await screen.press(enter);
		expect(await screen.press('t')).toMatch(/\[ \] +Oriental/);
		expect(await screen.press(down, enter, 'x', 't')).toMatch(/\[ \] +Oriental/);
	});
});
