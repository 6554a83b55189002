import {Allowance} from '../room/allowance.ts';
import {NET_LIMITS} from './limits.ts';

/** One guest's share of the host's time. Counting keys is not enough, since some cost a hundred times what others do. */
export class Workload {
	readonly #time = new Allowance(NET_LIMITS.work);

	/** How long the guest's next piece of work must wait, in milliseconds. */
	get rest(): number {
		return this.#time.millisecondsUntil(0);
	}

	/** A very long time is mostly waiting, as when the host was stopped, and is not all charged. */
	charge(milliseconds: number): void {
		this.#time.spend(Math.min(milliseconds, NET_LIMITS.work.burst));
	}
}
