import type {WebSocket} from 'ws';
import {InputError} from '../../base/errors.ts';
import type {Visit} from '../../table/room/room-view.ts';
import {explainError, PARTINGS} from '../../view/sentences/room.ts';
import type {Disconnection, Hello, PageMessage} from '../../web/protocol.ts';
import {normalCode} from '../gate.ts';
import type {Caller, GuestTerminal, Reception} from '../reception.ts';
import {RemoteDevice} from '../remote-device.ts';
import {PageSocket} from './page-socket.ts';

const XTERM: GuestTerminal = {route: 'browser', colors: 256, glyphs: 'all'};

const WORDS: Record<Exclude<Disconnection, 'refused'>, string> = {
	...PARTINGS,
	unknown: 'That is not the code of this table.',
	busy: 'Too many wrong codes have been tried here, so there is a short wait.',
	crashed: 'Something went wrong with your screen. The game goes on, and your seat is kept.',
};

/** For each visit that a browser is on, the page that it is shown in. */
export type PagesByVisit = Map<Visit, string>;

/** One browser's connection, from its code to its parting. */
export class BrowserGuest {
	readonly #socket: PageSocket;
	readonly #caller: Caller;
	readonly #reception: Reception;
	readonly #pages: PagesByVisit;
	#hasGuessed = false;
	#device: RemoteDevice | undefined;

	constructor(socket: WebSocket, caller: Caller, reception: Reception, pages: PagesByVisit) {
		this.#socket = new PageSocket(socket, message => void this.#hear(message).catch(error => this.#fail(error)));
		this.#caller = caller;
		this.#reception = reception;
		this.#pages = pages;
	}

	async #hear(message: PageMessage): Promise<void> {
		if (message.kind === 'hello') return this.#hasGuessed ? this.#socket.cutOff() : this.#greet(message);
		// The page says nothing more until it has been let in.
		if (!this.#device) return this.#socket.cutOff();
		if (message.kind === 'keys') return this.#device.receive(message.text);
		if (message.kind === 'size') return this.#device.resize(message.width, message.height);
		return this.#socket.tell({kind: 'alive'});
	}

	async #greet(hello: Hello): Promise<void> {
		this.#hasGuessed = true;
		const code = normalCode(hello.code);
		const verdict = await this.#reception.gate.check(this.#caller.address, code);
		if (!this.#socket.isOpen) return;
		if (verdict !== 'known') return this.#end(verdict);
		if (hello.isRetry && this.#isElsewhere(code, hello.page)) return this.#end('replaced');
		const visit = this.#reception.admit(code);
		this.#caller.welcome();
		await this.#stay(visit, hello);
		this.#end(await visit.ended);
	}

	/** A page that was asleep when its guest moved on never heard of it, and must not take the seat back as it wakes. */
	#isElsewhere(code: string, page: string): boolean {
		const isHere = [...this.#pages].some(([visit, other]) => other === page && visit.view().rejoin?.code === code);
		return this.#reception.isPresent(code) && !isHere;
	}

	async #stay(visit: Visit, {page, width, height}: Hello): Promise<void> {
		this.#socket.onClose(visit.leave);
		const {invitation, you} = visit.view();
		this.#socket.tell({kind: 'admitted', table: invitation.code, hasJoined: you !== undefined});
		const stopWatching = this.#tellOwnCode(visit);
		this.#pages.set(visit, page);
		try {
			this.#device = new RemoteDevice(this.#socket, visit);
			this.#device.resize(width, height);
			await this.#reception.showScreen(visit, this.#device, XTERM);
		} finally {
			stopWatching();
			this.#pages.delete(visit);
		}
	}

	/** Sends it as soon as there is one, and again whenever the table's changes. */
	#tellOwnCode(visit: Visit): () => void {
		let table: string | undefined;
		const look = (): void => {
			const {rejoin, invitation} = visit.view();
			if (!rejoin || table === invitation.code) return;
			table = invitation.code;
			this.#socket.tell({kind: 'joined', table, code: rejoin.code});
		};

		look();
		return visit.subscribe(look);
	}

	#end(ending: keyof typeof WORDS): void {
		this.#socket.end(ending, WORDS[ending]);
	}

	/** A crash's own message may name the host's files, so the guest is not told it. */
	#fail(error: unknown): void {
		if (error instanceof InputError) this.#socket.end('refused', explainError(error));
		else this.#end('crashed');
	}
}
