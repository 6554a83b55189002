import {count, list} from '../../base/words.ts';
import {RULE_LEVELS, RUNGS, type BotLevel} from '../../bots/bot.ts';
import {BANK, type Board} from '../../game/engine/index.ts';
import {CHARACTERS} from '../../table/lobby/characters.ts';
import {isRung, voiceOf} from '../../table/lobby/ladder.ts';
import {playersLackingPrograms, type Seat} from '../../table/match/seat.ts';
import type {Viewpoint} from '../../table/match/viewpoint.ts';

/** The board and the people round it: what a sentence needs in order to name things. */
export type SeatedBoard = {readonly board: Board; readonly seats: readonly Seat[]};

export function nameOf({seats}: SeatedBoard, player: number): string {
	return player === BANK ? 'the bank' : seats[player - 1].name;
}

export function placeOf({board}: Pick<SeatedBoard, 'board'>, space: number): string {
	return board.spaces[space].name;
}

export const ABOUT_LEVELS: Record<BotLevel, string> = {
	easy: 'Spends on impulse.',
	normal: 'Plays by rules of thumb, and keeps a reserve.',
	hard: 'Weighs each choice by the odds.',
	1: 'Bids shyly, and is slow to build.',
	2: 'Bids hard for everything.',
	3: 'Loves the dearest streets.',
	4: 'Builds with its last coin.',
	5: 'Hoards its cash.',
	6: 'Collects railroads and utilities.',
	7: 'Drives a hard bargain.',
	expert: 'Plays by its chances. Hard to fool.',
	greedy: 'Buys and builds whenever it can pay.',
};

export const LEVELS_IN_BRIEF = `1 to ${RUNGS.length} on the ladder, ${list([...RULE_LEVELS, 'expert'])}`;

/** How a bot plays. The styles need colour sets, and without them there is little room for skill. */
export function describePlay(board: Board, level: BotLevel): string {
	if (!isRung(level)) return ABOUT_LEVELS[level];
	const style = board.rules.building === 'sets' ? ABOUT_LEVELS[level] : 'On this board all eight play much alike.';
	return `${CHARACTERS[voiceOf(level)].about} ${style}`;
}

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

const AGES = [
	['year', 365 * 24 * 3600],
	['day', 24 * 3600],
	['hour', 3600],
	['minute', 60],
] as const;

export function describeAge(milliseconds: number): string {
	const seconds = milliseconds / 1000;
	const age = AGES.find(([, size]) => seconds >= size);
	return age ? `${count(Math.floor(seconds / age[1]), age[0])} ago` : 'just now';
}

export function describeSaveError(error: string): string {
	return `Not saved: ${error}. The game goes on, and is saved as soon as it can be.`;
}
