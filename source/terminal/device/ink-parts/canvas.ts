import type {Cells} from '../cells.ts';

/** Cells that start at a column. */
type PlacedCells = {readonly x: number; readonly cells: Cells};

/** Lays rows of cells over one another. It redoes only the rows of the screen whose pieces have changed. */
export class Canvas {
	#pieces: PlacedCells[][] = [];
	#last: ReadonlyArray<{readonly pieces: readonly PlacedCells[]; readonly cells: Cells}> = [];

	clear(height: number): void {
		this.#pieces = Array.from({length: height}, () => []);
	}

	/** What is written later covers what is written earlier. */
	write(x: number, y: number, rows: readonly Cells[]): void {
		for (let row = 0; row < rows.length; row++) this.#pieces[y + row]?.push({x, cells: rows[row]});
	}

	rows(): Cells[] {
		this.#last = this.#pieces.map((pieces, y) => {
			const last = this.#last.at(y);
			return last && areSame(last.pieces, pieces) ? last : {pieces, cells: compose(pieces)};
		});
		return this.#last.map(row => row.cells);
	}
}

function areSame(a: readonly PlacedCells[], b: readonly PlacedCells[]): boolean {
	return a.length === b.length && a.every(({x, cells}, index) => x === b[index].x && cells === b[index].cells);
}

/** Part of a wide character cannot be shown, so one that lies across the edge goes. */
function blankAcross(texts: string[], edge: number): void {
	if (texts[edge] !== '') return;
	let [start, end] = [edge, edge];
	while (start > 0 && texts[start] === '') start--;
	while (texts[end] === '') end++;
	texts.fill(' ', start, end);
}

function compose(pieces: readonly PlacedCells[]): Cells {
	const row: Cells = {texts: [], styles: []};
	for (const {x, cells} of pieces) {
		const {texts, styles} = cells;
		while (row.texts.length < x) row.styles[row.texts.push(' ') - 1] = '';
		if (texts.length > 0) for (const edge of [x, x + texts.length]) blankAcross(row.texts, edge);
		for (let column = Math.max(0, -x); column < texts.length; column++) {
			row.texts[x + column] = texts[column];
			row.styles[x + column] = styles[column];
		}
	}

	blankAcross(row.texts, 0);
	return row;
}
