import {clean, fold, quote} from '../../base/clean.ts';
import {InputError} from '../../base/errors.ts';
import {asciiDigits} from '../../base/numbers.ts';
import {groupDigits, list} from '../../base/words.ts';
import type {Board} from '../../game/engine/index.ts';
import {parseAmount} from '../amounts.ts';
import {LIMITS} from '../limits.ts';

/** One line of a form. */
export type Field = {
	readonly id: string;
	readonly label: string;
	/** As it is shown, and as it is typed. */
	readonly value: string;
	readonly about: string;
	/** Follows `about` until the choices are listed. */
	readonly aboutEnter?: string;
	/** Shown dimly for an empty value. */
	readonly placeholder?: string;
	/** Shown after the value, and never typed. */
	readonly unit?: string;
	/** Values to pick from. */
	readonly choices?: readonly string[];
	/** Enter opens this deck, and nothing is typed. */
	readonly deck?: number;
	/** The board with the typed value. Throws an `InputError` if that will not do. */
	readonly write: (text: string) => Board;
};

export function readText(typed: string, noun: string, most: number = LIMITS.nameLength): string {
	const text = clean(typed);
	if (text.length > most)
		throw new InputError(`${noun} can have at most ${most} characters, and this has ${text.length}.`);
	return text;
}

export function readName(typed: string, noun = 'A name'): string {
	const name = readText(typed, noun);
	if (name === '') throw new InputError(`${noun} cannot be empty.`);
	return name;
}

/** Whatever sign a board has for money may be typed with an amount. */
export function parseFigure(typed: string): number | undefined {
	const text = asciiDigits(typed.normalize('NFKC'));
	return parseAmount(text) ?? parseAmount(text.replaceAll(/^[^\d\s-]{1,3} ?(?=\d)|(?<=\d) ?[^\d\s]{1,3}$/gu, ''));
}

export function readFigure(typed: string, least = 0, most: number = LIMITS.amount): number {
	const figure = parseFigure(typed);
	if (figure !== undefined && Number.isInteger(figure) && figure >= least && figure <= most) return figure;
	const wanted = `a whole number from ${groupDigits(least)} to ${groupDigits(most)}`;
	throw new InputError(clean(typed) === '' ? `Type ${wanted}.` : `${quote(typed)} is not ${wanted}.`);
}

/** The choice that was typed, or the first that begins so. */
export function matchChoice(typed: string, choices: readonly string[]): string {
	const word = fold(typed);
	const choice =
		choices.find(one => one === typed) ??
		choices.find(one => fold(one) === word) ??
		choices.find(one => word !== '' && fold(one).startsWith(word));
	if (choice === undefined) throw new InputError(`Choose from ${list(choices, 'or')}.`);
	return choice;
}
