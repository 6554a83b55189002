import {distance} from 'fastest-levenshtein';
import {fold} from './clean.ts';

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
