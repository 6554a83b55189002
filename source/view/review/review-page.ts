import type {Review} from '../../analysis/review/reviewer.ts';
import {playersOf} from '../../game/engine/index.ts';
import type {GameRecord} from '../../table/match/record.ts';
import {tokenOf} from '../../table/match/tokens.ts';
import type {Intent, Page} from '../pages/page.ts';
import type {ChanceHistory, Finding, ReviewPanel} from '../pages/review-panels.ts';
import {statedAt} from '../sentences/bots/review.ts';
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
	readonly onOpen: (finding: Finding) => void;
	readonly onBack: () => void;
};

type Contents = {readonly parts: number; readonly history: ChanceHistory; readonly topics: readonly Topic[]};

const NO_FINDINGS: readonly Finding[] = [];

/** Most changes are of the progress alone, and making the rest again would hold up the work. */
const known = new WeakMap<Review['rounds'], Contents>();

function contentsOf({game, review}: ReviewReader): Contents {
	const {rounds, final, turningPoints, reports, fortunes} = review;
	const parts = [turningPoints, reports, fortunes].filter(Boolean).length;
	const kept = known.get(rounds);
	if (kept?.parts === parts) return kept;
	const players = playersOf(game.state).map(player => ({name: nameOf(game, player), token: tokenOf(game, player)}));
	const history = {players, chances: [...rounds.map(({chances}) => chances), final], lastRound: game.state.round};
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

export function reviewPage(reader: ReviewReader): Page & {readonly panel: ReviewPanel} {
	const {game, review, selection, isStopped} = reader;
	const {history, topics} = contentsOf(reader);
	const {measure, remark, findings = NO_FINDINGS} = topics[selection.topic];
	const waiting = isStopped ? 'Stopped before this. Space goes on.' : 'Working it out…';
	const {progress} = review;
	return {
		id: selection.topic,
		question: {
			title: `Review of ${headlineOf(game)}`,
			facts: remark === undefined ? [] : [remark],
			notes: findings === NO_FINDINGS ? [waiting] : [],
		},
		choices: findings.map(({player, deed}, row) => ({
			id: `${row}`,
			label: [player && nameOf(game, player), deed].filter(Boolean).join(' '),
		})),
		cursor: `${selection.row}`,
		shortcuts: progress < 1 ? [isStopped ? {id: 'goOn', label: 'go on'} : {id: 'stop', label: 'stop'}] : [],
		panel: {
			kind: 'chart',
			history,
			legend: legendOf(game, review, findings.at(selection.row)?.moment?.round),
			tabs: topics.map(({title}) => title),
			topic: selection.topic,
			measure: findings.some(({moment}) => moment) ? measure : '',
			findings,
			work: progress < 1 ? {status: isStopped ? 'Stopped' : 'Working', progress} : undefined,
		},
	};
}

/** Going back stops the work first. Anything that the page does not offer does nothing. */
export function answerReview(reader: ReviewReader, intent: Intent): void {
	const {review, selection, isStopped, onSelect, onStop} = reader;
	const {topics} = contentsOf(reader);
	if (intent.kind === 'back') return review.progress < 1 && !isStopped ? onStop(true) : reader.onBack();
	const finding = topics[selection.topic].findings?.find((_, row) => `${row}` === intent.id);
	if (intent.kind === 'set') {
		const topic = topics.findIndex((_, index) => index === intent.value);
		if (intent.id === 'topic' && topic !== -1) onSelect({topic, row: 0});
	} else if (intent.kind === 'point') {
		if (finding) onSelect({...selection, row: Number(intent.id)});
	} else if (finding) reader.onOpen(finding);
	else if (intent.id === 'stop' || intent.id === 'goOn') onStop(intent.id === 'stop');
}
