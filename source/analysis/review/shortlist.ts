import {sumBy} from '../../base/numbers.ts';
import {ESTIMATE_ERROR} from '../../bots/expert/index.ts';
import {botOf, pass, situationIn} from '../../bots/index.ts';
import {
	apply,
	deedAt,
	playersOf,
	type Action,
	type Board,
	type GameEvent,
	type State,
} from '../../game/engine/index.ts';
import {SeededSource} from '../../game/random/seeded-source.ts';
import {eventsBetween, type GameRecord} from '../../table/match/record.ts';
import type {Seat} from '../../table/match/seat.ts';
import {rehearse, settledChances} from './chances.ts';
import {isStillOpen, type PastDecision} from './decisions.ts';
import type {Work} from './work.ts';

/** Advice that hangs on a longer chain of deals than this is more than anyone could be asked to see. */
const MOST_TRADES = 2;

/** By player: the bot that played there, or nothing for a person. */
export type Levels = ReadonlyArray<Seat['bot']>;

/** One way to deal with a matter: what happens, and where that leaves the game before any dice. */
export type Course = {readonly events: readonly GameEvent[]; readonly state: State};

/** A decision beside what the expert would have done, and how much better the estimate finds that. */
type Comparison = PastDecision & {readonly played: Course; readonly better: Course; readonly gap: number};

/** The expert takes the player's place, and the game's own bots answer it. It also bids for the other people, who turn down any offer. */
function* expertsCourse(game: GameRecord, levels: Levels, {player, from}: PastDecision): Work<Course> {
	const opening = game.steps[from].state;
	const events: GameEvent[] = [];
	const dice = new SeededSource({number: from, dice: []});
	const {draft, situation} = rehearse({board: game.board, state: opening}, dice, events);
	// Bots name the prices that they would have named in the game. Nobody knows what a person would have taken, so they get no offers.
	const people = playersOf(opening).filter(seat => !levels[seat]);
	const seated = situationIn(situation, situation.random, seat => levels[seat] && botOf(levels[seat]), people);
	const withoutOffers = {...seated, muted: playersOf(opening)};
	const answer = (): Action => {
		const {prompt} = draft.state;
		const level = levels[prompt.player];
		if (level) return botOf(level).decide(seated).action;
		if (prompt.kind === 'trade' && prompt.player !== player) return pass(prompt.player);
		const trades = events.filter(({kind}) => kind === 'traded').length;
		return botOf('expert').decide(trades < MOST_TRADES ? seated : withoutOffers).action;
	};

	do {
		const action = answer();
		yield 0;
		if (action.kind === 'roll') break;
		apply(draft, action);
	} while (isStillOpen(opening, draft.state));

	return {events, state: draft.state};
}

export function* compareWithExpert(game: GameRecord, levels: Levels, decision: PastDecision): Work<Comparison> {
	const {player, from, to} = decision;
	const played = {events: eventsBetween(game, from, to), state: game.steps[to].state};
	const better = yield* expertsCourse(game, levels, decision);
	const chanceAfter = ({state}: Course): number => settledChances({board: game.board, state})[player];
	return {...decision, played, better, gap: chanceAfter(better) - chanceAfter(played)};
}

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
