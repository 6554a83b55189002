import {quote} from '../base/clean.ts';
import {InputError} from '../base/errors.ts';
import {currencyWord} from '../base/money.ts';
import {asciiDigits, readWholeNumber, sum} from '../base/numbers.ts';
import {didYouMean, groupDigits} from '../base/words.ts';
import {
	isEmpty,
	offerFrom,
	type Action,
	type Bundle,
	type Game,
	type Prompt,
	type State,
} from '../game/engine/index.ts';

type TradeTerms = Pick<Extract<Action, {kind: 'trade'}>, 'give' | 'get'>;

export const TRADE_GRAMMAR = 'give ITEMS get ITEMS, where an item is a space number, an amount such as $50, or card';

function readBundle(items: readonly string[]): Bundle {
	const amounts = items.filter(item => item.startsWith('$')).map(item => Number(item.replaceAll(/\D/g, '')));
	return {
		cash: sum(amounts),
		deeds: items.filter(item => /^\d+$/.test(item)).map(Number),
		cards: items.filter(item => item === 'card').length,
	};
}

/** Either side may be left out. The sign of an amount is always $, whatever the board's currency. */
function readTerms(words: readonly string[]): TradeTerms {
	const items = String.raw`((?: (?:\d+|\$\d+|\$\d{1,3}(?:,\d{3})+|card))*)`;
	const match = new RegExp(`^(?: give${items})?(?: get${items})?$`).exec(
		words.map(word => ` ${word.toLowerCase()}`).join(''),
	);
	if (!match) throw new InputError(`The terms of a trade are ${TRADE_GRAMMAR}. For example: trade 2 give 1 $50 get 39`);
	const [, give = '', get = ''] = match;
	return {give: readBundle(give.split(' ')), get: readBundle(get.split(' '))};
}

export function writeTerms({give, get}: TradeTerms): string {
	const side = (word: string, bundle: Bundle): Array<string | number> => {
		const {deeds, cards, cash} = bundle;
		return isEmpty(bundle)
			? []
			: [word, ...deeds, ...Array.from({length: cards}, () => 'card'), ...(cash > 0 ? [`$${cash}`] : [])];
	};

	return [...side('give', give), ...side('get', get)].join(' ');
}

/** Room for a trade of every deed on the largest board. */
export const LONGEST_COMMAND = 10_000;

type ActionReader = (words: readonly string[], player: number, game: Game) => Action;

function bare(
	kind: Exclude<
		Action,
		{space: number} | {offer: unknown} | {kind: 'bid' | 'move' | 'trade' | 'forfeit' | 'timeUp'}
	>['kind'],
): ActionReader {
	return (words, player) => {
		if (words.length > 0) throw new InputError(`${kind} takes nothing after it.`);
		return kind === 'stop' ? {kind} : {kind, player};
	};
}

function spaceNumber(verb: string, words: readonly string[]): number {
	if (words.length === 1 && /^\d+$/.test(words[0])) return Number(words[0]);
	throw new InputError(`${verb} takes the number of one space, as in: ${verb} 3`);
}

function readRide(words: readonly string[], player: number): Action {
	if (words.length === 1 && /^\d+$/.test(words[0])) return {kind: 'move', player, steps: Number(words[0])};
	throw new InputError('move takes a number of spaces, which is either white die or their sum, as in: move 3');
}

function readBid(words: readonly string[], player: number): Action {
	const amount = readWholeNumber(words.join(' ').replace(/^\$/, ''));
	if (amount !== undefined) return {kind: 'bid', player, amount};
	throw new InputError('bid takes a whole amount, as in: bid 120');
}

function readTrade([partner = '', ...terms]: readonly string[], player: number): Action {
	if (/^\d+$/.test(partner)) return {kind: 'trade', player, to: Number(partner), ...readTerms(terms)};
	throw new InputError(
		`trade takes a player's number and then ${TRADE_GRAMMAR}. For example: trade 2 give 1 $50 get 39`,
	);
}

function readCounter(words: readonly string[], player: number, {state}: Game): Action {
	const {prompt} = state;
	if (prompt.kind !== 'trade') throw noTrade(state, player, 'trade', ' and your terms');
	return {kind: 'trade', player, to: prompt.trade.from, ...readTerms(words)};
}

function noTrade({offers}: State, player: number, verb: string, rest = ''): InputError {
	const open = offers.find(({to}) => to === player);
	return new InputError(
		open ? `To answer an open offer, name its maker: ${verb} ${open.from}${rest}` : 'No trade is on offer.',
	);
}

