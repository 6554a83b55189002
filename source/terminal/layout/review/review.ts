import {clamp} from '../../../base/numbers.ts';
import {ellipsize, padEnd, padStart, widest} from '../../../base/width.ts';
import {percent} from '../../../base/words.ts';
import type {ChanceHistory, ReviewFigure, ReviewFinding, ReviewPanel} from '../../../view/pages/review-panels.ts';
import type {Rect, Size} from '../geometry.ts';
import {ACCENT, GAIN, LOSS, playerBadge, playerStyle} from '../style/palette.ts';
import {BLANK, BOLD, DIM, line, lineWidth, paragraph, spread, type Line} from '../style/spans.ts';
import {bar, tabulate} from '../tabulate.ts';

const WIDEST = 132;
const KEY_WIDTH = 17;
const PROGRESS_WIDTH = 12;
const [LEAST_CHART_ROWS, MOST_CHART_ROWS] = [5, 32];
const LEAST_LIST_ROWS = 3;
const TONES = {gain: GAIN, loss: LOSS, even: DIM};

type ReviewRegions = Record<'title' | 'chart' | 'key' | 'tabs' | 'list' | 'story' | 'hints', Rect>;

/** A long story takes rows from the list, which scrolls, and then from the chart. */
export function arrangeReview(window: Size, findings: readonly ReviewFinding[], remarks: number): ReviewRegions {
	const width = Math.min(window.width, WIDEST);
	const x = Math.floor((window.width - width) / 2);
	const rows = (y: number, height: number): Rect => ({x, y, width, height});
	const gap = Number(window.height >= 30);
	const stories = findings.map(({story}) => paragraph(story.join(' '), width).length);
	const wanted = {list: findings.length + remarks, story: Math.max(0, ...stories)};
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

/** The people's skills take the place of the gauge, if they all fit. */
export function titleLine(title: string, {work, skills}: ReviewPanel, width: number): Line {
	const gauge = work && [
		{text: `${work.status} │`, ...DIM},
		{text: padEnd(bar(work.progress, PROGRESS_WIDTH), PROGRESS_WIDTH), ...ACCENT},
		{text: `│ ${padEnd(percent(work.progress), 3)}`, ...DIM},
	];
	const [heading, verdict] = [line(title, BOLD), line(skills.join('   '), {...ACCENT, bold: true})];
	return spread(heading, gauge ?? (lineWidth(heading) + lineWidth(verdict) < width ? verdict : BLANK), width);
}

/** The players in the order of their bands. */
export function keyLines({history, legend}: ReviewPanel): Line[] {
	const rows = history.bands.toReversed().map(player => {
		const {name, token} = history.players[player - 1];
		return [
			[{text: token, ...playerBadge(player)}, {text: ` ${padEnd(ellipsize(name, 9), 9)}`}],
			legend.figures[player - 1].padStart(4),
		];
	});
	return [...legend.heading.map(text => line(text, DIM)), ...tabulate(rows, ['left', 'right'])];
}

/** A span for each topic, so that a click can tell which it fell on. */
export function tabSpans({tabs, topic}: ReviewPanel): Line {
	return tabs.map((title, index) =>
		index === topic ? {text: `[ ${title} ]`, ...ACCENT, bold: true} : {text: `  ${title}  `},
	);
}

function findingLabel({player, deed, moment}: ReviewFinding, {players, lastRound}: ChanceHistory): Line {
	if (player === undefined) return line(deed ?? '');
	const {name, token} = players[player - 1];
	const style = {...playerStyle(player), bold: true};
	const column = widest(players.map(one => one.name));
	if (deed === undefined) return [{text: token, ...playerBadge(player)}, ...line(` ${padEnd(name, column)}`, style)];
	const round = padStart(`${moment?.round}`, `${lastRound}`.length);
	return [{text: `Round ${round}  `, ...DIM}, {text: name, ...style}, {text: ` ${deed}`}];
}

function figureSpans({text, tone, label, from}: ReviewFigure, index: number): Line {
	if (from !== undefined) return line(padStart(`${from} to ${padStart(text, 4)}`, 15));
	if (label === undefined) return line(text, tone && TONES[tone]);
	return [...line(`${index > 0 ? '   ' : ''}${label} `, DIM), ...line(padStart(text, 4), tone && TONES[tone])];
}

export function findingLine(finding: ReviewFinding, history: ChanceHistory, width: number): Line {
	return spread(findingLabel(finding, history), finding.figures.flatMap(figureSpans), width);
}

/** A story that is too long for its parts to begin rows of their own runs them together. */
export function storyLines(finding: ReviewFinding | undefined, {width, height}: Size): Line[] {
	const story = finding?.story ?? [];
	const apart = story.flatMap(text => paragraph(text, width));
	return [line('─'.repeat(width), DIM), ...(apart.length < height ? apart : paragraph(story.join(' '), width))];
}
