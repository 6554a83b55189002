import {setImmediate as nextTurn, setTimeout as wait} from 'node:timers/promises';
import {Allowance} from '../../base/allowance.ts';
import {readLines, type Channel} from '../../lines/session.ts';
import {LONGEST_COMMAND} from '../../lines/words.ts';
import {NET_LIMITS} from '../limits.ts';
import {Workload} from '../throttle.ts';
import {TypedLines} from './typed-lines.ts';
import type {Wire} from './wire.ts';

/** A line mode's two ends. Commands that come too fast wait their turn, and a guest who stops reading is dropped. */
export function lineChannel(wire: Wire, hasPty: boolean): Channel {
	const commands = new Allowance(NET_LIMITS.commands);
	const workload = new Workload();
	let waiting = 0;
	let allSent = Promise.resolve();
	let handedOverAt: number | undefined;

	const send = (text: string): void => {
		const bytes = Buffer.byteLength(text);
		waiting += bytes;
		if (waiting > NET_LIMITS.unread) return wire.drop();
		allSent = new Promise(resolve => {
			wire.write(text, () => {
				waiting -= bytes;
				resolve();
			});
		});
	};

	const typed = hasPty ? new TypedLines(send) : undefined;
	const lines = typed?.read(wire.input()) ?? readLines(wire.input(), LONGEST_COMMAND);
	return {
		async read() {
			// The next line is asked for as soon as the last has been obeyed.
			if (handedOverAt !== undefined) workload.charge(performance.now() - handedOverAt);
			const {value} = await lines.next();
			const rest = Math.max(commands.millisecondsUntil(), workload.rest);
			commands.spend(1);
			await (rest > 0 ? wait(rest, undefined, {ref: false}) : nextTurn());
			await allSent;
			handedOverAt = performance.now();
			return value;
		},
		write: line => send(typed?.around(wire.lines(line)) ?? wire.lines(line)),
	};
}
