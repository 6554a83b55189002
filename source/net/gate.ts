import {Allowance} from '../room/allowance.ts';
import {NET_LIMITS} from './limits.ts';

export type Verdict = 'known' | 'unknown' | 'busy';

/** Checks codes, and slows down guessing. An attempt waits its turn before it is looked at, so a quick answer gives nothing away. */
export class Gate {
	readonly #knows: (code: string) => boolean;
	readonly #everyone = new Allowance(NET_LIMITS.guesses);
	readonly #byAddress = new Map<string, Allowance>();

	constructor(knows: (code: string) => boolean) {
		this.#knows = knows;
	}

	async check(address: string, code: string): Promise<Verdict> {
		for (const [other, allowance] of this.#byAddress) if (allowance.isFull) this.#byAddress.delete(other);
		const own = this.#byAddress.get(address) ?? new Allowance(NET_LIMITS.guessesFromOne);
		const allowances = [own, this.#everyone];
		const delay = Math.max(...allowances.map(allowance => allowance.millisecondsUntil()));
		if (delay > NET_LIMITS.secondsToQueue * 1000) return 'busy';
		this.#byAddress.set(address, own);
		for (const allowance of allowances) allowance.spend(1);
		if (delay > 0) await new Promise(resolve => setTimeout(resolve, delay).unref());
		if (!this.#knows(code)) return 'unknown';
		// Only wrong guesses count.
		for (const allowance of allowances) allowance.spend(-1);
		return 'known';
	}
}
