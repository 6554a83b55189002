import {useEffect, useState} from 'react';
import {attempt, type InputError} from '../../../base/errors.ts';
import {questionOf, type BoardQuestion} from '../../../board/questions.ts';
import type {Lobby, Settings} from '../../../table/lobby/lobby.ts';
import {firstGame, lastGame, type ReadyGame} from '../../../view/start/ready-game.ts';
import {useWait} from '../parts/use-wait.ts';

type Offer = {
	/** The game or why there is none, once that is known. */
	readonly game: ReadyGame | InputError | undefined;
	/** A table that had to be explained, and was not kept, is asked about again. */
	readonly open: (then: (game: ReadyGame) => void, ask?: (question: BoardQuestion) => void) => void;
};

/** The game that one key plays. The last one is not read until it is shown or played. */
export function useReadyGame(lobby: Lobby, setUp: Settings, isShown: boolean): Offer {
	const wait = useWait();
	const isFirst = setUp.board === undefined;
	const [game, setGame] = useState<Offer['game']>(() =>
		isFirst ? attempt(() => firstGame(lobby, setUp.seats)) : undefined,
	);
	const open: Offer['open'] = (then, ask) => {
		const fail = (error: InputError): void => {
			const question = questionOf(error);
			if (question && ask) ask(question);
			else setGame(error);
		};

		if (!isFirst) wait(lastGame(lobby, setUp), then, fail);
		else if (game && 'board' in game) then(game);
	};

	const isDue = isShown && game === undefined;
	// oxlint-disable-next-line react/exhaustive-deps -- It is read once, when the cursor first reaches it.
	useEffect(() => (isDue ? open(setGame) : undefined), [isDue]);
	return {game, open};
}
