import type {Review} from '../../analysis/review/reviewer.ts';
import {playersOf} from '../../game/engine/index.ts';
import type {GameRecord} from '../../table/match/record.ts';
import {canRetry, type RetryPoint} from '../../table/match/retry.ts';
import {isPerson} from '../../table/match/seat.ts';
import {narrowTokenOf} from '../../table/match/tokens.ts';
import type {Intent, Page} from '../pages/page.ts';
import type {ChanceHistory, ReviewFinding, ReviewPanel} from '../pages/review-panels.ts';
import {PageStack, type LiveChoice} from '../pages/stack.ts';
import {statedAt} from '../sentences/bots/review.ts';
import {summarizeSkill} from '../sentences/bots/skill.ts';
import {headlineOf} from '../sentences/recap.ts';
import {nameOf} from '../sentences/table.ts';
import {topicsOf, type Topic} from './topics.ts';

export type Selection = {readonly topic: number; readonly row: number};

/** A review as far as it has got, someone's place in it, and what they can ask for. */
export type ReviewReader = {
	readonly game: GameRecord;
	readonly review: Review;
	readonly selection: Selection;
	readonly onSelect: (selection: Selection) => void;
	readonly isStopped: boolean;
	readonly onStop: (isStopped: boolean) => void;
	readonly onOpen: (finding: ReviewFinding) => void;
	/** There is none where no new game can begin, as at a hosted table. */
	readonly onRetry?: (point: RetryPoint, notes: readonly string[]) => void;
	readonly onBack: () => void;
};

type Contents = {readonly parts: number; readonly history: ChanceHistory; readonly topics: readonly Topic[]};

const NO_FINDINGS: readonly ReviewFinding[] = [];

/** Most changes are of the progress alone, and making the rest again would hold up the work. */
const known = new WeakMap<Review['rounds'], Contents>();

function contentsOf({game, review}: ReviewReader): Contents {
	const {rounds, final, turningPoints, reports, fortunes} = review;
	const parts = [turningPoints, reports, fortunes].filter(Boolean).length;
	const kept = known.get(rounds);
	if (kept?.parts === parts) return kept;
	const players = playersOf(game.state).map(player => ({
		name: nameOf(game, player),
		token: narrowTokenOf(game, player),
	}));
	const lowest = game.seats.findIndex(seat => isPerson(seat)) + 1 || 1;
	const bands = [
		lowest,
		...playersOf(game.state)
			.filter(player => player !== lowest)
			.reverse(),
	];
	const history = {
		players,
		bands,
		chances: [...rounds.map(({chances}) => chances), final],
		lastRound: game.state.round,
	};
	const contents = {parts, history, topics: topicsOf(game, review)};
	known.set(rounds, contents);
	return contents;
}

/** The chances as the chosen round began, or else at the end. */
export function legendOf(game: GameRecord, {rounds, final}: Review, round?: number): ReviewPanel['legend'] {
	const {cursor, chances} = round === undefined ? {cursor: game.cursor, chances: final} : rounds[round - 1];
	const ending = game.state.prompt.kind === 'over' ? 'At the end' : 'As things stand';
	return {
		heading: ['Estimated chance', round === undefined ? ending : `Round ${round} begins`],
		figures: playersOf(game.state).map(player => statedAt(game.steps[cursor].state, player, chances[player]).figure),
	};
}

function retryChoice({game, onRetry}: ReviewReader, finding: ReviewFinding | undefined): LiveChoice[] {
	const moment = finding?.moment;
	const point = moment && {cursor: moment.from, chooser: moment.chooser};
	if (!onRetry || !point || !canRetry(game, point)) return [];
	// A mistake's story says what to try.
	const notes = moment.chooser === undefined ? [] : finding.story.slice(1);
	return [{id: 'retry', label: 'try again from here', run: () => onRetry(point, notes)}];
}

type Shown = {readonly page: Page & {readonly panel: ReviewPanel}; readonly take: (intent: Intent) => void};

/** The review's page, and the way to answer it. Going back stops the work first. */
export function presentReview(reader: ReviewReader): Shown {
	const {game, review, selection, isStopped, onSelect, onStop} = reader;
	const {history, topics} = contentsOf(reader);
	const {measure, remark, findings = NO_FINDINGS} = topics[selection.topic];
	const {progress} = review;
	const panel: ReviewPanel = {
		kind: 'chart',
		history,
		legend: legendOf(game, review, findings.at(selection.row)?.moment?.round),
		tabs: topics.map(({title}) => title),
		topic: selection.topic,
		measure: findings.some(({moment}) => moment) ? measure : '',
		findings,
		skills: review.reports?.flatMap(report => summarizeSkill(game, report) ?? []) ?? [],
		work: progress < 1 ? {status: isStopped ? 'Stopped' : 'Working', progress} : undefined,
	};
	const waiting = findings === NO_FINDINGS ? [isStopped ? 'Stopped before this.' : 'Working it out…'] : [];
	const toggle = {id: isStopped ? 'goOn' : 'stop', label: isStopped ? 'go on' : 'stop', run: () => onStop(!isStopped)};
	const stack = new PageStack<void>(() => ({
		question: {title: `Review of ${headlineOf(game)}`, facts: remark === undefined ? [] : [remark], notes: waiting},
		choices: findings.map((finding, row) => ({
			id: `${row}`,
			label: [finding.player && nameOf(game, finding.player), finding.deed].filter(Boolean).join(' '),
			run: () => reader.onOpen(finding),
		})),
		usual: `${selection.row}`,
		shortcuts: [...(panel.work ? [toggle] : []), ...retryChoice(reader, findings.at(selection.row))],
		fields: {topic: value => topics.some((_, topic) => topic === value) && onSelect({topic: Number(value), row: 0})},
		back: panel.work && !isStopped ? toggle.run : reader.onBack,
	}));
	const take = (intent: Intent): void => {
		void stack.take(undefined, intent, 0);
		if (intent.kind === 'point') onSelect({...selection, row: Number(stack.pages()[0].cursor ?? 0)});
	};

	return {page: {...stack.pages()[0], panel}, take};
}
