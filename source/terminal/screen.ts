import {parseCells, switchStyle, type Cells} from './cells.ts';

const CSI = '\u001B[';
const BEGIN_UPDATE = `${CSI}?2026h`;
const END_UPDATE = `${CSI}?2026l`;
const ERASE_LINE = `${CSI}K`;
const SHOW_CURSOR = `${CSI}?25h`;
const HIDE_CURSOR = `${CSI}?25l`;
const EMPTY: Cells = {texts: [], styles: []};

/** Moving the cursor costs about this many bytes, so a shorter gap between changes is written through. */
const JUMP_COST = 6;

export type Cursor = {readonly row: number; readonly column: number};

function moveTo(row: number, column: number): string {
	return `${CSI}${row + 1};${column + 1}H`;
}

/** Remembers what the terminal shows, and turns each frame into the few bytes that change it. */
export class Screen {
	readonly #hasColor: boolean;
	#rows: Array<{readonly source: string; readonly cells: Cells}> = [];
	/** What last put the cursor on show, or nothing while it is hidden. */
	#cursor = '';

	constructor(hasColor: boolean) {
		this.#hasColor = hasColor;
	}

	/** For when the terminal has changed behind our back. The next frame then writes every row. */
	forget(): void {
		this.#rows = [];
	}

	update(frame: readonly string[], columns: number, rows: number, cursor?: Cursor): string {
		let output = '';
		for (let row = 0; row < rows; row++) {
			const source = frame[row] ?? '';
			const before = this.#rows.at(row);
			if (before?.source === source) continue;
			const cells = parseCells(source, this.#hasColor);
			// Writing the bottom right corner scrolls some terminals.
			const width = row === rows - 1 ? columns - 1 : columns;
			if (!before) output += moveTo(row, 0) + ERASE_LINE;
			output += paint(row, before?.cells ?? EMPTY, cells, width);
			this.#rows[row] = {source, cells};
		}

		const [before, after] = [this.#cursor, cursor ? moveTo(cursor.row, cursor.column) + SHOW_CURSOR : ''];
		this.#cursor = after;
		if (output === '' && before === after) return '';
		return BEGIN_UPDATE + (before === '' ? '' : HIDE_CURSOR) + output + after + END_UPDATE;
	}
}

function paint(row: number, before: Cells, after: Cells, width: number): string {
	const differs = (column: number): boolean =>
		(before.texts[column] ?? ' ') !== (after.texts[column] ?? ' ') ||
		(before.styles[column] ?? '') !== (after.styles[column] ?? '');
	// Terminals disagree on how wide emoji and the syllables of some scripts are. Such a row is written whole, and finds its place again after each one.
	const isDoubtful = before.texts.includes('') || after.texts.includes('');
	const end = Math.min(width, Math.max(before.texts.length, after.texts.length));
	let output = '';
	let cursor = -Infinity;
	let pen = '';
	const write = (column: number): void => {
		const style = after.styles[column] ?? '';
		if (style !== pen) output += switchStyle(style);
		pen = style;
		const text = after.texts[column] ?? ' ';
		if (text === '') return;
		let next = column + 1;
		while (after.texts[next] === '') next++;
		output += next > column + 1 ? ' '.repeat(next - column) + moveTo(row, column) + text + moveTo(row, next) : text;
	};

	for (let column = 0; column < end; column++) {
		if (!isDoubtful && !differs(column)) continue;
		if (column - cursor > JUMP_COST) {
			output += moveTo(row, column);
			cursor = column;
		}

		while (cursor <= column) write(cursor++);
	}

	return pen === '' ? output : output + switchStyle('');
}
