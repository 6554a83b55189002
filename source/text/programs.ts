import {playersLackingPrograms} from '../match/program-moves.ts';
import type {Viewpoint} from '../match/viewpoint.ts';
import {list} from './words.ts';

export function programFlag(name: string): string {
	return `--program ${name}=COMMAND`;
}

/** Which programs the game cannot go on without, if any. */
export function describeMissingPrograms(game: Pick<Viewpoint, 'seats' | 'state' | 'programs'>): string | undefined {
	const players = playersLackingPrograms(game, game.programs);
	const names = [...new Set(players.flatMap(player => game.seats[player - 1].program ?? []))];
	if (names.length === 0) return undefined;
	const missing = names.length === 1 ? `The program ${names[0]} is` : `The programs ${list(names)} are`;
	return `${missing} missing: a save holds no commands. Resume with ${names.map(programFlag).join(' ')}.`;
}
