import {graphemes, padStart, widthOf} from '../../base/width.ts';
import type {Chances, ChanceShift} from '../../table/match/adviser.ts';
import {writeChance, writeShift} from '../../view/sentences/bots/chances.ts';
import {type Standing} from '../../view/sentences/standing.ts';
import {changeLines, goalLine, playerLines} from './status.ts';
import {grounded, type Look} from './style/look.ts';
import {GAIN, GROUNDS, LOSS, ownerGround, playerBadge, playerStyle} from './style/palette.ts';
import {beside, BLANK, BOLD, DIM, firstFitting, line, lineWidth, spread, type Line, type Span} from './style/spans.ts';
import {COLUMN_GAP, columnWidth} from './trade.ts';

const FIGURE_WIDTH = 4;

/** The marker of whose turn it is and the token, which stay clear of the bar. */
const SPANS_BEFORE_BAR = 2;

/** The parts before and after a column. A wide character is not cut in two. */
function splitAt(spans: Line, column: number): [Line, Line] {
	const [before, after]: Span[][] = [[], []];
	let used = 0;
	for (const span of spans) {
		for (const text of graphemes(span.text)) {
			(used < column ? before : after).push({...span, text});
			used += widthOf(text);
		}
	}

	return [before, after];
}

/** The bar lies behind the text, since a narrow panel has neither a row nor a column to spare for it. */
function overBar(spans: Line, player: number, chance: number, look: Look): Line {
	const width = lineWidth(spans);
	const [filled, rest] = splitAt(spans, Math.min(width - 1, Math.round(chance * width)));
	const bar = look.hasGrounds
		? grounded(look, filled, ownerGround(player))
		: filled.map(({text}) => ({text, ...playerBadge(player)}));
	return [...bar, ...grounded(look, rest, GROUNDS.cell)];
}

/** The players, each on a bar as long as their chance to win if that is given. */
export function playersWithChances(game: Standing, chances: Chances | undefined, width: number, look: Look): Line[] {
	if (!chances || game.state.prompt.kind === 'over') return [...playerLines(game, width), ...changeLines(game, width)];
	const rows = playerLines(game, width - FIGURE_WIDTH);
	const headings = rows.length - game.seats.length;
	const barred = rows.map((row, index) => {
		const player = index + 1 - headings;
		if (player < 1) return [...row, ...line(padStart('win', FIGURE_WIDTH), DIM)];
		if (game.state.out[player] > 0) return row;
		return [
			...row.slice(0, SPANS_BEFORE_BAR),
			...overBar(row.slice(SPANS_BEFORE_BAR), player, chances[player], look),
			...line(padStart(writeChance(chances[player]), FIGURE_WIDTH), {...playerStyle(player), ...BOLD}),
		];
	});
	return [...barred, ...changeLines(game, width - FIGURE_WIDTH)];
}

/** What stands under the players: the meaning of the bars, or else what wins. */
export function legendLines(game: Standing, chances: Chances | undefined, width: number): Line[] {
	if (game.state.prompt.kind === 'over') return [];
	if (!chances) return [goalLine(game, width)];
	// The changes in cash take the place of the bars' legend, since a heading says as much.
	if (changeLines(game, width - FIGURE_WIDTH).length > 0) return [];
	return [spread(BLANK, line('chance to win ↑ ', DIM), width)];
}

/** Under the two columns of a trade, what it would do for each side. */
export function shiftLines(shifts: readonly ChanceShift[], width: number): Line[] {
	const columns = shifts.map(shift => {
		const isSame = writeChance(shift.before) === writeChance(shift.after);
		const figures = line(
			` ${writeShift(shift)} `,
			isSame ? {} : {...BOLD, ...(shift.after > shift.before ? GAIN : LOSS)},
		);
		const labels = ['  Chance to win', '  Win chance', '  Chance'].map(label => line(label, DIM));
		return [spread(firstFitting(labels, columnWidth(width) - lineWidth(figures)), figures, columnWidth(width))];
	});
	return beside(columns, COLUMN_GAP);
}
