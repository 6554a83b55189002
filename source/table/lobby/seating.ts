import {clean, looksOf} from '../../base/clean.ts';
import {clamp} from '../../base/numbers.ts';
import {ellipsize, widthOf} from '../../base/width.ts';
import {BOT_LEVELS, RUNGS, type BotLevel} from '../../bots/bot.ts';
import type {Board} from '../../game/engine/index.ts';
import {isSameOccupant, type Occupant, type Seat, type Voice} from '../match/seat.ts';
import {Refused, type SeatRefusal} from '../room/refusals.ts';
import {CHARACTERS} from './characters.ts';
import {isRung, rungName, rungNumber, STAND_IN, voiceOf} from './ladder.ts';

export const LONGEST_NAME = 16;

const TOKENS = ['Hat', 'Car', 'Dog', 'Ship', 'Boot', 'Cat', 'Iron', 'Duck'];

export function isSameName(a: string, b: string): boolean {
	return a.toLowerCase() === b.toLowerCase() || looksOf(a) === looksOf(b);
}

/** The name with the first number after it that makes it unlike those taken. */
export function numberedName(name: string, taken: readonly string[], number = 2): string {
	const own = clean(`${ellipsize(name, LONGEST_NAME - ` ${number}`.length)} ${number}`);
	const numbered = nameProblem(own, []) ? `Guest ${number}` : own;
	return taken.some(other => isSameName(other, numbered)) ? numberedName(name, taken, number + 1) : numbered;
}

/** A name for the next seat that nobody has yet. */
export function defaultName(board: Board, taken: readonly string[]): string {
	const names = [board.playerNames[taken.length], ...TOKENS];
	return (
		names.find((name: string | undefined) => name !== undefined && !nameProblem(name, taken)) ??
		`Player ${taken.length + 1}`
	);
}

/** Every LEVEL of "bot:LEVEL". The top rung has both its number and its name. */
export const LEVEL_WORDS = new Map<string, BotLevel>([
	...RUNGS.map(rung => [String(rungNumber(rung)), rung] as const),
	...BOT_LEVELS.map(level => [level, level] as const),
]);

/** Whom "bot", "bot:LEVEL" or "bot:PROGRAM" stands for. Any other word is a person's name. */
export function occupantOf(word: string, programs: readonly string[] = []): Occupant | undefined {
	const match = /^bot(?:\s*:\s*(.*))?$/i.exec(word);
	if (!match) return undefined;
	const [, level = 'normal'] = match;
	if (programs.includes(level.toLowerCase())) return {program: level.toLowerCase()};
	const bot = LEVEL_WORDS.get(level.toLowerCase());
	if (bot) return {bot};
	throw new Refused({kind: 'unknownBot', level, programs});
}

function botName(taken: readonly string[], seat = taken.length + 1): string {
	return nameProblem(`Bot ${seat}`, taken) ? botName(taken, seat + 1) : `Bot ${seat}`;
}

function programName(program: string, taken: readonly string[], copy = 1): string {
	const name = copy === 1 ? program : `${program} ${copy}`;
	return taken.some(other => isSameName(other, name)) ? programName(program, taken, copy + 1) : name;
}

/** The next seat, from a name, a bot or one of the programs, as it was typed. */
export function readSeat(text: string, taken: readonly string[], programs: readonly string[] = []): Seat {
	const name = clean(text);
	const {bot, program} = occupantOf(name, programs) ?? {};
	if (program) return {name: programName(program, taken), program};
	if (bot) return {name: botName(taken), bot};
	const problem = nameProblem(name, taken);
	if (problem) throw new Refused(problem);
	return {name};
}

/** Why the name cannot be used beside those taken. */
export function nameProblem(name: string, taken: readonly string[]): SeatRefusal | undefined {
	if (widthOf(name) === 0) return {kind: 'emptyName'};
	if (widthOf(name) > LONGEST_NAME || name.length > LONGEST_NAME * 8) return {kind: 'longName', name};
	return taken.some(other => isSameName(other, name)) ? {kind: 'takenName', name} : undefined;
}

