import type {Plan} from '../lobby/lobby.ts';
import {refusePlayerCount} from '../lobby/seating.ts';
import {Mistake} from '../text/mistake.ts';
import {DEFAULT_BOARD} from './boards.ts';
import type {Call} from './flags.ts';
import {chooseFrontEnd} from './front-end.ts';
import {createLobby} from './lobby.ts';
import {refuseToOverwrite} from './saves.ts';
import {readSeats} from './values.ts';

export async function play({flags}: Call): Promise<void> {
	const frontEnd = chooseFrontEnd(flags);
	refuseToOverwrite(flags);
	const lobby = await createLobby(flags);
	// A program cannot be asked for a board.
	const boardName = flags.board ?? (flags.json ? DEFAULT_BOARD : undefined);
	const plan: Plan = {
		...(boardName !== undefined && (await lobby.openBoard(boardName))),
		seats: flags.players === undefined ? undefined : readSeats(flags.players),
	};
	const objection = plan.board && plan.seats && refusePlayerCount(plan.board, plan.seats.length);
	if (objection) throw new Mistake(objection);
	await frontEnd(lobby, {kind: 'new', plan});
}
