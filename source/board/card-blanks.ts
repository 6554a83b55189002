import {currencyWord, money, withoutMoneyWord} from '../base/money.ts';
import {list} from '../base/words.ts';
import type {Board, Effect} from '../game/engine/index.ts';

/** A word in braces in a card's text, which the card's own effects fill in. */
export const CARD_BLANK = /\{(\w+)\}/g;

function blanksOf(board: Board, effect: Effect): Array<[blank: string, text: string]> {
	if ('amount' in effect) return [['amount', money(board, effect.amount)]];
	if (effect.kind === 'repairs') return (['house', 'hotel'] as const).map(key => [key, money(board, effect[key])]);
	if (effect.kind === 'goToJail' && board.jail !== undefined) return [['target', board.spaces[board.jail].name]];
	if (!('targets' in effect)) return [];
	const spaces = effect.targets.map(target => board.spaces[target]);
	const target = list([...new Set(spaces.map(({name}) => name))], 'or');
	const group = spaces[0].deed?.group;
	return [
		['target', target],
		['group', group !== undefined && spaces.every(({deed}) => deed?.group === group) ? group : target],
	];
}

/** What each blank stands for on a card with these effects. Of two amounts, it is the first. */
export function cardBlanks(board: Board, effects: readonly Effect[]): Map<string, string> {
	return new Map(effects.flatMap(effect => blanksOf(board, effect)).reverse());
}

/** Braces round any other word are only text. */
export function fillBlanks(board: Board, text: string, effects: readonly Effect[]): string {
	const blanks = cardBlanks(board, effects);
	const word = ` ${currencyWord(board.currency)}`;
	return text.replaceAll(CARD_BLANK, (written, blank: string, at: number) => {
		const filling = blanks.get(blank) ?? written;
		// "{amount} hugs" must not say the word twice.
		return word !== ' ' && text.startsWith(word, at + written.length) ? withoutMoneyWord(board, filling) : filling;
	});
}
