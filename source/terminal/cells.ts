import {graphemes, isNarrow, widthOf} from '../text/width.ts';

/** A row of the screen, with an entry for each column. The further columns of a wide character are empty. */
export type Cells = {readonly texts: string[]; readonly styles: string[]};

// oxlint-disable-next-line no-control-regex -- Styles are escape sequences.
const STYLE_OR_TEXT = /\u001B\[([\d;]*)m|[^\u001B]+/g;
const STYLE_CODE = /[34]8;5;\d+|[34]8;2;\d+;\d+;\d+|\d+/g;

type Pen = Record<'bold' | 'dim' | 'inverse' | 'color' | 'fill', string>;

const CLEAN_PEN: Pen = {bold: '', dim: '', inverse: '', color: '', fill: ''};
const SWITCHES: Record<string, Partial<Pen>> = {
	0: CLEAN_PEN,
	1: {bold: ';1'},
	2: {dim: ';2'},
	7: {inverse: ';7'},
	22: {bold: '', dim: ''},
	27: {inverse: ''},
	39: {color: ''},
	49: {fill: ''},
};

/** Splits a styled row into columns. Each style is the parameters that follow a reset, such as ";1;38;5;32". */
export function parseCells(row: string, hasColor: boolean): Cells {
	const cells: Cells = {texts: [], styles: []};
	const pen = {...CLEAN_PEN};
	for (const [text, parameters] of row.matchAll(STYLE_OR_TEXT) as Iterable<[string, string | undefined]>) {
		if (parameters === undefined) {
			append(cells, text, pen.bold + pen.dim + pen.inverse + pen.color + pen.fill);
			continue;
		}

		for (const code of parameters.match(STYLE_CODE) ?? ['0']) {
			if (code in SWITCHES) Object.assign(pen, SWITCHES[code]);
			else if (hasColor) pen[/^(4|10)\d/.test(code) ? 'fill' : 'color'] = `;${code}`;
		}
	}

	return cells;
}

function append({texts, styles}: Cells, text: string, style: string): void {
	const isSimple = isNarrow(text);
	for (const piece of graphemes(text)) {
		// A control character has no width, so it gets no cell and never reaches the terminal.
		for (let column = 0, width = isSimple ? 1 : widthOf(piece); column < width; column++) {
			texts.push(column === 0 ? piece : '');
			styles.push(style);
		}
	}
}

export function switchStyle(style: string): string {
	return `\u001B[0${style}m`;
}

export function cellsToText({texts, styles}: Cells): string {
	let text = '';
	let pen = '';
	for (let column = 0; column < texts.length; column++) {
		if (styles[column] !== pen) text += switchStyle(styles[column]);
		pen = styles[column];
		text += texts[column];
	}

	return pen === '' ? text : text + switchStyle('');
}

export function withoutStyles(text: string): string {
	return text.replaceAll(STYLE_OR_TEXT, (piece, parameters?: string) => (parameters === undefined ? piece : ''));
}
