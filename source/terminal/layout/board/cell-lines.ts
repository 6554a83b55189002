import {clamp, range} from '../../../base/numbers.ts';
import {cut, padEnd, spaces, widest, widthOf, wrap} from '../../../base/width.ts';
import {percent} from '../../../base/words.ts';
import {BANK, playersOf, type Game} from '../../../game/engine/index.ts';
import {labelsFor} from '../../../view/labels.ts';
import {usualForms} from '../../../view/name-words.ts';
import {nameOf, type SeatedBoard} from '../../../view/sentences/table.ts';
import {colorAt} from '../../../view/sets.ts';
import type {Size} from '../geometry.ts';
import {buildingForms, nameStyle, setLetter, tokenChip} from '../marks.ts';
import {grounded, type Look} from '../style/look.ts';
import {ACCENT, GROUNDS, heatBand, ownerBand, ownerGround, playerBadge} from '../style/palette.ts';
import {BLANK, center, clip, DIM, firstFitting, line, lineWidth, plainText, spread, type Line} from '../style/spans.ts';
import {nameHeight} from './grid.ts';
import {priceForms} from './prices.ts';

function standingOn({state}: Game, space: number, arePrisoners: boolean): number[] {
	// A player whose fall ends the game stays on the final board, to show where it happened.
	const isShown = (player: number): boolean =>
		state.out[player] === 0 || (state.prompt.kind === 'over' && player === state.mover);
	return playersOf(state).filter(
		player => state.position[player] === space && state.jail[player] > 0 === arePrisoners && isShown(player),
	);
}

function tokenForms(game: Game & SeatedBoard, players: readonly number[], width: number): Line[] {
	if (players.length === 0) return [BLANK];
	const named = players.map(player => {
		const [chip, name] = [tokenChip(game, player), `${nameOf(game, player)} `];
		const isInitial = !game.seats[player - 1].token && !game.board.tokens.includes(chip.text.trim());
		if (isInitial) return {text: ` ${name}`, ...playerBadge(player)};
		return {...chip, text: chip.text + name, ...(chip.withFewGlyphs && {withFewGlyphs: chip.withFewGlyphs + name})};
	});
	// In a crowd too big for the cell, the mover comes first so as never to be the one left out.
	const moverFirst = players.toSorted((a, b) => Number(b === game.state.mover) - Number(a === game.state.mover));
	const crowd = clip(
		moverFirst.map(player => tokenChip(game, player, '')),
		width,
	);
	return [
		named,
		players.map(player => tokenChip(game, player)),
		players.map(player => tokenChip(game, player, '')),
		crowd.map(span => (span.text === '…' ? {text: '+', ...DIM} : span)),
	];
}

/** The tokens on a space, from the fullest form to one that fits the width. */
function visitorForms(game: Game & SeatedBoard, space: number, width: number): Line[] {
	return tokenForms(game, standingOn(game, space, false), width);
}

/** The same for prisoners, who stand behind bars. There are no forms if there are no prisoners. */
function prisonerForms(game: Game & SeatedBoard, space: number, width: number): Line[] {
	const prisoners = standingOn(game, space, true);
	if (prisoners.length === 0) return [];
	const bars = {text: '║', ...ACCENT, bold: true};
	const forms = tokenForms(game, prisoners, width - 2);
	return [
		...forms.slice(0, 3).flatMap(tokens => [
			[bars, ...tokens, bars, {text: ' jailed', ...ACCENT}],
			[bars, ...tokens, bars],
		]),
		[bars, ...forms[3], bars],
	];
}

/** What any cell may show of a state, whoever stands on it. Steps share the lists that they leave as they were. */
const SHOWN = ['owner', 'houses', 'mortgaged', 'jail', 'pot'] as const;

/** Whether a cell is sure to look as it did. Most moves change only the two cells that a token leaves and enters. */
export function isCellUnchanged(before: Game & SeatedBoard, after: Game & SeatedBoard, space: number): boolean {
	if (before === after) return true;
	const isEmpty = ({state}: Game): boolean => !state.position.includes(space, 1);
	const isSameTable = before.board === after.board && before.seats === after.seats;
	return isSameTable && isEmpty(before) && isEmpty(after) && SHOWN.every(key => before.state[key] === after.state[key]);
}

/** A space's share of the rolls, and where that lies from coldest, 0, to hottest, 1. */
export type Heat = {readonly share: number; readonly warmth: number};

/** An even share is the middle. A quarter more or less is as far as the scale goes, so that one extreme space hides no others. */
export function heatOf(odds: readonly number[]): Heat[] {
	return odds.map(share => ({share, warmth: clamp(0.5 + (share * odds.length - 1) * 2, 0, 1)}));
}

/** The cell with its odds in place of its price. Marks rank it too, for terminals without colour. */
export function withHeat(cell: readonly Line[], {share, warmth}: Heat): Line[] {
	const style = heatBand(warmth);
	const marks = warmth > 0.85 ? '++' : warmth > 0.6 ? '+' : warmth < 0.15 ? '--' : warmth < 0.4 ? '-' : '';
	const width = lineWidth(cell[0]);
	const figure = percent(share, width > 7 || share < 0.01 ? 2 : 1);
	const odds = spread(line(figure), figure.length + marks.length <= width ? line(marks) : BLANK, width);
	const priceRow = cell.length > 4 ? 2 : 1;
	return cell.map((row, at) => {
		if (at > priceRow) return row;
		return line(at < priceRow ? plainText(row).replaceAll('─', ' ') : plainText(odds), style);
	});
}

export type CellOptions = Look & {
	/** Whether an owned cell shows what landing costs, in place of its price. */
	readonly showsRent: boolean;
	/** Whether the name has to part the cell from the one above, for want of a border. */
	readonly isNameABorder: boolean;
};

