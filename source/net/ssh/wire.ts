import type {Socket} from 'node:net';
import type {ServerChannel, Session} from 'ssh2';
import {contain, contained} from '../containment.ts';
import {NET_LIMITS} from '../limits.ts';
import type {Link} from '../remote-device.ts';

/** A client chooses how large our packets are, and at a size of 0 ssh2 would write them for ever. */
const SMALLEST_PACKET = 256;

/** A session's channel, with the socket under it. */
export class Wire implements Link {
	readonly #closed: Promise<void>;
	readonly #channel: ServerChannel;
	readonly #socket: Socket;
	readonly #newline: string;

	constructor(session: Session, channel: ServerChannel, socket: Socket, hasPty: boolean) {
		this.#channel = channel;
		this.#socket = socket;
		// With a pty the guest's terminal is raw, and nothing else would return the cursor.
		this.#newline = hasPty ? '\r\n' : '\n';
		this.#closed = new Promise(resolve => {
			// The channel's own event would wait until all of its input had been read.
			for (const end of [session, socket]) end.once('close', () => resolve());
		});
		for (const stream of [channel, channel.stderr]) contain(socket, stream).on('error', () => this.drop());
		socket.on('data', () => channel.readableLength > NET_LIMITS.unreadInput && this.drop());
		if ((channel.outgoing as {packetSize: number}).packetSize < SMALLEST_PACKET) this.drop();
		channel.setEncoding('utf8');
	}

	/** Calls back when the guest has gone, for whatever reason. */
	onClose(leave: () => void): void {
		contained(this.#socket, () => this.#closed.then(leave));
	}

	/** What the guest sends. Reading it to its end leaves the channel open for the last words. */
	input(): AsyncIterable<string> {
		return this.#channel.iterator({destroyOnReturn: false});
	}

	/** The same, as it arrives. */
	listen(onInput: (input: string) => void, onEnd: () => void): void {
		this.#channel.on('data', onInput).once('end', onEnd);
	}

	/** The channel calls back as soon as the socket has the text, however much is waiting there. */
	readonly write = (text: string, onSent = (): void => {}): void => {
		this.#send('stdout', text, () => {
			if (this.#socket.writableLength > 0 && this.#isOpen)
				this.#socket.write('', () => contained(this.#socket, onSent));
			else onSent();
		});
	};

	/** The text as whole lines for this guest. */
	lines(text: string): string {
		return `${text}\n`.replaceAll('\n', this.#newline);
	}

	/** Says the last words and gives the exit status. A guest who does not take them in time is dropped. */
	end(status: number, words: string, stream: 'stdout' | 'stderr'): void {
		const channel = this.#channel;
		// A client hangs up by itself once its channel has closed, and would report an error if we did so first.
		const timer = setTimeout(() => this.drop(), NET_LIMITS.secondsToPart * 1000).unref();
		this.#socket.once('close', () => clearTimeout(timer));
		const exit = (): void => {
			if (!this.#isOpen) return;
			channel.exit(status);
			channel.end();
		};

		// ssh2 loses its place if both streams wait for the client at once.
		this.write('', () => this.#send(stream, this.lines(words), exit));
	}

	drop(): void {
		this.#socket.destroy();
	}

	/** It is the game, or another guest, that causes most writes, and neither may be thrown this connection's error. */
	#send(stream: 'stdout' | 'stderr', text: string, onTaken: () => void): void {
		const socket = this.#socket;
		if (this.#isOpen) contained(socket, () => this.#channel[stream].write(text, () => contained(socket, onTaken)));
	}

	get #isOpen(): boolean {
		return this.#socket.writable && this.#channel.writable;
	}
}
