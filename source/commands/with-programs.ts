import type {Roster} from '../lines/programs/roster.ts';
import type {Flags} from './flags/flags.ts';

/** Does the work with the programs that the flags give, and then ends them. With none, their code is never loaded. */
export async function withPrograms(flags: Flags, work: (roster: Roster | undefined) => Promise<void>): Promise<void> {
	const isWanted = flags.program?.length || flags.timeout !== undefined;
	const roster = isWanted ? (await import('./roster.ts')).rosterFor(flags) : undefined;
	try {
		await work(roster);
	} finally {
		await roster?.close();
	}
}
