import {sumBy} from '../../base/numbers.ts';
import {ESTIMATE_ERROR} from '../../bots/expert/index.ts';
import {botOf, factsOf, pass} from '../../bots/index.ts';
import {apply, type Board, type GameEvent, type RandomSource, type State} from '../../game/engine/index.ts';
import {SeededSource} from '../../game/random/seeded-source.ts';
import {deriveSeed} from '../../game/random/streams.ts';
import type {GameRecord} from '../../table/match/record.ts';
import {chancesOnceSettled, rehearse} from './chances.ts';
import {findDecisions, usedProgram} from './decisions.ts';
import {compareWithExpert, shortlist, type Course, type Levels, type Suspect} from './shortlist.ts';
import {asPart, gather, type Work} from './work.ts';

const BATCH = 50;
const MOST_PAIRS = 300;
/** Long enough for a choice to show what it is worth, and short enough that later luck does not drown it. */
const ROUNDS = 10;
/** A chance that was missed for longer than this is charged for only so many rounds. */
const MOST_IDLE_ROUNDS = 20;

/** A smaller loss than this is never called a mistake. */
export const LEAST_COST = 2 * ESTIMATE_ERROR;

/** A player's chance after the course that they played and after the better one, on the same dice. */
type Pair = {readonly played: number; readonly better: number};

/** The means of many pairs, their difference, and its standard error. */
type Verdict = Pair & {readonly cost: number; readonly error: number};

function verdictOn(pairs: readonly Pair[]): Verdict {
	const played = sumBy(pairs, pair => pair.played) / pairs.length;
	const better = sumBy(pairs, pair => pair.better) / pairs.length;
	const cost = better - played;
	const variance = sumBy(pairs, pair => (pair.better - pair.played - cost) ** 2) / (pairs.length - 1);
	return {played, better, cost, error: Math.sqrt(variance / pairs.length)};
}

function isMistake({cost, error}: Verdict): boolean {
	return cost >= LEAST_COST && cost - 2 * error >= ESTIMATE_ERROR;
}

/** Whether more play-outs are unlikely to change the verdict. It takes more to convict early than to acquit. */
function isClear({cost, error}: Verdict): boolean {
	return cost + 2 * error < LEAST_COST || cost - 4 * error > LEAST_COST;
}

/** Each player has dice of their own, so that one roll more or less does not put two play-outs out of step. */
function diceByPlayer(seed: number, mover: () => number): RandomSource {
	const sources: SeededSource[] = [];
	const own = (): SeededSource =>
		(sources[mover()] ??= new SeededSource({number: deriveSeed(seed, mover()), dice: []}));
	return {die: () => own().die(), card: (deck, choices) => own().card(deck, choices), deed: count => own().deed(count)};
}

/** A bot works out the road ahead of a space when it first stands there. Left to the first play-out, that would hold up keys. */
function* surveyRoads(board: Board): Work<void> {
	for (const space of board.spaces.keys()) {
		factsOf(board).roadFrom(space);
		yield 0;
	}
}

