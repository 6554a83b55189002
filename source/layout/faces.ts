import {BANK, deedAt, NOBODY, playersOf, type Board, type Effect, type Game} from '../engine/index.ts';
import {moneyForms} from '../text/money.ts';
import {nameOf, type Table} from '../text/table.ts';
import {cut, padEnd, widthOf} from '../text/width.ts';
import {count} from '../text/words.ts';
import {CELL_LINES, type Grid} from './grid.ts';
import {ACCENT, band, GAIN, LOSS, LUCK, playerBadge, playerBand, playerStyle} from './palette.ts';
import {BLANK, BOLD, center, clip, DIM, firstFitting, line, lineWidth, spread, type Line, type Style} from './spans.ts';

/** What a cell shows: its name, its price and its occupants. */
export type Face = readonly [Line, Line, Line];

export function faceOf(game: Game & Table, grid: Grid, space: number, label: string): Face {
	const width = grid.track.slots[space].span * (grid.cellWidth + 1) - 1;
	const tokens = tokenForms(game, space, width);
	const houses = houseForms(game.state.houses[space]);
	// Houses share the last line with the tokens, and move up beside the name when a crowd fills it.
	const shared = pairUp(tokens, houses, width, 0);
	return [
		nameLine(game, grid, space, label, width, shared ? BLANK : houses[houses.length - 1]),
		priceLine(game, space, width, grid.pitch > CELL_LINES),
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

/** A space with no colour of its own takes its owner's. */
export function nameStyle(board: Board, space: number, owner = BANK): Style {
	const {color} = board.spaces[space];
	if (color) return band(color);
	return owner > BANK ? playerBand(owner) : {...BOLD, ...effectStyle(board, space)};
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
	if (owner === NOBODY) return alone(captions(board, space).map(text => line(text, effectStyle(board, space))));

	const style = owner === BANK ? {} : {...playerStyle(owner), bold: true};
	const prices = moneyForms(board, deedAt(board, space).price).map(text => line(text, style));
	if (owner === BANK) return alone(prices);
	const marks = [`#${owner} ${nameOf(game, owner)}`, `#${owner}`].map(text => line(text, style));
	// The last form of a price is rounded, so the gap is given up first.
	return (
		pairUp(prices.slice(0, Math.max(1, prices.length - 1)), marks, width, 1) ??
		pairUp(prices, marks, width, 0) ??
		spread(prices[prices.length - 1], marks[1], width)
	);
}

function effectStyle(board: Board, space: number): Style {
	const effect: Effect | undefined = board.spaces[space].effects.at(-1);
	if (!effect) return space === 0 ? GAIN : {};
	if (effect.kind === 'pay' || effect.kind === 'collect') return effect.kind === 'pay' ? LOSS : GAIN;
	return effect.kind === 'wait' ? ACCENT : LUCK;
}

/** What a space without a price has in its place, from the fullest form to the shortest. */
function captions(board: Board, space: number): string[] {
	const gain = (amount: number): string[] => moneyForms(board, amount).map(form => `+${form}`);
	const effect: Effect | undefined = board.spaces[space].effects.at(-1);
	if (space === 0) return gain(board.rules.salary);
	switch (effect?.kind) {
		case undefined:
			return ['rest'];
		case 'pay':
			return moneyForms(board, -effect.amount);
		case 'collect':
			return gain(effect.amount);
		case 'wait':
			return [`miss ${count(effect.turns, 'turn')}`, `miss ${effect.turns}`, 'wait'];
		case 'move':
			return effect.steps < 0
				? [`back ${-effect.steps}`, `← ${-effect.steps}`]
				: [`ahead ${effect.steps}`, `→ ${effect.steps}`];
		case 'advance':
		case 'jump':
			return [...(effect.targets.length === 1 ? [`→ ${board.spaces[effect.targets[0]].name}`] : []), 'move'];
		case 'roll':
			return ['roll a die', '? ? ?'];
	}
}

function tokenForms(game: Game & Table, space: number, width: number): Line[] {
	const {state} = game;
	// A player whose fall ends the game stays on the final board, to show where it happened.
	const isShown = (player: number): boolean =>
		state.out[player] === 0 || (state.prompt.kind === 'over' && player === state.mover);
	const players = playersOf(state).filter(player => state.position[player] === space && isShown(player));
	const tokens = (label: (player: number) => string): Line =>
		players.map(player => ({text: label(player), ...playerBadge(player)}));
	const numbers = tokens(String);
	return [
		tokens(player => ` ${nameOf(game, player)} `),
		...(players.length === 1 ? [tokens(player => nameOf(game, player))] : []),
		tokens(player => ` ${player} `),
		numbers,
		clip(numbers, width).map(span => (span.text === '…' ? {text: '+', ...DIM} : span)),
	];
}

export function houseMarks(houses: number): Line {
	return houses === 0 ? BLANK : line('▲'.repeat(houses), GAIN);
}

function houseForms(houses: number): Line[] {
	return houses > 2 ? [houseMarks(houses), line(`▲${houses}`, GAIN)] : [houseMarks(houses)];
}
