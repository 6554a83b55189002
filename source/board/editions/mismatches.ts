import {fold, quote} from '../../base/clean.ts';
import {currencySign, currencyWord, money, withoutMoneyWord} from '../../base/money.ts';
import {list} from '../../base/words.ts';
import type {Board, Card, Effect, Space} from '../../game/engine/index.ts';
import {amountsIn, currencyOf, parseAmount, wordedAmountsIn} from '../amounts.ts';
import {CARD_BLANK, cardBlanks, fillBlanks} from '../card-blanks.ts';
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

/** What is wrong with a card's text, and how a file's author can keep it right. */
type CardDoubt = {readonly fault: string; readonly advice?: string};

/** The sums that a text spells out, with a sign or with the board's word for money. */
export function sumsIn(board: Board, text: string): Array<{readonly written: string; readonly value: number}> {
	const all = [...amountsIn(text), ...wordedAmountsIn(text, currencyWord(board.currency))];
	return all.map(written => ({written, value: valueOf(board, written)}));
}

function valueOf(board: Board, written: string): number {
	return parseAmount(withoutMoneyWord(board, written)) ?? 0;
}

function doubtAmounts(board: Board, text: string, effects: readonly Effect[]): CardDoubt[] {
	const own = effects.flatMap(effect =>
		'amount' in effect ? [effect.amount] : effect.kind === 'repairs' ? [effect.house, effect.hotel] : [],
	);
	const cure = effects.some(({kind}) => kind === 'repairs') ? '{house} and {hotel}' : '{amount}';
	const advice = own.length > 0 ? ` Write ${cure} there, and it will follow.` : '';
	const sums = sumsIn(board, text);
	// A card may tell of other sums too, so long as it gives its own.
	const isTold =
		cure.split(' and ').some(blank => text.includes(blank)) ||
		own.every(amount => sums.some(({value}) => value === amount));
	const foreign = amountsIn(text).find(
		each => fullStopless(currencyOf(each) ?? '') !== fullStopless(currencySign(board.currency)),
	);
	if (foreign)
		return [
			{fault: `says ${foreign}, but the board's money is written as ${money(board, valueOf(board, foreign))}.`, advice},
		];
	const wrong = sums.find(({value}) => !own.includes(value))?.written;
	return wrong && !isTold
		? [{fault: `says ${wrong}, but is for ${list(own.map(amount => money(board, amount)))}.`, advice}]
		: [];
}

/** A name with capitals after a word such as "to", which is how a card names a place that the board no longer has. */
const PLACE = /\b(?:to|at|on|visit) (?:the )?(\p{Lu}[\p{L}&'’]*(?:(?:(?<=\bSt)\.)? \p{Lu}[\p{L}&'’]*)*)/u;

function doubtPlace(board: Board, text: string, effects: readonly Effect[], names: RegExp): CardDoubt[] {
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
	return [
		{
			fault: `says ${quote(said)}, but leads to ${quote(target)}.`,
			advice: ' Write {target} there, and it will follow.',
		},
	];
}

