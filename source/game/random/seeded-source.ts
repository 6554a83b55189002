import {DIE_FACES, type RandomSource} from '../engine/index.ts';
import {deriveSeed, KeyedStream, Stream} from './streams.ts';

/** What decides every roll and every card of one game. Its number could be found from a few rolls, so a hosted game goes by a key. */
export type Seed = {readonly number: number; readonly dice: readonly number[]; readonly key?: string};

/** The next game is a different one, yet as repeatable as this. */
export function nextSeed({number}: Seed): Seed {
	return {number: (number % Number.MAX_SAFE_INTEGER) + 1, dice: []};
}

/** How many numbers each of a game's streams has given. */
export type Drawn = readonly number[];

// Saves depend on these numbers. Each deck has a stream of its own, so that after an undo it still gives the same card.
const [DICE, DEAL, FIRST_DECK] = [0, 1, 2];
const BOTS = -2;

function streamOf({number, key}: Seed, purpose: number, drawn: number): Stream | KeyedStream {
	return key === undefined ? new Stream(deriveSeed(number, purpose), drawn) : new KeyedStream(key, purpose, drawn);
}

/** A game's randomness: the scripted die faces first, and then seeded ones. */
export class SeededSource implements RandomSource {
	readonly #seed: Seed;
	readonly #dice: Stream | KeyedStream;
	readonly #drawn: number[];

	constructor(seed: Seed, drawn: Drawn = [0]) {
		this.#seed = seed;
		this.#dice = streamOf(seed, DICE, drawn[DICE]);
		this.#drawn = [...drawn];
	}

	get drawn(): Drawn {
		return this.#drawn.with(DICE, this.#dice.drawn);
	}

	die(): number {
		const script = this.#seed.dice;
		const index = this.#dice.drawn;
		const face = this.#dice.below(DIE_FACES) + 1;
		return index < script.length ? script[index] : face;
	}

	card(deck: number, choices: number): number {
		return this.#draw(FIRST_DECK + deck, choices);
	}

	deed(choices: number): number {
		return this.#draw(DEAL, choices);
	}

	/** A bot's own randomness for one moment of the game. Drawing on it disturbs nothing else. */
	botStream(moment: number): Stream {
		return new Stream(deriveSeed(deriveSeed(this.#seed.number, BOTS), moment));
	}

	#draw(stream: number, choices: number): number {
		while (this.#drawn.length <= stream) this.#drawn.push(0);
		return streamOf(this.#seed, stream, this.#drawn[stream]++).below(choices);
	}
}
