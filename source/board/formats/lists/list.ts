import {quote} from '../../../text/clean.ts';
import {currencyOf, parseAmount} from '../../amounts.ts';
import {LIMITS} from '../../limits.ts';
import {ReaderLog, type Cell} from '../cells.ts';
import {recognize} from '../sheets/columns.ts';
import {isErrorCell} from '../sheets/error-cells.ts';
import type {Sheet} from '../sheets/sheet.ts';
import {tooManySpaces, unreadable, type Source} from '../source.ts';
import {fillIn, START, type Item} from './fill-in.ts';
import {underHeadings} from './headings.ts';
import {hasKinds, readKinds, withoutTags} from './kinds.ts';
import {BULLET, withoutShorthand} from './shorthand.ts';

/** A line of a list, with whether a blank one came before it. In a sheet, it ends in another cell than it starts in. */
export type ListLine = Cell & {
	readonly followsGap: boolean;
	readonly endsAt?: string;
	readonly heading?: string;
	readonly color?: string;
};

const COMMENT = /^(#\s|#+$|##|-{3,}$|sep=.$)/;
const SEPARATORS = /\s*[,;\t:=|]\s*|\s+[-–—]\s+|\s{2,}/g;
/** Signs of another format, however damaged: markup, keys with values, or several figures in a row. */
const NOT_A_NAME =
	/[{}[\]<>\uFFFD]|^"?(?:name|short|price|rent\w*|housePrice|owner|pay|spaces|rules\w*|format|cash|salary)"?\s*:|^%PDF/;

function unquote(text: string): string {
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

function toItems(lines: readonly ListLine[], log: ReaderLog): Item[] {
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
			: split(line, SEPARATORS, isAmount);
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

/** Bullets and numbers go only if the whole list has them, since "7. Cadde" is a name. */
function withoutBullets(lines: readonly ListLine[]): ListLine[] {
	const isBulleted = lines.filter(({text}) => BULLET.test(text)).length >= lines.length - 1;
	return lines.map(line => ({
		...line,
		text: (isBulleted ? line.text.replace(BULLET, '') : line.text).replaceAll(/^[,;\s]+|[,;\s]+$/g, ''),
	}));
}

function isHeader({text}: Cell): boolean {
	return text
		.split(SEPARATORS)
		.filter(Boolean)
		.every(word => recognize(unquote(word)));
}

/** A first or last line that is set apart from an otherwise unbroken list is a title or a note. */
function withoutTrimmings(lines: readonly ListLine[], log: ReaderLog): readonly ListLine[] {
	const gaps = lines.flatMap((line, index) => (line.followsGap && index > 0 ? [index] : []));
	if (lines.length < 5 || gaps.some(index => index !== 1 && index !== lines.length - 1)) return lines;
	const trimmings = gaps.map(index => lines[index === 1 ? 0 : index]).filter(({text}) => !START.test(text));
	for (const {text, where} of trimmings) log.notes.push(`${where}: ${quote(text)} stands apart, and was left out.`);
	return lines.filter(line => !trimmings.includes(line));
}

/** The lines that are places, without any title, header or heading. */
function placesOf(all: readonly ListLine[], log: ReaderLog): ListLine[] {
	const lines = underHeadings(all, log).filter(({text}) => !COMMENT.test(text));
	const header = lines.slice(0, 3).findIndex(line => line.heading === undefined && isHeader(line));
	if (header !== -1) log.notes.push(`${lines[header].where}: ${quote(lines[header].text)} was taken for a header.`);
	return withoutBullets(withoutTrimmings(lines.slice(header + 1), log)).filter(({text}) => text !== '');
}

/** Every line is a place, named just as it is written. Gives nothing for a list that says what its spaces are. */
function readPlainly(all: readonly ListLine[]): Source | undefined {
	const log = new ReaderLog();
	const places = placesOf(all, log);
	if (hasKinds(toItems(withoutTags(places), new ReaderLog()))) return undefined;
	const items = toItems(places, log);
	return log.problems.length > 0 ? unreadable(log.problems) : fillIn(items, log);
}

function readWithKinds(all: readonly ListLine[]): Source {
	const log = new ReaderLog();
	const items = toItems(withoutTags(placesOf(withoutShorthand(all, log), log)), log);
	if (log.problems.length > 0) return unreadable(log.problems);
	return hasKinds(items) || items.some(({color}) => color)
		? {...readKinds(items, log), isList: true}
		: fillIn(items, log);
}

const HOW_TO_GET_SETS =
	'Every line was read as a name. To use its colours or headings, start the list with "Streets:".';

/**
 * Names, or names and prices, one to a line. A list that can be read plainly stays that board for good, but its
 * colours and shorthand do count when its names go on a model.
 */
export function readList(all: readonly ListLine[]): Source {
	const lines = all.filter(({text}) => !COMMENT.test(text));
	if (lines.length > LIMITS.mostSpaces * 2) return tooManySpaces();
	const long = lines.find(({text}) => text.length > LIMITS.nameLength * 2);
	if (long)
		return unreadable([
			{where: long.where, message: `found ${quote(long.text)}, expected a board file, or a name on each line.`},
		]);

	const [plain, rich] = [readPlainly(all), readWithKinds(all)];
	if (!plain || (plain.problems.length > 0 && rich.problems.length === 0)) return rich;
	if (rich.names === undefined) return plain;
	const hasMore = rich.names.some(({heading}) => heading !== undefined);
	return {...plain, notes: [...plain.notes, ...(hasMore ? [HOW_TO_GET_SETS] : [])], forEdition: rich};
}

function linesOfSheet({rows, where}: Sheet): ListLine[] {
	return rows.map(({number, texts}, index) => ({
		text: texts.filter(Boolean).join('\t'),
		where: where(number, texts.findIndex(Boolean)),
		endsAt: where(number, texts.findLastIndex(Boolean)),
		followsGap: index > 0 && number > rows[index - 1].number + 1,
	}));
}

/** A sheet that has no header. Every cell of it is read, so none may hold an error. */
export function readSheetAsList(sheet: Sheet): Source {
	const log = new ReaderLog();
	for (const {number, texts} of sheet.rows) {
		for (const [column, text] of texts.entries()) log.refuseError({text, where: sheet.where(number, column)}, 'list');
	}

	return log.problems.length > 0 ? unreadable(log.problems) : readList(linesOfSheet(sheet));
}
