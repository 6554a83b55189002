import {generate} from 'json-merge-patch';
import type {Visit} from '../../table/room/room-view.ts';
import type {BoardPicture, GuestPicture, Trail} from '../../web/pictures/picture.ts';
import type {Request} from '../../web/protocol.ts';
import {BrowserSession} from '../../web/session.ts';
import {NET_LIMITS} from '../limits.ts';
import {Workload} from '../throttle.ts';
import type {PageSocket} from './page-socket.ts';

/** A guest's page, kept in step with its session. Whatever they send or fail to read, they cost the host only so much. */
export class RemotePage {
	readonly #socket: PageSocket;
	readonly #session: BrowserSession;
	readonly #onFailure: (error: unknown) => void;
	readonly #workload = new Workload();
	readonly #waiting: Request[] = [];
	#sent: {readonly board?: BoardPicture; readonly picture: Partial<GuestPicture>} = {picture: {}};
	#isStale = true;
	#isClosed = false;
	#sending: NodeJS.Immediate | undefined;
	#resting: NodeJS.Timeout | undefined;

	constructor(socket: PageSocket, visit: Visit, trail: Trail, onFailure: (error: unknown) => void) {
		[this.#socket, this.#onFailure] = [socket, onFailure];
		const began = performance.now();
		this.#session = new BrowserSession(visit, trail, {onChange: this.#changed, onFailure});
		this.#workload.charge(performance.now() - began);
		this.#changed();
	}

	receive(request: Request): void {
		if (this.#waiting.push(request) > NET_LIMITS.waitingRequests) this.#socket.cutOff();
		else if (!this.#resting) this.#work();
	}

	close(): void {
		this.#isClosed = true;
		clearImmediate(this.#sending);
		clearTimeout(this.#resting);
		this.#session.close();
	}

	/** One change is often several, and they make one picture. */
	readonly #changed = (): void => {
		this.#isStale = true;
		this.#sendSoon();
	};

	readonly #sendSoon = (): void => {
		if (!this.#isStale || this.#isClosed) return;
		this.#sending ??= setImmediate(() => {
			this.#sending = undefined;
			this.#guarded(() => this.#send());
		});
	};

	/** Whoever made a change is answered before anyone else is told of it. */
	#work(): void {
		while (this.#waiting.length > 0 && this.#workload.rest === 0 && !this.#isClosed) {
			const began = performance.now();
			const [request] = this.#waiting.splice(0, 1);
			this.#guarded(() => {
				this.#session.take(request);
				this.#isStale = true;
				this.#send();
			});
			this.#workload.charge(performance.now() - began);
		}

		const mustRest = this.#waiting.length > 0 && !this.#isClosed;
		this.#resting = mustRest ? setTimeout(() => this.#work(), this.#workload.rest) : undefined;
	}

	/** A guest who has stopped reading is sent nothing more, and gets one patch for it all when they have caught up. */
	#send(): void {
		if (!this.#isStale || this.#isClosed || this.#socket.isBehind) return;
		// As the page has it, without what is undefined.
		const picture = JSON.parse(JSON.stringify(this.#session.picture())) as GuestPicture;
		const {board} = this.#session;
		const patch = generate(this.#sent.picture, picture);
		if (board !== this.#sent.board) this.#socket.tell({kind: 'board', board}, this.#sendSoon);
		if (patch) this.#socket.tell({kind: 'picture', patch}, this.#sendSoon);
		[this.#sent, this.#isStale] = [{board, picture}, false];
	}

	#guarded(work: () => void): void {
		try {
			work();
		} catch (error) {
			this.#onFailure(error);
		}
	}
}
