import {playersLackingPrograms} from '../../match/program-moves.ts';
import type {GameRecord} from '../../match/record.ts';
import type {Viewpoint} from '../../match/viewpoint.ts';
import {describeForfeit} from '../game/events.ts';
import {list} from '../words.ts';

export function programFlag(name: string): string {
	return `--program ${name}=COMMAND`;
}

/** The forfeits after the step `since`. A program's author needs them for longer than the log keeps them in view. */
export function describeForfeits(game: GameRecord, since = 0): string[] {
	const events = game.steps.slice(since + 1, game.cursor + 1).flatMap(step => step.events);
	return events.flatMap(event => (event.kind === 'forfeited' ? describeForfeit(game, event) : []));
}

/** Which programs the game cannot go on without, if any. */
export function describeMissingPrograms(game: Pick<Viewpoint, 'seats' | 'state' | 'programs'>): string | undefined {
	const players = playersLackingPrograms(game, game.programs);
	const names = [...new Set(players.flatMap(player => game.seats[player - 1].program ?? []))];
	if (names.length === 0) return undefined;
	const missing = names.length === 1 ? `The program ${names[0]} is` : `The programs ${list(names)} are`;
	return `${missing} missing: a save holds no commands. Resume with ${names.map(programFlag).join(' ')}.`;
}
