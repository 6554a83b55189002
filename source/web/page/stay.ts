import type {Disconnection, HostMessage, PageMessage, WindowSize} from '../protocol.ts';
import {Connection} from './connection.ts';
import {hideNotice, showNotice, type NoticeButton} from './notice.ts';
import type {GameScreen} from './screen.ts';

/** A tab's own code comes first, so that two people can play in two tabs. A new tab takes the browser's latest. */
const STORES = ['sessionStorage', 'localStorage'] as const;

/** For a browser that refuses to store anything. It still finds its way back after a drop. */
const remembered = new Map<string, string>();

function inEachStore<Result>(use: (store: Storage) => Result): Result[] {
	return STORES.flatMap(name => {
		try {
			return [use(window[name])];
		} catch {
			return [];
		}
	});
}

function keyFor(table: string): string {
	return `monopoly:${table}`;
}

/** The code that leads back to this guest's seat at the table. */
function ownCodeAt(table: string): string | undefined {
	return remembered.get(table) ?? inEachStore(store => store.getItem(keyFor(table))).find(code => code !== null);
}

function keepOwnCode(table: string, code: string): void {
	remembered.set(table, code);
	inEachStore(store => store.setItem(keyFor(table), code));
}

const RETRY_MILLISECONDS = {first: 250, longest: 5000};
/** A connection that drops sooner than this does not start the waits afresh. */
const STEADY_MILLISECONDS = 5000;
const PAGE_ID = crypto.getRandomValues(new Uint32Array(2)).join('-');

/** This page's stay at a table, through as many connections as it takes. */
export class Stay {
	readonly #screen: GameScreen;
	/** The code in the link, until the host has said which the table's is. */
	#table = '';
	#ownCode: string | undefined;
	#connection: Connection | undefined;
	#admittedAt: number | undefined;
	#hasBeenIn = false;
	#retries = 0;
	#nextTry: number | undefined;

	constructor(screen: GameScreen) {
		this.#screen = screen;
	}

	/** Goes to the table with this code, and to the guest's own seat if this browser has been there before. */
	begin(code: string): void {
		this.#hangUp();
		this.#table = code.trim();
		this.#hasBeenIn = false;
		if (this.#table === '') this.#askForCode('Type the code that the host gave you.');
		else this.#join(ownCodeAt(this.#table));
	}

	send(message: PageMessage): void {
		this.#connection?.send(message);
	}

	/** For when the page is in view again, or the network is back. */
	wake(): void {
		if (this.#nextTry === undefined) this.#connection?.probe();
		else this.#connect(true);
	}

	#join(ownCode: string | undefined): void {
		this.#ownCode = ownCode;
		this.#retries = 0;
		showNotice({words: 'Joining the table…'});
		this.#connect(false);
	}

	#connect(isRetry: boolean): void {
		this.#hangUp();
		const {size} = this.#screen;
		this.#connection = new Connection(
			// Until it has been in, the page is still doing what it was asked to.
			{kind: 'hello', code: this.#ownCode ?? this.#table, page: PAGE_ID, isRetry: isRetry && this.#hasBeenIn, ...size},
			{
				onMessage: message => this.#hear(message, size),
				onOutput: output => this.#screen.write(output),
				onDrop: () => this.#retry(this.#hasBeenIn ? 'The connection is lost.' : 'The table cannot be reached.'),
			},
		);
	}

	#hangUp(): void {
		clearTimeout(this.#nextTry);
		this.#connection?.close();
		this.#screen.resetTitle();
		this.#nextTry = this.#connection = this.#admittedAt = undefined;
	}

	#hear(message: HostMessage, greeted: WindowSize): void {
		if (message.kind === 'admitted') this.#enter(message.table, message.hasJoined, greeted);
		else if (message.kind === 'ended') this.#end(message.ending, message.words);
		else if (message.kind === 'joined') {
			this.#ownCode = message.code;
			keepOwnCode(message.table, message.code);
			this.#showTable(message.table);
		}
	}

	#enter(table: string, hasJoined: boolean, greeted: WindowSize): void {
		// A code that was typed in another way is only now found to be that of a table where this browser has a seat.
		const overlooked = table === this.#table || hasJoined ? undefined : ownCodeAt(table);
		this.#table = table;
		if (overlooked) return this.#join(overlooked);
		this.#admittedAt = performance.now();
		this.#hasBeenIn = true;
		this.#showTable(table);
		hideNotice();
		this.#screen.begin();
		// The window may have changed since the hello.
		const {width, height} = this.#screen.size;
		if (width !== greeted.width || height !== greeted.height) this.send({kind: 'size', width, height});
	}

	/** The address may be passed on to a friend, so it never keeps a guest's own code. */
	#showTable(table: string): void {
		this.#table = table;
		history.replaceState(undefined, '', `#${table}`);
	}

	#retry(words: string): void {
		if (performance.now() - (this.#admittedAt ?? Infinity) > STEADY_MILLISECONDS) this.#retries = 0;
		this.#hangUp();
		const wait = Math.min(RETRY_MILLISECONDS.longest, RETRY_MILLISECONDS.first * 2 ** this.#retries++);
		// A whole table drops together, and should not all knock at once.
		this.#nextTry = setTimeout(() => this.#connect(true), wait * (1 - Math.random() / 4));
		const detail = this.#hasBeenIn
			? this.#ownCode && 'Your place is kept.'
			: 'If this goes on, ask the host. A table behind a tunnel may need --url.';
		showNotice({words: `${words} Trying again…`, detail});
	}

	#end(ending: Disconnection, words: string): void {
		this.#hangUp();
		const ownCode = this.#ownCode;
		const comeBack = (label: string): NoticeButton => ({label, choose: () => this.#join(ownCode)});
		const joinAfresh = (label: string): NoticeButton => ({label, choose: () => this.#join(undefined)});
		switch (ending) {
			case 'busy':
				return this.#retry(words);
			case 'unknown':
				// A guest's own code may have ended while the table's still works. It stays stored, since this may be
				// another table at the same address, and theirs may yet come back from its save.
				return ownCode ? this.#join(undefined) : this.#askForCode(words);
			case 'removed':
			case 'codeChanged':
				return showNotice({words, code: '', choices: [this.#joiningByCode()]});
			case 'replaced':
				return showNotice({words, choices: [comeBack('Play here'), joinAfresh('Join as someone else')]});
			case 'left':
			case 'crashed':
				return showNotice({words, choices: [comeBack('Come back')]});
			case 'closed':
			case 'crowdedOut':
			case 'refused':
				return showNotice({words, choices: [comeBack('Try again')]});
		}
	}

	#askForCode(words: string): void {
		showNotice({words, code: this.#table, choices: [this.#joiningByCode()]});
	}

	#joiningByCode(): NoticeButton {
		return {label: 'Join', choose: typed => this.begin(codeIn(typed))};
	}
}

/** The code in a link, or the text itself if it is no link. */
export function codeIn(text: string): string {
	return text.slice(text.indexOf('#') + 1).replaceAll('%20', ' ');
}
