import {clean, quote} from '../../../base/clean.ts';
import {list} from '../../../base/words.ts';
import {parseAmount} from '../../amounts.ts';
import type {BoardAnswers} from '../../questions.ts';
import type {NamedKind} from '../../words/language.ts';
import {
	colorOfWord,
	hintOf,
	isDeedKind,
	isNothing,
	kindOfName,
	kindOfWord,
	meaningOfHeading,
} from '../../words/meanings.ts';
import type {ReaderLog} from '../source.ts';
import {isGiven, partsOf, type SpaceRow} from './sheet.ts';

const KIND_WORDS = 'go, street, station, utility, tax, chance, chest, jail, go to jail, parking or rest';
const NAMED_WORDS = 8;
/** A station has a rent for each of four that are owned, so more rents than that are for houses. */
export const MOST_STATION_RENTS = 4;

/** Files use these words loosely, as "Jail" for Go to Jail or "Card" for either deck. */
const LOOSE: ReadonlySet<NamedKind> = new Set(['jail', 'card', 'rest']);

function hasPrice({cell}: SpaceRow): boolean {
	return isGiven(cell('price').text);
}

function hasHouses({cell}: SpaceRow): boolean {
	return (
		(parseAmount(cell('housePrice').text) ?? 0) > 0 ||
		isGiven(cell('rent5').text) ||
		(['rent', 'rents'] as const).some(role => partsOf(cell(role).text).length > MOST_STATION_RENTS)
	);
}

function setWords({cell}: SpaceRow): string[] {
	return [cell('group').text, cell('color').text].filter(text => !isNothing(text) && hintOf(text) !== 'neutral');
}

function hasSet(row: SpaceRow): boolean {
	return setWords(row).length > 0;
}

function hasStreetColor(row: SpaceRow): boolean {
	return setWords(row).some(word => ![undefined, 'grey'].includes(colorOfWord(word)));
}

function kindWord({cell}: SpaceRow): string | undefined {
	return isNothing(cell('type').text) ? undefined : cell('type').text;
}

/** The kind that a row tells in words: in a column of kinds, under a heading, as its set, or by its name. */
function toldKind(row: SpaceRow): NamedKind | undefined {
	const word = kindWord(row) ?? '';
	const stated = meaningOfHeading(word)?.kind ?? kindOfName(word);
	const named = kindOfName(row.cell('name').text);
	const grouped = setWords(row).map(kindOfWord).find(Boolean);
	const isSpecial = named !== undefined && !isDeedKind(named);
	if (stated === 'street') {
		if (grouped === 'station' || grouped === 'utility') return grouped;
		if (hasHouses(row) || hasStreetColor(row)) return stated;
		// Jail is Jail wherever it stands in a list, and "Property" is said of stations too.
		return (isSpecial ? !hasPrice(row) : hintOf(word) === 'anyDeed') ? (named ?? stated) : stated;
	}

	if (stated) return LOOSE.has(stated) && isSpecial && (stated !== 'rest' || named !== 'tax') ? named : stated;
	if (isSpecial && !hasHouses(row)) return named;
	if (grouped) return grouped;
	// "North Station" with a colour is a street.
	if (hasStreetColor(row) && (named || word === '')) return 'street';
	return named && !hasSet(row) ? named : hasHouses(row) ? 'street' : named;
}

/** What most of the spaces that could be streets have. One that lacks it is some other thing. */
type Usual = {readonly price: boolean; readonly set: boolean; readonly houses: boolean};

/** The kind of a row that has no word for it, where its figures leave no doubt. */
function kindByFigures(row: SpaceRow, usual: Usual): NamedKind | undefined {
	const {cell} = row;
	if (!hasPrice(row)) {
		const isFree = parseAmount(cell('price').text) === 0;
		if (isGiven(cell('amount').text) || (isFree && isGiven(cell('rent').text))) return 'tax';
		if (usual.price) return undefined;
	}

	return usual.houses || (usual.set && !hasSet(row)) ? undefined : 'street';
}

function askKind(unknown: readonly SpaceRow[], log: ReaderLog): void {
	const wordOf = (row: SpaceRow): string => clean(kindWord(row) ?? row.cell('name').text);
	const [first] = unknown;
	const hasWord = kindWord(first) !== undefined;
	const words = [...new Set(unknown.filter(row => (kindWord(row) !== undefined) === hasWord).map(wordOf))];
	const rest = words.length - NAMED_WORDS;
	const named = list([...words.slice(0, NAMED_WORDS).map(quote), ...(rest > 0 ? [`${rest} more`] : [])]);
	const fault = hasWord
		? `found the unknown ${words.length > 1 ? 'kinds' : 'kind'} ${named}. Write`
		: `could not tell the kind of ${named}. In a column headed Kind, write`;
	const message = `${fault} ${KIND_WORDS}, or open the file in the full screen and say which.`;
	const spaces = unknown.filter(row => wordOf(row) === words[0]).map(({cell}) => clean(cell('name').text));
	log.ask({where: first.cell(hasWord ? 'type' : 'name').where, message}, {kind: 'kind', word: words[0], spaces});
}

/** The kind of each row. If any is in doubt there are none, and the log asks. */
export function kindsOf(rows: readonly SpaceRow[], answers: BoardAnswers, log: ReaderLog): NamedKind[] {
	const told = rows.map(toldKind);
	const streets = rows.filter((_, at) => (told[at] ?? 'street') === 'street');
	const isUsual = (has: (row: SpaceRow) => boolean): boolean => streets.filter(has).length > streets.length / 2;
	const usual = {price: isUsual(hasPrice), set: isUsual(hasSet), houses: isUsual(hasHouses)};
	const kinds = rows.map((row, at) => {
		const word = kindWord(row);
		const known = told[at] ?? answers.kinds?.get(clean(word ?? row.cell('name').text));
		if (known ?? word) return known;
		const isStart = at === 0 && usual.price && !hasPrice(row) && !told.includes('go');
		return isStart ? 'go' : kindByFigures(row, usual);
	});
	if (kinds.every(kind => kind !== undefined)) return kinds;
	askKind(
		rows.filter((_, at) => kinds[at] === undefined),
		log,
	);
	return [];
}
