import {isDeepStrictEqual} from 'node:util';
import type {IBufferCell, Terminal} from '@xterm/headless';
import {sumBy} from '../../source/base/numbers.ts';

const CELL = {width: 9, height: 19};
const MARGIN = 14;
const [INK, PAPER] = ['#d7d7d7', '#181818'];

// Box-drawing characters are drawn as lines, because fonts leave gaps between them. Sides: up, right, down, left.
const SIDES: Record<string, string> = {
	'─': 'rl',
	'│': 'ud',
	'┌': 'rd',
	'┐': 'dl',
	'└': 'ur',
	'┘': 'ul',
	'├': 'urd',
	'┤': 'udl',
	'┬': 'rdl',
	'┴': 'url',
	'┼': 'urdl',
	'╭': 'rd',
	'╮': 'dl',
	'╰': 'ur',
	'╯': 'ul',
	'━': 'rl',
	'┃': 'ud',
	'┏': 'rd',
	'┓': 'dl',
	'┗': 'ur',
	'┛': 'ul',
};
const HEAVY = '━┃┏┓┗┛';

/** The game uses only the cube and the greys of the 256-colour palette. */
function rgb(code: number): string {
	const levels = [0, 95, 135, 175, 215, 255];
	const cube = [36, 6, 1].map(step => levels[Math.floor((code - 16) / step) % 6]);
	const channels = code < 232 ? cube : cube.map(() => 8 + (code - 232) * 10);
	return `#${channels.map(channel => channel.toString(16).padStart(2, '0')).join('')}`;
}

function colorsOf(cell: IBufferCell): {ink: string; paper: string} {
	const ink = cell.isFgDefault() ? (cell.isDim() ? '#808080' : INK) : rgb(cell.getFgColor());
	const paper = cell.isBgDefault() ? PAPER : rgb(cell.getBgColor());
	return cell.isInverse() ? {ink: paper, paper: ink} : {ink, paper};
}

function escape(text: string): string {
	return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}

type Run = {readonly x: number; readonly cell: ReturnType<typeof colorsOf>; readonly isBold: boolean; text: string};

/** Neighbouring cells of one style, split into words, gaps and repeats of one line character. */
function runsOf(terminal: Terminal, row: number): Run[] {
	const runs: Run[] = [];
	const kindOf = (character: string): string => (character in SIDES || character === ' ' ? character : 'word');
	for (let column = 0; column < terminal.cols; column++) {
		const cell = terminal.buffer.active.getLine(row)?.getCell(column);
		if (!cell) continue;
		const run = {x: column * CELL.width, cell: colorsOf(cell), isBold: cell.isBold() > 0, text: cell.getChars() || ' '};
		const last = runs.at(-1);
		const canJoin = last && kindOf(last.text[0]) === kindOf(run.text) && (SIDES[run.text] ?? 'rl') === 'rl';
		if (canJoin && isDeepStrictEqual([last.cell, last.isBold], [run.cell, run.isBold])) last.text += run.text;
		else runs.push(run);
	}

	return runs;
}

function drawRun({x, cell: {ink, paper}, isBold, text}: Run): string {
	const width = text.length * CELL.width;
	const fill = paper === PAPER ? '' : `<path fill="${paper}" d="M${x} 0h${width}v${CELL.height}H${x}z"/>`;
	if (text[0] === ' ') return fill;
	if (!(text[0] in SIDES)) {
		return `${fill}<text x="${x}" y="14" textLength="${width}" fill="${ink}"${isBold ? ' font-weight="bold"' : ''}>${escape(text)}</text>`;
	}

	const arms: Record<string, string> = {u: 'V0', r: `H${x + width}`, d: `V${CELL.height}`, l: `H${x}`};
	const path = SIDES[text[0]].replaceAll(/./g, side => `M${x + CELL.width / 2} ${CELL.height / 2}${arms[side]}`);
	return `<path stroke="${ink}"${HEAVY.includes(text[0]) ? ' stroke-width="3"' : ''} d="${path}"/>`;
}

export type Still = {readonly rows: readonly string[]; readonly seconds: number};

export function photograph(terminal: Terminal): string[] {
	return Array.from({length: terminal.rows}, (_, row) => runsOf(terminal, row).map(drawRun).join(''));
}

/** The stills as a looping picture. Each distinct row is stored once, and a viewer that cannot animate shows the first still. */
export function animate(stills: readonly Still[], columns: number): string {
	const rows = [...new Set(stills.flatMap(still => still.rows))];
	const total = sumBy(stills, still => still.seconds);
	const [width, height] = [columns * CELL.width + 2 * MARGIN, stills[0].rows.length * CELL.height + 2 * MARGIN];
	const steps = stills.map((_, index) => {
		const start = sumBy(stills.slice(0, index), still => still.seconds);
		return `${((start / total) * 100).toFixed(2)}%{transform:translateY(${-index * height}px)}`;
	});
	const uses = stills.map((still, index) =>
		still.rows
			.map(
				(row, at) =>
					`<use href="#r${rows.indexOf(row)}" x="${MARGIN}" y="${index * height + MARGIN + at * CELL.height}"/>`,
			)
			.join(''),
	);
	return [
		`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" shape-rendering="crispEdges">`,
		'<style>text{font-size:15px;font-family:"DejaVu Sans Mono",Menlo,Consolas,monospace}',
		`#film{animation:play ${total.toFixed(2)}s step-end infinite}@keyframes play{${steps.join('')}}`,
		'@media (prefers-reduced-motion){#film{animation:none}}</style>',
		`<rect width="${width}" height="${height}" rx="8" fill="${PAPER}"/>`,
		`<defs>${rows.map((row, index) => `<g id="r${index}">${row}</g>`).join('\n')}</defs>`,
		`<g id="film">${uses.join('\n')}</g></svg>\n`,
	].join('\n');
}
