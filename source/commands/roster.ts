import {Roster} from '../lines/programs/roster.ts';
import type {Flags} from './flags/flags.ts';
import {readPrograms} from './flags/program-flags.ts';

export function rosterFor(flags: Flags): Roster {
	return new Roster(readPrograms(flags));
}
