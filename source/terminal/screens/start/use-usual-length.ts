import {useEffect, useState} from 'react';
import type {Board} from '../../../game/engine/index.ts';
import type {Lobby, UsualLength} from '../../../table/lobby/lobby.ts';

/** Nothing is simulated for a choice that the player only passes through. */
const REST_MILLISECONDS = 120;

/** How long this game usually lasts, once the simulator has found out. */
export function useUsualLength(lobby: Lobby, board: Board | undefined, players: number): UsualLength | undefined {
	const key = board && JSON.stringify([board.name, players, board.rules]);
	const [found, setFound] = useState<{key: typeof key; length: UsualLength | undefined}>();
	useEffect(() => {
		if (!board) return undefined;
		const stop = new AbortController();
		const timer = setTimeout(() => {
			void lobby
				.usualLength(board, players, stop.signal)
				.then(length => stop.signal.aborted || setFound({key, length}));
		}, REST_MILLISECONDS);
		return () => {
			clearTimeout(timer);
			stop.abort();
		};
		// oxlint-disable-next-line react/exhaustive-deps -- A board is made afresh for each frame, and the key stands for it.
	}, [lobby, key]);
	return found?.key === key ? found?.length : undefined;
}
