import {playersLeft, type Action} from '../../game/engine/index.ts';
import type {GameRecord} from './record.ts';

/** The answers of the user's own programs. A match moves them as it does its bots, once they have answered. */
export type ProgramMoves = {
	readonly names: readonly string[];
	/** Asks the program whose prompt it is, if any. Gives nothing once there is no answer to wait for. */
	prepare(): Promise<void> | undefined;
	/** The answer that was prepared, which is legal. */
	take(): Action;
};

/** The players still in the game whose programs are not among those given. */
export function playersLackingPrograms(
	{seats, state}: Pick<GameRecord, 'seats' | 'state'>,
	given: readonly string[],
): number[] {
	if (state.prompt.kind === 'over') return [];
	return playersLeft(state).filter(player => {
		const {program} = seats[player - 1];
		return program !== undefined && !given.includes(program);
	});
}
