import {widthOf, wrap} from '../../base/width.ts';
import {capitalize} from '../../base/words.ts';
import {BANK, NOBODY, type Game} from '../../game/engine/index.ts';
import {deedFigures, describeEffects, type Figure} from '../../view/sentences/spaces.ts';
import {nameOf, placeOf, type SeatedBoard} from '../../view/sentences/table.ts';
import {setAt} from '../../view/sets.ts';
import type {Size} from './geometry.ts';
import {houseMarks, nameStyle} from './marks.ts';
import {grounded, type Look} from './style/look.ts';
import {ACCENT, GROUNDS, playerStyle} from './style/palette.ts';
import {BOLD, center, DIM, firstFitting, framed, line, spread, type Line} from './style/spans.ts';

function statusOf(game: Game & SeatedBoard, space: number, width: number): Line {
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

function figureLine(figure: Figure, width: number): Line {
	const {short = figure.label, wordings = [], isCurrent} = figure;
	const wording = wordings.find(form => widthOf(short + form) + 3 <= width);
	const [label, value] = wording === undefined ? [figure.label, figure.value] : [short, wording];
	const mark = {text: isCurrent ? '›' : ' ', ...ACCENT};
	return spread([mark, {text: label, ...(isCurrent ? BOLD : DIM)}], line(`${value} `, isCurrent ? BOLD : {}), width);
}

/** The figures two to a line, in their short wording. One that is too long for half a line has all of it. */
function pairedLines(figures: readonly Figure[], width: number): Line[] {
	const [left, right] = [Math.ceil(width / 2), Math.floor(width / 2)];
	const fits = (figure: Figure | undefined, room: number): boolean =>
		figure !== undefined && !figure.wordings && widthOf(figure.label + figure.value) + 3 <= room;
	// What the bank charges and what it lends go together, above the rents.
	const waiting = figures
		.toSorted((a, b) => Number(b.isLand ?? false) - Number(a.isLand ?? false))
		.map(figure => ({...figure, label: figure.short ?? figure.label}));
	const lines: Line[] = [];
	for (let first = waiting.shift(); first; first = waiting.shift()) {
		const second = fits(first, left) && fits(waiting.at(0), right) ? waiting.shift() : undefined;
		lines.push(second ? [...figureLine(first, left), ...figureLine(second, right)] : figureLine(first, width));
	}

	return lines;
}

/**
 * A property's deed, or what any other space does. It is always whole: in a frame and with a line for each figure
 * if the room is tall enough, and otherwise as short as it can be, which may still be taller than the room.
 */
export function spaceCard(game: Game & SeatedBoard, space: number, room: Size, look: Look): Line[] {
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
