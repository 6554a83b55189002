import {briefMoney, shortMoney} from '../../base/money.ts';
import {sumBy} from '../../base/numbers.ts';
import {ellipsize, spaces} from '../../base/width.ts';
import {count, groupDigits} from '../../base/words.ts';
import {narrowTokenOf} from '../../table/match/tokens.ts';
import type {RecapPanel} from '../../view/pages/game-panels.ts';
import {nameOf, type SeatedBoard} from '../../view/sentences/table.ts';
import {columnChart, lineChart, rowChart} from './chart.ts';
import type {Size} from './geometry.ts';
import {narrowOwnerMark} from './marks.ts';
import {playerBadge, playerStyle} from './style/palette.ts';
import {beside, BLANK, BOLD, DIM, line, lineWidth, paragraph, spread, type Line} from './style/spans.ts';
import {tabulate} from './tabulate.ts';

const STORY_ROWS = 9;

type Recap = Omit<RecapPanel, 'title'>;

/** Each player's figure from the first step to the last, beside a key. */
function worthChart(table: SeatedBoard, {measure, worths, round}: Recap, room: Size): Line[] {
	const {board} = table;
	const key = tabulate(
		worths.map(({player, values}) => [
			[{...narrowOwnerMark(table, player), ...playerBadge(player)}, {text: ` ${ellipsize(nameOf(table, player), 9)}`}],
			briefMoney(board, values[values.length - 1]),
		]),
		['left', 'right'],
	);
	const width = room.width - lineWidth(key[0]) - 2;
	const order = worths.map(({player, values}) => ({
		player,
		mark: narrowTokenOf(table, player),
		valueAt: (share: number) => values[Math.round(share * (values.length - 1))],
	}));
	const series = order.toSorted((a, b) => a.player - b.player);
	const area = {width, height: room.height - 2};
	// Lines that have fewer than three rows each run together, so each player then gets a row of their own.
	const isCrowded = area.height < 3 * series.length;
	const chart = isCrowded ? rowChart(order, area) : lineChart(series, area, value => shortMoney(board, value, 8));
	const spaced = isCrowded && area.height >= 2 * series.length ? key.flatMap(row => [BLANK, row]) : key;
	const axis = spread(
		line(`${spaces(isCrowded ? 0 : 9)}round 1`, DIM),
		line(`round ${groupDigits(round)}`, DIM),
		width,
	);
	return [line(measure, BOLD), ...beside([[...chart, axis], spaced], 2)];
}

export function recapLines(table: SeatedBoard, recap: Recap, room: Size): Line[] {
	const counts = recap.dice;
	const rolls = sumBy(counts, ({times}) => times);
	const diceWidth = Math.min(counts.length * 5, Math.max(33, Math.floor(room.width * 0.4)));
	const columns = counts.map(({total, times}) => ({label: `${total}`, value: times}));
	const dice = [
		[
			{text: 'How the dice fell', bold: true},
			{text: ` in ${count(rolls, 'roll')}`, dim: true},
		],
		...columnChart(columns, {width: diceWidth, height: STORY_ROWS - 1}),
	];

	const storyWidth = room.width - Math.max(diceWidth, lineWidth(dice[0])) - 2;
	const story = recap.highlights.flatMap(({title, player, text}) => {
		const [first, ...rest] = paragraph(text, storyWidth);
		const second = rest.length > 0 ? rest.flatMap(row => [...row, {text: ' '}]) : BLANK;
		return [line(title, {...playerStyle(player), bold: true}), first, second].map(row =>
			spread(row, BLANK, storyWidth),
		);
	});
	return [
		...worthChart(table, recap, {...room, height: room.height - STORY_ROWS - 1}),
		BLANK,
		...beside([story, dice], 2),
	];
}