const NUMBER_WORDS = ['a', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const HOW_MANY = `(\\d+|${NUMBER_WORDS.join('|')})`;
/** An order opens its clause, which "do not collect" and "if you pass Go collect" do not. */
const OPENING = String.raw`(?<=^|[.!?:;,–—-] |\b(?:and|so|then|You) )`;
const PAYMENT = new RegExp(
	String.raw`${OPENING}(pay|collect|receive) (?:(?:each|every) player |everyone |the bank )?[^\s\d]{0,3}(\d(?:[,. ]?\d)*)(?![\d%]| ?(?:times|[x×%k]\b))`,
	'giu',
);
const STEPS = new RegExp(`${OPENING}(?:go|move) (back|forward) ${HOW_MANY} (?:space|square|step)s?`, 'iu');
const TURNS = new RegExp(`${OPENING}(?:miss|skip|lose) ${HOW_MANY} turns?`, 'iu');
const JOURNEY = new RegExp(`${OPENING}(?:advance|go|off)(?: straight| directly| back)? to (?:the )?`, 'iu');

function howMany(word: string): number {
	return Number(word) || Math.max(1, NUMBER_WORDS.indexOf(word.toLowerCase()));
}

/** The first plain order in an English text that the card does not carry out, such as "Pay $50" on one that collects. */
function unmetOrder(board: Board, text: string, effects: readonly Effect[], names: RegExp): string | undefined {
	const moves = effects.some(effect => 'targets' in effect || 'steps' in effect || effect.kind === 'goToJail');
	const payment = [...text.matchAll(PAYMENT)].find(([, verb, figure]) => {
		const [amount, isPaid] = [parseAmount(figure), verb.toLowerCase() === 'pay'];
		if (!isPaid && moves && amount === board.rules.salary) return false;
		return !effects.some(effect =>
			'amount' in effect
				? effect.kind.startsWith('pay') === isPaid && effect.amount === amount
				: effect.kind === (isPaid ? 'repairs' : 'jackpot'),
		);
	});
	if (payment) return payment[0];

	const [steps, turns, journey] = [STEPS, TURNS, JOURNEY].map(order => order.exec(text));
	const distance = steps && howMany(steps[2]) * (steps[1].toLowerCase() === 'back' ? -1 : 1);
	if (steps && !effects.some(effect => effect.kind === 'move' && effect.steps === distance)) return steps[0];
	if (turns && !effects.some(effect => effect.kind === 'wait' && effect.turns === howMany(turns[1]))) return turns[0];
	if (!journey) return undefined;
	const rest = text.slice(journey.index + journey[0].length);
	const jail = /^jail\b/i.exec(rest)?.[0];
	if (jail)
		return effects.some(
			effect => effect.kind === 'goToJail' || ('targets' in effect && effect.targets[0] === board.jail),
		)
			? undefined
			: journey[0] + jail;
	const place = rest.match(names)?.find(name => rest.startsWith(name));
	return place === undefined || effects.some(effect => 'targets' in effect || effect.kind === 'goToJail')
		? undefined
		: journey[0] + place;
}

function doubtCard(board: Board, {text = '', effects, isRelease}: Card, names: RegExp): CardDoubt[] {
	const blanks = cardBlanks(board, effects);
	const empty = [...text.matchAll(CARD_BLANK)].find(([, blank]) => !blanks.has(blank));
	const all = withInner(effects);
	const doubts = [
		...(empty ? [{fault: `has ${empty[0]}, but nothing to fill it with.`}] : []),
		...doubtAmounts(board, text, all),
		...doubtPlace(board, text, all, names),
	];
	// A card that is kept may tell of what it will spare its holder.
	const isKept = isRelease && /\bkeep\b|\bfree\b/i.test(text);
	// Money that goes the wrong way matters more than its amount.
	const isReversed = [...text.matchAll(PAYMENT)].some(
		([, verb]) =>
			all.length > 0 &&
			all.every(effect => 'amount' in effect && effect.kind.startsWith('pay') !== (verb.toLowerCase() === 'pay')),
	);
	const order =
		(doubts.length > 0 && !isReversed) || isKept
			? undefined
			: unmetOrder(board, fillBlanks(board, text, effects), all, names);
	return order === undefined ? doubts : [{fault: `says ${quote(order)}, but does not do that.`}];
}

/** The cards whose texts do not match what they do, each by its deck and its place there. */
export function findCardDoubts(board: Board): Array<CardDoubt & {readonly deck: number; readonly card: number}> {
	const names = wholePhrases(board.spaces.map(({name}) => name));
	return board.decks.flatMap(({cards}, deck) =>
		cards.flatMap((number, card) =>
			doubtCard(board, board.cards[number], names).map(doubt => ({...doubt, deck, card})),
		),
	);
}

/** Short names and cards that were written for another name, amount or currency than the board has now. */
export function findMismatches(board: Board): Finding[] {
	const shorts = board.spaces.flatMap((space, index) => {
		const message = `${quote(space.name)} has the short name ${quote(space.short ?? '')}, which does not match it. Without one, it gets one that does.`;
		return shortNameFits(space) ? [] : [{path: ['spaces', index, 'short'], message}];
	});
	const cards = findCardDoubts(board).map(({deck, card, fault, advice = ''}) => ({
		path: ['decks', deck, 'cards', card, 'text'],
		message: `The card ${quote(board.cards[board.decks[deck].cards[card]].text ?? '')} ${fault}${advice}`,
	}));
	return [...shorts, ...cards];
}
