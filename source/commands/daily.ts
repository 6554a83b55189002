import {dateOf} from '../table/lobby/contests.ts';
import type {Call} from './flags/flags.ts';
import {readDate} from './flags/values.ts';
import {chooseFrontEnd, refuseWithoutTerminal} from './front-end.ts';
import {createLobby} from './lobby.ts';
import {refuseToOverwrite} from './saves.ts';

export async function daily({flags}: Call): Promise<void> {
	const frontEnd = chooseFrontEnd(flags);
	const date = flags.date === undefined ? dateOf(new Date()) : readDate(flags.date);
	// A call that fails must not use up a try.
	refuseToOverwrite(flags);
	refuseWithoutTerminal(flags);
	const lobby = await createLobby(flags);
	await frontEnd(lobby, {kind: 'resume', game: await lobby.beginDaily(date)});
}
