import {atlasOf, decide, STYLES, type Style, type View} from '../bots/index.ts';
import {apply, begin, copyState, createState, type Cause, type Draft, type Ledger} from '../engine/index.ts';
import {Luck} from '../random/luck.ts';
import {deriveSeed} from '../random/stream.ts';
import {emptyTally, lengthStep, MOST_ROUNDS, WIN, type Tally, type Trial} from './tally.ts';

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
function playOut(game: Draft, view: View, styles: readonly Style[], lastRound: number): void {
	const {state} = game;
	while (state.prompt.kind !== 'over' && state.round <= lastRound)
		apply(game, decide(view, styles[state.prompt.player]).action);
}

const NONE: readonly number[] = [];

/** Plays the games numbered from `first` up to `end`. Each depends only on the seed and its number, and the seats rotate with that. */
export function playBatch(trial: Trial, first: number, end: number): Tally {
	const {board, levels, seed} = trial;
	const tally = emptyTally(trial);
	const size = levels.length;
	const lastRound = board.rules.rounds || MOST_ROUNDS;
	const opening = createState(board, size);
	const atlas = atlasOf(board);
	const ledger = new PropertyLedger(tally);
	const playerAt = (seat: number, number: number): number => (seat - 1 + number) % size;
	const seatings = levels.map((_, number) =>
		opening.cash.map((_cash, seat) => STYLES[levels[playerAt(seat + size, number)]]),
	);

	for (let number = first; number < end; number++) {
		const styles = seatings[number % size];
		const state = copyState(opening);
		const chance = new Luck({seed: deriveSeed(seed, number), dice: NONE});
		const game: Draft = {board, state, chance, events: undefined, ledger};
		const view: View = {board, state, atlas, whims: chance.whims(0), muted: NONE};
		begin(game);
		playOut(game, view, styles, lastRound);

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
