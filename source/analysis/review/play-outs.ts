import {botOf, factsOf, pass} from '../../bots/index.ts';
import {apply, type Board, type RandomSource, type State} from '../../game/engine/index.ts';
import {SeededSource} from '../../game/random/seeded-source.ts';
import {deriveSeed} from '../../game/random/streams.ts';
import type {GameRecord} from '../../table/match/record.ts';
import {chancesOnceSettled} from './chances.ts';
import {isClear, rehearse, verdictOn, type Levels, type Pair, type Verdict} from './rehearsal.ts';
import type {Suspect} from './shortlist.ts';
import type {Work} from './work.ts';

const BATCH = 50;
const MOST_PAIRS = 300;
/** Long enough for a choice to show what it is worth, and short enough that later luck does not drown it. */
const ROUNDS = 10;
/** A chance that was missed for longer than this is charged for only so many rounds. */
const MOST_IDLE_ROUNDS = 20;

type Terms = {
	readonly board: Board;
	readonly levels: Levels;
	readonly player: number;
	readonly lastRound: number;
	/** Whether the course ended with the dice in the player's hand, so that nothing more may be done before the roll. */
	readonly rollsFirst: boolean;
};

/** Each player has dice of their own, so that one roll more or less does not put two play-outs out of step. */
function diceByPlayer(seed: number, mover: () => number): RandomSource {
	const sources: SeededSource[] = [];
	const own = (): SeededSource =>
		(sources[mover()] ??= new SeededSource({number: deriveSeed(seed, mover()), dice: []}));
	return {die: () => own().die(), card: (deck, choices) => own().card(deck, choices), deed: count => own().deed(count)};
}

/** The hard bot plays on for people and for the expert, which would take a hundred times as long. */
function playOut(
	{board, levels, player, lastRound, rollsFirst}: Terms,
	from: State,
	idleUntil: number,
	seed: number,
): number {
	const rehearsal = rehearse(
		{board, state: from},
		diceByPlayer(seed, () => state.mover),
	);
	const {draft, situation} = rehearsal;
	const state: State = draft.state;
	const bots = levels.map(level => botOf(level && level !== 'expert' ? level : 'hard'));
	if (rollsFirst && state.prompt.kind === 'roll' && state.prompt.player === player)
		apply(draft, {kind: 'roll', player});
	while (state.prompt.kind !== 'over' && state.round <= lastRound) {
		const {kind, player: asked} = state.prompt;
		const isIdle = asked === player && state.round <= idleUntil && (kind === 'end' || kind === 'trade');
		apply(draft, isIdle ? pass(asked) : bots[asked].decide(situation).action);
	}

	return chancesOnceSettled(rehearsal)[player];
}

/** A bot works out the road ahead of a space when it first stands there. Left to the first play-out, that would hold up keys. */
function* surveyRoads(board: Board): Work<void> {
	for (const space of board.spaces.keys()) {
		factsOf(board).roadFrom(space);
		yield 0;
	}
}

/** Plays on from both courses with the same dice. A player who missed a chance goes on missing it for as long as they did. */
export function* playBothOut({board, steps}: GameRecord, levels: Levels, suspect: Suspect): Work<Verdict> {
	const {player, from, untilRound = 0} = suspect;
	const {round, prompt} = steps[from].state;
	const idleUntil = Math.min(untilRound, round + MOST_IDLE_ROUNDS);
	const lastRound = Math.max(round + ROUNDS, idleUntil);
	const terms = {board, levels, player, lastRound, rollsFirst: prompt.kind === 'roll'};
	yield* surveyRoads(board);
	const pairs: Pair[] = [];
	while (pairs.length < MOST_PAIRS) {
		const seed = deriveSeed(from, pairs.length);
		pairs.push({
			played: playOut(terms, suspect.played.state, idleUntil, seed),
			better: playOut(terms, suspect.better.state, 0, seed),
		});
		yield pairs.length / MOST_PAIRS;
		if (pairs.length % BATCH === 0 && isClear(verdictOn(pairs))) break;
	}

	return verdictOn(pairs);
}
