import {HEARTBEAT_MILLISECONDS, SOCKET_NAME, type Hello, type HostMessage, type PageMessage} from '../protocol.ts';

/** How long the host may be silent, in milliseconds. */
const PATIENCE = {opening: 8000, open: HEARTBEAT_MILLISECONDS + 10_000, answer: 6000, probed: 4000};

type Listeners = {
	readonly onMessage: (message: HostMessage) => void;
	/** The connection is gone, and the host has not said why. */
	readonly onDrop: () => void;
};

function socketAddress(): URL {
	const address = new URL(SOCKET_NAME, location.href);
	address.protocol = location.protocol === 'https:' ? 'wss:' : 'ws:';
	return address;
}

/** One WebSocket to the host. A browser can take minutes to notice that one is dead, so silence counts as a drop. */
export class Connection {
	readonly #socket = new WebSocket(socketAddress());
	readonly #listening = new AbortController();
	readonly #onDrop: () => void;
	/** Until then the page shows an earlier connection's picture, and an answer to that could fit another question. */
	#hasPicture = false;
	#isWaiting = false;
	#silence: ReturnType<typeof setTimeout> | undefined;

	constructor(hello: Hello, {onMessage, onDrop}: Listeners) {
		const [socket, options] = [this.#socket, {signal: this.#listening.signal}];
		const greet = (): void => {
			socket.send(JSON.stringify(hello));
			this.#expectWithin(PATIENCE.open);
		};

		const receive = ({data}: MessageEvent<string>): void => {
			this.#expectWithin(PATIENCE.open);
			this.#isWaiting = false;
			const message = JSON.parse(data) as HostMessage;
			this.#hasPicture ||= message.kind === 'picture';
			onMessage(message);
		};

		this.#onDrop = onDrop;
		socket.addEventListener('open', greet, options);
		socket.addEventListener('message', receive, options);
		socket.addEventListener('close', () => this.#drop(), options);
		this.#expectWithin(PATIENCE.opening);
	}

	/** Says whether it has gone. Nothing is kept for later, when it could answer another question. */
	send(message: PageMessage): boolean {
		const isOpen = this.#hasPicture && this.#socket.readyState === WebSocket.OPEN;
		if (!isOpen) return false;
		this.#socket.send(JSON.stringify(message));
		// The host answers every message, so a tap that gets no answer soon shows that the connection is dead.
		if (!this.#isWaiting) this.#expectWithin(PATIENCE.answer);
		this.#isWaiting = true;
		return true;
	}

	/** Finds out soon whether the connection has outlived a sleep or a change of network. */
	probe(): void {
		if (this.send({kind: 'probe'})) this.#expectWithin(PATIENCE.probed);
	}

	/** No listener hears anything after this. */
	close(): void {
		clearTimeout(this.#silence);
		this.#listening.abort();
		this.#socket.close();
	}

	#expectWithin(milliseconds: number): void {
		clearTimeout(this.#silence);
		this.#silence = setTimeout(() => this.#drop(), milliseconds);
	}

	#drop(): void {
		this.close();
		this.#onDrop();
	}
}
