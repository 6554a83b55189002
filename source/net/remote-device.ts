import {clamp} from '../math/numbers.ts';
import {Allowance} from '../room/allowance.ts';
import type {Visit} from '../room/room-view.ts';
import {ENTER, LEAVE, type Device} from '../terminal/device.ts';
import {NET_LIMITS} from './limits.ts';

/** The way to one guest's terminal. */
export type Link = {
	/** Calls back once the text has left this process. */
	readonly write: (text: string, onSent: () => void) => void;
};

function bounded(size: number, usual: number, most: number): number {
	return Number.isInteger(size) && size > 0 ? clamp(size, 1, most) : usual;
}

/** A guest's terminal. Whatever they send or fail to read, they cost the host only so much. */
export class RemoteDevice implements Device {
	readonly #link: Link;
	readonly #visit: Visit;
	readonly #keys = new Allowance(NET_LIMITS.keys);
	readonly #resizes = new Allowance(NET_LIMITS.resizes);
	#size = {width: 80, height: 24};
	#listeners: {readonly onInput: (input: string) => void; readonly onReset: () => void} | undefined;
	#waiting = 0;
	#hasSkipped = false;
	#resizing: NodeJS.Timeout | undefined;

	constructor(link: Link, visit: Visit) {
		this.#link = link;
		this.#visit = visit;
	}

	/** For what the guest has typed. */
	receive(input: string): void {
		this.#visit.touch();
		this.#listeners?.onInput(input);
	}

	/** A burst of changes is drawn once, at the last size. */
	resize(width: number, height: number): void {
		const {window} = NET_LIMITS;
		this.#size = {width: bounded(width, 80, window.width), height: bounded(height, 24, window.height)};
		if (!this.#listeners || this.#resizing) return;
		this.#resizing = setTimeout(() => {
			this.#resizing = undefined;
			this.#resizes.spend(1);
			this.#listeners?.onReset();
		}, this.#resizes.millisecondsUntil());
	}

	readonly admitsKey = (): boolean => this.#keys.take();

	readonly size: Device['size'] = () => this.#size;

	/** Frames for a frozen guest are dropped, and they get one whole one when they have caught up. */
	readonly write = (output: string): void => {
		if (!this.#listeners) return;
		this.#hasSkipped ||= this.#waiting > NET_LIMITS.backlog;
		if (this.#hasSkipped) return;
		this.#waiting += output.length;
		this.#link.write(output, () => {
			this.#waiting -= output.length;
			if (this.#waiting > 0 || !this.#hasSkipped) return;
			this.#hasSkipped = false;
			this.#listeners?.onReset();
		});
	};

	readonly open: Device['open'] = (onInput, onReset) => {
		this.#listeners = {onInput, onReset};
		this.write(ENTER);
	};

	readonly close = (): void => {
		clearTimeout(this.#resizing);
		if (this.#listeners) this.#link.write(LEAVE, () => {});
		this.#listeners = undefined;
	};

	/** There is no shell to go back to for a moment. */
	readonly raise: Device['raise'] = signal => {
		if (signal === 'SIGINT') this.#visit.leave();
	};
}
