import {money, shortMoney} from '../../base/money.ts';
import {sumBy} from '../../base/numbers.ts';
import {ellipsize, spaces} from '../../base/width.ts';
import {count, groupDigits} from '../../base/words.ts';
import {netWorth, playersOf, standings} from '../../game/engine/index.ts';
import type {Step} from '../../table/match/timeline.ts';
import {tokenOf} from '../../table/match/tokens.ts';
import {diceCounts, highlightsOf} from '../../view/sentences/recap.ts';
import {nameOf, type SeatedBoard} from '../../view/sentences/table.ts';
import {columnChart, lineChart, rowChart} from './chart.ts';
import type {Size} from './geometry.ts';
import {tokenChip} from './marks.ts';
import {playerStyle} from './style/palette.ts';
import {beside, BLANK, BOLD, DIM, line, lineWidth, paragraph, spread, type Line} from './style/spans.ts';
import {tabulate} from './tabulate.ts';

const STORY_ROWS = 9;
const FEWEST_ROUNDS = 4;

/** Each player's net worth from the first step to the last, beside a key. */
function worthChart(table: SeatedBoard, history: readonly Step[], room: Size): Line[] {
	const {board} = table;
	const {state} = history[history.length - 1];
	const key = tabulate(
		standings({board, state}, 'netWorth').map(player => [
			[tokenChip(table, player, ''), {text: ` ${ellipsize(nameOf(table, player), 9)}`}],
			money(board, netWorth({board, state}, player)),
		]),
		['left', 'right'],
	);
	const width = room.width - lineWidth(key[0]) - 2;
	// Rounds differ in length, so the chart goes by them and not by steps.
	const roundEnds = history.filter((step, index) => step.state.round !== history.at(index + 1)?.state.round);
	const points = roundEnds.length < FEWEST_ROUNDS ? history : [history[0], ...roundEnds];
	const series = playersOf(state).map(player => ({
		player,
		mark: tokenOf(table, player),
		valueAt: (share: number) => netWorth({board, state: points[Math.round(share * (points.length - 1))].state}, player),
	}));
	const area = {width, height: room.height - 2};
	// Lines that have fewer than three rows each run together, so each player then gets a row of their own.
	const isCrowded = area.height < 3 * series.length;
	const order = standings({board, state}, 'netWorth').map(player => series[player - 1]);
	const chart = isCrowded ? rowChart(order, area) : lineChart(series, area, value => shortMoney(board, value, 8));
	const spaced = isCrowded && area.height >= 2 * series.length ? key.flatMap(row => [BLANK, row]) : key;
	const axis = spread(
		line(`${spaces(isCrowded ? 0 : 9)}round 1`, DIM),
		line(`round ${groupDigits(state.round)}`, DIM),
		width,
	);
	return [line('Net worth', BOLD), ...beside([[...chart, axis], spaced], 2)];
}

export function recapLines(table: SeatedBoard, history: readonly Step[], room: Size): Line[] {
	const counts = diceCounts(table.board, history);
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
	const story = highlightsOf(table, history).flatMap(({title, player, text}) => {
		const [first, ...rest] = paragraph(text, storyWidth);
		const second = rest.length > 0 ? rest.flatMap(row => [...row, {text: ' '}]) : BLANK;
		return [line(title, {...playerStyle(player), bold: true}), first, second].map(row =>
			spread(row, BLANK, storyWidth),
		);
	});
	return [
		...worthChart(table, history, {...room, height: room.height - STORY_ROWS - 1}),
		BLANK,
		...beside([story, dice], 2),
	];
}
