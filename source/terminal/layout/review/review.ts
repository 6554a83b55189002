import type {Review} from '../../../analysis/review/reviewer.ts';
import {clamp} from '../../../base/numbers.ts';
import {ellipsize, padEnd} from '../../../base/width.ts';
import {percent} from '../../../base/words.ts';
import {playersOf} from '../../../game/engine/index.ts';
import type {GameRecord} from '../../../table/match/record.ts';
import {statedAt} from '../../../view/sentences/bots/review.ts';
import {headlineOf} from '../../../view/sentences/recap.ts';
import {nameOf} from '../../../view/sentences/table.ts';
import type {Rect, Size} from '../geometry.ts';
import {tokenChip} from '../marks.ts';
import {ACCENT} from '../style/palette.ts';
import {BLANK, BOLD, DIM, line, paragraph, spread, type Line} from '../style/spans.ts';
import {bar, tabulate} from '../tabulate.ts';
import type {Entry, Topic} from './topics.ts';

const WIDEST = 132;
const KEY_WIDTH = 17;
const PROGRESS_WIDTH = 12;
const [LEAST_CHART_ROWS, MOST_CHART_ROWS] = [5, 32];
const LEAST_LIST_ROWS = 3;

type ReviewRegions = Record<'title' | 'chart' | 'key' | 'tabs' | 'list' | 'story' | 'hints', Rect>;

/** The rows that a topic wants under the tabs: for its list, and for the longest of its stories. */
function rowsWanted({entries = [], remark}: Topic, width: number): {readonly list: number; readonly story: number} {
	const stories = entries.map(({story}) => paragraph(story.join(' '), width).length);
	return {list: entries.length + Number(remark !== undefined), story: Math.max(0, ...stories)};
}

/** A long story takes rows from the list, which scrolls, and then from the chart. */
export function arrangeReview(window: Size, topic: Topic): ReviewRegions {
	const width = Math.min(window.width, WIDEST);
	const x = Math.floor((window.width - width) / 2);
	const rows = (y: number, height: number): Rect => ({x, y, width, height});
	const gap = Number(window.height >= 30);
	const wanted = rowsWanted(topic, width);
	// The story's rows include the rule above it.
	const usualRows = clamp(window.height - 18, 6, 9) + 4 + gap;
	const listRows = Math.max(
		clamp(wanted.list, 1, LEAST_LIST_ROWS),
		Math.min(wanted.list, usualRows - Math.max(4 + gap, wanted.story + 1)),
	);
	const storyRows = Math.max(usualRows - listRows, wanted.story + 1);
	const spare = window.height - listRows - storyRows - 3 - 2 * gap;
	const chartRows = spare < LEAST_CHART_ROWS ? 0 : Math.min(MOST_CHART_ROWS, spare);
	const [chartTop, tabsTop] = [1 + gap, 1 + chartRows + 2 * gap];
	return {
		title: rows(0, 1),
		chart: {...rows(chartTop, chartRows), width: width - KEY_WIDTH - 2},
		key: {x: x + width - KEY_WIDTH, y: chartTop, width: KEY_WIDTH, height: chartRows},
		tabs: rows(tabsTop, 1),
		list: rows(tabsTop + 1, listRows),
		story: rows(tabsTop + 1 + listRows, storyRows),
		hints: rows(window.height - 1, 1),
	};
}

export function titleLine(game: GameRecord, {progress}: Review, isStopped: boolean, width: number): Line {
	const gauge = [
		{text: isStopped ? 'Stopped │' : 'Working │', ...DIM},
		{text: padEnd(bar(progress, PROGRESS_WIDTH), PROGRESS_WIDTH), ...ACCENT},
		{text: `│ ${padEnd(percent(progress), 3)}`, ...DIM},
	];
	return spread(line(`Review of ${headlineOf(game)}`, BOLD), progress < 1 ? gauge : BLANK, width);
}

/** The players in the order of their bands, with their chances as the chosen round began, or else at the end. */
export function keyLines(game: GameRecord, {rounds, final}: Review, round: number | undefined): Line[] {
	const {cursor, chances} = round === undefined ? {cursor: game.cursor, chances: final} : rounds[round - 1];
	const rows = playersOf(game.state).map(player => [
		[tokenChip(game, player, ''), {text: ` ${padEnd(ellipsize(nameOf(game, player), 9), 9)}`}],
		statedAt(game.steps[cursor].state, player, chances[player]).figure.padStart(4),
	]);
	const ending = game.state.prompt.kind === 'over' ? 'At the end' : 'As things stand';
	const heading = round === undefined ? ending : `Round ${round} begins`;
	return [line('Estimated chance', DIM), line(heading, DIM), ...tabulate(rows, ['left', 'right'])];
}

/** A span for each topic, so that a click can tell which it fell on. */
export function tabSpans(topics: readonly Topic[], chosen: number): Line {
	return topics.map(({title}, index) =>
		index === chosen ? {text: `[ ${title} ]`, ...ACCENT, bold: true} : {text: `  ${title}  `},
	);
}

/** A story that is too long for its parts to begin rows of their own runs them together. */
export function storyLines(entry: Entry | undefined, {width, height}: Size): Line[] {
	const story = entry?.story ?? [];
	const apart = story.flatMap(text => paragraph(text, width));
	return [line('─'.repeat(width), DIM), ...(apart.length < height ? apart : paragraph(story.join(' '), width))];
}
