import {DIE_FACES, type RandomSource} from '../engine/index.ts';

/** A source that gives every outcome in turn: run the same rules on it again after each `next`, and they meet each outcome once. */
export class EveryOutcome implements RandomSource {
	readonly #picks: Array<{pick: number; readonly choices: number}> = [];
	#used = 0;

	/** Whether this run has drawn on it yet. */
	get isUsed(): boolean {
		return this.#used > 0;
	}

	/** The probability of this run's outcome. */
	get share(): number {
		return 1 / this.#picks.reduce((ways, {choices}) => ways * choices, 1);
	}

	/** Moves on to the next outcome, as an odometer does, and says whether there is one. */
	next(): boolean {
		this.#used = 0;
		for (let last = this.#picks.at(-1); last; last = this.#picks.at(-1)) {
			if (++last.pick < last.choices) return true;
			this.#picks.pop();
		}

		return false;
	}

	die(): number {
		return this.#pick(DIE_FACES) + 1;
	}

	card(_deck: number, choices: number): number {
		return this.#pick(choices);
	}

	deed(choices: number): number {
		return this.#pick(choices);
	}

	#pick(choices: number): number {
		if (this.#used === this.#picks.length) this.#picks.push({pick: 0, choices});
		return this.#picks[this.#used++].pick;
	}
}