/** Alone, the verb answers the offer at the prompt. With a player's number it answers that player's open offer. */
function answerOffer(verb: 'accept' | 'decline'): ActionReader {
	return (words, player, {state}) => {
		const {prompt} = state;
		if (words.length > 1 || !/^\d*$/.test(words[0] ?? ''))
			throw new InputError(`${verb} takes nothing after it, or the number of the player who made the offer.`);
		const from = words.length > 0 ? Number(words[0]) : undefined;
		const offer = from === undefined ? undefined : offerFrom(state, from);
		const isAsked =
			prompt.kind === 'trade' && (from === undefined || (from === prompt.trade.from && player === prompt.player));
		if (isAsked) return {kind: verb === 'accept' ? verb : 'pass', player};
		if (offer?.to === player) return {kind: `${verb}Offer`, player, offer};
		if (from !== undefined) throw new InputError(`Player ${from} has no offer open to player ${player}.`);
		throw noTrade(state, player, verb);
	};
}

/** A more natural word for passing, which means that at one kind of prompt alone. */
function passOn(kind: Prompt['kind'], problem: string): ActionReader {
	return (words, player, game) => {
		if (game.state.prompt.kind !== kind) throw new InputError(problem);
		return bare('pass')(words, player, game);
	};
}

const READERS = new Map<string, ActionReader>([
	['roll', bare('roll')],
	['move', readRide],
	['goto', (words, player) => ({kind: 'goto', player, space: spaceNumber('goto', words)})],
	['buy', bare('buy')],
	['pass', bare('pass')],
	[
		'build',
		(words, player, {state}) => ({
			kind: 'build',
			player,
			space: words.length === 0 ? state.position[player] : spaceNumber('build', words),
		}),
	],
	['sell', (words, player) => ({kind: 'sell', player, space: spaceNumber('sell', words)})],
	['mortgage', (words, player) => ({kind: 'mortgage', player, space: spaceNumber('mortgage', words)})],
	['lift', (words, player) => ({kind: 'lift', player, space: spaceNumber('lift', words)})],
	['bid', readBid],
	['bail', bare('bail')],
	['release', bare('release')],
	['trade', readTrade],
	['counter', readCounter],
	['accept', answerOffer('accept')],
	['decline', answerOffer('decline')],
	['withdraw', bare('withdraw')],
	['end', passOn('end', 'The turn cannot end yet.')],
	['resign', bare('resign')],
	['stop', bare('stop')],
]);

/** The first word of any line, however long. */
export function verbOf(line: string): string {
	return line.trim().toLowerCase().split(/\s/, 1)[0];
}

export function splitCommand(command: string): [verb: string, ...words: string[]] {
	if (command.length > LONGEST_COMMAND)
		throw new InputError(`That line is longer than the limit of ${groupDigits(LONGEST_COMMAND)} characters.`);
	const [verb, ...words] = asciiDigits(command).trim().split(/\s+/);
	return [verb.toLowerCase(), ...words];
}

export class UnknownCommand extends InputError {
	/** The message without its list of commands. */
	readonly brief: string;

	constructor(verb: string, verbs: readonly string[]) {
		const brief = `${quote(verb)} is not a command.${didYouMean(verb, verbs)}`;
		super(`${brief} The commands are ${verbs.join(', ')}.`);
		this.brief = brief;
	}
}

/** In a command an amount is marked by $, so "bid 50 hugs" is "bid $50" where that is the board's money. */
function withMoneySigns(words: readonly string[], {currency}: Game['board']): string[] {
	const word = currencyWord(currency).replaceAll('.', String.raw`\.`);
	if (word === '' || words.length === 0) return [...words];
	const amounts = new RegExp(String.raw`(?<!\S)\$?(\d[\d,]*) ?${word}(?!\S)`, 'giu');
	return words.join(' ').replaceAll(amounts, '$$$1').split(' ');
}

/** The action that a command stands for. `otherVerbs` are those that the caller handles, for suggestions. */
export function parseAction(
	command: string,
	game: Game,
	otherVerbs: readonly string[],
	player = game.state.prompt.player,
): Action {
	const [verb, ...words] = splitCommand(command);
	const read = READERS.get(verb);
	if (read) return read(withMoneySigns(words, game.board), player, game);
	const verbs = [...READERS.keys()].filter(
		known => game.board.rules.speedDie || (known !== 'move' && known !== 'goto'),
	);
	throw new UnknownCommand(verb, [...verbs, ...otherVerbs]);
}

/** The command that `parseAction` reads back as this action. Building where one has just landed needs no number. */
export function formatAction(action: Action, prompt?: Prompt): string {
	if (action.kind === 'move') return `move ${action.steps}`;
	if (action.kind === 'bid') return `bid ${action.amount}`;
	if ('offer' in action) return `${action.kind === 'acceptOffer' ? 'accept' : 'decline'} ${action.offer.from}`;
	if (action.kind === 'trade') return `trade ${action.to} ${writeTerms(action)}`;
	return 'space' in action && !(action.kind === 'build' && prompt?.kind === 'build')
		? `${action.kind} ${action.space}`
		: action.kind;
}
