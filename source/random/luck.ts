import {DIE_FACES, type Chance} from '../engine/index.ts';
import {deriveSeed, Stream} from './stream.ts';

/** What decides every roll of one game. */
export type Fate = {readonly seed: number; readonly dice: readonly number[]};

/** How many numbers each of a game's streams has given. */
export type Drawn = readonly number[];

const DICE = 0;
const WHIMS = -2;

/** A game's chance: the scripted die faces first, and then seeded ones. */
export class Luck implements Chance {
	readonly #seed: number;
	readonly #script: readonly number[];
	readonly #dice: Stream;

	constructor(fate: Fate, drawn: Drawn = []) {
		this.#seed = fate.seed;
		this.#script = fate.dice;
		this.#dice = new Stream(deriveSeed(fate.seed, DICE), drawn[DICE]);
	}

	get drawn(): Drawn {
		return [this.#dice.drawn];
	}

	/** A bot's own randomness for one moment of the game. Drawing on it disturbs nothing else. */
	whims(moment: number): Stream {
		return new Stream(deriveSeed(deriveSeed(this.#seed, WHIMS), moment));
	}

	die(): number {
		const index = this.#dice.drawn;
		const face = this.#dice.below(DIE_FACES) + 1;
		return index < this.#script.length ? this.#script[index] : face;
	}
}
