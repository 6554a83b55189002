import {splitKeys, type KeyName} from './keys.ts';

export type Key = {
	readonly name: KeyName;
	/** Whether this Enter comes from a key that is being held down. Only a wary keyboard says so. */
	readonly isHeld: boolean;
};

/** How long to wait for the rest of a sequence, which tells the Escape key from the start of one. */
const ESCAPE_WAIT = 40;
const SEQUENCE_WAIT = 500;
/** Keyboards repeat a held key after a pause of up to this long, and then more often than this. */
const REPEAT_PAUSE = 750;
const REPEAT_GAP = 100;

type Arrival = {readonly name: KeyName; readonly at: number};

/** Turns a stream of input into keys, and hands them over one at a time with a turn of the event loop between. */
export class Keyboard {
	readonly #deliver: (key: Key) => void;
	readonly #queue: Arrival[] = [];
	#last: Arrival | undefined;
	#isWary = false;
	#isPaused = false;
	#rest = '';
	#restTimer: NodeJS.Timeout | undefined;
	#cancelDelivery: (() => void) | undefined;

	constructor(deliver: (key: Key) => void) {
		this.#deliver = deliver;
	}

	/** Whether to look out for a held Enter. That briefly delays an Enter that closely follows another. */
	beWary(isWary: boolean): void {
		this.#isWary = isWary;
	}

	receive(input: string): void {
		clearTimeout(this.#restTimer);
		const {keys, rest} = splitKeys(this.#rest + input);
		this.#rest = rest;
		this.#enqueue(keys);
		if (rest === '') return;
		const isEscape = rest.length === 1;
		this.#restTimer = setTimeout(
			() => {
				this.#rest = '';
				if (isEscape) this.#enqueue(['escape']);
			},
			isEscape ? ESCAPE_WAIT : SEQUENCE_WAIT,
		);
	}

	/** Keys still queue up meanwhile. */
	pause(): void {
		this.#isPaused = true;
		this.#cancelDelivery?.();
		this.#cancelDelivery = undefined;
	}

	resume(): void {
		this.#isPaused = false;
		this.#schedule();
	}

	#enqueue(keys: readonly KeyName[]): void {
		const at = performance.now();
		for (const name of keys) this.#queue.push({name, at});
		this.#schedule();
	}

	#schedule(): void {
		if (this.#isPaused || this.#cancelDelivery || this.#queue.length === 0) return;
		const [next] = this.#queue;
		const gap = this.#enterGap(this.#last, next);
		// The first repeat looks like a fresh press, and only the next one gives it away.
		if (gap >= REPEAT_GAP && gap < REPEAT_PAUSE && this.#queue.length === 1) {
			const timer = setTimeout(() => this.#deliverNext(), next.at + REPEAT_GAP - performance.now());
			this.#cancelDelivery = () => clearTimeout(timer);
		} else {
			const immediate = setImmediate(() => this.#deliverNext());
			this.#cancelDelivery = () => clearImmediate(immediate);
		}
	}

	#deliverNext(): void {
		this.#cancelDelivery = undefined;
		const arrival = this.#queue.shift();
		if (!arrival) return;
		const gap = this.#enterGap(this.#last, arrival);
		const isHeld = gap < REPEAT_GAP || (gap < REPEAT_PAUSE && this.#enterGap(arrival, this.#queue[0]) < REPEAT_GAP);
		this.#last = arrival;
		this.#deliver({name: arrival.name, isHeld});
		this.#schedule();
	}

	#enterGap(first: Arrival | undefined, second: Arrival | undefined): number {
		return this.#isWary && first?.name === 'enter' && second?.name === 'enter' ? second.at - first.at : Infinity;
	}
}
