import {BANK, NOBODY, type Game} from '../engine/index.ts';
import {range} from '../math/numbers.ts';
import {deedFigures, describeEffects, type Figure} from '../text/spaces.ts';
import {nameOf, placeOf, type Table} from '../text/table.ts';
import {widthOf, wrap} from '../text/width.ts';
import {capitalize} from '../text/words.ts';
import type {Size} from './geometry.ts';
import {grounded, type Look} from './look.ts';
import {houseMarks, nameStyle, setAt} from './marks.ts';
import {ACCENT, GROUNDS, playerStyle} from './palette.ts';
import {BLANK, BOLD, center, DIM, firstFitting, framed, line, spread, type Line} from './spans.ts';

function statusOf(game: Game & Table, space: number, width: number): Line {
	const {board, state} = game;
	const owner = state.owner[space];
	const held = state.mortgaged[space] === 1 ? line('mortgaged', DIM) : houseMarks(game, space);
	const status =
		owner > BANK
			? [{text: `${nameOf(game, owner)}'s${held.length > 0 ? ' ' : ''}`, ...playerStyle(owner), bold: true}, ...held]
			: line('For sale');
	const set = setAt(board, space);
	return firstFitting([...(set ? [[{text: `${capitalize(set.name)} · `, dim: true}, ...status]] : []), status], width);
}

function figureLine({label, value, isCurrent}: Figure, width: number): Line {
	const mark = {text: isCurrent ? '›' : ' ', ...ACCENT};
	return spread([mark, {text: label, ...(isCurrent ? BOLD : DIM)}], line(`${value} `, isCurrent ? BOLD : {}), width);
}

/** The figures two to a line, in their short wording. A pair that is too long takes a line each. */
function pairedLines(figures: readonly Figure[], width: number): Line[] {
	const halves = [Math.ceil(width / 2), Math.floor(width / 2)];
	const brief = figures.map(figure => ({...figure, label: figure.short ?? figure.label}));
	return range(0, Math.ceil(brief.length / 2)).flatMap(row => {
		const pair = brief.slice(2 * row, 2 * row + 2);
		const fits = pair.every(({label, value}, side) => widthOf(label + value) + 3 <= halves[side]);
		if (!fits) return pair.map(figure => figureLine(figure, width));
		return [
			spread(
				pair.flatMap((figure, side) => figureLine(figure, halves[side])),
				BLANK,
				width,
			),
		];
	});
}

/**
 * A property's deed, or what any other space does. It is always whole: in a frame and with a line for each figure
 * if the room is tall enough, and otherwise as short as it can be, which may still be taller than the room.
 */
export function spaceCard(game: Game & Table, space: number, room: Size, look: Look): Line[] {
	const style = nameStyle(game.board, space);
	const card = (width: number, isBrief: boolean): Line[] => {
		const title = wrap(placeOf(game, space), width).map(row => center(line(row, style), width, style));
		const figures = game.state.owner[space] === NOBODY ? undefined : deedFigures(game, space);
		const body = figures
			? [
					center(statusOf(game, space, width), width),
					...(isBrief ? pairedLines(figures, width) : figures.map(figure => figureLine(figure, width))),
				]
			: wrap(describeEffects(game.board, space), width - 2).map(row => center(line(row), width));
		return [
			...title.map(row => grounded(look, row, GROUNDS.heading)),
			...body.map(row => grounded(look, row, GROUNDS.cell)),
		];
	};

	const forms = [false, true].map(isBrief => framed(card(room.width - 2, isBrief), room.width));
	return forms.find(form => form.length <= room.height) ?? card(room.width, true);
}
