import {clamp, range, sumBy} from '../../base/numbers.ts';
import {deedAt, type Board} from '../../game/engine/index.ts';
import type {GameRecord} from '../../table/match/record.ts';
import {idleCourse, playedCourse, soundCourse, type Course, type Matter} from './courses.ts';
import type {Work} from './work.ts';

/** Nearer than this to 0 or 1, the estimate cannot tell one choice from another. */
const SLIMMEST = 0.01;

/** Choices are weighed in log odds, where one slip counts about the same in a won, an even or a lost game. */
function logOdds(chance: number): number {
	const bounded = clamp(chance, SLIMMEST, 1 - SLIMMEST);
	return Math.log(bounded / (1 - bounded));
}

function leadOf(course: Course, other: Course): number {
	return logOdds(course.chance) - logOdds(other.chance);
}

/** What is left of a chance after a loss in log odds. */
export function chanceLeft(chance: number, loss: number): number {
	return Math.min(chance, 1 / (1 + Math.exp(loss - logOdds(chance))));
}

/** A decision beside the expert's. */
export type Judgement = Pick<Matter, 'player' | 'from'> & {
	readonly played: Course;
	readonly better: Course;
	/** In log odds: what it gained over doing nothing, and what it gave away against the expert's choice. */
	readonly gain: number;
	readonly loss: number;
	/** For a chance that they did nothing about: the last round in which they went on missing it. */
	readonly untilRound?: number;
};

/** What the player's own moves in an auction cost, whatever the others bid: letting the deed go to it, and their last word. */
function* lossAtAuction(matter: Matter): Work<number> {
	const {game, player, from, to} = matter;
	const has = (cursor: number, ...kinds: string[]): boolean =>
		game.steps[cursor].events.some(event => kinds.includes(event.kind) && 'player' in event && event.player === player);
	const cursors = range(from + 1, to + 1);
	const moves = [cursors.find(at => has(at, 'declined')), cursors.findLast(at => has(at, 'bid', 'withdrew'))];
	let loss = 0;
	for (const at of moves.filter(move => move !== undefined))
		loss += Math.max(0, leadOf(yield* soundCourse(matter, at - 1), yield* soundCourse(matter, at)));
	return loss;
}

export function* judge(matter: Matter): Work<Judgement> {
	const {player, from} = matter;
	const played = playedCourse(matter);
	const better = yield* soundCourse(matter);
	const idle = yield* idleCourse(matter);
	const shortfall = Math.max(0, leadOf(better, played));
	const isAuction = played.events.some(({kind}) => kind === 'bid' || kind === 'withdrew');
	const own = isAuction ? yield* lossAtAuction(matter) : shortfall;
	// A rival's bad price earns the player no more than a sound one would have.
	const isWithRival = isAuction || played.events.some(({kind}) => kind === 'traded');
	const gain = isWithRival ? leadOf(better, idle) - own : leadOf(played, idle);
	return {player, from, played, better, gain: Math.max(0, gain), loss: Math.min(shortfall, own)};
}

/** What a course of business comes to: trading, or else building on a certain set, or else lifting mortgages. */
export function topicOf(board: Board, {events}: Course): string | undefined {
	if (events.some(({kind}) => kind === 'traded')) return 'trade';
	const building = events.find(event => event.kind === 'built');
	if (building) return `build ${deedAt(board, building.space).set[0]}`;
	return events.some(({kind}) => kind === 'lifted') ? 'lift' : undefined;
}

/** The chance that the player did less about than the expert would have, at the end of a turn. */
function missedTopic({board, steps}: GameRecord, {from, played, better, loss}: Judgement): string | undefined {
	const works = ({events}: Course): number => events.filter(({kind}) => kind === 'built' || kind === 'lifted').length;
	if (loss === 0 || steps[from].state.prompt.kind !== 'end' || topicOf(board, played) === 'trade') return undefined;
	const topic = topicOf(board, better);
	return topic === 'trade' || works(better) > works(played) ? topic : undefined;
}

/** A chance that comes back within so many rounds is the same one. A trade that waits for as long is charged in full. */
const PATIENCE = 3;

function asOne({steps}: GameRecord, topic: string, run: readonly Judgement[]): Judgement {
	const [round, untilRound] = [run[0], run[run.length - 1]].map(({from}) => steps[from].state.round);
	const largest = run.reduce((most, {loss}) => Math.max(most, loss), 0);
	// Each turn without houses costs its own rent. A trade can be made only once, and is as good a turn later.
	const loss =
		topic === 'trade' ? largest * Math.min(1, (untilRound - round) / PATIENCE) : sumBy(run, each => each.loss);
	// It is told at the first turn when it was plain to see.
	const told = run.find(each => each.loss >= largest / 2) ?? run[0];
	return {...told, gain: sumBy(run, ({gain}) => gain), loss, untilRound};
}

/** One player's judgements, with a chance that was missed turn after turn as one. */
export function mergeDelays(game: GameRecord, judgements: readonly Judgement[]): Judgement[] {
	const roundOf = ({from}: Judgement): number => game.steps[from].state.round;
	const others: Judgement[] = [];
	const runs: Array<{readonly topic: string; readonly run: Judgement[]}> = [];
	for (const judgement of judgements) {
		const topic = missedTopic(game, judgement);
		const run = runs.findLast(each => each.topic === topic)?.run;
		if (topic === undefined) others.push(judgement);
		else if (run && roundOf(judgement) - roundOf(run[run.length - 1]) <= PATIENCE) run.push(judgement);
		else runs.push({topic, run: [judgement]});
	}

	return [...others, ...runs.map(({topic, run}) => asOne(game, topic, run))];
}
