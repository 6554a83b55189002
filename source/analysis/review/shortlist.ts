import {sumBy} from '../../base/numbers.ts';
import {ESTIMATE_ERROR} from '../../bots/expert/index.ts';
import {deedAt, type Board} from '../../game/engine/index.ts';
import type {GameRecord} from '../../table/match/record.ts';
import type {Comparison, Course} from './alternative.ts';

const MOST_SUSPECTS = 8;
/** The estimate expects a player to take a chance soon, and so may see no harm in any one turn's delay. */
const LEAST_DELAY_COST = ESTIMATE_ERROR / 4;

/** A decision that may be a mistake. */
export type Suspect = Comparison & {
	/** The chance that the player did not make the most of. It is the same from turn to turn, though its terms change. */
	readonly topic?: string;
	/** For a chance that they did nothing about: the last round in which they went on missing it. */
	readonly untilRound?: number;
};

/** What a course of business comes to: building on a certain set, or else trading, or else lifting mortgages. */
function topicOf(board: Board, {events}: Course): string | undefined {
	const building = events.find(event => event.kind === 'built');
	if (building) return `build ${deedAt(board, building.space).set[0] ?? building.space}`;
	return ['traded', 'lifted'].find(kind => events.some(event => event.kind === kind));
}

/** A run of misses is told at the first turn when the chance was plain to see. */
function asOneSuspect({steps}: GameRecord, topic: string, run: readonly Comparison[]): Suspect {
	const largest = run.reduce((most, {gap}) => Math.max(most, gap), 0);
	const told = run.find(({gap}) => gap >= largest / 2) ?? run[0];
	const untilRound = steps[run[run.length - 1].from].state.round;
	return {...told, gap: sumBy(run, ({gap}) => Math.max(LEAST_DELAY_COST, gap)), topic, untilRound};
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
		const {from, played, better} = comparison;
		const {kind} = game.steps[from].state.prompt;
		const isIdle = topicOf(game.board, played) === undefined;
		const topic = topicOf(game.board, better);
		if (!isIdle) endRuns();
		if (isIdle && topic !== undefined && (kind === 'end' || kind === 'trade'))
			runs.set(topic, [...(runs.get(topic) ?? []), comparison]);
		// A trade that was made is a story of its own, whatever could have been done in its place.
		else suspects.push(played.events.some(event => event.kind === 'traded') ? comparison : {...comparison, topic});
	}

	endRuns();
	return suspects
		.filter(({gap}) => gap >= ESTIMATE_ERROR / 2)
		.sort((a, b) => b.gap - a.gap)
		.slice(0, MOST_SUSPECTS);
}
