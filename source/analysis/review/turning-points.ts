import {highest, range, sumBy} from '../../base/numbers.ts';
import {ESTIMATE_ERROR} from '../../bots/expert/index.ts';
import {
	BANK,
	DIE_FACES,
	isChoosingMove,
	playersOf,
	rentDue,
	throwsSpeedDie,
	type Game,
	type GameEvent,
} from '../../game/engine/index.ts';
import type {Chances} from '../../table/match/adviser.ts';
import {eventsBetween, type GameRecord} from '../../table/match/record.ts';
import {isPerson} from '../../table/match/seat.ts';
import {chancesAt, followsFromRoll, lastPlayed} from './chances.ts';
import type {Work} from './work.ts';

const MOST_TURNING_POINTS = 8;
/** A smaller swing with no cause to show may be only the errors of the estimates on either side of it. */
const LEAST_QUIET_SWING = 3 * ESTIMATE_ERROR;

/** A roll with all that it forced, or the business between two rolls, and what that did to the chances. */
export type TurningPoint = {
	readonly kind: 'roll' | 'business';
	readonly round: number;
	/** The step just before it. */
	readonly from: number;
	/** Its last step. */
	readonly to: number;
	/** The step that shows it best. */
	readonly cursor: number;
	/** Who rolled, or did the business. */
	readonly player: number;
	readonly events: readonly GameEvent[];
	readonly before: Chances;
	readonly after: Chances;
};

/** The last step of the passage that begins after `from`. */
function endOfPassage(game: GameRecord, from: number): number {
	const {steps} = game;
	const isRoll = steps[from + 1].action?.kind === 'roll';
	const goesOn = (cursor: number): boolean => {
		const kind = steps[cursor + 1].action?.kind;
		const {prompt, turns} = steps[cursor].state;
		const isSameRoll = followsFromRoll(prompt) || isChoosingMove(prompt);
		return isRoll ? isSameRoll && kind !== 'trade' : kind !== 'roll' && turns === steps[from].state.turns;
	};

	let to = from + 1;
	while (to < lastPlayed(game) && goesOn(to)) to++;
	return to;
}

/** Whoever dealt, won an auction, gave up or built in a passage of business, which need not be the player whose turn it was. */
function dealerIn(events: readonly GameEvent[]): number | undefined {
	for (const event of events) {
		if (event.kind === 'traded') return event.trade.from;
		if (event.kind === 'won' || event.kind === 'resigned' || event.kind === 'forfeited') return event.player;
	}

	return events.flatMap(event => (event.kind === 'built' || event.kind === 'mortgaged' ? event.player : [])).at(0);
}

function passage(game: GameRecord, from: number, to: number, before: Chances): TurningPoint {
	const {round, prompt} = game.steps[from].state;
	const events = eventsBetween(game, from, to);
	const shared = {round, from, to, events, before, after: chancesAt(game, to)};
	return game.steps[from + 1].action?.kind === 'roll'
		? {...shared, kind: 'roll', cursor: from + 1, player: prompt.player}
		: {...shared, kind: 'business', cursor: to, player: dealerIn(events) ?? prompt.player};
}

function changeFor({before, after}: TurningPoint, player: number): number {
	return Math.abs(after[player] - before[player]);
}

function swingOf(point: TurningPoint): number {
	return Math.max(...point.before.map((_, player) => changeFor(point, player)));
}

/** Whose chances tell the story: the only person's, or else the mover's, unless theirs hardly moved beside someone else's. */
export function subjectOf(game: GameRecord, point: TurningPoint): number {
	const people = playersOf(game.state).filter(player => isPerson(game.seats[player - 1]));
	if (people.length === 1) return people[0];
	if (changeFor(point, point.player) >= swingOf(point) / 2) return point.player;
	return highest(playersOf(game.state), player => changeFor(point, player)) ?? point.player;
}

/** The largest swings of the chances, in the order that they came. */
export function* findTurningPoints(game: GameRecord): Work<TurningPoint[]> {
	const last = lastPlayed(game);
	const points: TurningPoint[] = [];
	let before = chancesAt(game, 0);
	for (let from = 0; from < last;) {
		const to = endOfPassage(game, from);
		const point = passage(game, from, to, before);
		if (swingOf(point) >= (isQuiet(game, point) ? LEAST_QUIET_SWING : ESTIMATE_ERROR)) points.push(point);
		[from, before] = [to, point.after];
		yield from / last;
	}

	return points
		.sort((a, b) => swingOf(b) - swingOf(a))
		.slice(0, MOST_TURNING_POINTS)
		.sort((a, b) => a.cursor - b.cursor);
}

/** A rent that a roll put behind the player, or brought within reach of their next. */
type Danger = {readonly space: number; readonly rent: number; readonly isAhead: boolean};

/** These explain a swing by themselves. */
const OWN_CAUSES = new Set<GameEvent['kind']>(['bought', 'built', 'won', 'jailed', 'out']);
const MOST_SPEED_PIPS = 3;
/** A rent below this share of the starting cash turns no game. */
const LEAST_SHARE = 0.1;

/** The dearest of the rivals' deeds that the dice alone could take the player to. */
function dearestInReach(game: Game, player: number): Omit<Danger, 'isAhead'> | undefined {
	const {board, state} = game;
	const {dice} = board.rules;
	const furthest = dice * DIE_FACES + (throwsSpeedDie(game, player) ? MOST_SPEED_PIPS : 0);
	const rents = range(dice, furthest + 1)
		.map(steps => (state.position[player] + steps) % board.spaces.length)
		.filter(space => state.owner[space] > BANK && state.owner[space] !== player)
		.map(space => ({space, rent: rentDue(game, space)}));
	return highest(rents, ({rent}) => rent);
}

/** Why a roll that cost or brought no more than `stake` moved the player's chance, where the rents around them account for it. */
export function dangerIn({board, steps}: GameRecord, point: TurningPoint, stake: number): Danger | undefined {
	const {kind, player, cursor} = point;
	if (kind !== 'roll' || point.events.some(event => OWN_CAUSES.has(event.kind))) return undefined;
	if (point.after[player] === point.before[player]) return undefined;
	const landed = isChoosingMove(steps[cursor].state.prompt) ? Math.min(cursor + 1, steps.length - 1) : cursor;
	const [before, after] = [cursor - 1, landed].map(at => dearestInReach({board, state: steps[at].state}, player));
	const isAhead = point.after[player] < point.before[player];
	const [danger, other] = isAhead ? [after, before] : [before, after];
	const least = Math.max(LEAST_SHARE * board.rules.cash, 2 * stake, 2 * (other?.rent ?? 0));
	return danger && danger.rent > least ? {...danger, isAhead} : undefined;
}

/** Whether it is a roll that moved little money, and neither escaped a large rent nor came near one. */
function isQuiet(game: GameRecord, point: TurningPoint): boolean {
	const {kind, events} = point;
	if (kind !== 'roll' || events.some(event => OWN_CAUSES.has(event.kind))) return false;
	const stake = sumBy(events, event => (event.kind === 'paid' || event.kind === 'short' ? event.amount : 0));
	return stake < LEAST_SHARE * game.board.rules.cash && !dangerIn(game, point, stake);
}
