import {NO_CELLS, switchStyle, withoutColor, type Cells} from './cells.ts';

const CSI = '\u001B[';
const BEGIN_UPDATE = `${CSI}?2026h`;
const END_UPDATE = `${CSI}?2026l`;
const ERASE_LINE = `${CSI}K`;
const SHOW_CURSOR = `${CSI}?25h`;
const HIDE_CURSOR = `${CSI}?25l`;

/** Moving the cursor costs about this many bytes, so a shorter gap between changes is written through. */
const JUMP_COST = 6;

export type Cursor = {readonly row: number; readonly column: number};

/** Gives a character that the terminal's font has, in place of one that it may lack, and of the same width. */
export type GlyphFilter = (character: string) => string;

function moveTo(row: number, column: number): string {
	return `${CSI}${row + 1};${column + 1}H`;
}

/** A game has few different characters, and shows each very often. */
function remembering(filter: GlyphFilter): GlyphFilter {
	const known = new Map<string, string>();
	return character => {
		let glyph = known.get(character);
		if (glyph === undefined) known.set(character, (glyph = filter(character)));
		return glyph;
	};
}

/** Remembers what the terminal shows, and turns each frame into the few bytes that change it. */
export class Screen {
	readonly #hasColor: boolean;
	readonly #glyphFilter: GlyphFilter | undefined;
	#rows: Array<{readonly source: Cells; readonly cells: Cells}> = [];
	/** What last put the cursor on show, or nothing while it is hidden. */
	#cursor = '';

	constructor(hasColor: boolean, glyphFilter?: GlyphFilter) {
		this.#glyphFilter = glyphFilter && remembering(glyphFilter);
		this.#hasColor = hasColor;
	}

	/** For when the terminal has changed behind our back. The next frame then writes every row. */
	forget(): void {
		this.#rows = [];
	}

	/** A row that is the same object as last time is taken to be unchanged. */
	update(frame: readonly Cells[], columns: number, rows: number, cursor?: Cursor): string {
		let output = '';
		for (let row = 0; row < rows; row++) {
			const source = frame[row] ?? NO_CELLS;
			const before = this.#rows.at(row);
			if (before?.source === source) continue;
			const cells = this.#showable(source);
			// Writing the bottom right corner scrolls some terminals.
			const width = row === rows - 1 ? columns - 1 : columns;
			if (!before) output += moveTo(row, 0) + ERASE_LINE;
			output += paint(row, before?.cells ?? NO_CELLS, cells, width);
			// That corner can still be erased to the colour that it should have.
			const corner = cells.styles.at(width) ?? '';
			if (width < columns && corner !== (before?.cells.styles.at(width) ?? ''))
				output += moveTo(row, width) + switchStyle(corner) + ERASE_LINE + switchStyle('');
			this.#rows[row] = {source, cells};
		}

		const [before, after] = [this.#cursor, cursor ? moveTo(cursor.row, cursor.column) + SHOW_CURSOR : ''];
		this.#cursor = after;
		if (output === '' && before === after) return '';
		return BEGIN_UPDATE + (before === '' ? '' : HIDE_CURSOR) + output + after + END_UPDATE;
	}

	#showable({texts, styles}: Cells): Cells {
		const filter = this.#glyphFilter;
		return {texts: filter ? texts.map(filter) : texts, styles: this.#hasColor ? styles : styles.map(withoutColor)};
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
