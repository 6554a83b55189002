import {clamp} from '../../base/numbers.ts';
import {widthOf} from '../../base/width.ts';
import {abbreviate, usualForms} from './abbreviations.ts';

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
