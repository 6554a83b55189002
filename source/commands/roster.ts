import {Roster} from '../programs/roster.ts';
import type {Flags} from './flags.ts';
import {readPrograms} from './program-flags.ts';

export function rosterFor(flags: Flags): Roster {
	return new Roster(readPrograms(flags));
}
