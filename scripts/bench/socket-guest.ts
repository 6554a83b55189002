import {once} from 'node:events';
import type {Socket} from 'node:net';
import {apply} from 'json-merge-patch';
import {WebSocket} from 'ws';
import type {GuestPicture} from '../../source/web/pictures/picture.ts';
import {NO_TRAIL, SOCKET_NAME, type HostMessage, type PageMessage} from '../../source/web/protocol.ts';

/** A browser as the host knows it: it says what the page says and keeps the picture, but draws nothing. */
export class SocketGuest {
	/** Resolves once it has a picture. */
	static async join(origin: string, code: string): Promise<SocketGuest> {
		const guest = new SocketGuest(origin);
		await once(guest.#socket, 'open');
		guest.#send({kind: 'hello', code, page: code, isRetry: false, trail: NO_TRAIL});
		await guest.until(() => guest.picture.dialog !== undefined);
		return guest;
	}

	picture: Partial<GuestPicture> = {};
	readonly #socket: WebSocket;
	#connection: Socket | undefined;
	#requests = 0;

	private constructor(origin: string) {
		this.#socket = new WebSocket(`${origin}/${SOCKET_NAME}`, {origin});
		this.#socket.on('upgrade', ({socket}) => (this.#connection = socket));
		// Hosts are killed on purpose.
		this.#socket.on('error', () => {});
		this.#socket.on('message', (data: Buffer) => {
			const message = JSON.parse(data.toString()) as HostMessage;
			if (message.kind === 'picture') this.picture = apply(this.picture, message.patch) as GuestPicture;
		});
	}

	/** All that has arrived, with the WebSocket's own framing and pings. */
	get bytes(): number {
		return this.#connection?.bytesRead ?? 0;
	}

	/** The choice that Enter would make in a terminal. */
	get usual(): string | undefined {
		return this.picture.dialog?.cursor;
	}

	/** The player whom the table is waiting for. */
	get asked(): number {
		return this.picture.game?.asked ?? 0;
	}

	/** Nothing is asked while a step is being acted out. */
	get isMoving(): boolean {
		return this.picture.dialog?.question === undefined;
	}

	/** Resolves once the host has answered. */
	async choose(id = this.usual): Promise<void> {
		if (!this.picture.dialog || id === undefined) throw new Error('There is nothing to choose.');
		const {screen, step, page} = this.picture.dialog;
		this.#send({kind: 'intent', intent: {kind: 'choose', id}, seen: {screen, step, page}});
		this.#requests++;
		await this.until(() => this.picture.heard === this.#requests);
	}

	/** Cuts to where the game stands. */
	async catchUp(): Promise<void> {
		do await this.choose('skipAnimation');
		while (this.isMoving);
	}

	async until(isSo: () => boolean): Promise<void> {
		while (!isSo()) await once(this.#socket, 'message', {signal: AbortSignal.timeout(30_000)});
	}

	#send(message: PageMessage): void {
		this.#socket.send(JSON.stringify(message));
	}
}
