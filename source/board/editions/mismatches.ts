import {fold, quote} from '../../base/clean.ts';
import {currencySign, currencyWord, money, withoutMoneyWord} from '../../base/money.ts';
import {list} from '../../base/words.ts';
import type {Board, Card, Effect, Space} from '../../game/engine/index.ts';
import {amountsIn, currencyOf, parseAmount, wordedAmountsIn} from '../amounts.ts';
import {CARD_BLANK, cardBlanks} from '../card-blanks.ts';
import type {Finding} from '../problems.ts';
import {wholePhrases} from './rename.ts';

/** Whether the short name's letters come in order in the name, from the start of a word: "Penn RR" in "Pennsylvania Railroad". */
function shortNameFits({name, short = ''}: Pick<Space, 'name' | 'short'>): boolean {
	const letters = Array.from(fold(short));
	const words = name.split(/[\s'’-]/).map(fold);
	// Scripts without spaces have a word's start anywhere.
	const needsStart = /^[a-z]/.test(letters[0] ?? '');
	return words.some((word, index) => {
		let found = 0;
		for (const letter of words.slice(index).join('')) if (letter === letters[found]) found++;
		return found === letters.length && (!needsStart || word.startsWith(letters[0]));
	});
}

/** "kr" and "kr." are one sign. */
function fullStopless(sign: string): string {
	return sign.replace(/\.$/, '');
}

function withInner(effects: readonly Effect[]): Effect[] {
	return effects.flatMap(effect =>
		effect.kind === 'roll' ? withInner(effect.outcomes.flatMap(row => row.effects)) : effect,
	);
}

function doubtAmounts(board: Board, text: string, effects: readonly Effect[]): string[] {
	const own = effects.flatMap(effect =>
		'amount' in effect ? [effect.amount] : effect.kind === 'repairs' ? [effect.house, effect.hotel] : [],
	);
	const cure = effects.some(({kind}) => kind === 'repairs') ? '{house} and {hotel}' : '{amount}';
	const advice = own.length > 0 ? ` Write ${cure} there, and it will follow.` : '';
	const signed = amountsIn(text);
	const written = [...signed, ...wordedAmountsIn(text, currencyWord(board.currency))];
	const valueOf = (amount: string): number => parseAmount(withoutMoneyWord(board, amount)) ?? 0;
	// A card may tell of other sums too, so long as it gives its own.
	const isTold =
		cure.split(' and ').some(blank => text.includes(blank)) ||
		own.every(amount => written.some(each => valueOf(each) === amount));
	const foreign = signed.find(
		each => fullStopless(currencyOf(each) ?? '') !== fullStopless(currencySign(board.currency)),
	);
	if (foreign)
		return [`says ${foreign}, but the board's money is written as ${money(board, valueOf(foreign))}.${advice}`];
	const wrong = written.find(each => !own.includes(valueOf(each)));
	return wrong && !isTold
		? [`says ${wrong}, but is for ${list(own.map(amount => money(board, amount)))}.${advice}`]
		: [];
}

/** A name with capitals after a word such as "to", which is how a card names a place that the board no longer has. */
const PLACE = /\b(?:to|at|on|for|visit) (?:the )?(\p{Lu}[\p{L}&'’]*(?:(?:(?<=\bSt)\.)? \p{Lu}[\p{L}&'’]*)*)/u;

function doubtPlace(board: Board, text: string, effects: readonly Effect[], names: RegExp): string[] {
	const targets = [...new Set(effects.flatMap(effect => ('targets' in effect ? effect.targets : [])))];
	if (targets.length === 0 || /\{(?:target|group)\}/.test(text)) return [];
	const right = targets.flatMap(space => {
		const {name, short, deed} = board.spaces[space];
		return [name, short ?? name, deed?.group ?? name].map(word => word.toLowerCase());
	});
	if (wholePhrases(right).test(text.toLowerCase())) return [];
	// Any card may speak of passing the start.
	const said = text.match(names)?.find(name => name !== board.spaces[0].name) ?? PLACE.exec(text)?.[1];
	if (said === undefined || right.some(name => name.includes(said.toLowerCase()))) return [];
	const target = cardBlanks(board, effects).get('target') ?? '';
	return [`says ${quote(said)}, but leads to ${quote(target)}. Write {target} there, and it will follow.`];
}

function doubtCard(board: Board, {text = '', effects}: Card, names: RegExp): string[] {
	const blanks = cardBlanks(board, effects);
	const empty = [...text.matchAll(CARD_BLANK)].find(([, blank]) => !blanks.has(blank));
	return [
		...(empty ? [`has ${empty[0]}, but nothing to fill it with.`] : []),
		...doubtAmounts(board, text, withInner(effects)),
		...doubtPlace(board, text, withInner(effects), names),
	];
}

/** Short names and cards that were written for another name, amount or currency than the board has now. */
export function findMismatches(board: Board): Finding[] {
	const shorts = board.spaces.flatMap((space, index) => {
		const message = `${quote(space.name)} has the short name ${quote(space.short ?? '')}, which does not match it. Without one, it gets one that does.`;
		return shortNameFits(space) ? [] : [{path: ['spaces', index, 'short'], message}];
	});
	const names = wholePhrases(board.spaces.map(({name}) => name));
	const cards = board.decks.flatMap((deck, index) =>
		deck.cards.flatMap((card, at) =>
			doubtCard(board, board.cards[card], names).map(doubt => ({
				path: ['decks', index, 'cards', at, 'text'],
				message: `The card ${quote(board.cards[card].text ?? '')} ${doubt}`,
			})),
		),
	);
	return [...shorts, ...cards];
}
