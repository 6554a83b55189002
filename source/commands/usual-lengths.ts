import type {Board} from '../engine/index.ts';
import type {Lobby} from '../lobby/lobby.ts';
import type {UsualLength} from '../text/game/lengths.ts';

/** Loads the simulator when a length is first wanted, and measures each game only once. */
export function usualLengths(): Lobby['usualLength'] {
	const bySpaces = new WeakMap<Board['spaces'], Map<string, UsualLength | undefined>>();
	return async (board, players, signal) => {
		const known = bySpaces.get(board.spaces) ?? new Map<string, UsualLength | undefined>();
		bySpaces.set(board.spaces, known);
		const key = JSON.stringify([players, board.rules]);
		try {
			const length =
				known.get(key) ?? (await (await import('../simulation/usual-length.ts')).measureLength(board, players, signal));
			if (length) known.set(key, length);
			return length;
		} catch {
			// A machine that cannot start a thread can still play.
			return undefined;
		}
	};
}
