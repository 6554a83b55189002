import {parseCells, switchStyle, type Cells} from './cells.ts';

const CSI = '\u001B[';
const BEGIN_UPDATE = `${CSI}?2026h`;
const END_UPDATE = `${CSI}?2026l`;
const ERASE_LINE = `${CSI}K`;
const EMPTY: Cells = {texts: [], styles: []};

/** Moving the cursor costs about this many bytes, so a shorter gap between changes is written through. */
const JUMP_COST = 6;

function moveTo(row: number, column: number): string {
	return `${CSI}${row + 1};${column + 1}H`;
}

/** Remembers what the terminal shows, and turns each frame into the few bytes that change it. */
export class Screen {
	readonly #hasColor: boolean;
	#rows: Array<{readonly source: string; readonly cells: Cells}> = [];

	constructor(hasColor: boolean) {
		this.#hasColor = hasColor;
	}

	/** For when the terminal has changed behind our back. The next frame then writes every row. */
	forget(): void {
		this.#rows = [];
	}

	update(frame: readonly string[], columns: number, rows: number): string {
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

		return output === '' ? '' : BEGIN_UPDATE + output + END_UPDATE;
	}
}

function paint(row: number, before: Cells, after: Cells, width: number): string {
	const differs = (column: number): boolean =>
		(before.texts[column] ?? ' ') !== (after.texts[column] ?? ' ') ||
		(before.styles[column] ?? '') !== (after.styles[column] ?? '');
	// Terminals disagree on how wide emoji are. Such a row is written whole, and finds its place again after each one.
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
		if (after.texts[column + 1] === '') output += `  ${moveTo(row, column)}${text}${moveTo(row, column + 2)}`;
		else output += text;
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
