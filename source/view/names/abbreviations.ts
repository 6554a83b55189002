import {cut, ellipsize, widthOf} from '../../base/width.ts';

/** As they stand on maps and signs. */
const USUAL_FORMS = new Map(
	[
		'Avenue Ave, Street St, Saint St, Road Rd, Place Pl, Square Sq, Boulevard Blvd, Lane Ln, Drive Dr, Court Ct',
		'Terrace Ter, Gardens Gdns, Mount Mt, Railroad RR, Railway Rly, Station Stn, Company Co, Building Bldg',
		'Center Ctr, Centre Ctr, Apartments Apts, Residence Res, University Univ, North N, South S, East E, West W',
	]
		.flatMap(row => row.split(', '))
		.map(pair => pair.split(' ') as [string, string]),
);

export function usualForm(word: string): string {
	return USUAL_FORMS.get(word) ?? word;
}

/** One word at least stays whole, since "N St" names nothing. */
export function usualForms(words: readonly string[]): string[] {
	const keepsFirst = words.every(word => USUAL_FORMS.has(word));
	return words.map((word, index) => (index === 0 && keepsFirst ? word : usualForm(word)));
}

const VOWEL = /[aeiouyıæøœ]/i;

function isVowel(letter = ''): boolean {
	return VOWEL.test(letter.normalize('NFD')[0] ?? '');
}

/** A word cut as a person would cut it: after a consonant, and with a point. Other scripts get an ellipsis. */
export function abbreviate(word: string, width: number): string {
	if (widthOf(word) <= width) return word;
	if (!/^\p{Script=Latin}{2}/u.test(word) || width < 2) return ellipsize(word, width);
	const longest = cut(word, width - 1).replace(/[^\p{L}\p{N}]+$/u, '');
	let end = longest.length;
	while (end > 0 && isVowel(word[end - 1])) end--;
	// The last of three consonants begins the next syllable: "Board.", and not "Boardw.".
	if (end > 3 && isVowel(word[end]) && ![2, 3].some(back => isVowel(word[end - back]))) end--;
	return `${end >= 3 ? word.slice(0, end) : cut(longest, 3)}.`;
}
