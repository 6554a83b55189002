import process from 'node:process';
import {InputError} from '../base/errors.ts';
import type {Roster} from '../lines/programs/roster.ts';
import type {Lobby, Opening} from '../table/lobby/lobby.ts';
import {SPEEDS} from '../table/match/pace.ts';
import {hasTerminal} from '../terminal/device/device.ts';
import {colorDepth, prepareForInk} from '../terminal/device/environment.ts';
import type {AppProps} from '../terminal/screens/app.tsx';
import type {Flags} from './flags/flags.ts';
import {readChoice} from './flags/values.ts';

/** `loadScreen` is for a command that opens the full screen on something of its own, whose code must load after Ink is prepared for. */
type FrontEnd = (lobby: Lobby, opening: Opening, loadScreen?: () => Promise<Partial<AppProps>>) => Promise<void>;

export function refuseWithoutTerminal({plain, json}: Flags): void {
	if (!plain && !json && !hasTerminal())
		throw new InputError(
			'The full-screen game needs a terminal. Use --plain to play in lines of text, or --json from a program.',
		);
}

/** The way to play that the flags ask for. Only the full screen loads React. */
export function chooseFrontEnd(flags: Flags): FrontEnd {
	if (flags.plain && flags.json) throw new InputError('Choose one of --plain and --json.');
	const speed = flags.speed === undefined ? undefined : readChoice('speed', flags.speed, SPEEDS);
	return async (lobby, opening, loadScreen) => {
		if (flags.plain || flags.json)
			return (await import('./line-modes.ts')).playInLines(lobby, opening, flags.json ? 'json' : 'plain');
		refuseWithoutTerminal(flags);
		const colors = colorDepth(process.env);
		await prepareForInk();
		const {showFullScreen} = await import('./full-screen.tsx');
		const props = {lobby, opening, speed: speed ?? lobby.settings().speed ?? 'normal', ...(await loadScreen?.())};
		await showFullScreen(props, flags, colors);
	};
}

/** Does the work with the programs that the flags give, and then ends them. With none, their code is never loaded. */
export async function withPrograms(flags: Flags, work: (roster: Roster | undefined) => Promise<void>): Promise<void> {
	if (!flags.program?.length && flags.timeout === undefined) return work(undefined);
	const [{Roster}, {readPrograms}] = await Promise.all([
		import('../lines/programs/roster.ts'),
		import('./flags/program-flags.ts'),
	]);
	const roster = new Roster(readPrograms(flags));
	try {
		await work(roster);
	} finally {
		await roster.close();
	}
}
