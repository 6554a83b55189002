import type {Size} from './geometry.ts';
import {beside, framed, line, type Line, type Style} from './style/spans.ts';

const PIPS = ['   | o |   ', 'o  |   |  o', 'o  | o |  o', 'o o|   |o o', 'o o| o |o o', 'o o|o o|o o'];

export const DIE: Size = {width: 9, height: 5};
const LARGE_DIE: Size = {width: 16, height: 9};

function smallDie(face: number, style: Style): Line[] {
	const rows = PIPS[face - 1].split('|').map(row => ` ${row.split('').join(' ').replaceAll('o', '●')} `);
	return framed(
		rows.map(row => line(row, {...style, bold: true})),
		DIE.width,
	);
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

/** The dice as large as there is room for, side by side or else stacked, and at the least as numbers. */
export function dicePicture(faces: readonly number[], room: Size, style: Style): Line[] {
	for (const [size, draw] of [[LARGE_DIE, largeDie] as const, [DIE, smallDie] as const]) {
		const dice = (): Line[][] => faces.map(face => draw(face, style));
		if (room.height >= size.height && room.width >= faces.length * (size.width + 1) - 1) return beside(dice(), 1);
		if (room.width >= size.width && room.height >= faces.length * size.height) return dice().flat();
	}

	const numbers = faces.map(face => `[${face}]`).join(' ');
	return room.width >= numbers.length ? [line(numbers, {...style, bold: true})] : [];
}
