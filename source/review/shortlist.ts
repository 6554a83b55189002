import {ESTIMATE_ERROR} from '../bots/expert/index.ts';
import {deedAt, type Board, type GameEvent} from '../engine/index.ts';
import type {GameRecord} from '../match/record.ts';
import {sumBy} from '../math/numbers.ts';
import type {Comparison} from './alternative.ts';

const MOST_SUSPECTS = 8;
/** The estimate expects a player to take a chance soon, and so may see no harm in any one turn's delay. */
const LEAST_DELAY_COST = ESTIMATE_ERROR / 4;

/** A decision that may be a mistake. A chance that was missed turn after turn is one suspect, with a topic and a last round. */
export type Suspect = Comparison & {readonly missed?: {readonly topic: string; readonly untilRound: number}};

/** What the player's first deal or building is about: the set that it gathers or improves, or else the deed that it sells. */
function topicOf(board: Board, player: number, events: readonly GameEvent[]): string | undefined {
	const setOf = (space: number): number => deedAt(board, space).set[0] ?? space;
	for (const event of events) {
		if (event.kind === 'built' || event.kind === 'lifted') return `improve ${setOf(event.space)}`;
		if (event.kind !== 'traded') continue;
		const {from, give, get} = event.trade;
		const gained = (from === player ? get : give).deeds.at(0);
		return gained === undefined ? 'sell' : `gather ${setOf(gained)}`;
	}

	return undefined;
}

/** A run of misses is told at the first turn when the chance was plain to see. */
function asOneSuspect({steps}: GameRecord, topic: string, run: readonly Comparison[]): Suspect {
	const largest = run.reduce((most, {gap}) => Math.max(most, gap), 0);
	const told = run.find(({gap}) => gap >= largest / 2) ?? run[0];
	const untilRound = steps[run[run.length - 1].from].state.round;
	return {...told, gap: sumBy(run, ({gap}) => Math.max(LEAST_DELAY_COST, gap)), missed: {topic, untilRound}};
}

/** Of one player's decisions, in the order that they came, those that the estimate likes least. */
export function shortlist(game: GameRecord, comparisons: readonly Comparison[]): Suspect[] {
	const suspects: Suspect[] = [];
	const runs = new Map<string, Comparison[]>();
	const endRuns = (): void => {
		for (const [topic, run] of runs) suspects.push(asOneSuspect(game, topic, run));
		runs.clear();
	};

	for (const comparison of comparisons) {
		const {player, from, played, better} = comparison;
		const {kind} = game.steps[from].state.prompt;
		const isIdle = topicOf(game.board, player, played.events) === undefined;
		const topic = topicOf(game.board, player, better.events);
		if (!isIdle) endRuns();
		if (!isIdle || topic === undefined || (kind !== 'end' && kind !== 'trade')) suspects.push(comparison);
		else runs.set(topic, [...(runs.get(topic) ?? []), comparison]);
	}

	endRuns();
	return suspects
		.filter(({gap}) => gap >= ESTIMATE_ERROR / 2)
		.sort((a, b) => b.gap - a.gap)
		.slice(0, MOST_SUSPECTS);
}
