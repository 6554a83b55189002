import fc from 'fast-check';
import {expect, test} from 'vitest';
import {moneyForms} from '../../../source/base/money.ts';
import {range} from '../../../source/base/numbers.ts';
import {propertyTable} from '../../../source/terminal/layout/sheets.ts';
import {playerLines} from '../../../source/terminal/layout/status.ts';
import {plainText} from '../../../source/terminal/layout/style/spans.ts';
import {classic, istanbul, matchOn, withRules} from '../../support/games.ts';
import {openGame} from '../../support/screen.tsx';

function valueOf(form: string): number {
	const [, figure, unit] = /([\d,.]+)([kMB]?)/.exec(form)!;
	return Math.round(Number(figure.replaceAll(',', '')) * ({k: 1e3, M: 1e6, B: 1e9}[unit] ?? 1));
}

test('an amount has a ~ if it is rounded, and only then', () => {
	const amounts = fc.tuple(fc.nat(99_999), fc.nat(5)).map(([digits, zeros]) => digits * 10 ** zeros);
	fc.assert(
		fc.property(amounts, amount => {
			for (const form of moneyForms(classic, amount)) expect(form.includes('~')).toBe(valueOf(form) !== amount);
		}),
	);
});

test("Istanbul's rents are exact at 80×24", async () => {
	const {text} = await openGame(matchOn(istanbul, {owner: {3: 1, 4: 1, 7: 2}, houses: {3: 2, 4: 2, 7: 2}}));
	expect(text).toMatch(/A -\$9\.5k│A -\$10k[^]*B-\$12\.5k/);
});

test.each([0, 30])('cash is exact in a panel of any width, with a limit of %i rounds', rounds => {
	const {board, state} = matchOn(withRules(istanbul, {rounds}), {cash: {1: 1_234_567, 2: 128_751}});
	const game = {board, state, seats: [{name: 'Bartholomew Jr'}, {name: 'Bo'}], cashBefore: [0, 5, 5]};
	for (const width of range(18, 50)) {
		const text = playerLines(game, width).map(plainText).join('\n');
		expect(text.replaceAll(',', '')).toMatch(/\$1234567[^]*\$128751/);
	}
});

test('cash is exact in a trade', async () => {
	const screen = await openGame(matchOn(classic, {cash: {1: 123_456}}));
	expect(await screen.press('t')).toContain('$0 of $123456');
});

test('a rent that goes by the dice is not given as a fixed one', async () => {
	const match = matchOn(classic, {owner: {12: 1}});
	expect(propertyTable(match, 1, 50).map(plainText).join('\n')).toMatch(/Electric Company +~\$28[^]*Total +~\$28/);
	expect((await openGame(match, {columns: 120, rows: 40})).text).toMatch(/Dearest: .* 4× dice/);
});
