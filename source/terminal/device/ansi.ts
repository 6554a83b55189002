// Reads text that has its styles as escape sequences: that of an ordinary `Text`, and all that stock Ink draws.
import {toCells, type Cells, type CodedText} from './cells.ts';

// oxlint-disable-next-line no-control-regex -- Styles are escape sequences.
const STYLE_OR_TEXT = /\u001B\[([\d;]*)m|[^\u001B]+/g;
const STYLE_CODE = /[34]8;5;\d+|[34]8;2;\d+;\d+;\d+|\d+/g;
const COLOR = /^(?:[39][0-7]$|38;)/;
const FILL = /^(?:(?:4|10)[0-7]$|48;)/;

const CLEAN_PEN = {bold: '', dim: '', italic: '', underline: '', inverse: '', strikethrough: '', color: '', fill: ''};

type Pen = typeof CLEAN_PEN;

const SWITCHES: Record<string, Partial<Pen>> = {
	0: CLEAN_PEN,
	1: {bold: ';1'},
	2: {dim: ';2'},
	3: {italic: ';3'},
	4: {underline: ';4'},
	7: {inverse: ';7'},
	9: {strikethrough: ';9'},
	22: {bold: '', dim: ''},
	23: {italic: ''},
	24: {underline: ''},
	27: {inverse: ''},
	29: {strikethrough: ''},
	39: {color: ''},
	49: {fill: ''},
};

function changeOf(code: string): Partial<Pen> {
	if (code in SWITCHES) return SWITCHES[code];
	if (COLOR.test(code)) return {color: `;${code}`};
	if (FILL.test(code)) return {fill: `;${code}`};
	throw new Error(`The screen cannot draw the style code ${code}`);
}

export function parseCells(row: string): Cells {
	const pieces: CodedText[] = [];
	const pen = {...CLEAN_PEN};
	for (const [text, parameters] of row.matchAll(STYLE_OR_TEXT) as Iterable<[string, string | undefined]>) {
		if (parameters === undefined) pieces.push({text, codes: Object.values(pen).join('')});
		else for (const code of parameters.match(STYLE_CODE) ?? ['0']) Object.assign(pen, changeOf(code));
	}

	return toCells(pieces);
}

export function withoutStyles(text: string): string {
	if (!text.includes('\u001B')) return text;
	return text.replaceAll(STYLE_OR_TEXT, (piece, parameters?: string) => (parameters === undefined ? piece : ''));
}
