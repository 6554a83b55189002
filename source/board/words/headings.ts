import {distance} from 'fastest-levenshtein';
import type {ColumnRole} from '../questions.ts';
import type {HeadingTopic} from './language.ts';
import {foldWord, phrasesOf} from './meanings.ts';

/** The roles that a heading could stand for, the likeliest first. It has none if no game needs its column. */
export type HeadingMeaning = {readonly roles: readonly ColumnRole[]; readonly isSure: boolean};

export const HOUSE_RENTS = ['rent1', 'rent2', 'rent3', 'rent4', 'rent5'] as const;

const LONGEST_HEADING = 60;
/** Shorter words turn up inside others by chance. */
const SHORTEST_PART = 3;
/** Shorter words are one letter away from too many others. */
const SHORTEST_MISSPELT = 8;
const NUMBER_WORDS = ['zero', 'one', 'two', 'three', 'four', 'five'];

const TOPICS = new Map<string, HeadingTopic | number>([
	...phrasesOf<HeadingTopic>(({headings}) => headings)
		.map(([word, topic]) => [foldWord(word), topic] as const)
		.reverse(),
	...NUMBER_WORDS.map((word, number) => [word, number] as const),
]);
const LONG_WORDS = [...TOPICS.keys()].filter(word => word.length >= SHORTEST_MISSPELT);

const sure = (...roles: ColumnRole[]): HeadingMeaning => ({roles, isSure: true});
const perhaps = (...roles: ColumnRole[]): HeadingMeaning => ({roles, isSure: false});

/** What each mix of topics means, whatever the order of its words. */
const MIXES: ReadonlyArray<readonly [mixes: string, meaning: HeadingMeaning]> = [
	['name', sure('name')],
	['title, house', perhaps('name')],
	['space', perhaps('id', 'type', 'name')],
	['position, position number', sure('id')],
	['number', perhaps('id')],
	['kind, kind name, kind number', sure('type')],
	['set, set color, set name, set number', sure('group')],
	['color, color name, color number', sure('color')],
	['price, price value', sure('price')],
	// Beside another price, this is what the bank pays.
	['sale price', perhaps('price')],
	['value', perhaps('price', 'amount')],
	// "Rent, no houses" has the "no" that is otherwise short for "number".
	['rent, rent value, rent price, rent fee, rent number house', sure('rents', 'rent')],
	['fee', perhaps('rent', 'amount')],
	['rent levels, rent house', sure('rents')],
	['hotel rent', sure('rent5')],
	['hotel', perhaps('rent5')],
	['house price, house value, house hotel price', sure('housePrice')],
	['tax, tax value, tax price, tax fee', sure('amount')],
	['owner, owner number', sure('owner')],
	['short, short name', sure('short')],
	['hotel price, rent set, rent set color', sure()],
];

function keyOf(topics: readonly string[]): string {
	return [...new Set(topics)].sort().join(' ');
}

const MEANINGS = new Map(
	MIXES.flatMap(([mixes, meaning]) => mixes.split(', ').map(mix => [keyOf(mix.split(' ')), meaning] as const)),
);

/** The mixes that a number of houses can go with, as in "Rent 2" and "2 houses". */
const COUNTED = new Set(['', 'rent', 'house', 'house rent', 'levels rent']);

/** The topics of a word that may be several run together, as "Hauspreis" and "housecost" are. */
function topicsOfCompound(word: string): Array<HeadingTopic | number> | undefined {
	const whole = TOPICS.get(word);
	if (whole !== undefined) return [whole];
	for (let end = word.length - SHORTEST_PART; end >= SHORTEST_PART; end--) {
		const first = TOPICS.get(word.slice(0, end));
		const rest = first === undefined ? undefined : topicsOfCompound(word.slice(end));
		if (first !== undefined && rest) return [first, ...rest];
	}

	return undefined;
}

function topicsOfWord(word: string): Array<HeadingTopic | number | undefined> {
	if (/^\d+$/.test(word)) return [Number(word)];
	const isMeant = (known: string): boolean => known.startsWith(word.slice(0, 2)) && distance(known, word) === 1;
	return topicsOfCompound(word) ?? [TOPICS.get(LONG_WORDS.find(isMeant) ?? '')];
}

function meaningOfWords(heading: string): HeadingMeaning | undefined {
	const spaced = heading
		.replace('#', ' number ')
		.replace(/(?<=\d)h(?![\p{L}\p{M}])/iu, ' house')
		.replaceAll(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
	const all = (spaced.match(/[\p{L}\p{M}]+|\d+/gu) ?? []).flatMap(word => topicsOfWord(foldWord(word)));
	if (all.includes('unused')) return sure();
	// A word that is not known may turn the meaning round, as in "Resale price" or "Rent owed".
	if (all.includes(undefined)) return undefined;
	const [houses, ...otherNumbers] = all.filter(topic => typeof topic === 'number');
	const key = keyOf(all.filter(topic => typeof topic === 'string').filter(topic => !/^(filler|space)$/.test(topic)));
	if (houses === undefined) return MEANINGS.get(key === '' && all.includes('space') ? 'space' : key);
	if (otherNumbers.length > 0 || houses > HOUSE_RENTS.length) return undefined;
	if (houses === 1 && MEANINGS.get(key)?.roles[0] === 'rent5') return sure('rent5');
	return COUNTED.has(key) && !(key === '' && all.includes('space'))
		? sure(HOUSE_RENTS[houses - 1] ?? 'rent')
		: undefined;
}

const UNIT =
	/(?<![\p{L}\d])(?:[km]|mn|mio|bn|000s?|1[,. ]?000s?|thousands?|[mb]illi\p{L}+|millones|miles|tausend|tsd|bin|milyon)(?![\p{L}\d])/iu;

/** Whether a heading says that its amounts count thousands or millions. */
export function hasUnit(heading: string): boolean {
	return UNIT.test(heading);
}

/** What a column's heading means. Its brackets may hold a part of it, as in "Rent (1 house)", or only a unit or a remark. */
export function meaningOfColumn(heading: string): HeadingMeaning | undefined {
	if (heading === '' || heading.length > LONGEST_HEADING) return undefined;
	const bare = heading.replace(/[([][^()[\]]*[)\]]$/, '');
	return meaningOfWords(heading) ?? (bare === heading ? undefined : meaningOfWords(bare));
}