/** Plays on from both courses with the same dice. A player who missed a chance goes on missing it for as long as they did. */
function* playBothOut({board, steps}: GameRecord, levels: Levels, suspect: Suspect): Work<Verdict> {
	const {player, from, untilRound = 0} = suspect;
	const {round, prompt} = steps[from].state;
	const idleUntil = Math.min(untilRound, round + MOST_IDLE_ROUNDS);
	const lastRound = Math.max(round + ROUNDS, idleUntil);
	// The hard bot plays on for people and for the expert, which would take a hundred times as long.
	const bots = levels.map(level => botOf(level && level !== 'expert' ? level : 'hard'));
	const playOut = (course: Course, lastIdleRound: number, seed: number): number => {
		const dice = diceByPlayer(seed, () => state.mover);
		const rehearsal = rehearse({board, state: course.state}, dice);
		const {draft, situation} = rehearsal;
		const state: State = draft.state;
		// A course that ended with the dice in the player's hand leaves nothing more to be done before the roll.
		if (prompt.kind === 'roll' && state.prompt.kind === 'roll' && state.prompt.player === player)
			apply(draft, {kind: 'roll', player});
		while (state.prompt.kind !== 'over' && state.round <= lastRound) {
			const {kind, player: asked} = state.prompt;
			const isIdle = asked === player && state.round <= lastIdleRound && (kind === 'end' || kind === 'trade');
			apply(draft, isIdle ? pass(asked) : bots[asked].decide(situation).action);
		}

		return chancesOnceSettled(rehearsal)[player];
	};

	yield* surveyRoads(board);
	const pairs: Pair[] = [];
	while (pairs.length < MOST_PAIRS) {
		const seed = deriveSeed(from, pairs.length);
		pairs.push({played: playOut(suspect.played, idleUntil, seed), better: playOut(suspect.better, 0, seed)});
		yield pairs.length / MOST_PAIRS;
		if (pairs.length % BATCH === 0 && isClear(verdictOn(pairs))) break;
	}

	return verdictOn(pairs);
}

const MOST_MISTAKES = 3;

/** What a choice led to at once, and the player's chance when it is played out. */
export type Outcome = {readonly events: readonly GameEvent[]; readonly chance: number};

export type Mistake = Pick<Suspect, 'topic' | 'untilRound'> & {
	readonly player: number;
	readonly round: number;
	/** The step at which the choice was still open. */
	readonly cursor: number;
	readonly played: Outcome;
	readonly better: Outcome;
	readonly cost: number;
};

/** A person's costliest decisions, worst first, and how many they made in all. */
export type Report = {readonly player: number; readonly decisions: number; readonly mistakes: readonly Mistake[]};

function* confirm(game: GameRecord, levels: Levels, suspect: Suspect): Work<Mistake | undefined> {
	const {player, from, played, better, topic, untilRound} = suspect;
	const verdict = yield* playBothOut(game, levels, suspect);
	if (!isMistake(verdict)) return undefined;
	return {
		player,
		round: game.steps[from].state.round,
		cursor: from,
		played: {events: played.events, chance: verdict.played},
		better: {events: better.events, chance: verdict.better},
		cost: verdict.cost,
		topic,
		untilRound,
	};
}

/** A chance comes back turn after turn, and may be a trade on one and a trade with building on the next. */
function isSameChance(a: Mistake, b: Mistake): boolean {
	const isAtOnce = a.round <= (b.untilRound ?? 0) && b.round <= (a.untilRound ?? 0);
	return isAtOnce || (a.topic !== undefined && a.topic === b.topic);
}

function costliest(mistakes: readonly Mistake[]): Mistake[] {
	const told: Mistake[] = [];
	for (const mistake of mistakes.toSorted((a, b) => b.cost - a.cost))
		if (!told.some(worse => isSameChance(worse, mistake))) told.push(mistake);
	return told.slice(0, MOST_MISTAKES);
}

/** A report for each seat at which a person decided anything. The estimate shortlists, and play-outs have the last word. */
export function* findMistakes(game: GameRecord): Work<Report[]> {
	const decisions = findDecisions(game);
	const people = [...new Set(decisions.map(({player}) => player))];
	const isBotsAlone = (player: number): boolean => !people.includes(player) && !usedProgram(game, player);
	const levels = [undefined, ...game.seats.map(({bot}, index) => (isBotsAlone(index + 1) ? bot : undefined))];
	return yield* gather(people, function* (player): Work<Report> {
		const own = decisions.filter(decision => decision.player === player);
		const comparing = gather(own, decision => compareWithExpert(game, levels, decision));
		const suspects = shortlist(game, yield* asPart(comparing, 0, 0.4));
		const confirming = gather(suspects, suspect => confirm(game, levels, suspect));
		return {player, decisions: own.length, mistakes: costliest(yield* asPart(confirming, 0.4, 1))};
	});
}
