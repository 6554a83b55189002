import {BOT_LEVELS, type BotLevel} from '../bots/bot.ts';
import type {Board} from '../engine/index.ts';
import type {Seat} from '../match/seat.ts';
import {CHARACTERS} from '../text/characters.ts';
import {clean, quote} from '../text/clean.ts';
import {InputError} from '../text/input-error.ts';
import {didYouMean} from '../text/suggest.ts';
import {widthOf} from '../text/width.ts';
import {countRange, list} from '../text/words.ts';

const LONGEST_NAME = 16;

const TOKENS = ['Hat', 'Car', 'Dog', 'Ship', 'Boot', 'Cat', 'Iron', 'Duck'];

export function isSameName(a: string, b: string): boolean {
	return a.toLowerCase() === b.toLowerCase();
}

/** A name for the next seat that nobody has yet. */
export function defaultName(board: Board, taken: readonly string[]): string {
	const names = [board.playerNames[taken.length], ...TOKENS];
	return (
		names.find((name: string | undefined) => name !== undefined && !nameProblem(name, taken)) ??
		`Player ${taken.length + 1}`
	);
}

/** The level that "bot" or "bot:LEVEL" stands for. Any other word is a person's name. */
export function levelOf(word: string): BotLevel | undefined {
	const match = /^bot(?:\s*:\s*(.*))?$/i.exec(word);
	if (!match) return undefined;
	const [, level = 'normal'] = match;
	const known = BOT_LEVELS.find(name => name === level.toLowerCase());
	if (known) return known;
	throw new InputError(
		`There is no bot ${quote(level)}.${didYouMean(level, BOT_LEVELS)} The levels are ${list(BOT_LEVELS)}.`,
	);
}

function botName(taken: readonly string[], seat = taken.length + 1): string {
	return nameProblem(`Bot ${seat}`, taken) ? botName(taken, seat + 1) : `Bot ${seat}`;
}

/** The next seat, from a name or a bot as it was typed. */
export function readSeat(text: string, taken: readonly string[]): Seat {
	const name = clean(text);
	const bot = levelOf(name);
	if (bot) return {name: botName(taken), bot};
	const problem = nameProblem(name, taken);
	if (problem) throw new InputError(problem);
	return {name};
}

/** Why the name cannot be used beside those taken. */
export function nameProblem(name: string, taken: readonly string[]): string | undefined {
	if (widthOf(name) === 0) return 'A name cannot be empty.';
	if (widthOf(name) > LONGEST_NAME || name.length > LONGEST_NAME * 8) {
		return `${quote(name)} is too long: a name has room for ${LONGEST_NAME} letters.`;
	}

	return taken.some(other => isSameName(other, name))
		? `${quote(name)} is taken: each player needs a different name.`
		: undefined;
}

/** A property that starts out owned needs its owner at the table. */
export function fewestPlayers({rules, spaces}: Board): number {
	return Math.max(rules.minPlayers, ...spaces.map(({deed}) => deed?.owner ?? 0));
}

export function playerCountProblem(board: Board, players: number): string | undefined {
	const {minPlayers, maxPlayers} = board.rules;
	if (players < minPlayers || players > maxPlayers) {
		return `${board.name} takes ${countRange(minPlayers, maxPlayers, 'player')}, not ${players}.`;
	}

	const orphan = board.spaces.find(({deed}) => deed && deed.owner > players);
	return (
		orphan && `${orphan.name} starts out owned by player ${orphan.deed?.owner}, but there are only ${players} players.`
	);
}

export function defaultSeats(board: Board): Seat[] {
	return withNames(
		board,
		Array.from({length: fewestPlayers(board)}, () => ({name: ''})),
	);
}

export function hasCharacterName({name, bot, voice}: Seat): boolean {
	return bot !== undefined && voice !== undefined && name === CHARACTERS[voice].name;
}

/** Only names that someone chose are worth remembering. On another board the rest should be that board's own. */
export function withoutDefaultNames(board: Board, seats: readonly Seat[]): Seat[] {
	const names = seats.map(seat => seat.name);
	return seats.map((seat, index) =>
		hasCharacterName(seat) ||
		[defaultName(board, names.slice(0, index)), botName(names.slice(0, index))].includes(seat.name)
			? {...seat, name: ''}
			: seat,
	);
}

/** A person, then each level of bot, and round again. */
export function nextOccupant(bot: BotLevel | undefined, direction: 1 | -1): BotLevel | undefined {
	const occupants = [undefined, ...new Set<BotLevel>(['normal', 'hard', 'expert', ...BOT_LEVELS])];
	return occupants[(occupants.indexOf(bot) + direction + occupants.length) % occupants.length];
}

export function describeOccupant(bot: BotLevel | undefined): string {
	return bot ? `${bot} bot` : 'person';
}

/** Gives a name to each seat that has none, or whose name an earlier seat has taken. */
export function withNames(board: Board, drafts: readonly Seat[]): Seat[] {
	const names: string[] = [];
	return drafts.map(({name: wanted, bot}) => {
		const name = nameProblem(wanted, names) ? (bot ? botName(names) : defaultName(board, names)) : wanted;
		names.push(name);
		return bot ? {name, bot} : {name};
	});
}
