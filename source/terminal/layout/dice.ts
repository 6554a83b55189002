import {range} from '../../base/numbers.ts';
import {speedFace} from '../../game/engine/index.ts';
import type {Roll} from '../../view/game/animation.ts';
import {explainFall} from '../../view/sentences/speed-die.ts';
import type {Size} from './geometry.ts';
import {ACCENT} from './style/palette.ts';
import {beside, BLANK, center, framed, line, lineWidth, paragraph, type Line, type Style} from './style/spans.ts';

const PIPS = ['   | o |   ', 'o  |   |  o', 'o  | o |  o', 'o o|   |o o', 'o o| o |o o', 'o o|o o|o o'];

export const DIE: Size = {width: 9, height: 5};
const NARROW_DIE: Size = {width: 7, height: 5};
const LARGE_DIE: Size = {width: 16, height: 9};

/** Room for what the Speed Die does. */
export const CAPTION_ROWS = 2;
const CAPTION_WIDTH = 16;

/** A narrow die has no margin, so that three fit in the panel of the smallest screen. */
function smallFrame(rows: readonly string[], style: Style, size: Size): Line[] {
	const margin = size === NARROW_DIE ? '' : ' ';
	return framed(
		rows.map(row => line(margin + row, {...style, bold: true})),
		size.width,
	);
}

function smallDie(face: number, style: Style, size: Size): Line[] {
	const rows = PIPS[face - 1].split('|').map(row => row.split('').join(' ').replaceAll('o', '●'));
	return smallFrame(rows, style, size);
}

/** Each pip is two solid columns, which are about as wide as they are tall. */
function largeDie(face: number, style: Style): Line[] {
	const pips = PIPS[face - 1]
		.split('|')
		.map(row =>
			row.split('').flatMap(pip => [{text: '  '}, {text: '  ', ...(pip === 'o' && {...style, inverse: true})}]),
		);
	return framed([[], ...pips.flatMap(row => [row, []])], LARGE_DIE.width);
}

/** The Speed Die's pictures: a top hat and a bus, for the small die and for the large. */
const PICTURES = {
	mrMonopoly: {
		name: 'Mr. M',
		small: [' ▄▄▄', '▄███▄', 'Mr. M'],
		large: ['', '    ██████', '    ██████', '  ▄▄██████▄▄', '', ' Mr. Monopoly', ''],
	},
	bus: {
		name: 'Bus',
		small: ['┌┬┬┬╮', '└●─●┘', ' Bus'],
		large: ['', ' ┌──┬──┬──┬─╮', ' ├──┴──┴──┴─┤', ' └─●──────●─┘', '', '     Bus', ''],
	},
};

function pipDie(face: number, style: Style, size: Size): Line[] {
	return size === LARGE_DIE ? largeDie(face, style) : smallDie(face, style, size);
}

/** It has a colour of its own, as the real one has, so that it is not taken for a white die. */
function speedDie(speed: number, size: Size): Line[] {
	const face = speedFace(speed);
	if (typeof face === 'number') return pipDie(face, ACCENT, size);
	const {small, large} = PICTURES[face];
	if (size !== LARGE_DIE) return smallFrame(small, ACCENT, size);
	return framed(
		large.map(row => line(row, {...ACCENT, bold: true})),
		size.width,
	);
}

function speedLabel(speed: number): Line {
	const face = speedFace(speed);
	return line(`[${typeof face === 'number' ? face : PICTURES[face].name}]`, {...ACCENT, bold: true});
}

/** The dice as large as there is room for, side by side or else stacked, and at the least as numbers. */
function drawDice({dice: faces, speed}: Roll, room: Size, style: Style): Line[] {
	for (const size of speed ? [LARGE_DIE, DIE, NARROW_DIE] : [LARGE_DIE, DIE]) {
		const thrown = faces.length + Number(speed !== undefined);
		const dice = (): Line[][] => [
			...faces.map(face => pipDie(face, style, size)),
			...(speed ? [speedDie(speed, size)] : []),
		];
		if (room.height >= size.height && room.width >= thrown * (size.width + 1) - 1) return beside(dice(), 1);
		if (room.width >= size.width && room.height >= thrown * size.height) return dice().flat();
	}

	const white = line(faces.map(face => `[${face}]`).join(' '), {...style, bold: true});
	const numbers = speed ? [...white, {text: ' '}, ...speedLabel(speed)] : white;
	if (room.width >= lineWidth(numbers)) return [numbers];
	return speed && room.width >= lineWidth(white) ? [white, speedLabel(speed)] : [];
}

/** The dice, and under them what the Speed Die does. Its rows are kept while it tumbles, so that nothing jumps. */
export function dicePicture(roll: Roll, room: Size, style: Style): Line[] {
	const fall = explainFall(roll);
	if (fall === undefined) return drawDice(roll, room, style);
	const dice = drawDice(roll, {...room, height: room.height - CAPTION_ROWS}, style);
	const width = Math.min(room.width, Math.max(CAPTION_WIDTH, ...dice.map(lineWidth)));
	const caption = roll.isTumbling ? [] : paragraph(fall, width, ACCENT);
	const rows = [...dice, ...caption, ...range(caption.length, CAPTION_ROWS).map(() => BLANK)];
	return rows.slice(0, room.height).map(row => center(row, width));
}
