import * as v from 'valibot';
import {clean} from '../../base/clean.ts';
import {flag, listOf, oneOf, text, wholeNumber} from '../../board/fields.ts';
import {LIMITS} from '../../board/limits.ts';
import {tokenSchema} from '../../board/tokens.ts';
import {REASONS} from '../../bots/bot.ts';
import {
	allEffects,
	CAUSES,
	CLOSINGS,
	DIE_FACES,
	DOUBLES_TO_JAIL,
	ENDINGS,
	FAULTS,
	JAIL_TRIES,
	NOBODY,
	SPEED_MOVES,
	type Action,
	type Board,
	type Bundle,
	type Effect,
	type GameEvent,
	type GameResult,
	type Prompt,
	type Task,
	type Trade,
} from '../../game/engine/index.ts';
import {nameProblem} from '../lobby/seating.ts';
import {LISTEN_PATTERN, MOST_WAIT_SECONDS, URL_PATTERN, type Hosting} from '../match/hosting.ts';
import type {Step} from '../match/timeline.ts';
import type {StoredState} from './format.ts';

export const natural = wholeNumber(0, Number.MAX_SAFE_INTEGER);
export const face = wholeNumber(1, DIE_FACES);

function tagged<Kind extends string, Entries extends v.ObjectEntries>(
	kind: Kind,
	entries: Entries,
): v.ObjectSchema<{kind: v.LiteralSchema<Kind, undefined>} & Entries, undefined> {
	return v.object({kind: v.literal(kind), ...entries});
}

type Numbers = v.GenericSchema<number>;

/** The values that depend on a game's board and its number of players. */
type GameSchemas = {
	readonly player: Numbers;
	/** A player or the bank. */
	readonly party: Numbers;
	readonly space: Numbers;
	readonly property: Numbers;
	readonly bundle: v.GenericSchema<Bundle>;
	readonly trade: v.GenericSchema<Trade>;
	readonly deck: Numbers;
	readonly card: Numbers;
	readonly effect: v.GenericSchema<Effect>;
	readonly byPlayer: (value: Numbers) => v.GenericSchema<number[]>;
	readonly bySpace: (value: Numbers) => v.GenericSchema<number[]>;
};

function termsFor(board: Board, players: number): GameSchemas {
	const size = board.spaces.length;
	const effects = new Set(allEffects(board).map(effect => JSON.stringify(effect)));
	const player = wholeNumber(1, players);
	const property = v.custom<number>(
		space => typeof space === 'number' && board.spaces[space]?.deed !== undefined,
		"a property's number",
	);
	const bundle = v.object(
		{cash: natural, deeds: listOf(property, 0, size, 'deeds'), cards: natural},
		'cash, deeds and cards',
	);
	return {
		player,
		property,
		bundle,
		trade: v.object({from: player, to: player, give: bundle, get: bundle}, 'a trade'),
		deck: wholeNumber(0, board.decks.length - 1),
		card: wholeNumber(0, board.cards.length - 1),
		party: wholeNumber(0, players),
		space: wholeNumber(0, size - 1),
		effect: v.custom(effect => effects.has(JSON.stringify(effect)), "one of the board's effects"),
		byPlayer: value => listOf(value, players + 1, players + 1, 'numbers'),
		bySpace: value => listOf(value, size, size, 'numbers'),
	};
}

const cause = oneOf(...CAUSES);
const forfeitEntries = {fault: oneOf(...FAULTS), message: text(0, 2000)};

function resultEntries({player}: GameSchemas): {[Key in keyof GameResult]: v.GenericSchema<GameResult[Key]>} {
	return {
		ending: oneOf(...ENDINGS),
		measure: oneOf('cash', 'netWorth'),
		winners: listOf(player, 1, LIMITS.players, 'players'),
	};
}

function actionSchema({player, space, bundle, trade}: GameSchemas): v.GenericSchema<Action> {
	return v.variant(
		'kind',
		[
			v.object({kind: v.picklist(['roll', 'buy', 'pass', 'bail', 'release', 'accept', 'withdraw', 'resign']), player}),
			v.object({kind: v.picklist(['acceptOffer', 'declineOffer']), player, offer: trade}),
			v.object({kind: v.picklist(['build', 'sell', 'mortgage', 'lift', 'goto']), player, space}),
			tagged('move', {player, steps: wholeNumber(1, 2 * DIE_FACES)}),
			tagged('bid', {player, amount: natural}),
			tagged('forfeit', {player, ...forfeitEntries}),
			tagged('trade', {player, to: player, give: bundle, get: bundle}),
			tagged('stop', {}),
		],
		'an action',
	);
}

