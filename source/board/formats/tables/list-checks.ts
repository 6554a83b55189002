import {quote} from '../../../base/clean.ts';
import {currencyOf, parseAmount} from '../../amounts.ts';
import type {FilePlace} from '../../file-place.ts';
import {hintOf, isDeedKind, kindOfName, meaningOfHeading} from '../../words/meanings.ts';
import type {Cell, ReaderLog} from '../source.ts';
import {areTooSmall, holdsPositions} from './contents.ts';
import {isFigure} from './sheet.ts';

/** A line that names a space, with what has been taken off it or stood above it. */
export type Entry = Cell & {
	readonly endsAt?: FilePlace;
	readonly kind?: string;
	readonly color?: string;
	readonly price?: string;
	/** Whether only a space stood before the price. */
	readonly isRunOn?: boolean;
	readonly isQuoted?: boolean;
	readonly couldBeTitle?: boolean;
};

export const ADD_HEADER =
	'Write a name on each line, or save a table as CSV with a header row such as Name, Kind, Colour, Price.';

const QUOTE_IT = 'If that is one name, put it in quotes. ';
const FIELDS = 'several fields on a line, with no header';

/** What lines that are no names look like, how large a share of them gives a list away, and what to say of it. */
const NOT_NAMES: ReadonlyArray<{test: (text: string) => boolean; share: number; found: string}> = [
	{
		test: isFigure,
		share: 0.2,
		found: 'values on lines of their own, but not the name, owner, cost and rent of a .dat file',
	},
	{
		test: text =>
			/^[{}[\]]+,?$|[{[]$|<\/\w|^"[^"]*$|^"?(?:name|short|price|rent\w*|housePrice|owner|pay|format|cash|salary)"?\s*(?::|$)/.test(
				text,
			),
		share: 0,
		found: 'a piece of another format',
	},
	{test: text => /[{}[\]<>]/.test(text), share: 0.5, found: 'a piece of another format'},
	{
		test: text => /[\t|]|;.*;|[,;]\s*-?\d+\s*(?:[,;](?! \p{L})|$)|^\W?[\d.]+\s*[,;](?! \p{L})/u.test(text),
		share: 0,
		found: FIELDS,
	},
	// A few of these are addresses, as "High Street, 12, Leeds" is.
	{test: text => /(?:^\W?|[,;]\s*-?)[\d.]+\s*[,;]/.test(text), share: 0.25, found: FIELDS},
	{
		test: text => /[/\\~^=:;]|^\p{Lu}{3,}-|\d[\s_-]+\d+$|\p{L}-\d+(?:-|$)/u.test(text),
		share: 0.5,
		found: 'lines of several fields, with no header and a separator that is not read',
	},
	{test: text => text.split(' ').length > 7 || /(\S+ ){3}.*\p{L}{5}[.!?]$/u.test(text), share: 0.5, found: 'sentences'},
];

/** A deck of cards is the likeliest thing to be given for a board, as it lies beside one. */
export function refuseCards(names: readonly Cell[], log: ReaderLog): void {
	const speaks = (text: string): boolean => text.split(/\P{L}+/u).some(word => hintOf(word) === 'cardVerb');
	const cards = names.filter(({text}) => text.split(' ').length > 2 && !kindOfName(text) && speaks(text));
	if (cards.length <= names.length / 2) return;
	const message = `found lines that read as cards, as in ${quote(cards[0].text)}. Cards go under "decks" in a native board, such as monopoly convert writes.`;
	log.add({where: cards[0].where, message});
}

export function checkNames(entries: readonly Entry[], lines: readonly Cell[], log: ReaderLog): void {
	for (const {test, share, found} of NOT_NAMES) {
		const odd = entries.filter(entry => !entry.isQuoted && test(entry.text));
		if (odd.length <= entries.length * share) continue;
		const line = lines.find(({where}) => where.number === odd[0].where.number) ?? odd[0];
		log.add({
			where: odd[0].where,
			message: `found ${found}, as in ${quote(line.text)}. ${share === 0 ? QUOTE_IT : ''}${ADD_HEADER}`,
		});
		return;
	}

	const priced = entries.filter(({price}) => price !== undefined && (parseAmount(price) ?? 0) > 0);
	const prices = priced.map(({price = ''}) => price);
	const isDoubtful = areTooSmall(prices.map(price => parseAmount(price) ?? 0)) || holdsPositions(prices);
	if (priced.length === 0 || !isDoubtful || prices.some(currencyOf)) return;
	const message = `found numbers too small to be surely prices, as in ${quote(prices[0])}. Add a header row that says what they are, such as Name, Price or Name, Set.`;
	log.add({where: priced[0].where, message});
}

/** The first number that could as well belong to its name. Prices are on most lines, are round, and are not all years. */
function findDoubtfulPrice(entries: readonly Entry[]): Entry | undefined {
	const places = entries.filter(({text, kind = '', price}) => {
		const told = meaningOfHeading(kind)?.kind ?? kindOfName(text) ?? 'street';
		// A list may well price its streets alone.
		return price === undefined ? told === 'street' : isDeedKind(told);
	});
	const priced = places.filter(({price}) => price !== undefined);
	const bare = priced.filter(({price = ''}) => /^[1-9]\d{0,3}$/.test(price));
	const uneven = bare.filter(({price}) => Number(price) % 5 !== 0);
	const areYears = bare.length === priced.length && bare.every(({price = ''}) => /^(19|20)\d\d$/.test(price));
	if (areYears || priced.length < places.length / 2) return bare.at(0);
	return uneven.find(({isRunOn}) => isRunOn === true || uneven.length > priced.length / 3);
}

/** Refuses a list that has two readings, and says how to have each. */
export function checkDoubts(entries: readonly Entry[], isHeaded: boolean, log: ReaderLog): void {
	const title = entries.find(({couldBeTitle}) => couldBeTitle);
	const number = isHeaded ? undefined : findDoubtfulPrice(entries);
	if (title) {
		const message = `${quote(title.text)} could be a space, or a title or a note. Put it in quotes to keep it, or start its line with "# " to leave it out.`;
		log.add({where: title.where, message});
	} else if (number) {
		const message = `the ${number.price} after ${quote(number.text)} could be a price or a part of the name. Write prices with a sign, as $${number.price}, and put a name that ends in a number in quotes.`;
		log.add({where: number.where, message});
	}
}
