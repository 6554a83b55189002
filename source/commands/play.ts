import {InputError} from '../base/errors.ts';
import {questionOf} from '../board/questions.ts';
import type {Roster} from '../lines/programs/roster.ts';
import type {GamePlan} from '../table/lobby/lobby.ts';
import {playerCountProblem} from '../table/lobby/seating.ts';
import {withCharacters} from '../table/lobby/start-seats.ts';
import {hasTerminal} from '../terminal/device/device.ts';
import {explainRoomRefusal} from '../view/sentences/room.ts';
import {DEFAULT_BOARD, refuseLikeWithoutBoard} from './boards.ts';
import type {Call, Flags} from './flags/flags.ts';
import {commaHint, readSeats, refuseUnseatedPrograms} from './flags/values.ts';
import {chooseFrontEnd, withPrograms} from './front-end.ts';
import {createLobby} from './lobby.ts';
import {refuseToOverwrite} from './saves.ts';

/** The full screen can ask what a file leaves open. Anywhere else, the error stands. */
function askInstead(error: unknown, flags: Flags): GamePlan {
	const question = questionOf(error);
	if (!question || flags.plain || flags.json || !hasTerminal()) throw error;
	return {question};
}

export function play({flags}: Call): Promise<void> {
	return withPrograms(flags, roster => playWith(flags, roster));
}

async function playWith(flags: Flags, roster: Roster | undefined): Promise<void> {
	const frontEnd = chooseFrontEnd(flags);
	refuseToOverwrite(flags);
	refuseLikeWithoutBoard(flags);
	refuseUnseatedPrograms(flags, roster?.names ?? []);
	const lobby = await createLobby(flags, roster?.attach);
	// A program cannot be asked for a board.
	const boardName = flags.board ?? (flags.json ? DEFAULT_BOARD : undefined);
	const seats = flags.players === undefined ? undefined : readSeats(flags.players, roster?.names);
	const plan: GamePlan = {
		...(boardName !== undefined &&
			(await lobby.openBoard(boardName).catch((error: unknown) => askInstead(error, flags)))),
		// Scripts know a bot from `--players` as "Bot 2", so only the full screen calls a rung by its character.
		seats: flags.plain || flags.json ? seats : seats && withCharacters(seats),
	};
	const problem = plan.board && plan.seats && playerCountProblem(plan.board, plan.seats.length);
	if (problem) throw new InputError(`${explainRoomRefusal(problem)}${commaHint('players', flags.players)}`);
	await frontEnd(lobby, {kind: 'new', plan});
}