function promptSchema(terms: GameSchemas): v.GenericSchema<Prompt> {
	const {player, party, space, property} = terms;
	const prompts = [
		v.object({kind: v.picklist(['roll', 'anywhere']), player}),
		tagged('bus', {player, dice: listOf(face, 2, 2, 'dice')}),
		tagged('buy', {player, space: property}),
		tagged('build', {player, space: property, allowance: wholeNumber(0, LIMITS.houses)}),
		tagged('debt', {player, creditor: party, amount: natural, cause, space}),
		tagged('auction', {
			player,
			space: property,
			bid: natural,
			leader: party,
			bidders: listOf(player, 1, LIMITS.players, 'players'),
		}),
		tagged('trade', {player, trade: terms.trade}),
		tagged('lift', {player, space: property}),
		tagged('freeHouse', {player}),
		tagged('end', {player}),
		tagged('over', {player, ...resultEntries(terms)}),
	];
	return v.variant('kind', prompts, 'a prompt');
}

function taskSchema(terms: GameSchemas): v.GenericSchema<Task> {
	const {player, effect} = terms;
	return v.union(
		[
			tagged('land', {
				player,
				surcharge: v.optional(v.object({of: oneOf('rent', 'dice'), times: wholeNumber(1, LIMITS.amount)})),
			}),
			tagged('walk', {player, steps: wholeNumber(1, LIMITS.dice * DIE_FACES)}),
			tagged('mrMonopoly', {player}),
			tagged('tender', {player, space: terms.property}),
			tagged('effect', {player, effect}),
			promptSchema(terms),
		],
		'a task',
	);
}

function eventSchema(terms: GameSchemas): v.GenericSchema<GameEvent> {
	const {player, party, space, property} = terms;
	const deed = {player, space: property};
	const events = [
		tagged('paid', {from: party, to: party, amount: natural, cause, space}),
		tagged('turn', {player, round: natural}),
		tagged('rolled', {player, dice: listOf(face, 1, LIMITS.dice, 'dice'), speed: v.optional(face)}),
		tagged('salaried', {player}),
		tagged('speedMove', {player, reason: oneOf(...SPEED_MOVES)}),
		tagged('moved', {player, from: space, to: space, steps: wholeNumber(-LIMITS.mostSpaces, LIMITS.mostSpaces)}),
		tagged('bought', {...deed, price: natural}),
		tagged('declined', deed),
		tagged('unaffordable', deed),
		tagged('built', {...deed, houses: natural, price: natural}),
		tagged('sold', {...deed, price: natural}),
		tagged('delayed', {player, turns: natural}),
		tagged('missed', {player, left: natural}),
		tagged('short', {player, creditor: party, amount: natural}),
		tagged('out', {player, hasResigned: v.optional(flag)}),
		tagged('drew', {player, deck: terms.deck, card: terms.card}),
		tagged('jailed', {player, from: space, to: space, reason: oneOf('sent', 'doubles')}),
		tagged('stayed', {player, left: natural}),
		tagged('freed', {player, by: oneOf('double', 'fine', 'card', 'time')}),
		v.object({kind: v.picklist(['auctioned', 'unsold']), space: property}),
		tagged('bid', {...deed, amount: natural}),
		v.object({kind: v.picklist(['withdrew', 'dealt']), ...deed}),
		v.object({kind: v.picklist(['won', 'mortgaged', 'lifted']), ...deed, price: natural}),
		tagged('demolished', {...deed, before: natural, houses: natural, price: natural}),
		tagged('offered', {player, trade: terms.trade, isCounter: flag}),
		v.object({kind: v.picklist(['rejected', 'traded']), player, trade: terms.trade}),
		tagged('offerOpened', {player, to: player, isCounter: flag}),
		tagged('offerClosed', {player, to: player, how: oneOf(...CLOSINGS)}),
		v.object({kind: v.picklist(['resigned', 'leaving']), player}),
		tagged('forfeited', {player, ...forfeitEntries}),
		tagged('tied', {players: listOf(player, 2, LIMITS.players, 'players')}),
		tagged('first', {player}),
		tagged('inherited', {player: party, from: player, deeds: v.array(property)}),
		tagged('timeUp', {round: natural}),
		tagged('ended', resultEntries(terms)),
	];
	return v.variant('kind', events, 'an event');
}

