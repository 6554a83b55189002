import {playersLeft} from '../../game/engine/index.ts';
import type {Seed} from '../../game/random/seeded-source.ts';
import {Match} from './match.ts';
import type {GameRecord} from './record.ts';
import {isPerson, type Seat} from './seat.ts';
import {Timeline} from './timeline.ts';

/** A step to play on from. A `chooser` gets their seat back, if they have since left it to a bot or a program. */
export type RetryPoint = {readonly cursor: number; readonly chooser?: number};

function seatsFor({seats}: GameRecord, {chooser}: RetryPoint): Seat[] {
	return seats.map((seat, index) =>
		index + 1 === chooser && !isPerson(seat) ? {name: seat.name, token: seat.token} : seat,
	);
}

/** Whether a person would have anything left to play. */
export function canRetry(game: GameRecord, point: RetryPoint): boolean {
	const {state} = game.steps[point.cursor];
	const seats = seatsFor(game, point);
	return state.prompt.kind !== 'over' && playersLeft(state).some(player => isPerson(seats[player - 1]));
}

/**
 * A new game with the same past, which goes on by another seed. It is made from what anyone at the table knows, so it
 * has no key or codes of a hosted game, and does not count for the record.
 */
export function retryFrom(game: GameRecord, point: RetryPoint, seed: Seed): Match {
	const {state, ...step} = game.steps[point.cursor];
	// A deck that has been through comes round in the same order, which the player has now seen.
	const shuffled = {...state, cardOrder: state.cardOrder.map(() => 0)};
	const timeline = new Timeline([...game.steps.slice(0, point.cursor), {...step, state: shuffled, beginsRetry: true}]);
	timeline.moveTo(point.cursor);
	return new Match({board: game.board, seats: seatsFor(game, point), seed}, timeline);
}
