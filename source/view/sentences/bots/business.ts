import {saleIn} from '../../../analysis/review/courses.ts';
import type {Mistake} from '../../../analysis/review/mistakes.ts';
import {money} from '../../../base/money.ts';
import {range, sumBy} from '../../../base/numbers.ts';
import {count, list} from '../../../base/words.ts';
import {
	BANK,
	deedAt,
	isEmpty,
	type Bundle,
	type EventOf,
	type GameEvent,
	type Trade,
} from '../../../game/engine/index.ts';
import type {GameRecord} from '../../../table/match/record.ts';
import {listBuildings} from '../spaces.ts';
import {nameOf, placeOf, type SeatedBoard} from '../table.ts';
import {describeBundle} from '../trades.ts';

/** More than these are counted and not named, so that the whole story has room on the screen. */
const [MOST_NAMED_DEEDS, MOST_NAMED_PLACES, MOST_NAMED_TRADES] = [6, 4, 2];

/** One thing that a player did, with its verb as a report and as advice. */
type Clause = readonly [did: string, todo: string, object: string];

type Dealings = {readonly table: SeatedBoard; readonly player: number; readonly events: readonly GameEvent[]};

function ownEvents<Kind extends GameEvent['kind']>({player, events}: Dealings, kind: Kind): Array<EventOf<Kind>> {
	return events.filter(
		(event): event is EventOf<Kind> => event.kind === kind && 'player' in event && event.player === player,
	);
}

function namePlaces(table: SeatedBoard, events: ReadonlyArray<{readonly space: number}>): string {
	const places = [...new Set(events.map(({space}) => placeOf(table, space)))];
	return places.length > MOST_NAMED_PLACES ? count(places.length, 'deed') : list(places);
}

/** Several streets go by the name of their set. */
function nameSites(table: SeatedBoard, events: ReadonlyArray<{readonly space: number}>): string {
	const groups = [...new Set(events.map(({space}) => deedAt(table.board, space).group))];
	const isOneStreet = events.every(({space}) => space === events[0].space);
	if (isOneStreet || !groups.every(Boolean)) return namePlaces(table, events);
	return `the ${list(groups.map(String))} ${groups.length > 1 ? 'sets' : 'set'}`;
}

type Sides = Record<'partner' | 'given' | 'got', string> & Record<'paid' | 'received', Bundle>;

function isOnlyCash(bundle: Bundle): boolean {
	return bundle.cash > 0 && isEmpty({...bundle, cash: 0});
}

function tradeClauses(dealings: Dealings): Clause[] {
	const {table, player, events} = dealings;
	/** The other party to a trade, and what the player would give and get, as bundles and in words. */
	const sidesOf = ({from, to, give, get}: Trade): Sides => {
		const [partner, paid, received] = from === player ? [to, give, get] : [from, get, give];
		const [given, got] = [paid, received].map(bundle => describeBundle(table, bundle, MOST_NAMED_DEEDS));
		return {partner: nameOf(table, partner), paid, received, given, got};
	};

	const made = events
		.flatMap(event => (event.kind === 'traded' ? [event.trade] : []))
		.filter(({from, to}) => from === player || to === player);
	if (made.length === 0) {
		const refused = ownEvents(dealings, 'rejected').map(({trade}) => sidesOf(trade));
		return refused
			.slice(-1)
			.map(({partner, given, got}) => ['turned down', 'turn down', `${partner}'s offer of ${got} for ${given}`]);
	}

	const named = made.map(sidesOf).map(({partner, paid, received, given, got}): Clause => {
		if (isEmpty(paid)) return ['took', 'take', `${got} from ${partner}`];
		if (isOnlyCash(paid)) return ['bought', 'buy', `${got} from ${partner} for ${given}`];
		return isOnlyCash(received) && paid.cash === 0
			? ['sold', 'sell', `${given} to ${partner} for ${got}`]
			: ['gave', 'give', `${partner} ${given} for ${got}`];
	});
	return named.length > MOST_NAMED_TRADES ? [named[0], ['made', 'make', `${named.length - 1} more trades`]] : named;
}

function purchaseClauses(dealings: Dealings): Clause[] {
	const {table, player, events} = dealings;
	const wins = ownEvents(dealings, 'won');
	const spent = sumBy(wins, ({price}) => price);
	if (wins.length > 2) return [['won', 'win', `${wins.length} deeds at auction for ${money(table.board, spent)}`]];
	const hasBid = ownEvents(dealings, 'bid').length + ownEvents(dealings, 'withdrew').length > 0;
	const declined = ownEvents(dealings, 'declined');
	const clauses = events.flatMap((event): Clause[] => {
		if (event.kind !== 'bought' && event.kind !== 'won') return [];
		const [place, price] = [placeOf(table, event.space), money(table.board, event.price)];
		if (event.player === player)
			return [
				event.kind === 'won'
					? ['won', 'win', `${place} at auction for ${price}`]
					: ['bought', 'buy', `${place} for ${price}`],
			];
		return hasBid || declined.length > 0
			? [['let', 'let', `${place} go to ${nameOf(table, event.player)} for ${price}`]]
			: [];
	});
	const passed = [...declined, ...ownEvents(dealings, 'withdrew')];
	return clauses.length === 0 && passed.length > 0 ? [['passed on', 'pass on', namePlaces(table, passed)]] : clauses;
}