function changeSchema(terms: GameSchemas, board: Board, players: number): v.GenericSchema<StoredState> {
	const {player, party, space, byPlayer, bySpace} = terms;
	const pairs = board.rules.trades ? players ** 2 : 0;
	const fields: {[Key in keyof StoredState]-?: v.GenericSchema<NonNullable<StoredState[Key]>>} = {
		prompt: promptSchema(terms),
		tasks: listOf(taskSchema(terms), 0, LIMITS.values, 'tasks'),
		mover: player,
		first: player,
		round: wholeNumber(1, Number.MAX_SAFE_INTEGER),
		timeUpRound: natural,
		turns: natural,
		roll: wholeNumber(0, LIMITS.dice * DIE_FACES),
		doubles: wholeNumber(0, DOUBLES_TO_JAIL),
		pot: natural,
		offers: listOf(terms.trade, 0, players, 'offers'),
		leaving: listOf(player, 0, players, 'players'),
		jail: byPlayer(wholeNumber(0, JAIL_TRIES)),
		salaried: byPlayer(wholeNumber(0, 1)),
		mortgaged: bySpace(wholeNumber(0, 1)),
		cards: listOf(wholeNumber(-players, Number.MAX_SAFE_INTEGER), board.cards.length, board.cards.length, 'numbers'),
		rebuffs: listOf(natural, pairs, pairs, 'numbers'),
		cash: byPlayer(natural),
		position: byPlayer(space),
		waits: byPlayer(wholeNumber(0, LIMITS.wait * LIMITS.values)),
		out: byPlayer(party),
		owner: bySpace(wholeNumber(NOBODY, players)),
		houses: bySpace(wholeNumber(0, LIMITS.houses)),
	};
	return v.partial(v.object(fields, 'the changes to the state'));
}

/** A step as it is stored: its number, and its state as changes to the one before. */
type StoredStep = Omit<Step, 'state'> & {readonly step: number; readonly state: StoredState};

export function stepSchema(board: Board, players: number): v.GenericSchema<StoredStep> {
	const terms = termsFor(board, players);
	return v.object({
		step: natural,
		action: v.optional(actionSchema(terms)),
		thought: v.optional(
			v.object(
				{
					player: terms.player,
					kind: oneOf(...REASONS),
					figure: v.optional(natural),
					// Nothing reads this. It keeps the saves that hold it whole when they are written again.
					shift: v.optional(v.object({from: natural, to: natural}, 'two chances')),
				},
				"a bot's reason",
			),
		),
		isSequel: v.optional(flag),
		isStandIn: v.optional(flag),
		isProgram: v.optional(flag),
		beginsRetry: v.optional(flag),
		events: v.array(eventSchema(terms), 'a list of events'),
		state: changeSchema(terms, board, players),
		drawn: v.array(natural, 'a list of counts'),
	});
}

/** These go into a command that the host copies and friends run, so they may hold nothing that a shell would obey. */
function shaped(pattern: RegExp, what: string): v.GenericSchema<string> {
	return v.pipe(v.string(what), v.regex(pattern, what));
}

const code = shaped(/^[a-z]{1,12}(-[a-z]{1,12}){3,7}$/, 'a code');
const seat = wholeNumber(0, LIMITS.players);
const name = v.pipe(
	v.string('a name'),
	v.check(given => given === clean(given) && !nameProblem(given, []), 'a name'),
);
const notice = v.pipe(v.string('a notice'), v.transform(clean));

export const hostingSchema: v.GenericSchema<Hosting> = v.object(
	{
		port: wholeNumber(0, 65_535),
		listen: v.optional(shaped(LISTEN_PATTERN, 'an address')),
		url: v.optional(shaped(URL_PATTERN, 'a web address')),
		code,
		options: v.object({undo: flag, advice: flag, waitSeconds: wholeNumber(0, MOST_WAIT_SECONDS)}, "the host's options"),
		hostSeats: v.array(seat, 'a list of seats'),
		guests: v.array(
			v.object(
				{
					name,
					token: v.optional(tokenSchema),
					code,
					seat,
					lentTo: v.optional(code),
					untold: v.optional(v.array(notice, 'a list of notices')),
				},
				'a guest',
			),
			'a list of guests',
		),
		next: v.optional(v.string('the name of a save')),
	},
	'how the game was hosted',
);
