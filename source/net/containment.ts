import type {EventEmitter} from 'node:events';
import type {Duplex} from 'node:stream';

/** A socket emits this with the error that has ended it. */
export const FAULT = 'fault';

function fail(socket: Duplex, error: unknown): void {
	socket.destroy();
	socket.emit(FAULT, error);
}

/** Does work for one connection. If it throws or rejects, that connection ends and the host goes on. */
export function contained(socket: Duplex, work: () => unknown): void {
	try {
		const result = work();
		if (result instanceof Promise) result.catch((error: unknown) => fail(socket, error));
	} catch (error) {
		fail(socket, error);
	}
}

/**
 * Makes every listener of the emitter run contained, whether it is ours or a library's.
 * Each runs by itself, so that one which throws at `close` cannot keep a later one from giving up the guest's seat.
 */
export function contain<Emitter extends EventEmitter>(socket: Duplex, emitter: Emitter): Emitter {
	emitter.emit = (event: string | symbol, ...values: unknown[]): boolean => {
		const listeners = emitter.rawListeners(event);
		if (event === 'error' && listeners.length === 0) fail(socket, values[0]);
		for (const listener of listeners) contained(socket, () => Reflect.apply(listener, emitter, values));
		return listeners.length > 0;
	};

	return emitter;
}
