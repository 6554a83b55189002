import {clamp} from '../base/numbers.ts';
import {cut, ellipsize, widthOf} from '../base/width.ts';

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

function usualForm(word: string): string {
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

const FILLERS = new Set(['the', 'of', 'and', 'for', 'de', 'la', '&', '/', '-']);
const SAINT = /^(?:St\.?|Saint)$/;

type Named = {readonly name: string; readonly short?: string};

/** Words such as Street or Hall, which end many names and so tell none apart. */
export function commonWords(names: Iterable<string>): Set<string> {
	const uses = new Map<string, number>();
	for (const name of new Set(names)) {
		for (const word of name.split(' ').slice(1)) uses.set(word, (uses.get(word) ?? 0) + 1);
	}

	return new Set(
		[...uses].filter(([word, times]) => times >= 3 && widthOf(word) > 2 && !/\d/.test(word)).map(([word]) => word),
	);
}

/** The ways in which a person might write a name in this width, the best first. */
export function* shortForms({name, short}: Named, common: ReadonlySet<string>, width: number): Generator<string> {
	const words = name.split(' ');
	const telling = words.filter((word, index) => !FILLERS.has(word.toLowerCase()) && (index === 0 || !common.has(word)));
	const brief = short?.split(' ') ?? (telling.length > 0 ? telling : words);
	// An author's short name may itself be cut, and then gives way to the word that it stands for.
	const spelt = brief.map(
		word => (word.endsWith('.') && words.find(whole => whole.startsWith(word.slice(0, -1)))) || word,
	);
	const openings = short ? [] : brief.slice(2).map((_, dropped) => brief.slice(0, -1 - dropped));
	const phrases = [words, ...(telling.includes(spelt[0]) ? [telling] : []), spelt, brief, ...openings];
	for (const phrase of phrases) {
		yield* [phrase, usualForms(phrase)].map(form => form.join(' ')).filter(form => widthOf(form) <= width);
	}

	const key = brief.length > 1 && SAINT.test(brief[0]) ? brief.slice(1) : brief;
	const [first] = key;
	const standsAlone = widthOf(first) >= 4 && !key.some(word => /\d/.test(word));
	if (standsAlone) yield firstSyllables(first, width);
	if (key.length > 1 || !standsAlone) yield bothEnds(key, width);
	if (standsAlone) yield abbreviate(first, width);
	for (const word of words.slice(words.indexOf(first) + 1).reverse()) {
		if (word !== first) yield bothEnds([first, word], width);
	}

	// As on a road sign: "W'hall" beside "W'apel".
	if (/^\p{Script=Latin}+$/u.test(first) && first.length > width) yield `${first[0]}'${first.slice(2 - width)}`;
	yield bothEnds(words, width);
}

function firstSyllables(word: string, width: number): string {
	return widthOf(word) <= width
		? word
		: abbreviate(word, clamp(Math.floor(word.length / 2) + 1, Math.min(6, width), width));
}

/** The start of the first word and of the last: "Bannan Science" becomes "B.Sci.". A number stays whole. */
function bothEnds(words: readonly string[], width: number): string {
	const whole = words.join(' ');
	if (widthOf(whole) <= width) return whole;
	const [, stem, digits] = /^(.*?)(\d*)$/.exec(whole) ?? [];
	const [first, last] = words.length > 1 ? usualForms([words[0], words[words.length - 1]]) : [stem, digits];
	if (first === '' || last === '') return abbreviate(whole, width);
	const tail = abbreviate(last, Math.max(2, width - 2));
	const room = width - widthOf(tail);
	if (widthOf(first) < room) return `${first} ${tail}`;
	// A capital parts two words well enough, and costs neither a letter: "ParkSt".
	if (widthOf(first) === room && /[a-z]$/.test(first) && /^[A-Z]/.test(tail)) return first + tail;
	return abbreviate(`${first} `, room < 4 ? Math.min(room, 2) : room) + tail;
}

/** Words end at a space, after the mark of a cut, and where a capital or a number follows a small letter. */
function wordsOf(text: string): string[] {
	return text.split(/ +|(?<=[.…])(?=\S)|(?<=[a-z])(?=[A-Z\d])/).filter(Boolean);
}

/** A cut word ends in a point. Nobody reads an s closely enough to tell "Queen" from "Queens". */
function keyOf(word: string): string {
	return word
		.toLowerCase()
		.replace('…', '.')
		.replace(/(?<=...)['’]?s$/, '');
}

/** Which names a shortened one could stand for. It is an index so that a long board costs no more for each space. */
export class NameIndex {
	readonly #namesByKey = new Map<string, Set<string>>();

	/** An author's short name is what a space goes by, so the rest of its name is left to others. */
	constructor(named: readonly Named[]) {
		for (const {name, short = name} of named) {
			for (const word of wordsOf(short)) {
				const lower = word.toLowerCase();
				for (let end = 1; end <= lower.length; end++) this.#add(`${lower.slice(0, end)}.`, name);
				this.#add(keyOf(word), name);
				this.#add(keyOf(usualForm(word)), name);
			}
		}
	}

	/** Whether some other name has every word of the label. */
	fitsAnother(label: string, own: string): boolean {
		const [fewest = [], ...others] = wordsOf(label)
			.map(word => this.#namesByKey.get(keyOf(word)) ?? new Set<string>())
			.sort((a, b) => a.size - b.size);
		for (const name of fewest) if (name !== own && others.every(names => names.has(name))) return true;
		return false;
	}

	#add(key: string, name: string): void {
		this.#namesByKey.set(key, (this.#namesByKey.get(key) ?? new Set<string>()).add(name));
	}
}
