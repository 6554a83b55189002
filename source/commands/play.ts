import process from 'node:process';
import {SPEEDS, type Plan} from '../match/lobby.ts';
import {refusePlayerCount} from '../match/seats.ts';
import {hasTerminal} from '../terminal/device.ts';
import {prepareForInk, wantsColor} from '../terminal/environment.ts';
import {Mistake} from '../text/mistake.ts';
import type {Call} from './flags.ts';
import {createLobby} from './lobby.ts';
import {readChoice, readSeats} from './values.ts';

export async function play({flags}: Call): Promise<void> {
	if (flags.plain && flags.json) throw new Mistake('Choose one of --plain and --json.');
	const speed = readChoice('speed', flags.speed ?? 'normal', SPEEDS);
	const lobby = await createLobby(flags);
	const boardName = flags.board ?? (flags.json ? lobby.boards()[0].id : undefined);
	const plan: Plan = {
		...(boardName !== undefined && (await lobby.openBoard(boardName))),
		seats: flags.players === undefined ? undefined : readSeats(flags.players),
	};
	const objection = plan.board && plan.seats && refusePlayerCount(plan.board, plan.seats.length);
	if (objection) throw new Mistake(objection);

	if (flags.plain || flags.json)
		return (await import('./line-modes.ts')).playInLines(lobby, plan, flags.json ? 'json' : 'plain');
	if (!hasTerminal())
		throw new Mistake(
			'The full-screen game needs a terminal. Use --plain to play in lines of text, or --json from a program.',
		);
	const hasColor = wantsColor(process.env);
	prepareForInk();
	const {showFullScreen} = await import('./full-screen.tsx');
	await showFullScreen({lobby, plan, speed}, flags, hasColor);
}
