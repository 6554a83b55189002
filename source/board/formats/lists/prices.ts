import {currencyOf, parseAmount} from '../../amounts.ts';
import type {ReaderLog} from '../cells.ts';
import {isErrorCell} from '../sheets/error-cells.ts';
import {START, type Item} from './fill-in.ts';
import type {ListLine} from './line.ts';

export const SEPARATORS = /\s*[,;\t:=|]\s*|\s+[-–—]\s+|\s{2,}/g;
/** Signs of another format, however damaged: markup, keys with values, or several figures in a row. */
const NOT_A_NAME =
	/[{}[\]<>\uFFFD]|^"?(?:name|short|price|rent\w*|housePrice|owner|pay|spaces|rules\w*|format|cash|salary)"?\s*:|^%PDF/;

export function unquote(text: string): string {
	return /^".*"$/.test(text) ? text.slice(1, -1).replaceAll('""', '"').trim() : text;
}

/** The line's name and price, split at the first place that leaves an amount after it. */
function split(
	{text, where, endsAt = where}: ListLine,
	at: RegExp,
	isPrice: (tail: string) => boolean,
): Item | undefined {
	for (const {index, 0: separator} of text.matchAll(at)) {
		const tail = unquote(text.slice(index + separator.length));
		if (index > 0 && isPrice(tail))
			return {name: {text: unquote(text.slice(0, index)), where}, price: {text: tail, where: endsAt}};
	}

	return undefined;
}

const isAmount = (text: string): boolean => parseAmount(text) !== undefined;

/** A price that a comma, a tab, a dash or the like sets off from its name. */
export function splitAtSeparator(line: ListLine): Item | undefined {
	return split(line, SEPARATORS, isAmount);
}

/** A price that only a space sets off from its name. It may have spaces of its own, if the list shows that its prices do. */
function splitAtSpace(line: ListLine, hasSpacedThousands: boolean): Item | undefined {
	const isPrice = (tail: string): boolean =>
		isAmount(tail) &&
		// A dash with a space after it sets the price off, and is no minus sign.
		!/^[-−]\s/.test(tail) &&
		!/\t|\s\s/.test(tail) &&
		(hasSpacedThousands || !/\s/.test(tail) || currencyOf(tail) !== undefined);
	const item = split(line, /\s+/g, isPrice);
	return item && {...item, name: {...item.name, text: unquote(item.name.text.replace(/\s*[,;:=|]$|\s+[-–—]$/, ''))}};
}

/** Each line as a name, and a price if it has one. */
export function toItems(lines: readonly ListLine[], log: ReaderLog): Item[] {
	if (lines.length > 0 && lines.every(({text}) => /^\W?[\d.]+\s*[,;\t]/.test(text))) {
		log.addProblem(
			lines[0],
			'list',
			'the name first',
			' If the numbers are prices, add a header row such as: price,name',
		);
	}

	const places = lines.filter(({text}) => !START.test(text));
	const hasSpacedThousands =
		places.some(({text}) => /\d\s0\d\d$/.test(text)) || places.every(({text}) => /\s\d{1,3}\s\d{3}$/.test(text));
	// "Room 101" is a name. A bare number is a price only if every line has one, and the names differ without it.
	const spaced = places.map(line => splitAtSpace(line, hasSpacedThousands));
	const isSpaced = spaced.every(Boolean) && new Set(spaced.map(item => item?.name.text)).size === places.length;
	const items = lines.map(line => {
		const bySpace = splitAtSpace(line, hasSpacedThousands);
		return bySpace && (isSpaced || currencyOf(bySpace.price?.text ?? '') !== undefined)
			? bySpace
			: splitAtSeparator(line);
	});
	const isPriced = items.filter(Boolean).length > lines.length / 2;
	return lines.map((line, index) => {
		const item = items[index] ?? (isPriced ? split(line, SEPARATORS, tail => /^\W*\d/.test(tail)) : undefined);
		const name = item?.name ?? {...line, text: unquote(line.text)};
		const error = line.text
			.split(/\s*[,;\t|]\s*/)
			.slice(1)
			.find(isErrorCell);
		if (error) log.refuseError({text: error, where: line.where}, 'price');
		else if (
			NOT_A_NAME.test(line.text) ||
			/[,;\t|]\s*-?\d+\s*(?:[,;\t|]|$)|\t|;.*;/.test(name.text) ||
			/^0\d\d$/.test(item?.price?.text ?? '')
		) {
			log.addProblem(line, 'list', 'a name, or a name and a price', ' A sheet with more columns needs a header row.');
		}

		return {...(item ?? {name, price: undefined}), heading: line.heading, color: line.color};
	});
}
