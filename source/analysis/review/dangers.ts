import {highest, range} from '../../base/numbers.ts';
import {BANK, DIE_FACES, rentDue, type Game, type GameEvent} from '../../game/engine/index.ts';
import type {GameRecord} from '../../table/match/record.ts';
import type {TurningPoint} from './turning-points.ts';

/** A rent that a roll put behind the player, or brought within reach of their next. */
export type Danger = {readonly space: number; readonly rent: number; readonly isAhead: boolean};

/** These explain a swing by themselves. */
const OWN_CAUSES = new Set<GameEvent['kind']>(['bought', 'built', 'won', 'jailed', 'out']);
/** A rent below this share of the starting cash turns no game. */
const LEAST_SHARE = 0.1;

/** The dearest of the rivals' deeds that the dice alone could take the player to. */
function dearestInReach(game: Game, player: number): Omit<Danger, 'isAhead'> | undefined {
	const {board, state} = game;
	const {dice} = board.rules;
	const rents = range(dice, dice * DIE_FACES + 1)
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
	const [before, after] = [cursor - 1, cursor].map(at => dearestInReach({board, state: steps[at].state}, player));
	const isAhead = point.after[player] < point.before[player];
	const [danger, other] = isAhead ? [after, before] : [before, after];
	const least = Math.max(LEAST_SHARE * board.rules.cash, 2 * stake, 2 * (other?.rent ?? 0));
	return danger && danger.rent > least ? {...danger, isAhead} : undefined;
}
