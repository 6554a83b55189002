import {botOf, factsOf, type Bot, type Situation} from '../bots/index.ts';
import {
	apply,
	begin,
	copyState,
	createState,
	type Cause,
	type Draft,
	type Ledger,
	type Trade,
} from '../engine/index.ts';
import {SeededSource} from '../random/seeded-source.ts';
import {deriveSeed} from '../random/stream.ts';
import {emptyTally, lengthStep, MOST_ROUNDS, WIN, type Simulation, type Tally} from './tally.ts';

class PropertyLedger implements Ledger {
	readonly #tally: Tally;

	constructor(tally: Tally) {
		this.#tally = tally;
	}

	record(_from: number, _to: number, amount: number, cause: Cause, space: number): void {
		if (cause === 'rent') this.#tally.earned[space] += amount;
		else if (cause === 'purchase' || cause === 'building') this.#tally.spent[space] += amount;
	}
}

/** Apart from the batch's own loop, so that it is compiled once and for all, and not while it is running. */
function playOut(game: Draft, situation: Situation, bots: readonly Bot[], lastRound: number): void {
	const {state} = game;
	while (state.prompt.kind !== 'over' && state.round <= lastRound)
		apply(game, bots[state.prompt.player].decide(situation).action);
}

const NONE: readonly number[] = [];

/** Plays the games numbered from `first` up to `end`. Each depends only on the seed and its number, and the seats rotate with that. */
export function playBatch(simulation: Simulation, first: number, end: number): Tally {
	const {board, levels, seed} = simulation;
	const tally = emptyTally(simulation);
	const size = levels.length;
	const lastRound = Math.min(board.rules.rounds || MOST_ROUNDS, simulation.mostRounds ?? Infinity);
	const opening = createState(board, size);
	const facts = factsOf(board);
	const ledger = new PropertyLedger(tally);
	const playerAt = (seat: number, number: number): number => (seat - 1 + number) % size;
	const seatings = levels.map((_, number) =>
		opening.cash.map((_cash, seat) => botOf(levels[playerAt(seat + size, number)])),
	);

	for (let number = first; number < end; number++) {
		const bots = seatings[number % size];
		const state = copyState(opening);
		const random = new SeededSource({number: deriveSeed(seed, number), dice: NONE});
		const game: Draft = {board, state, random, events: undefined, ledger};
		const askPrice = (trade: Trade): Trade | undefined => bots[trade.to].priceToAccept(situation, trade);
		const situation: Situation = {board, state, facts, random: random.botStream(0), muted: NONE, askPrice};
		begin(game);
		playOut(game, situation, bots, lastRound);

		tally.games++;
		if (state.prompt.kind !== 'over') {
			// The turn that has just begun is never played.
			tally.turns += state.turns - 1;
			tally.unfinished++;
			continue;
		}

		tally.turns += state.turns;
		tally.lengths[Math.ceil(state.round / lengthStep(board))]++;
		const {winners} = state.prompt;
		for (const seat of winners) {
			tally.seatWins[seat - 1] += WIN / winners.length;
			tally.playerWins[playerAt(seat, number)] += WIN / winners.length;
		}
	}

	return tally;
}
