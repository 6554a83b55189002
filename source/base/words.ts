import {distance} from 'fastest-levenshtein';
import {fold} from './clean.ts';

export function groupDigits(value: number): string {
	return String(value).replaceAll(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 house", "2 houses". */
export function count(amount: number, noun: string, plural = `${noun}s`): string {
	return `${groupDigits(amount)} ${amount === 1 ? noun : plural}`;
}

/** "a, b and c". */
export function list(items: ReadonlyArray<string | number>, conjunction = 'and'): string {
	if (items.length < 2) return items.join('');
	return `${items.slice(0, -1).join(', ')} ${conjunction} ${items[items.length - 1]}`;
}

export function capitalize(text: string): string {
	return text.charAt(0).toUpperCase() + text.slice(1);
}

export function percent(share: number, decimals = 0): string {
	return `${(share * 100).toFixed(decimals)}%`;
}

/** "2 players", or "2 to 6 players". */
export function countRange(least: number, most: number, noun: string): string {
	return least === most ? count(most, noun) : `${least} to ${count(most, noun)}`;
}

/** "1st", "2nd", for places up to the twentieth. */
export function ordinal(place: number): string {
	return `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`;
}

const LONGEST_WORD = 100;

/** The known word that was probably meant, if any is near. */
export function nearest(word: string, known: readonly string[]): string | undefined {
	const typed = fold(word.slice(0, LONGEST_WORD));
	const letters = (text: string): string => text.split('').sort().join('');
	// The start of a word, or its letters out of order, is as near as one slip.
	const isOneSlip = (candidate: string): boolean =>
		typed.length > 2 && (candidate.startsWith(typed) || letters(candidate) === letters(typed));
	const gaps = known
		.map(candidate => fold(candidate.slice(0, LONGEST_WORD)))
		.map(candidate => Math.min(distance(typed, candidate), isOneSlip(candidate) ? 1 : Infinity));
	const least = Math.min(...gaps);
	const tolerance = typed.length < 4 ? 1 : Math.max(2, typed.length / 3);
	return least <= tolerance ? known[gaps.indexOf(least)] : undefined;
}

/** A sentence to append to a message, or nothing. */
export function didYouMean(word: string, known: readonly string[]): string {
	const meant = nearest(word, known);
	return meant === undefined ? '' : ` Did you mean ${meant.slice(0, LONGEST_WORD)}?`;
}
