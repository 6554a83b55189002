import {KeyReader} from './key-reader.ts';
import {ClickReader, type KeyName, type Keystroke} from './keys.ts';

export type Key = Keystroke & {
	/** Whether this Enter comes from a key that is being held down. Only a wary keyboard says so. */
	readonly isHeld: boolean;
};

/** Keyboards repeat a held key after a pause of up to this long, and then more often than this. */
const REPEAT_PAUSE = 750;
const REPEAT_GAP = 100;

/** For a keyboard that shares the process with others. */
export type KeyLimits = {
	/** Whether one more key may join so many that are waiting. Those that may not are dropped. */
	readonly admits: (waiting: number) => boolean;
	/** Hears how long a key took, and gives how long to rest before the next, in milliseconds. */
	readonly restAfter: (milliseconds: number) => number;
};

const NO_LIMITS: KeyLimits = {admits: () => true, restAfter: () => 0};

type Arrival = {readonly key: Keystroke; readonly at: number};

/** Hands keys over one at a time, with a turn of the event loop between. */
export class Keyboard {
	readonly #deliver: (key: Key) => void;
	readonly #limits: KeyLimits;
	readonly #reader = new KeyReader(keys => this.#enqueue(keys));
	readonly #clicks = new ClickReader();
	readonly #queue: Arrival[] = [];
	readonly #onDrained: Array<() => void> = [];
	#last: Arrival | undefined;
	#restsUntil = 0;
	#isDelivering = false;
	#isWary = false;
	#isPaused = false;
	#cancelDelivery: (() => void) | undefined;

	constructor(deliver: (key: Key) => void, limits = NO_LIMITS) {
		this.#deliver = deliver;
		this.#limits = limits;
	}

	/** Whether it is a guest's. */
	get isLimited(): boolean {
		return this.#limits !== NO_LIMITS;
	}

	/** Whether what is happening now is the doing of one of its keys. */
	get isDelivering(): boolean {
		return this.#isDelivering;
	}

	/** Whether to look out for a held Enter. That briefly delays an Enter that closely follows another. */
	beWary(isWary: boolean): void {
		this.#isWary = isWary;
	}

	receive(input: string): void {
		this.#reader.receive(input);
	}

	/** Presses a key on behalf of the click being handled, and so ahead of all that came after that click. */
	press(name: KeyName): void {
		this.#queue.unshift({key: {name, text: ''}, at: performance.now()});
		this.#schedule();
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

	close(): void {
		this.pause();
		this.#reader.stop();
	}

	/** Resolves once every key so far has been handled, with any work that it started. */
	async drained(): Promise<void> {
		return new Promise(resolve => {
			this.#onDrained.push(resolve);
			this.#schedule();
		});
	}

	#enqueue(keys: readonly Keystroke[]): void {
		const at = performance.now();
		for (const key of keys.flatMap(read => this.#clicks.read(read, at) ?? [])) {
			// It waits for nothing, since whatever is ahead of it may be what it is meant to stop.
			if (key.name === 'ctrl-c') this.#deliver({...key, isHeld: false});
			else if (this.#limits.admits(this.#queue.length)) this.#queue.push({key, at});
		}

		this.#schedule();
	}

	#schedule(): void {
		if (this.#isPaused || this.#cancelDelivery) return;
		const next = this.#queue.at(0);
		if (!next) return this.#onDrained.splice(0).forEach(resolve => resolve());
		const gap = this.#enterGap(this.#last, next);
		// The first repeat looks like a fresh press, and only the next one gives it away.
		const mayBeRepeat = gap >= REPEAT_GAP && gap < REPEAT_PAUSE && this.#queue.length === 1;
		const wait = Math.max(this.#restsUntil, mayBeRepeat ? next.at + REPEAT_GAP : 0) - performance.now();
		if (wait > 0) {
			const timer = setTimeout(() => this.#deliverNext(), wait);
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
		const began = performance.now();
		this.#isDelivering = true;
		this.#deliver({...arrival.key, isHeld});
		this.#isDelivering = false;
		const ended = performance.now();
		this.#restsUntil = ended + this.#limits.restAfter(ended - began);
		this.#schedule();
	}

	#enterGap(first: Arrival | undefined, second: Arrival | undefined): number {
		return this.#isWary && first?.key.name === 'enter' && second?.key.name === 'enter'
			? second.at - first.at
			: Infinity;
	}
}
