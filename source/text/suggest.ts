import {distance} from 'fastest-levenshtein';
import {fold} from './clean.ts';

/** The known word that was probably meant, if any is near. */
export function nearest(word: string, known: readonly string[]): string | undefined {
	const typed = fold(word);
	const gaps = known
		.map(fold)
		.map(candidate => (typed.length > 2 && candidate.startsWith(typed) ? 1 : distance(typed, candidate)));
	const least = Math.min(...gaps);
	const tolerance = typed.length < 4 ? 1 : Math.max(2, typed.length / 3);
	return least <= tolerance ? known[gaps.indexOf(least)] : undefined;
}

/** A sentence to append to a message, or nothing. */
export function didYouMean(word: string, known: readonly string[]): string {
	const meant = nearest(word, known);
	return meant === undefined ? '' : ` Did you mean ${meant}?`;
}