/** A property that starts out owned needs its owner at the table. */
export function fewestPlayers({rules, spaces}: Board): number {
	return Math.max(rules.minPlayers, ...spaces.map(({deed}) => deed?.owner ?? 0));
}

export function playerCountProblem(board: Board, players: number): SeatRefusal | undefined {
	const {minPlayers: least, maxPlayers: most} = board.rules;
	if (players < least || players > most) return {kind: 'playerCount', board: board.name, least, most, players};
	const orphan = board.spaces.find(({deed}) => deed && deed.owner > players);
	return orphan?.deed && {kind: 'absentOwner', space: orphan.name, owner: orphan.deed.owner, players};
}

export function defaultSeats(board: Board): Seat[] {
	return withNames(
		board,
		Array.from({length: fewestPlayers(board)}, () => ({name: ''})),
	);
}

/** Whether the seat is called after its character, as "Goose" and "Goose 2" are. */
export function hasCharacterName({name, voice}: Seat): boolean {
	return voice !== undefined && name.replace(/ \d+$/, '') === CHARACTERS[voice].name;
}

/** A second of the same character gets a number. */
export function characterName(voice: Voice, taken: readonly string[]): string {
	const {name} = CHARACTERS[voice];
	return nameProblem(name, taken) ? numberedName(name, taken) : name;
}

/** What changes in a seat that passes to this occupant during a game. A name that someone chose stays. */
export function handedTo(seats: readonly Seat[], player: number, {bot, program}: Occupant): Partial<Seat> {
	const isCharacter = hasCharacterName(seats[player - 1]);
	if (!isRung(bot)) return {bot, program, ...(!isCharacter && {voice: undefined})};
	const voice = voiceOf(bot);
	const others = seats.toSpliced(player - 1, 1).map(({name}) => name);
	return {bot, program, voice, ...(isCharacter && {name: characterName(voice, others)})};
}

/** Only names that someone chose are worth remembering. On another board the rest should be that board's own. */
export function withoutDefaultNames(board: Board, seats: readonly Seat[]): Seat[] {
	const names = seats.map(seat => seat.name);
	return seats.map((seat, index) => {
		// Next time there may be no such program.
		if (seat.program) return {name: '', bot: STAND_IN};
		const defaults = [defaultName(board, names.slice(0, index)), botName(names.slice(0, index))];
		return hasCharacterName(seat) || defaults.includes(seat.name) ? {...seat, name: ''} : seat;
	});
}

/**
 * The arrows go from a person up the ladder and on to any programs. They stop at either end, so that overshooting
 * the Owl cannot seat the Teapot. Enter goes round.
 */
export function nextOccupant(now: Occupant, move: 1 | -1 | 'round', programs: readonly string[] = []): Occupant {
	const occupants: Occupant[] = [{}, ...RUNGS.map(bot => ({bot})), ...programs.map(program => ({program}))];
	const at = occupants.findIndex(other => isSameOccupant(other, now));
	// A level from a flag or an older save is not on offer, and stands between a person and the first rung.
	if (at === -1) return occupants[move === -1 ? 0 : 1];
	return occupants[move === 'round' ? (at + 1) % occupants.length : clamp(at + move, 0, occupants.length - 1)];
}

/** What stands beside a seat's name. */
export function describeOccupant({bot, program}: Occupant): string {
	if (isRung(bot)) return `rung ${rungNumber(bot)}`;
	return program ? 'program' : bot ? `${bot} bot` : 'person';
}

/** What stands between the arrows that change a seat. */
export function occupantLabel(seat: Seat): string {
	const {name, bot, program} = seat;
	if (!isRung(bot)) return bot ?? program ?? 'person';
	return name.startsWith(rungName(bot)) ? describeOccupant(seat) : rungName(bot);
}

/** Gives a name to each seat that has none, or whose name an earlier seat has taken. */
export function withNames(board: Board, drafts: readonly Seat[]): Seat[] {
	const names: string[] = [];
	return drafts.map(({name: wanted, bot, program}) => {
		const name = nameProblem(wanted, names) ? (bot ? botName(names) : defaultName(board, names)) : wanted;
		names.push(name);
		return {name, ...(bot && {bot}), ...(program && {program})};
	});
}
