import type {Socket} from 'node:net';
import {Allowance} from '../base/allowance.ts';
import {NET_LIMITS} from './limits.ts';

/** Reads a socket only so fast, so that a flood waits at its sender and is never deciphered or parsed in bulk. */
export function throttle(socket: Socket): void {
	const bytes = new Allowance(NET_LIMITS.bytes);
	let timer: NodeJS.Timeout | undefined;
	socket.on('close', () => clearTimeout(timer));
	socket.on('data', ({length}: Buffer) => {
		// Both protocols answer pings by themselves, whether or not the answers are read.
		if (socket.writableLength > NET_LIMITS.unread) return void socket.destroy();
		bytes.spend(length);
		const wait = bytes.millisecondsUntil(0);
		if (wait === 0) return;
		socket.pause();
		clearTimeout(timer);
		timer = setTimeout(() => socket.resume(), wait);
	});
}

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
