import {list} from '../../../base/words.ts';
import type {BotLevel} from '../../../bots/bot.ts';
import type {GameRecord} from '../../../table/match/record.ts';
import {playersLackingPrograms} from '../../../table/match/seat.ts';
import type {Viewpoint} from '../../../table/match/viewpoint.ts';
import {describeForfeit} from '../events.ts';

export const ABOUT_LEVELS: Record<BotLevel, string> = {
	easy: 'Spends on impulse.',
	normal: 'Plays by rules of thumb, and keeps a reserve.',
	hard: 'Weighs each choice by the odds.',
	expert: 'Plays by its chance to win, and is hard to fool.',
	greedy: 'Buys and builds whenever it can pay.',
};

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
