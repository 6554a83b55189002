import {randomUUID} from 'node:crypto';
import * as v from 'valibot';
import type {RawData, WebSocket} from 'ws';
import {Allowance} from '../../base/allowance.ts';
import {HEARTBEAT_MILLISECONDS, type Disconnection, type HostMessage, type PageMessage} from '../../web/protocol.ts';
import {NET_LIMITS} from '../limits.ts';
import type {Link} from '../remote-device.ts';

const SIZE = {width: v.number(), height: v.number()};

const PAGE_MESSAGE = v.pipe(
	v.string(),
	v.parseJson(),
	v.variant('kind', [
		v.strictObject({kind: v.literal('hello'), code: v.string(), page: v.string(), isRetry: v.boolean(), ...SIZE}),
		v.strictObject({kind: v.literal('keys'), text: v.string()}),
		v.strictObject({kind: v.literal('size'), ...SIZE}),
		v.strictObject({kind: v.literal('probe')}),
	]),
);

/** There is none for anything that the page would not have sent. */
function readPageMessage(text: string): PageMessage | undefined {
	const result = v.safeParse(PAGE_MESSAGE, text);
	return result.success ? result.output : undefined;
}

/** Each so many bytes count as one more message. */
const BYTES_FOR_ONE = 64;

/** A page's WebSocket. It passes on only valid messages, and is cut off if it floods or falls silent. */
export class PageSocket implements Link {
	readonly #socket: WebSocket;
	readonly #traffic = new Allowance(NET_LIMITS.messages);
	/** What the pong must echo. A peer that has stopped reading cannot know it. */
	#awaitedPong: string | undefined;

	constructor(socket: WebSocket, onMessage: (message: PageMessage) => void) {
		this.#socket = socket;
		const heartbeat = setInterval(() => this.#beat(), HEARTBEAT_MILLISECONDS).unref();
		this.onClose(() => clearInterval(heartbeat));
		// ws closes the connection itself after an error, but would throw one that nobody listens for.
		socket.on('error', () => {});
		socket.on('ping', data => {
			if (this.#admits(data)) socket.pong(data);
		});
		socket.on('pong', data => {
			if (this.#admits(data) && data.toString() === this.#awaitedPong) this.#awaitedPong = undefined;
		});
		socket.on('message', (data: RawData, isBinary) => {
			if (!Buffer.isBuffer(data) || !this.#admits(data)) return;
			const message = isBinary ? undefined : readPageMessage(data.toString());
			if (message) onMessage(message);
			else this.cutOff();
		});
	}

	get isOpen(): boolean {
		return this.#socket.readyState === this.#socket.OPEN;
	}

	onClose(leave: () => void): void {
		this.#socket.once('close', leave);
	}

	readonly write: Link['write'] = (text, onSent) => this.#socket.send(text, {binary: true}, () => onSent());

	tell(message: HostMessage): void {
		if (this.isOpen) this.#socket.send(JSON.stringify(message));
	}

	end(ending: Disconnection, words: string): void {
		this.tell({kind: 'ended', ending, words});
		this.#socket.close(1000);
	}

	cutOff(): void {
		this.#socket.terminate();
	}

	/** ws goes on handing over what it has already read, even after the connection is closed. */
	#admits(data: Buffer): boolean {
		if (!this.#traffic.take(1 + data.length / BYTES_FOR_ONE)) this.cutOff();
		return this.isOpen;
	}

	#beat(): void {
		if (this.#awaitedPong !== undefined) return this.cutOff();
		this.#awaitedPong = randomUUID();
		this.#socket.ping(this.#awaitedPong);
		this.tell({kind: 'alive'});
	}
}
