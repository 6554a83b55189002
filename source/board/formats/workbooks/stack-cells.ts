import {LIMITS} from '../../limits.ts';
import {NO_STORED_VALUE} from '../source.ts';
import {columnLetters} from '../tables/sheet.ts';

/** Where a cell stood, with its row from 1 and its column from 0, and whether that row is hidden. */
export type CellAddress = {readonly row: number; readonly column: number; readonly isHidden: boolean};

/** A worksheet with its cells side by side in full rows, and the address that each had. */
type Stack = {readonly xml: string; readonly addresses: readonly CellAddress[]};

const WIDTH = 100;

/** Matches the opening, closing or empty tags of these names, in any namespace. The groups are the slash of a closing tag, the name and the rest. */
export function tagsNamed(...names: string[]): RegExp {
	return new RegExp(String.raw`<(/?)(?:\w+:)?(${names.join('|')})(?=[\s/>])((?:[^<>"']|"[^"<]*"|'[^'<]*')*)>`, 'g');
}

/** The attributes of a tag, without their namespaces, and as they are written. */
export function attributesOf(tag: string): Partial<Record<string, string>> {
	if (!tag.includes('=')) return {};
	const attributes = tag.matchAll(/\s(?:\w+:)?(\w+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g);
	return Object.fromEntries(Array.from(attributes, ([, name, double, single]) => [name, double ?? single]));
}

/** The row and the column, both from 0, where the cell of this number is stacked. */
export function stackedAt(cell: number): [down: number, across: number] {
	return [Math.floor(cell / WIDTH), cell % WIDTH];
}

function columnOf(letters: string): number {
	return Buffer.from(letters.toUpperCase()).reduce((sum, letter) => sum * 26 + letter - 64, 0) - 1;
}

/** The reader takes an error, and a formula with no result, for an empty cell. As text they can be refused. */
function cellXml(place: string, {t: type = 'n', s: style}: Partial<Record<string, string>>, content: string): string {
	const hasValue = /<(?:\w+:)?(?:is\b|v(?: [^<>]*)?>[^<])/.test(content);
	const lacksResult = !hasValue && /<(?:\w+:)?f\b/.test(content) && (type !== 'str' || !/<(?:\w+:)?v\b/.test(content));
	if (lacksResult) return `<c r="${place}" t="str"><v>${NO_STORED_VALUE}</v></c>`;
	if (!hasValue) return '';
	// The reader wants even the default style listed, and a workbook need not list any.
	const styling = style && style !== '0' ? ` s="${style}"` : '';
	return `<c r="${place}" t="${type === 'e' ? 'str' : type}"${styling}>${content}</c>`;
}

/** The reader pads a sheet to a full rectangle, however far off a cell is. Stacked with no gaps, the cells in use need no padding. */
export function stackCells(xml: string): Stack {
	const rows: string[][] = [];
	const rowsInUse = new Set<number>();
	const addresses: CellAddress[] = [];
	let [row, column, isHidden] = [0, -1, false];
	let open: {attributes: Partial<Record<string, string>>; start: number} | undefined;
	let isWhole = false;
	for (const {0: tag, 1: slash, 2: name, index} of xml.matchAll(tagsNamed('row', 'c', 'worksheet'))) {
		if (open && !(slash && name === 'c')) throw new Error('a cell is never closed');
		if (name === 'worksheet') {
			isWhole = slash !== '' || tag.endsWith('/>');
		} else if (open) {
			const [down, across] = stackedAt(addresses.length);
			const cell = cellXml(`${columnLetters(across)}${down + 1}`, open.attributes, xml.slice(open.start, index));
			if (cell) {
				if (rowsInUse.add(row).size > LIMITS.rows || addresses.length > LIMITS.cells) return toStack(rows, addresses);
				(rows[down] ??= []).push(cell);
				addresses.push({row, column, isHidden});
			}

			open = undefined;
		} else if (!slash) {
			// A row or a cell with no address follows the one before.
			const attributes = attributesOf(tag);
			const [, letters, digits] = /^([A-Z]{0,3})(\d{1,7})$/i.exec(attributes.r ?? '') ?? [];
			row = digits ? Number(digits) : row + Number(name === 'row');
			column = name === 'row' ? -1 : letters ? columnOf(letters) : column + 1;
			if (name === 'row') isHidden = attributes.hidden === '1' || attributes.hidden === 'true';
			if (name === 'c' && !tag.endsWith('/>')) open = {attributes, start: index + tag.length};
		}
	}

	if (!isWhole) throw new Error('a sheet is cut short');
	return toStack(rows, addresses);
}

function toStack(rows: readonly string[][], addresses: readonly CellAddress[]): Stack {
	const xml = rows.map((cells, index) => `<row r="${index + 1}">${cells.join('')}</row>`).join('');
	return {xml: `<worksheet><sheetData>${xml}</sheetData></worksheet>`, addresses};
}
