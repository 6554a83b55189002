import {DIE_FACES} from '../../engine/index.ts';
import {readSeat} from '../../lobby/seating.ts';
import type {Seat} from '../../match/seat.ts';
import {quote} from '../../text/clean.ts';
import {InputError} from '../../text/input-error.ts';
import {didYouMean} from '../../text/suggest.ts';
import {groupDigits, list} from '../../text/words.ts';
import type {FlagName, Flags} from './flags.ts';
import {commaHint} from './lost-commas.ts';

export function readNumber(flag: FlagName, text: string, least: number, most: number): number {
	const value = /^-?\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
	if (value >= least && value <= most) return value;
	throw new InputError(
		`--${flag} takes a whole number from ${groupDigits(least)} to ${groupDigits(most)}, not ${quote(text)}.`,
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

export function readDice(text: string): number[] {
	const faces = text.split(',').map(face => face.trim());
	const wrong = faces.find(face => !/^\d$/.test(face) || Number(face) < 1 || Number(face) > DIE_FACES);
	if (wrong === undefined) return faces.map(Number);
	throw new InputError(
		`--dice takes faces from 1 to ${DIE_FACES} with commas between, not ${quote(wrong)}.${commaHint('dice', text)}`,
	);
}

/** Only `--players` can seat a program in a new game. */
export function refuseUnseatedPrograms({players}: Flags, programs: readonly string[]): void {
	if (programs.length > 0 && players === undefined)
		throw new InputError(`--program needs --players to give it a seat, as in --players "bot:${programs[0]},bot".`);
}

export function readSeats(text: string, programs: readonly string[] = []): Seat[] {
	const seats: Seat[] = [];
	for (const word of text.split(','))
		seats.push(
			readSeat(
				word,
				seats.map(seat => seat.name),
				programs,
			),
		);
	return seats;
}
