import {scratchFolder} from '../../scripts/lib/pty.ts';

/** Runs before any worker starts, in the one process that Vitest lets end by itself. */
export function setup(): void {
	scratchFolder();
}
