import {quote} from '../../../text/clean.ts';
import {list} from '../../../text/words.ts';
import {currencyFrom, parseAmount} from '../../amounts.ts';
import {isMapping} from '../../check-value.ts';
import {LIMITS} from '../../limits.ts';
import type {Problem} from '../../problems.ts';
import {ReaderLog} from '../cells.ts';
import {fillIn, type Item} from '../lists/fill-in.ts';
import {readOwnerRows} from '../owner-rows.ts';
import {tooManySpaces, unreadable, type Source} from '../source.ts';
import {inOrder, readBlocks} from './blocks.ts';
import {headingOf, HOUSE_RENTS, recognize, resembles, type Field} from './columns.ts';
import {cellAt, checkShape, dataRows, extrasOf, type HeadedSheet, type SheetRow} from './sheet.ts';

/** The columns that must be there, given those that are and those that seem to be misspelt. */
function neededColumns({columns, header}: HeadedSheet): Field[] {
	const strangers = header.texts.filter(text => text !== '' && !recognize(text));
	const isMeant = (field: Field): boolean => columns.has(field) || strangers.some(text => resembles(text, field));
	const houseRents = HOUSE_RENTS.slice(
		0,
		Math.max(HOUSE_RENTS.findLastIndex(isMeant) + 1, Number(isMeant('housePrice'))),
	);
	if (houseRents.length > 0) return ['name', 'type', 'price', 'rent', ...houseRents, 'housePrice'];
	if (isMeant('owner')) return ['name', 'owner', 'price', 'rent'];
	if (isMeant('rent')) return ['name', 'price', 'rent'];
	return isMeant('price') ? ['name', 'price'] : ['name'];
}

function findMissingColumns(table: HeadedSheet): Problem[] {
	const {sheet, header, columns} = table;
	return neededColumns(table)
		.filter(field => !columns.has(field))
		.map(field => {
			const slip = header.texts.findIndex(text => !recognize(text) && resembles(text, field));
			const heading = quote(field === 'price' && columns.has('owner') ? 'cost' : headingOf(field));
			return slip === -1
				? {
						where: sheet.where(header.number),
						message: `found the headings ${list(header.texts.filter(Boolean).slice(0, 12).map(quote))}, expected ${heading} too.`,
					}
				: {
						where: sheet.where(header.number, slip),
						message: `found the heading ${quote(header.texts[slip])}. Did you mean ${heading}?`,
					};
		});
}

/** A list may have a column of other figures, such as floors. Several mean a sheet whose header is damaged. */
function refuseStrayFigures({sheet, header, columns}: HeadedSheet, rows: readonly SheetRow[], log: ReaderLog): void {
	const used = new Set(columns.values());
	const strays = ({texts}: SheetRow): number =>
		texts.filter((text, column) => !used.has(column) && parseAmount(text) !== undefined).length;
	if (rows.filter(row => strays(row) > 1).length <= rows.length / 2) return;
	const message = 'found columns of figures with no known heading, expected headings such as owner, cost and rent.';
	log.problems.push({where: sheet.where(header.number), message});
}

/** The source in the currency that the sheet's amounts are written in, if they have one. */
function inOwnCurrency(source: Source, table: HeadedSheet, rows: readonly SheetRow[]): Source {
	const fields = ['price', 'rent', ...HOUSE_RENTS, 'housePrice'] as const;
	const currency = currencyFrom(fields.flatMap(field => rows.map(row => cellAt(table, row, field).text)));
	return currency && isMapping(source.document) ? {...source, document: {...source.document, currency}} : source;
}

function namedItem(table: HeadedSheet, row: SheetRow, log: ReaderLog): Pick<Item, 'name' | 'extras'> {
	return {name: cellAt(table, row, 'name'), extras: extrasOf(table, row, log)};
}

export function readFourColumns(table: HeadedSheet, rows: readonly SheetRow[], log: ReaderLog): Source {
	const ownerRows = rows.map(row => ({
		...namedItem(table, row, log),
		owner: table.columns.has('owner') ? cellAt(table, row, 'owner') : undefined,
		cost: cellAt(table, row, 'price'),
		rent: cellAt(table, row, 'rent'),
	}));
	return inOwnCurrency(readOwnerRows(ownerRows, log), table, rows);
}

/** Reads a table by its columns: the blocks sheet, the four columns of the .dat format, or a list. */
export function readByColumns(table: HeadedSheet, isOrderedById = false): Source {
	const missing = findMissingColumns(table);
	if (missing.length > 0) return unreadable(missing);
	if (table.rows.length > LIMITS.mostSpaces * 2) return tooManySpaces();

	const log = new ReaderLog();
	const {columns} = table;
	const rows = dataRows(table, log);
	checkShape(table, rows, log);
	if (!columns.has('rent')) {
		refuseStrayFigures(table, rows, log);
		return fillIn(
			rows.map(row => ({...namedItem(table, row, log), price: cellAt(table, row, 'price')})),
			log,
		);
	}

	if (columns.has('type') && (!columns.has('owner') || columns.has('housePrice')))
		return inOwnCurrency(readBlocks(table, rows, log), table, rows);
	return readFourColumns(table, isOrderedById ? inOrder(table, rows, log) : rows, log);
}
