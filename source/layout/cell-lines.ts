import {BANK, deedAt, NOBODY, playersOf, type Game} from '../engine/index.ts';
import {moneyForms} from '../text/money.ts';
import {nameOf, type Table} from '../text/table.ts';
import {cut, padEnd, widthOf} from '../text/width.ts';
import {captionsOf} from './captions.ts';
import {CELL_LINES, type Grid} from './grid.ts';
import {buildingForms, effectStyle, nameStyle, setLetter} from './marks.ts';
import {ACCENT, playerBadge, playerStyle} from './palette.ts';
import {BLANK, center, clip, DIM, firstFitting, line, lineWidth, spread, type Line} from './spans.ts';

/** What a cell shows: its name, its price and its occupants. */
export type CellLines = readonly [Line, Line, Line];

export function cellLines(game: Game & Table, grid: Grid, space: number, label: string): CellLines {
	const {board, state} = game;
	const width = grid.track.slots[space].span * (grid.cellWidth + 1) - 1;
	const tokens = tokenForms(game, occupantsOf(game, space, false), width);
	const houses = buildingForms(board, state.houses[space]);
	const letter = setLetter(board, space);
	const lettered =
		letter === '' ? [] : houses.flatMap(form => [` ${letter}`, letter].map(text => [...form, {text, ...DIM}]));
	// Houses share the last line with the tokens, and move up beside the name when a crowd fills it.
	const shared = pairUp(tokens, [...lettered, ...houses], width, 0);
	return [
		nameLine(game, grid, space, label, width, shared ? BLANK : houses[houses.length - 1]),
		prisonLine(game, space, width) ?? priceLine(game, space, width, grid.pitch > CELL_LINES),
		shared ?? spread(firstFitting(tokens, width), BLANK, width),
	];
}

/** The fullest pair of forms that fits on one line. */
function pairUp(lefts: readonly Line[], rights: readonly Line[], width: number, gap: number): Line | undefined {
	for (const left of lefts) {
		const right = rights.find(form => lineWidth(left) + lineWidth(form) + (form.length > 0 ? gap : 0) <= width);
		if (right) return spread(left, right, width);
	}

	return undefined;
}

function nameLine({board, state}: Game, grid: Grid, space: number, label: string, width: number, extra: Line): Line {
	const style = nameStyle(board, space, state.owner[space]);
	const room = width - lineWidth(extra);
	const text = cut(label, room);
	if (grid.pitch > CELL_LINES) return [...center(line(text, style), room, style), ...extra];
	if (style.fill !== undefined) return [{text: padEnd(text, room), ...style}, ...extra];
	return [{text, ...style}, {text: '─'.repeat(room - widthOf(text)), dim: true}, ...extra];
}

function priceLine(game: Game & Table, space: number, width: number, isCentered: boolean): Line {
	const alone = (forms: readonly Line[]): Line =>
		isCentered ? center(firstFitting(forms, width), width) : spread(firstFitting(forms, width), BLANK, width);
	const {board, state} = game;
	const owner = state.owner[space];
	if (owner === NOBODY) return alone(captionsOf(game, space).map(text => line(text, effectStyle(board, space))));
	const figures = moneyForms(board, deedAt(board, space).price);
	if (owner === BANK) return alone(figures.map(text => line(text)));

	const style = {...playerStyle(owner), bold: true};
	const prices =
		state.mortgaged[space] === 1
			? ['mortgaged', 'mortg.', 'mtg'].map(text => line(text, DIM))
			: figures.map(text => line(text, style));
	const marks = [`#${owner} ${nameOf(game, owner)}`, `#${owner}`].map(text => line(text, style));
	// The last form of a price is rounded, so the gap is given up first.
	const exact = prices.slice(0, Math.max(1, prices.length - 1));
	return (
		pairUp(exact, marks, width, 1) ??
		pairUp(prices, marks, width, 0) ??
		spread(prices[prices.length - 1], marks[1], width)
	);
}

/** Prisoners stand behind bars on the middle line, and visitors below them. */
function prisonLine(game: Game & Table, space: number, width: number): Line | undefined {
	const prisoners = occupantsOf(game, space, true);
	if (prisoners.length === 0) return undefined;
	const forms = tokenForms(game, prisoners, width - 2).flatMap(tokens =>
		['in jail ', 'in '].map(text => [{text, ...ACCENT}, ...tokens]),
	);
	return spread(
		firstFitting([...forms, [{text: 'in', ...ACCENT}, ...forms[forms.length - 1].slice(1)]], width),
		BLANK,
		width,
	);
}

function occupantsOf({state}: Game, space: number, arePrisoners: boolean): number[] {
	// A player whose fall ends the game stays on the final board, to show where it happened.
	const isShown = (player: number): boolean =>
		state.out[player] === 0 || (state.prompt.kind === 'over' && player === state.mover);
	return playersOf(state).filter(
		player => state.position[player] === space && state.jail[player] > 0 === arePrisoners && isShown(player),
	);
}

function tokenForms(game: Game & Table, players: readonly number[], width: number): Line[] {
	if (players.length === 0) return [BLANK];
	const tokens = (label: (player: number) => string, shown = players): Line =>
		shown.map(player => ({text: label(player), ...playerBadge(player)}));
	// In a crowd too big for the cell, the mover comes first so as never to be the one left out.
	const moverFirst = players.toSorted((a, b) => Number(b === game.state.mover) - Number(a === game.state.mover));
	return [
		tokens(player => ` ${nameOf(game, player)} `),
		...(players.length === 1 ? [tokens(player => nameOf(game, player))] : []),
		tokens(player => ` ${player} `),
		tokens(String),
		clip(tokens(String, moverFirst), width).map(span => (span.text === '…' ? {text: '+', ...DIM} : span)),
	];
}
