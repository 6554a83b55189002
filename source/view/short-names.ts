import {clamp, range, sumBy} from '../base/numbers.ts';
import {cut, ellipsize, widthOf} from '../base/width.ts';
import {capitalize} from '../base/words.ts';
import {readWords, usualForm, usualForms, type Word} from './name-words.ts';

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
	// The last of three consonants begins the next syllable: "Board.", and not "Boardw.". But "Kitch.".
	if (end > 3 && isVowel(word[end]) && !word.endsWith('ch', end) && ![2, 3].some(back => isVowel(word[end - back])))
		end--;
	return `${end >= 3 ? word.slice(0, end) : cut(longest, 3)}.`;
}

type Named = {readonly name: string; readonly short?: string};

/** The ways in which a person might write a name in this width, the best first. */
export function* shortForms({name, short}: Named, common: ReadonlySet<string>, width: number): Generator<string> {
	const words = readWords(short ?? name, common);
	const telling = words.filter(({role}) => role === 'telling').map(({text}) => text);
	const phrases = phrasesOf(readWords(name, common), width);
	if (short) {
		// An author's short name grows where there is room, and loses none of its telling words.
		const grown = [usualForms(name.split(' ')).join(' '), ...phrases.filter(form => holds(form, short))];
		yield* [...grown, short].filter(form => widthOf(form) <= width);
		yield* phrasesOf(words, width).filter(form => telling.every(word => form.includes(word)));
	} else {
		yield* phrases;
	}

	const isNumbered = telling.some(word => /\d/.test(word));
	const alone = isNumbered ? [] : telling.slice(0, short ? 1 : undefined).filter(word => widthOf(word) >= 4);
	for (const word of alone) yield* [firstSyllables(word, width), abbreviate(word, width)].map(asOpening);

	// "Church" says more than two cut words do, where the board has only one.
	const {text: last, role} = words[words.length - 1];
	if (!short && role === 'general' && usualForm(last) === last && last.length >= 4 && widthOf(last) <= width)
		yield last;
	const [first] = telling;
	const texts = words.map(({text}) => text);
	const others = texts.slice(texts.indexOf(first) + 1).reverse();
	for (const word of [...telling.slice(1).reverse(), ...others]) yield bothEnds([first, word], width);
	if (first === texts[0] && /^\p{Script=Latin}+$/u.test(first) && first.length > width) {
		// As on a road sign: "Whiteh." or "W'hall".
		if (!isVowel(first[width - 2])) yield `${first.slice(0, width - 1)}.`;
		yield `${first[0]}'${first.slice(2 - width)}`;
	}

	yield bothEnds(texts, width);
	yield bothEnds(name.split(' '), width);
	if (first !== last && width >= 6) yield abbreviate(first, 3) + abbreviate(last, width - 3);
}

/** An author's short name may itself be cut, and "Mediterranean" then holds "Medit.". */
function holds(phrase: string, short: string): boolean {
	return ` ${phrase} `.includes(short.endsWith('.') ? ` ${short.slice(0, -1)}` : ` ${short} `);
}

/** "Compagnie des eaux" becomes "Eaux", but "iPhone" keeps its own capital. */
function asOpening(text: string): string {
	return /^\p{Ll}\S*\p{Lu}/u.test(text) ? text : capitalize(text);
}

/** The runs of whole words that fit and can stand for a name. Those that keep most of its telling words come first. */
function phrasesOf(words: readonly Word[], width: number): string[] {
	// A word takes two columns at least, so longer runs need no trying.
	const runs = words.flatMap((_, start) =>
		range(start, Math.min(words.length, start + Math.ceil(width / 2))).map(end => words.slice(start, end + 1)),
	);
	// A name that ends in a kind of place goes by its start: "King's", and not "Cross Stn".
	const head = words.at(-1)?.role === 'general' ? words.find(word => weightOf([word]) > 3) : undefined;
	return runs
		.filter(run => run.length === words.length || standsAlone(run))
		.map(run => ({
			run,
			hasHead: Number(run.some(word => word === head)),
			weight: weightOf(run),
			opensWell: Number(run[0].role !== 'small'),
		}))
		.sort(
			(a, b) =>
				b.hasHead - a.hasHead || b.weight - a.weight || b.opensWell - a.opensWell || b.run.length - a.run.length,
		)
		.flatMap(({run}) => spellingsOf(run).map(form => (run[0] === words[0] ? form : asOpening(form))))
		.filter(form => widthOf(form) <= width);
}

/** A longer word tells more, and what is owned a little more than its owner: "Boat" before "Bob's". */
function weightOf(run: readonly Word[]): number {
	return sumBy(run, ({text, role}) => (role === 'telling' ? widthOf(text.replace(/['’]s$/, '')) : 0));
}

/** Not "Gare du" or "Chapel of St.", which break off, nor "Avenue" or "Jo's", which say too little. */
function standsAlone(run: readonly Word[]): boolean {
	const [last, before] = run.toReversed();
	const breaksOff = last.role === 'small' || (last.role === 'general' && before?.role === 'small');
	return !breaksOff && weightOf(run) > (run.length > 1 ? 0 : 2);
}

/** In full, then as on a map, and then with a pair drawn together: "Dog & Duck", "Mum&Dad", "NewYork". */
function spellingsOf(run: readonly Word[]): string[] {
	const texts = run.map(({text}) => text);
	const [full, usual] = [texts, usualForms(texts)].map(form =>
		form.reduce((phrase, text, index) => phrase + run[index - 1].gap + text),
	);
	const isOneName = run.every(({role}) => role === 'telling') && /^[A-Z][a-z]{2} [A-Z]\S+$/.test(full);
	if (isOneName) return [full, full.replace(' ', '')];
	const paired = usual.replace(' and ', ' & ');
	const pair = paired.replace(/['’]s$/, '');
	return paired.includes(' & ') ? [full, usual, paired, pair, pair.replace(' & ', '&')] : [full, usual];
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

/** Words end at a space or a hyphen, after the mark of a cut, and where a capital or a number follows a small letter. */
function wordsOf(text: string): string[] {
	return text.split(/[ &-]+|(?<=[.…])|(?<=(?:^| )[dlDL]['’])|(?<=[a-z])(?=[A-Z\d])/).filter(Boolean);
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
