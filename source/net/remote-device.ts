import {Allowance} from '../base/allowance.ts';
import {clamp} from '../base/numbers.ts';
import type {Visit} from '../table/room/room-view.ts';
import {ENTER, LEAVE, type Device} from '../terminal/device/device.ts';
import type {KeyLimits} from '../terminal/device/keyboard.ts';
import {PASTE_END, PASTE_START} from '../terminal/device/keys.ts';
import {NET_LIMITS} from './limits.ts';
import {Workload} from './throttle.ts';

/** The way to one guest's terminal. */
export type Link = {
	/** Calls back once the text has left this process. */
	readonly write: (text: string, onSent: () => void) => void;
};

const TOO_FAST = 'That was too much typing at once, so some of it was dropped.';

function bounded(size: number, usual: number, most: number): number {
	return Number.isInteger(size) && size > 0 ? clamp(size, 1, most) : usual;
}

/** The mark that says whether what follows the input is inside a paste, if it has one. */
function lastPasteMark(input: string): string {
	const [start, end] = [input.lastIndexOf(PASTE_START), input.lastIndexOf(PASTE_END)];
	return start === end ? '' : start > end ? PASTE_START : PASTE_END;
}

/** A guest's terminal. Whatever they send or fail to read, they cost the host only so much. */
export class RemoteDevice implements Device {
	readonly #link: Link;
	readonly #visit: Visit;
	readonly #characters = new Allowance(NET_LIMITS.characters);
	readonly #workload = new Workload();
	readonly #keys = new Allowance(NET_LIMITS.keys);
	readonly #resizes = new Allowance(NET_LIMITS.resizes);
	#size = {width: 80, height: 24};
	#listeners: {readonly onInput: (input: string) => void; readonly onReset: () => void} | undefined;
	#waiting = 0;
	#hasSkipped = false;
	#repainting: NodeJS.Timeout | undefined;

	constructor(link: Link, visit: Visit) {
		this.#link = link;
		this.#visit = visit;
	}

	/** For what the guest has typed. A paste that is cut short keeps its marks, so that none of it is taken for keys. */
	receive(input: string): void {
		const start = input.slice(0, NET_LIMITS.message);
		const kept = this.#characters.take(start.length) ? start : '';
		const admitted = kept + lastPasteMark(input.slice(kept.length));
		if (kept.length < input.length) this.#visit.warn(TOO_FAST);
		if (admitted === '') return;
		this.#visit.touch();
		this.#listeners?.onInput(admitted);
	}

	/** A burst of changes is drawn once, at the last size. */
	resize(width: number, height: number): void {
		const {window} = NET_LIMITS;
		this.#size = {width: bounded(width, 80, window.width), height: bounded(height, 24, window.height)};
		this.#repaintSoon();
	}

	readonly keyLimits: KeyLimits = {
		admits: waiting => {
			const isAdmitted = waiting < NET_LIMITS.keys.burst && this.#keys.take();
			if (!isAdmitted) this.#visit.warn(TOO_FAST);
			return isAdmitted;
		},
		restAfter: milliseconds => {
			this.#workload.charge(milliseconds);
			return this.#workload.rest;
		},
	};

	readonly size: Device['size'] = () => this.#size;

	/** Frames for a frozen guest are dropped, and they get one whole one when they have caught up. */
	readonly write = (output: string): void => {
		if (!this.#listeners) return;
		this.#hasSkipped ||= this.#waiting > NET_LIMITS.backlog;
		if (this.#hasSkipped) return;
		const bytes = Buffer.byteLength(output);
		this.#waiting += bytes;
		this.#link.write(output, () => {
			this.#waiting -= bytes;
			if (this.#waiting === 0 && this.#hasSkipped) this.#repaintSoon();
		});
	};

	readonly open: Device['open'] = (onInput, onReset) => {
		this.#listeners = {onInput, onReset};
		this.write(ENTER);
	};

	readonly close = (): void => {
		clearTimeout(this.#repainting);
		if (this.#listeners) this.#link.write(LEAVE, () => {});
		this.#listeners = undefined;
	};

	/** There is no shell to go back to for a moment. */
	readonly raise: Device['raise'] = signal => {
		if (signal === 'SIGINT') this.#visit.quit();
	};

	#repaintSoon(): void {
		if (!this.#listeners || this.#repainting) return;
		this.#repainting = setTimeout(
			() => this.#repaint(),
			Math.max(this.#resizes.millisecondsUntil(), this.#workload.rest),
		);
	}

	#repaint(): void {
		const began = performance.now();
		[this.#repainting, this.#hasSkipped] = [undefined, false];
		this.#resizes.spend(1);
		this.#listeners?.onReset();
		this.#workload.charge(performance.now() - began);
	}
}
