export type Rate = {readonly burst: number; readonly eachSecond: number};

/** A token bucket: so much at once, and then so much a second. */
export class Allowance {
	readonly #rate: Rate;
	#left: number;
	#countedAt = performance.now();

	constructor(rate: Rate) {
		this.#rate = rate;
		this.#left = rate.burst;
	}

	get isFull(): boolean {
		return this.#count() === this.#rate.burst;
	}

	/** Spends the amount, if there is that much. */
	take(amount = 1): boolean {
		if (this.#count() < amount) return false;
		this.#left -= amount;
		return true;
	}

	/** How long until the amount could be spent. */
	millisecondsUntil(amount = 1): number {
		return Math.max(0, ((amount - this.#count()) / this.#rate.eachSecond) * 1000);
	}

	/** Spends the amount even on credit, or with a negative one gives it back. */
	spend(amount: number): void {
		this.#left = Math.min(this.#rate.burst, this.#count() - amount);
	}

	#count(): number {
		const now = performance.now();
		this.#left = Math.min(this.#rate.burst, this.#left + ((now - this.#countedAt) / 1000) * this.#rate.eachSecond);
		this.#countedAt = now;
		return this.#left;
	}
}
