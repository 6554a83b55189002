import {memoize} from '../../base/memoize.ts';
import {money} from '../../base/money.ts';
import {BANK, countOwned, deedAt, isHotel, type Board, type GameEvent, type State} from '../../game/engine/index.ts';
import type {GameRecord} from '../../table/match/record.ts';
import {announceWinners, describeGoingOut, explainEnding} from './events.ts';
import {countBuildings} from './spaces.ts';
import {nameOf, placeOf, type SeatedBoard} from './table.ts';
import {describeTerms} from './trades.ts';

/** The words that a show can have. `terminal/layout/lettering.ts` needs a shape for each of their letters. */
export const SHOW_WORDS = ['BUST', 'DEAL', 'END', 'HOTEL', 'JAIL', 'LAST', 'SET!', 'SOLD', 'WIN!'] as const;

type ShowAmount = `${'$' | ''}${number}`;

/** Something that happened and is worth a show, or at least a place in the news. */
export type Moment = {
	/** Whose colour it has. */
	readonly player: number;
	/** Who it went badly for. */
	readonly victim?: number;
	readonly title: string;
	readonly detail: string;
	/** Stands for the detail where that has no room. */
	readonly briefDetail?: string;
	/** For the big letters. A moment without one gets no show. */
	readonly word?: (typeof SHOW_WORDS)[number] | ShowAmount;
	/** Which moments are kept when there is no room for all. */
	readonly weight: number;
	/** How many of its step's events have happened by then. */
	readonly told: number;
};

/** An event, with the states on each side of its step. */
type Happening = {readonly table: SeatedBoard; readonly before: State; readonly after: State};

/** A seventh of the starting cash, or on a board of gentle rents, one of the highest. */
const heavyRent = memoize(({spaces, rules}: Board): number =>
	Math.min(rules.cash / 7, 0.6 * Math.max(...spaces.flatMap(({deed}) => deed?.rents ?? []))),
);

/** The dollar's is the only sign that the big letters have. Of "CHF" they would draw the H alone. */
function showAmount({currency}: Board, amount: number): ShowAmount {
	return currency.includes('$') ? `$${amount}` : `${amount}`;
}

/** To add a large moment, add a case here. The first that fits an event is taken. */
function momentOf({table, before, after}: Happening, event: GameEvent): Omit<Moment, 'told'> | undefined {
	const {board} = table;
	const player = 'player' in event ? event.player : BANK;
	const who = nameOf(table, player);
	const place = 'space' in event ? placeOf(table, event.space) : '';
	if (event.kind === 'paid' && event.cause === 'rent' && event.amount >= heavyRent(board)) {
		const houses = before.houses[event.space];
		const title = `${nameOf(table, event.from)} pays ${nameOf(table, event.to)} ${money(board, event.amount)}`;
		const detail = houses > 0 ? `${place}, with ${countBuildings(board, houses)}` : place;
		return {
			player: event.to,
			victim: event.from,
			title,
			detail,
			briefDetail: place,
			word: showAmount(board, event.amount),
			weight: 5,
		};
	}

	if (event.kind === 'built' && isHotel(board, event.houses)) {
		// The others on a set follow at once, and one show is enough.
		const isFirst = !deedAt(board, event.space).set.some(space => isHotel(board, before.houses[space]));
		return isFirst ? {player, title: `${who} builds a hotel`, detail: place, word: 'HOTEL', weight: 6} : undefined;
	}

	if (event.kind === 'jailed') {
		const detail = event.reason === 'doubles' ? 'Three doubles in a row' : '';
		return {player, victim: player, title: `${who} goes to jail`, detail, word: 'JAIL', weight: 2};
	}

	if (event.kind === 'won')
		return {
			player,
			title: `${who} wins ${place}`,
			detail: `At auction, for ${money(board, event.price)}`,
			briefDetail: 'At auction',
			word: 'SOLD',
			weight: 3,
		};
	if (event.kind === 'traded') {
		const {from} = event.trade;
		const title = `${nameOf(table, from)} trades with ${who}`;
		return {player: from, title, detail: describeTerms(table, event.trade), word: 'DEAL', weight: 4};
	}

	if (event.kind === 'out') {
		const moment = {player, title: describeGoingOut(table, event), detail: `In round ${after.round}`, weight: 9};
		return event.hasResigned ? moment : {...moment, victim: player, word: 'BUST'};
	}

	if (event.kind === 'timeUp' && after.prompt.kind !== 'over') {
		const title = `Time is up: round ${event.round} is the last`;
		return {player: after.mover, title, detail: 'Then the highest net worth wins', word: 'LAST', weight: 8};
	}

	if (event.kind !== 'ended') return undefined;
	const title = `${announceWinners(table, event)}!`;
	return {player: event.winners[0], title, detail: explainEnding(table, event), word: 'WIN!', weight: 10};
}

function completedSets({table, before, after}: Happening): Array<Omit<Moment, 'told'>> {
	if (before.owner === after.owner || after.prompt.kind === 'over') return [];
	return table.board.spaces.flatMap(({deed}, space) => {
		const player = after.owner[space];
		if (!deed?.group || deed.set[0] !== space || deed.set.length < 2 || player <= BANK) return [];
		const [was, is] = [before, after].map(state => countOwned(state, player, deed.set) === deed.set.length);
		const title = `${nameOf(table, player)} completes the ${deed.group} set`;
		const effect =
			deed.rentBy === 'houses'
				? {detail: 'Its rents double, and houses can follow', briefDetail: 'Its rents double'}
				: {detail: 'Its rents are at their highest'};
		const details = table.board.rules.building === 'sets' ? effect : {detail: ''};
		return is && !was ? [{player, title, ...details, word: 'SET!', weight: 7}] : [];
	});
}

/** The large moments of the step at this index, in order. */
export function momentsIn(game: GameRecord, index: number): Moment[] {
	const {events, state} = game.steps[index];
	if (index === 0) return [];
	const happening = {table: game, before: game.steps[index - 1].state, after: state};
	const told = events.findLastIndex(({kind}) => kind !== 'turn' && kind !== 'missed') + 1;
	const sets = completedSets(happening).map(moment => ({...moment, told}));
	const moments = events.flatMap((event, at) => {
		const moment = momentOf(happening, event);
		// An auction or a trade that makes a set leaves the show to the set.
		const isOutshone = sets.length > 0 && (event.kind === 'won' || event.kind === 'traded');
		return moment ? [{...moment, ...(isOutshone && {word: undefined}), told: at + 1}] : [];
	});
	return [...moments, ...sets];
}
