import {validate} from '../../board/validate.ts';
import {botOf, situationIn, type Bot, type Situation} from '../../bots/index.ts';
import {
	apply,
	begin,
	copyState,
	createState,
	type Cause,
	type Game,
	type Ledger,
	type MutableGame,
} from '../../game/engine/index.ts';
import {SeededSource} from '../../game/random/seeded-source.ts';
import {deriveSeed} from '../../game/random/streams.ts';
import {timed} from './seconds.ts';
import {emptyTally, lengthStep, MOST_ROUNDS, WIN, type Entrant, type Simulation, type Tally} from './tally.ts';

export class PropertyLedger implements Ledger {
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
function playOut(game: MutableGame, situation: Situation, bots: readonly Bot[], lastRound: number): void {
	const {state} = game;
	while (state.prompt.kind !== 'over' && state.round <= lastRound)
		apply(game, bots[state.prompt.player].decide(situation).action);
}

const NONE: readonly number[] = [];

/** Which of so many players has the seat in the game of this number, from 0. */
export function playerAt(seat: number, number: number, size: number): number {
	return (seat - 1 + number) % size;
}

export function cutOffOf({board, mostRounds}: Simulation<Entrant>): number {
	return Math.min(board.rules.rounds || MOST_ROUNDS, mostRounds ?? Infinity);
}

export function randomFor(seed: number, number: number): SeededSource {
	return new SeededSource({number: deriveSeed(seed, number), dice: NONE});
}

/** Adds the game of this number, which is over or has passed its last round. */
export function countGame(tally: Tally, {board, state}: Game, number: number): void {
	tally.games++;
	if (state.prompt.kind !== 'over') {
		// The turn that has just begun is never played.
		tally.turns += state.turns - 1;
		tally.unfinished++;
		return;
	}

	tally.turns += state.turns;
	tally.lengths[Math.ceil(state.round / lengthStep(board))]++;
	const {winners} = state.prompt;
	for (const seat of winners) {
		tally.seatWins[seat - 1] += WIN / winners.length;
		tally.playerWins[playerAt(seat, number, tally.playerWins.length)] += WIN / winners.length;
	}
}

/** Plays the games numbered from `first` up to `end`. Each depends only on the seed and its number, and the seats rotate with that. */
export function playBatch(simulation: Simulation, first: number, end: number): Tally {
	const {board, levels, seed} = simulation;
	const tally = emptyTally(simulation);
	const size = levels.length;
	const lastRound = cutOffOf(simulation);
	const opening = createState(board, size);
	const ledger = new PropertyLedger(tally);
	const entrants = levels.map(level => (simulation.isTimed ? timed(botOf(level), tally) : botOf(level)));
	const seatings = levels.map((_, number) =>
		opening.cash.map((_cash, seat) => entrants[playerAt(seat + size, number, size)]),
	);

	for (let number = first; number < end; number++) {
		const bots = seatings[number % size];
		const state = copyState(opening);
		const random = randomFor(seed, number);
		const game: MutableGame = {board, state, random, events: undefined, ledger};
		begin(game);
		playOut(
			game,
			situationIn(game, random.botStream(0), player => bots[player]),
			bots,
			lastRound,
		);

		countGame(tally, game, number);
	}

	return tally;
}

export type WorkerSetup<Player extends Entrant> = Omit<Simulation<Player>, 'board'> & {readonly document: string};

/** A cloned board's words would be copies, which are far slower to compare than the engine's own. So it comes as text. */
export function simulationFrom<Player extends Entrant>({document, ...rest}: WorkerSetup<Player>): Simulation<Player> {
	return {...rest, board: validate(JSON.parse(document), {name: '', presets: new Map()}).board};
}
