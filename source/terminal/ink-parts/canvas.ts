import {cellsToText, parseCells, type Cells} from '../cells.ts';

/** A line of text at a place. One that has not changed is mostly the same object in the next frame. */
export type Stroke = {readonly x: number; readonly y: number; readonly text: string};
type Row = {readonly strokes: readonly Stroke[]; readonly text: string};

// Ink makes a new canvas for each frame, so what is remembered between frames lives here.
let lastFrame: readonly Row[] = [];
const parsed = new WeakMap<Stroke, Cells>();

/** Stands in for Ink's `Output`, which lays out every cell of every frame. This redoes only the rows that changed. */
export default class Canvas {
	readonly #rows: Stroke[][];

	constructor({height}: {readonly height: number}) {
		this.#rows = Array.from({length: height}, () => []);
	}

	write(stroke: Stroke): void {
		this.#rows[stroke.y]?.push(stroke);
	}

	get(): {output: string; height: number} {
		lastFrame = this.#rows.map((strokes, y) => {
			const last = lastFrame.at(y);
			return last && areSame(last.strokes, strokes) ? last : {strokes, text: compose(strokes)};
		});
		return {output: lastFrame.map(row => row.text).join('\n'), height: lastFrame.length};
	}
}

function areSame(a: readonly Stroke[], b: readonly Stroke[]): boolean {
	return a.length === b.length && a.every(({x, text}, index) => x === b[index].x && text === b[index].text);
}

/** Part of a wide character cannot be shown, so one that lies across the edge goes. */
function blankAcross(texts: string[], edge: number): void {
	if (texts[edge] !== '') return;
	let [start, end] = [edge, edge];
	while (texts[start] === '') start--;
	while (texts[end] === '') end++;
	texts.fill(' ', start, end);
}

function compose(strokes: readonly Stroke[]): string {
	const row: Cells = {texts: [], styles: []};
	for (const stroke of strokes) {
		const cells = parsed.get(stroke) ?? parseCells(stroke.text, true);
		parsed.set(stroke, cells);
		const {x} = stroke;
		const {texts, styles} = cells;
		while (row.texts.length < x) row.styles[row.texts.push(' ') - 1] = '';
		if (texts.length > 0) for (const edge of [x, x + texts.length]) blankAcross(row.texts, edge);
		for (let column = 0; column < texts.length; column++) {
			row.texts[x + column] = texts[column];
			row.styles[x + column] = styles[column];
		}
	}

	return cellsToText(row);
}