function estateClauses(dealings: Dealings): Clause[] {
	const {table} = dealings;
	const onPlaces = (kind: 'mortgaged' | 'lifted' | 'sold', did: string, todo: string): Clause[] => {
		const events = ownEvents(dealings, kind);
		return events.length > 0 ? [[did, todo, namePlaces(table, events)]] : [];
	};

	const [built, demolished] = [ownEvents(dealings, 'built'), ownEvents(dealings, 'demolished')];
	const sold = demolished.flatMap(({before, houses}) => range(houses + 1, before + 1));
	const raised = built.map(({houses}) => houses);
	const sale: Clause[] =
		sold.length > 0 ? [['sold', 'sell', `${listBuildings(table.board, sold)} on ${nameSites(table, demolished)}`]] : [];
	const building: Clause[] =
		built.length > 0 ? [['built', 'build', `${listBuildings(table.board, raised)} on ${nameSites(table, built)}`]] : [];
	return [
		...sale,
		...onPlaces('sold', 'sold', 'sell'),
		...onPlaces('mortgaged', 'mortgaged', 'mortgage'),
		...onPlaces('lifted', 'lifted the mortgage on', 'lift the mortgage on'),
		...building,
	];
}

function leavingClauses(dealings: Dealings): Clause[] {
	const heir = dealings.events.find(event => event.kind === 'inherited')?.player ?? BANK;
	return [
		...ownEvents(dealings, 'freed').map(({by}): Clause => [
			'left',
			'leave',
			`jail ${by === 'card' ? 'with a card' : 'for the fine'}`,
		]),
		...ownEvents(dealings, 'resigned').map((): Clause => ['gave up', 'give up', `to ${nameOf(dealings.table, heir)}`]),
		...ownEvents(dealings, 'forfeited').map((): Clause => ['forfeited', 'forfeit', 'the game']),
	];
}

/** Only a choice of stop, which is all that its course holds. */
function moveClauses({table, events: [choice, move, ...rest]}: Dealings): Clause[] {
	if (choice?.kind !== 'speedMove' || move?.kind !== 'moved' || rest.length > 0) return [];
	const place = placeOf(table, move.to);
	return [
		choice.reason === 'bus' ? ['took', 'take', `the bus to ${place}`] : ['went', 'go', `to ${place} on a triple`],
	];
}

/** A run of a player's business in a few clauses, however many steps it took. */
export function summarizeBusiness(table: SeatedBoard, player: number, events: readonly GameEvent[]): Clause[] {
	const dealings = {table, player, events};
	// Cash that was raised for a deed or a trade is told before it.
	const deal = Math.max(
		0,
		events.findIndex(({kind}) => kind === 'bought' || kind === 'won' || kind === 'traded'),
	);
	const [before, after] = [events.slice(0, deal), events.slice(deal)].map(part =>
		estateClauses({...dealings, events: part}),
	);
	return [
		...moveClauses(dealings),
		...before,
		...purchaseClauses(dealings),
		...tradeClauses(dealings),
		...after,
		...leavingClauses(dealings),
	];
}

export function asReport(clauses: readonly Clause[]): string {
	return clauses.map(([did, , object]) => `${did} ${object}`).join(', then ');
}

function asAdvice(clauses: readonly Clause[]): string {
	return clauses.map(([, todo, object]) => `${todo} ${object}`).join(', then ');
}

/** The sound bidders are imagined, so their price is told as a guide, and not as one that the table would have left. */
function adviseBidder(game: GameRecord, {player, played, better}: Mistake): string | undefined {
	const {board} = game;
	const [real, sound] = [played, better].map(saleIn);
	if (sound && played.events.some(event => event.kind === 'bought' && event.space === sound.space))
		return `send ${placeOf(game, sound.space)} to auction, where the bidding should stop at about ${money(board, sound.price)}`;
	if (!real || !sound) return undefined;
	const guide = `as sound players would take it to about ${money(board, sound.price)}`;
	if (real.player !== player) return sound.price > real.price ? `bid on, ${guide}` : undefined;
	if (sound.player !== player)
		return `keep the cash, and leave the deed to a rival at about ${money(board, sound.price)}`;
	return sound.price < real.price ? `stop bidding sooner, ${guide}` : undefined;
}

export function describeBetter(game: GameRecord, mistake: Mistake): string {
	const {player, cursor, played, better} = mistake;
	const advice = adviseBidder(game, mistake) ?? asAdvice(summarizeBusiness(game, player, better.events));
	if (advice) return advice;
	const {prompt, jail} = game.steps[cursor].state;
	if (played.events.some(({kind}) => kind === 'resigned')) return 'play on';
	const trade = played.events.flatMap(event => (event.kind === 'traded' ? [event.trade] : [])).at(0);
	const given = trade && (trade.from === player ? trade.give : trade.get);
	if (given) return isEmpty(given) ? 'turn it down' : `keep ${describeBundle(game, given, MOST_NAMED_DEEDS)}`;
	return prompt.kind === 'roll' && jail[player] > 0 ? 'stay in jail' : 'leave things as they were';
}
