import {expect, test} from 'vitest';
import {REASONS, type Reason} from '../../source/bots/bot.ts';
import {CHARACTERS} from '../../source/table/lobby/characters.ts';
import {VOICES, type Seat} from '../../source/table/match/seat.ts';
import {explainReason} from '../../source/view/sentences/bots/reasons.ts';
import {exclaim, narrateOnScreen} from '../../source/view/sentences/bots/voices.ts';
import {narrate} from '../../source/view/sentences/events.ts';
import {classic, matchOn, run} from '../support/games.ts';

const {state, steps} = run(matchOn(classic, {dice: [1, 2]}), 'roll,buy');

/** A game in which the first seat bought a deed at every step, for these reasons. */
function gameOf(seat: Partial<Seat>, kinds: ReadonlyArray<Reason['kind'] | undefined>) {
	const bought = kinds.map(kind => ({...steps[2], thought: kind && {player: 1, kind, figure: 987}}));
	const seats: Seat[] = [{name: 'Ann', bot: 'normal', ...seat}, {name: 'Bo'}];
	return {board: classic, state, seats, steps: bought, cursor: kinds.length - 1};
}

const lastWords = (game: ReturnType<typeof gameOf>) =>
	narrateOnScreen(game, game.steps[game.cursor], game.cursor)[0].text;

test.each(VOICES)('%s gives every reason briefly, with its figure if it has one', voice => {
	for (const kind of REASONS) {
		const [, said] = /^Ann bought Baltic Avenue for \$60\. “(.*)”$/.exec(lastWords(gameOf({voice}, [kind])))!;
		expect([kind, said.includes('987')]).toEqual([kind, explainReason(classic, {kind, figure: 987}).includes('987')]);
		expect(said.length).toBeLessThanOrEqual(42);
	}

	const {cheer, groan} = CHARACTERS[voice];
	expect([...cheer, ...groan].filter(line => line.length >= 30)).toEqual([]);
	expect(groan).toContain(exclaim(gameOf({voice}, ['canPay']), 1, 'groan', 41));
});

test.each(VOICES)('%s haggles in words of its own, which say plainly what it means', voice => {
	const {lines} = CHARACTERS[voice];
	const kinds = ['opensPrice', 'givesGround', 'offersSwap', 'offersToBuy', 'offersToSell', 'takesDeal'] as const;
	expect(kinds.filter(kind => !lines[kind])).toEqual([]);
	expect([lines.lastWord, lines.suggestsSwap]).toEqual([
		expect.stringMatching(/last word/i),
		expect.stringMatching(/swap/i),
	]);
});

test('no two characters share a line', () => {
	const lines = VOICES.flatMap(voice => Object.values(CHARACTERS[voice].lines));
	expect(new Set(lines).size).toBe(lines.length);
});

test('the characters have different initials', () => {
	expect(new Set(VOICES.map(voice => CHARACTERS[voice].name[0])).size).toBe(8);
});

test.each([{}, {voice: 'owl', bot: undefined}] as const)('a seat with %j speaks plainly', seat => {
	const game = gameOf(seat, ['canPay']);
	expect(lastWords(game)).toBe(narrate(game, game.steps[0])[0].text);
	expect(exclaim(game, 1, 'cheer', 0)).toBeUndefined();
});

test('a rung speaks as its character, even in a seat that was given no voice', () => {
	expect(lastWords(gameOf({bot: '7'}, ['lastWord']))).toContain(CHARACTERS.fox.lines.lastWord);
});

test('a reason is left out until it has rested for twelve steps', () => {
	const after = (gap: number) =>
		lastWords(gameOf({}, ['canPay', ...Array.from({length: gap}, () => undefined), 'canPay']));
	expect(after(11)).toBe('Ann bought Baltic Avenue for $60.');
	expect(after(12)).toContain('the cash was there');
	expect(lastWords(gameOf({}, ['whim', 'canPay']))).toContain('the cash was there');
});

test('the reason for a counter-offer suits a buyer as well as a seller', () => {
	expect(explainReason(classic, {kind: 'namesPrice'})).not.toMatch(/least|most/);
	for (const voice of VOICES) expect(lastWords(gameOf({voice}, ['namesPrice']))).not.toContain('no less');
});

test.each(VOICES)('%s claims no more than its reason tells', voice => {
	const said = (kind: Reason['kind']) => lastWords(gameOf({voice}, [kind]));
	expect(said('belowWorth')).not.toMatch(/steal|cheap|bargain|underpriced/i);
	expect(said('standsFirm')).not.toMatch(/new/i);
	expect(said('cheaperAtAuction')).not.toMatch(/rivals/i);
});
