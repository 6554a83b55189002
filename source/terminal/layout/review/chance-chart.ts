import {clamp, highest, range} from '../../../base/numbers.ts';
import {padStart} from '../../../base/width.ts';
import {groupDigits} from '../../../base/words.ts';
import type {ChanceHistory, ReviewMoment} from '../../../view/pages/review-panels.ts';
import {LEVELS} from '../chart.ts';
import type {Size} from '../geometry.ts';
import type {Look} from '../style/look.ts';
import {ACCENT, PLAYER_COLORS, playerBadge} from '../style/palette.ts';
import {DIM, type Line, type Span} from '../style/spans.ts';

/** The columns that the scale takes at the left. */
const SCALE_WIDTH = 5;
/** The rows that the axis and its labels take below. */
const AXIS_ROWS = 2;
const WHITE = 231;

/** Steps of the game to point out on the axis, and the one to draw a line through. */
type Marks = {readonly moments: readonly ReviewMoment[]; readonly chosen?: ReviewMoment};

/** Without blocks of every height, a cell shows one player only. */
type ChartLook = Look & {readonly hasBlocks: boolean};

export function columnOf({time}: ReviewMoment, width: number): number {
	return SCALE_WIDTH + Math.round(time * (width - SCALE_WIDTH - 1));
}

function chancesAtShare({chances}: ChanceHistory, share: number): number[] {
	const rounds = chances.length - 1;
	const index = Math.min(Math.floor(share * rounds), rounds - 1);
	const part = share * rounds - index;
	return chances[index].map((chance, player) => chance + (chances[index + 1][player] - chance) * part);
}

/** The player at each eighth of each row, from the floor up. */
function stackUp({bands}: ChanceHistory, chances: readonly number[], rows: number): number[] {
	const eighths: number[] = [];
	let filled = 0;
	for (const player of bands) {
		filled += chances[player];
		while (eighths.length < Math.round(filled * rows * 8)) eighths.push(player);
	}

	return eighths;
}

function bandColor(player: number, {hasGrounds}: Look): number {
	return PLAYER_COLORS[player - 1][hasGrounds ? 'text' : 'vivid'];
}

/** A cell can show two players, one under the other. Without colour, a band is made of its player's token. */
function cellFor({players, bands}: ChanceHistory, eighths: readonly number[], look: ChartLook): Span {
	const main = eighths[4];
	if (!look.hasColor) return {text: players[main - 1].token, dim: main % 2 === 0};
	const plain: Span = {text: ' ', fill: bandColor(main, look)};
	// Bands are stacked in order, so a cell whose ends agree is within one.
	if (!look.hasGrounds || !look.hasBlocks || eighths[0] === eighths.at(-1)) return plain;
	const sizeOf = (player: number): number => eighths.filter(each => each === player).length;
	const other = highest(
		eighths.filter(player => player !== main),
		sizeOf,
	);
	if (other === undefined) return plain;
	const [lower, upper] = bands.filter(player => player === main || player === other);
	const level = eighths.lastIndexOf(lower) + 1;
	return {text: LEVELS[level], color: bandColor(lower, look), fill: bandColor(upper, look)};
}

/** Puts each player's token where their band is thickest, clear of the edges. */
function labelBands({players}: ChanceHistory, canvas: Span[][], columns: readonly number[][]): void {
	for (const player of range(1, players.length + 1)) {
		const thickness = columns.map(eighths => eighths.lastIndexOf(player) - eighths.indexOf(player));
		const column = highest(range(2, columns.length - 2), at => Math.min(...thickness.slice(at - 2, at + 3)));
		if (column === undefined || thickness[column] < 8) continue;
		const middle = Math.floor((columns[column].indexOf(player) + thickness[column] / 2) / 8);
		canvas[canvas.length - 1 - middle][column] = {text: players[player - 1].token, ...playerBadge(player)};
	}
}

function axisLines({lastRound}: ChanceHistory, {moments, chosen}: Marks, width: number): Line[] {
	const axis = range(0, width).map((at): Span => ({text: at < SCALE_WIDTH ? ' ' : '─', ...DIM}));
	const labels = range(0, width).map((): Span => ({text: ' '}));
	const label = (text: string, column: number, style: Omit<Span, 'text'>): void => {
		const start = clamp(column - Math.floor(text.length / 2), SCALE_WIDTH, width - text.length);
		if (labels.slice(start - 1, start + text.length + 1).some(cell => cell.text !== ' ')) return;
		for (const at of range(0, text.length)) labels[start + at] = {text: text[at], ...style};
	};

	for (const moment of moments) axis[columnOf(moment, width)] = {text: '┴', ...ACCENT};
	if (chosen) {
		const column = columnOf(chosen, width);
		axis[column] = {text: '▲', ...ACCENT, bold: true};
		label(`round ${groupDigits(chosen.round)}`, column, {...ACCENT, bold: true});
	}

	label('round 1', 0, DIM);
	if (lastRound > 1) label(`round ${groupDigits(lastRound)}`, width, DIM);
	return [axis, labels];
}

/** The chances from the first round to the last, as bands that together always fill the height. */
export function chanceChart(history: ChanceHistory, marks: Marks, room: Size, look: ChartLook): Line[] {
	const [width, rows] = [room.width - SCALE_WIDTH, room.height - AXIS_ROWS];
	const columns = range(0, width).map(column => stackUp(history, chancesAtShare(history, column / (width - 1)), rows));
	const canvas = range(0, rows).map(row =>
		columns.map(eighths => cellFor(history, eighths.slice((rows - 1 - row) * 8, (rows - row) * 8), look)),
	);
	if (look.hasColor) labelBands(history, canvas, columns);
	if (marks.chosen) {
		const column = columnOf(marks.chosen, room.width) - SCALE_WIDTH;
		for (const [row, cells] of canvas.entries()) {
			const fill = bandColor(columns[column][(rows - 1 - row) * 8 + 4], look);
			cells[column] = {text: '│', color: WHITE, fill, bold: true};
		}
	}

	const scale = new Map([
		[0, '100%'],
		[Math.floor(rows / 2), '50%'],
		[rows - 1, '0%'],
	]);
	return [
		...canvas.map((cells, row) => [{text: `${padStart(scale.get(row) ?? '', SCALE_WIDTH - 1)} `, ...DIM}, ...cells]),
		...axisLines(history, marks, room.width),
	];
}
