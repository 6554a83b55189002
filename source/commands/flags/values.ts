import {clean, quote} from '../../base/clean.ts';
import {InputError} from '../../base/errors.ts';
import {didYouMean, groupDigits, list} from '../../base/words.ts';
import {LIMITS} from '../../board/limits.ts';
import {DIE_FACES} from '../../game/engine/index.ts';
import type {Seed} from '../../game/random/seeded-source.ts';
import {nameProblem, readSeat} from '../../table/lobby/seating.ts';
import type {Seat} from '../../table/match/seat.ts';
import {explainRoomRefusal} from '../../view/sentences/room.ts';
import type {FlagName, Flags} from './flags.ts';

export function readNumber(flag: FlagName, text: string, least: number, most: number): number {
	const value = /^-?\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
	if (value >= least && value <= most) return value;
	throw new InputError(
		`--${flag} takes a whole number from ${groupDigits(least)} to ${groupDigits(most)}, not ${quote(text)}.`,
	);
}

export function readMinutes(text: string): number {
	const value = /^(\d+\.?\d*|\.\d+)$/.test(text.trim()) ? Number(text) : 0;
	if (value > 0 && value <= LIMITS.minutes) return value;
	throw new InputError(
		`--minutes takes a number above 0 and up to ${groupDigits(LIMITS.minutes)}, such as 45 or 7.5, not ${quote(text)}.`,
	);
}

export function readChoice<Choice extends string>(flag: FlagName, text: string, choices: readonly Choice[]): Choice {
	const choice = choices.find(known => known === text.toLowerCase());
	if (choice) return choice;
	throw new InputError(`--${flag} takes ${list(choices, 'or')}, not ${quote(text)}.${didYouMean(text, choices)}`);
}

export function readSeed(text: string | undefined): number {
	return text === undefined
		? Math.floor(Math.random() * 2 ** 32)
		: readNumber('seed', text, 0, Number.MAX_SAFE_INTEGER);
}

export function readDate(text: string): string {
	const date = text.trim();
	if (!/^\d{4}-\d\d-\d\d$/.test(date))
		throw new InputError(`--date takes a year, a month and a day, as in 2026-03-14, not ${quote(text)}.`);
	// The parser rolls 30 February over into March.
	if (new Date(date).toJSON()?.slice(0, 10) !== date)
		throw new InputError(`--date takes YYYY-MM-DD, and the calendar has no ${date}.`);
	return date;
}

function readDice(text: string): number[] {
	const faces = text.split(',').map(face => face.trim());
	const wrong = faces.find(face => !/^\d$/.test(face) || Number(face) < 1 || Number(face) > DIE_FACES);
	if (wrong === undefined) return faces.map(Number);
	throw new InputError(
		`--dice takes faces from 1 to ${DIE_FACES} with commas between, not ${quote(wrong)}.${commaHint('dice', text)}`,
	);
}

/** What `--seed` and `--dice` fix of the first game. */
export function readFirstSeed({seed, dice}: Flags): Seed {
	return {number: readSeed(seed), dice: dice === undefined ? [] : readDice(dice)};
}

/** Only `--players` can seat a program in a new game. */
export function refuseUnseatedPrograms({players}: Flags, programs: readonly string[]): void {
	if (programs.length > 0 && players === undefined)
		throw new InputError(`--program needs --players to give it a seat, as in --players "bot:${programs[0]},bot".`);
}

export function readSeats(text: string, programs: readonly string[] = []): Seat[] {
	const seats: Seat[] = [];
	for (const word of text.split(',')) {
		const names = seats.map(seat => seat.name);
		seats.push(readSeat(word, names, programs));
	}

	return seats;
}

// PowerShell hands an unquoted Ann,bot to a command that npm installed as "Ann bot".

/** In small letters only, so that "Mr Bot" stays a name. */
const SEAT_WORD = /^(?:bot(?::.+)?|guest)$/;

/** The words of a list that has no commas. */
function wordsOf(text: string): string[] {
	return text.includes(',') ? [] : clean(text).replaceAll(/ *: */g, ':').split(/ +/);
}

/** A sentence to follow the complaint about a list, if it has spaces where its commas may have been. */
export function commaHint(flag: 'players' | 'dice', text = ''): string {
	const words = wordsOf(text);
	if (words.length < 2) return '';
	return ` If that is a list, give it commas, and the quotes that PowerShell needs to keep them: --${flag} "${words.join(',')}"`;
}

/** "Ann bot" would pass for one person's name. "Mary Ann" does pass, since it may be one. */
export function refuseLostCommas(players = ''): void {
	const words = wordsOf(players);
	if (words.length < 2) return;
	const hint = commaHint('players', players);
	if (words.some(word => SEAT_WORD.test(word))) throw new InputError(`--players has spaces but no commas.${hint}`);
	const problem = nameProblem(clean(players), []);
	if (problem) throw new InputError(`${explainRoomRefusal(problem)}${hint}`);
}
