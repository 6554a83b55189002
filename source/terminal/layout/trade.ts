import {exactMoney, money, shortMoney} from '../../base/money.ts';
import {widthOf} from '../../base/width.ts';
import {count} from '../../base/words.ts';
import {deedAt, type Bundle, type Game, type Trade} from '../../game/engine/index.ts';
import {nameWithin} from '../../view/labels.ts';
import {nameOf, type SeatedBoard} from '../../view/sentences/table.ts';
import {consequencesOf} from '../../view/sentences/trades.ts';
import type {Size} from './geometry.ts';
import {setChip} from './marks.ts';
import {ACCENT, playerStyle} from './style/palette.ts';
import {beside, BLANK, DIM, line, lineWidth, paragraph, spread, stack, type Line} from './style/spans.ts';

export const COLUMN_GAP = 3;
const NARROWEST_FOR_COLUMNS = 48;

export function columnWidth(width: number): number {
	return Math.floor((width - COLUMN_GAP) / 2);
}

/** A deed on one line: its set, its name, and its price or that it is mortgaged. */
export function deedLine({board, state}: Game, space: number, width: number): Line {
	const chip = setChip(board, space);
	const price = shortMoney(board, deedAt(board, space).price, Math.floor(width / 3));
	const figure = line(state.mortgaged[space] === 1 ? ' mtg' : ` ${price}`, DIM);
	const name = nameWithin(board.spaces, space, width - lineWidth(chip) - lineWidth(figure));
	return spread([...chip, {text: name}], figure, width);
}

function givesLine(table: SeatedBoard, player: number): Line {
	return line(`${nameOf(table, player)} gives`, {...playerStyle(player), bold: true});
}

/** Each party's side under their name. */
export function twoColumns(
	table: SeatedBoard,
	{from, to}: Trade,
	sides: readonly [readonly Line[], readonly Line[]],
	width: number,
): Line[] {
	const columns = [from, to].map((player, side) =>
		[givesLine(table, player), ...sides[side]].map(row => spread(row, BLANK, columnWidth(width))),
	);
	return beside(columns, COLUMN_GAP);
}

/** Every warning. Where rows are short they run together, and then count the sets in place of naming them. */
export function consequenceLines(game: Game & SeatedBoard, trade: Trade, {width, height}: Size): Line[] {
	const sentences = consequencesOf(game, trade);
	const forms = [sentences, [sentences.join(' ')], [consequencesOf(game, trade, 0).join(' ')]].map(parts =>
		parts.flatMap(text => paragraph(text, width, ACCENT)),
	);
	return forms.find(form => form.length <= height) ?? forms[forms.length - 1];
}

/** A trade, and what a bot said in offering it. */
type SpokenOffer = {readonly trade: Trade; readonly said?: string};

/** An offer as its receiver reads it. If it has to scroll, its warnings come first, so that none is out of sight. */
export function offerLines(game: Game & SeatedBoard, {trade, said}: SpokenOffer, {width, height}: Size): Line[] {
	const isNarrow = width < NARROWEST_FOR_COLUMNS;
	const side = ({cash, deeds, cards}: Bundle): Line[] => {
		const rows = [
			...(cash > 0 ? [line(money(game.board, cash))] : []),
			...deeds.map(space => deedLine(game, space, isNarrow ? width : columnWidth(width))),
			...(cards > 0 ? [line(count(cards, 'release card'))] : []),
		];
		return rows.length > 0 ? rows : [line('nothing', DIM)];
	};

	// The offer may lie over the list of players.
	const heading = (player: number): Line => {
		const [gives, cash] = [givesLine(game, player), exactMoney(game.board, game.state.cash[player], width)];
		return lineWidth(gives) + widthOf(cash) + 5 <= width ? spread(gives, line(`has ${cash}`, DIM), width) : gives;
	};

	const terms = isNarrow
		? stack([
				[heading(trade.from), ...side(trade.give)],
				[heading(trade.to), ...side(trade.get)],
			])
		: twoColumns(game, trade, [side(trade.give), side(trade.get)], width);
	const warnings = consequenceLines(game, trade, {width, height: height - 1});
	if (terms.length + warnings.length >= height) return stack([warnings, terms]);
	// The log has the bot's words too, so they are left out where rows are short.
	const spoken = stack([said ? paragraph(said, width) : [], terms, warnings]);
	return spoken.length <= height ? spoken : stack([terms, warnings]);
}