/** The fullest pair of forms that fits on one line, with a gap between. */
function pairUp(lefts: readonly Line[], rights: readonly Line[], width: number): Line | undefined {
	for (const left of lefts) {
		const used = lineWidth(left);
		const right = rights.find(form => used + lineWidth(form) + (used > 0 && form.length > 0 ? 1 : 0) <= width);
		if (right) return spread(left, right, width);
	}

	return undefined;
}

/** The whole name on two lines, if it breaks cleanly there, and otherwise its label. */
function nameRows({board}: Game, space: number, width: number, rows: number): string[] {
	const words = board.spaces[space].name.split(' ');
	const whole = [words, usualForms(words)]
		.filter(form => rows > 1 && widest(form) <= width)
		.map(form => wrap(form.join(' '), width))
		.find(lines => lines.length <= rows);
	const lines = whole ?? [labelsFor(board.spaces, width)[space]];
	return range(0, rows).map(row => lines[row] ?? '');
}

/** A property with no colour of its own takes its owner's. */
function hasOwnersColor({board, state}: Game, space: number): boolean {
	return state.owner[space] > BANK && colorAt(board, space) === undefined;
}

/** The band across the top. */
function nameLines(
	game: Game,
	space: number,
	{width, height: cellHeight}: Size,
	options: CellOptions,
	extra: Line,
): Line[] {
	const owner = game.state.owner[space];
	const style = hasOwnersColor(game, space) ? ownerBand(owner) : nameStyle(game.board, space);
	const isFilled = options.hasGrounds || (options.hasColor && style.fill !== undefined);
	const room = width - lineWidth(extra);
	const height = nameHeight(cellHeight);
	return nameRows(game, space, Math.max(3, room), height).map(row => {
		const text = cut(row, room);
		const rule = {text: '─'.repeat(room - widthOf(text)), dim: true};
		const name =
			options.isNameABorder && !isFilled
				? [{text, ...style}, rule]
				: cellHeight > 2
					? center(line(text, style), room, style)
					: line(padEnd(text, room), style);
		return grounded(options, [...name, ...extra], GROUNDS.heading);
	});
}

/** Under the name, with one line: the price, houses and tokens side by side. What does not fit goes up beside the name. */
function oneLine(prices: Line[], houses: Line[], tokens: Line[], width: number): {body: Line[]; extra: Line} {
	const isSpaced = (price: Line): boolean => price.at(1)?.text.startsWith(' ') ?? true;
	const built = [prices.filter(isSpaced), prices].flatMap(forms =>
		houses.flatMap(form => forms.map(price => (form.length > 0 ? [...price, {text: ' '}, ...form] : price))),
	);
	const chips = tokens.slice(0, -1).map(form => [form]);
	for (const forms of [tokens.slice(0, 2), ...chips]) {
		const together = pairUp(built, forms, width);
		if (together) return {body: [together], extra: BLANK};
	}

	const crowded = pairUp(prices, tokens, width) ?? spread(BLANK, firstFitting(tokens, width), width);
	return {body: [crowded], extra: houses[houses.length - 1]};
}

function bodyLines(
	game: Game & SeatedBoard,
	space: number,
	size: Size,
	options: CellOptions,
): {body: Line[]; extra: Line} {
	const {board, state} = game;
	const {width, height} = size;
	const prisoners = prisonerForms(game, space, width);
	const prices = prisoners.length > 0 ? prisoners : priceForms(game, space, options.showsRent, width);
	const tokens = visitorForms(game, space, width);
	const houses = buildingForms(board, state.houses[space]);
	const letter = line(setLetter(board, space, options), DIM).filter(({text}) => text !== '');
	if (height === 1) {
		const {body, extra} = oneLine(prices, houses, tokens, width);
		return {body, extra: extra.length > 0 ? extra : letter.flatMap(span => [{text: ' '}, span])};
	}

	const price = firstFitting(prices, width);
	const middle = (forms: readonly Line[]): Line => center(firstFitting(forms, width), width);
	const lettered = letter.length === 0 ? undefined : pairUp(houses.slice(0, 1), [letter], width);
	const buildings = lettered ?? middle(houses);
	if (height > 2) {
		// In a tall cell the tokens are three rows high.
		const chips = firstFitting(tokens, width);
		const margin = middle([
			height > 4 ? chips.map(chip => ({...chip, text: spaces(widthOf(chip.text)), withFewGlyphs: undefined})) : BLANK,
		]);
		const rows = [middle([price]), buildings, ...(height > 4 ? [margin] : []), middle([chips])];
		return {body: [...rows, ...range(rows.length, height).map(() => margin)], extra: BLANK};
	}

	if (tokens[0].length === 0) return {body: [middle([price]), buildings], extra: BLANK};
	const shared = state.houses[space] > 0 ? pairUp(tokens.slice(0, -1), houses, width) : middle(tokens);
	return {body: [middle([price]), shared ?? middle(tokens)], extra: shared ? BLANK : houses[houses.length - 1]};
}

/** What a cell shows: its name, its price, and its houses and tokens. One that is built on lies on its owner's colour. */
export function cellLines(
	game: Game & SeatedBoard,
	space: number,
	{width, height}: Size,
	options: CellOptions,
): Line[] {
	const {owner, houses} = game.state;
	const {body, extra} = bodyLines(game, space, {width, height: height - nameHeight(height)}, options);
	const ground = houses[space] > 0 || hasOwnersColor(game, space) ? ownerGround(owner[space]) : GROUNDS.cell;
	return [
		...nameLines(game, space, {width, height}, options, grounded(options, extra, ground)),
		...body.map(row => grounded(options, row, ground)),
	];
}
