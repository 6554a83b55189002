import {fold} from '../../base/clean.ts';
import {ENGLISH} from './english.ts';
import {FRENCH} from './french.ts';
import {GERMAN} from './german.ts';
import type {Language, NameClue, NamedKind, SetColor} from './language.ts';
import {SPANISH} from './spanish.ts';
import {TURKISH} from './turkish.ts';

/** Where two languages share a word, the earlier one's meaning stands. */
export const LANGUAGES: readonly Language[] = [ENGLISH, FRENCH, GERMAN, SPANISH, TURKISH];

const LONGEST_PHRASE = 100;

/** As `fold`, and alike for the two ways to write ß. */
export function foldWord(text: string): string {
	return text.length > LONGEST_PHRASE ? '' : fold(text).replaceAll('ß', 'ss');
}

/** Every phrase of one table of each language, with what it means. */
export function phrasesOf<Key extends string>(
	table: (language: Language) => Readonly<Partial<Record<Key, string>>>,
): Array<readonly [phrase: string, meaning: Key]> {
	return LANGUAGES.flatMap(language =>
		(Object.entries(table(language)) as Array<[Key, string]>).flatMap(([meaning, phrases]) =>
			phrases.split(', ').map(phrase => [phrase, meaning] as const),
		),
	);
}

function lookup<Key>(phrases: ReadonlyArray<readonly [string, Key]>): (text: string) => Key | undefined {
	const meanings = new Map(phrases.map(([phrase, meaning]) => [foldWord(phrase), meaning] as const).reverse());
	return text => meanings.get(foldWord(text));
}

/** The kind that a cell of a column of kinds, or a heading such as "Stations:", stands for. */
export const kindOfWord = lookup(phrasesOf<NamedKind>(({kinds}) => kinds));

/** The colour that a word names, such as "light_blue" or "hellblau". */
export const colorOfWord = lookup(phrasesOf<SetColor>(({colors}) => colors));

export const hintOf = lookup(phrasesOf<NameClue>(({hints}) => hints));

/** A colour in hex, with or without its #. */
export function hexOf(text: string): string | undefined {
	const digits = /^(?:#|0x)?([\da-f]{6})$|^#([\da-f]{3})$/i.exec(text)?.slice(1).find(Boolean)?.toLowerCase();
	return digits && `#${digits.length === 3 ? digits.replaceAll(/./g, '$&$&') : digits}`;
}

/** Whether a cell is empty, or says so. A spreadsheet's #N/A is an error instead. */
export function isNothing(text: string): boolean {
	return /^[-–—?/\s]*$/.test(text) || (!text.startsWith('#') && hintOf(text) === 'nothing');
}

function foldWords(text: string): string {
	return text
		.split(/[\s_]+/)
		.map(word => word.split('*').map(foldWord).join('*'))
		.filter(Boolean)
		.join(' ');
}

const NAMES = phrasesOf<NamedKind>(({names}) => names);
const kindOfWholeName = lookup(NAMES.filter(([phrase]) => !phrase.includes('*')));
const NAME_PATTERNS = NAMES.filter(([phrase]) => phrase.includes('*')).map(
	([phrase, kind]) => [new RegExp(`^${foldWords(phrase).replace('*', '.*')}$`), kind] as const,
);

/** The kind that a space's own name tells: "Income Tax" and "Gare du Nord" do, and "Station Road" does not. */
export function kindOfName(name: string): NamedKind | undefined {
	if (name.length > LONGEST_PHRASE) return undefined;
	// A second Chance may be numbered, or have a remark in brackets.
	const bare = name.replace(/\s*\(.*\)$|[\s#_]*\d+$/, '');
	const words = foldWords(bare);
	return kindOfWholeName(bare) ?? NAME_PATTERNS.find(([pattern]) => pattern.test(words))?.[1];
}

export function isDeedKind(kind: NamedKind | undefined): boolean {
	return kind === 'street' || kind === 'station' || kind === 'utility';
}

const NEVER_SOLD: ReadonlySet<NamedKind | undefined> = new Set([
	'jail',
	'goToJail',
	'chance',
	'chest',
	'tax',
	'parking',
]);

/** Whether this is the name of a space that no game sells, such as Jail. */
export function isNeverSold(name: string): boolean {
	return NEVER_SOLD.has(kindOfName(name));
}

/** What a heading in a list says of the names under it. A colour makes them a set of streets. */
export function meaningOfHeading(heading: string): {readonly kind: NamedKind; readonly color?: SetColor} | undefined {
	const words = heading.split(/\s+/, 4);
	const color = [words, words.slice(0, -1), words.slice(1)].map(part => colorOfWord(part.join(' '))).find(Boolean);
	const kind = kindOfWord(heading) ?? (color && 'street');
	return kind && {kind, ...(color && {color})};
}
