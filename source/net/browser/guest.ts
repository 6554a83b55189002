import type {WebSocket} from 'ws';
import {InputError} from '../../base/errors.ts';
import type {Visit} from '../../table/room/room-view.ts';
import {explainError, PARTINGS} from '../../view/sentences/room.ts';
import type {Disconnection, Hello, PageMessage} from '../../web/protocol.ts';
import {normalCode} from '../gate.ts';
import type {Caller, Reception} from '../reception.ts';
import {PageSocket} from './page-socket.ts';
import {RemotePage} from './remote-page.ts';

const WORDS: Record<Exclude<Disconnection, 'refused'>, string> = {
	...PARTINGS,
	unknown: 'This link is wrong, out of date or cut short. Ask the host to send it again, or type its code here.',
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
	#page: RemotePage | undefined;

	constructor(socket: WebSocket, caller: Caller, reception: Reception, pages: PagesByVisit) {
		this.#socket = new PageSocket(socket, message => void this.#hear(message).catch(error => this.#fail(error)));
		this.#caller = caller;
		this.#reception = reception;
		this.#pages = pages;
	}

	async #hear(message: PageMessage): Promise<void> {
		if (message.kind === 'hello') return this.#hasGuessed ? this.#socket.cutOff() : this.#greet(message);
		// The page says nothing more until it has been let in.
		if (!this.#page) return this.#socket.cutOff();
		return message.kind === 'probe' ? this.#socket.tell({kind: 'alive'}) : this.#page.receive(message);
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

	async #stay(visit: Visit, {page, trail}: Hello): Promise<void> {
		this.#socket.onClose(visit.leave);
		const {invitation, you} = visit.view();
		this.#socket.tell({kind: 'admitted', table: invitation.code, hasJoined: you !== undefined});
		const stopWatching = this.#tellOwnCode(visit);
		this.#pages.set(visit, page);
		try {
			await new Promise((resolve, reject) => {
				this.#page = new RemotePage(this.#socket, visit, trail, reject);
				void visit.ended.then(resolve);
			});
		} catch (error) {
			this.#reception.report(visit, error);
			throw error;
		} finally {
			this.#page?.close();
			visit.leave();
			stopWatching();
			this.#pages.delete(visit);
		}
	}

	/** Sends it as soon as there is one, and again whenever the table's changes. */
	#tellOwnCode(visit: Visit): () => void {
		let table: string | undefined;
		const look = (): void => {
			const {rejoin, invitation, you} = visit.view();
			if (!rejoin || !you || table === invitation.code) return;
			table = invitation.code;
			this.#socket.tell({kind: 'joined', table, code: rejoin.code, name: you.name});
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
