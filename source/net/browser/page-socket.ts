import {randomUUID} from 'node:crypto';
import * as v from 'valibot';
import type {RawData, WebSocket} from 'ws';
import {Allowance} from '../../base/allowance.ts';
import {TAB_IDS} from '../../web/pictures/picture.ts';
import {
	HEARTBEAT_MILLISECONDS,
	LONGEST_TRAIL,
	type Disconnection,
	type HostMessage,
	type PageMessage,
} from '../../web/protocol.ts';
import {NET_LIMITS} from '../limits.ts';

const INTENT = v.variant('kind', [
	v.strictObject({kind: v.picklist(['choose', 'point']), id: v.string()}),
	v.strictObject({kind: v.literal('set'), id: v.string(), value: v.union([v.string(), v.number(), v.boolean()])}),
	v.strictObject({kind: v.literal('back')}),
]);
const SEEN = v.strictObject({screen: v.number(), step: v.number(), page: v.number()});
const TRAIL = v.strictObject({lastMove: v.number(), intents: v.pipe(v.array(INTENT), v.maxLength(LONGEST_TRAIL))});

const PAGE_MESSAGE = v.pipe(
	v.string(),
	v.parseJson(),
	v.variant('kind', [
		v.strictObject({kind: v.literal('hello'), code: v.string(), page: v.string(), isRetry: v.boolean(), trail: TRAIL}),
		v.strictObject({kind: v.literal('intent'), intent: INTENT, seen: SEEN}),
		v.strictObject({kind: v.literal('key'), key: v.string(), seen: SEEN}),
		v.strictObject({kind: v.literal('tab'), tab: v.picklist(TAB_IDS)}),
		v.strictObject({kind: v.literal('say'), text: v.string()}),
		v.strictObject({kind: v.literal('touch')}),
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
export class PageSocket {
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

	/** Whether the guest has stopped reading. */
	get isBehind(): boolean {
		return this.#socket.bufferedAmount > NET_LIMITS.backlog;
	}

	/** `onSent` hears once the message has left this process. */
	tell(message: HostMessage, onSent?: () => void): void {
		if (this.isOpen) this.#socket.send(JSON.stringify(message), onSent);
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
