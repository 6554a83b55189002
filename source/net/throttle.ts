import type {Socket} from 'node:net';
import {Allowance} from '../room/allowance.ts';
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
