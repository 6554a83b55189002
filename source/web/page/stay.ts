import {apply} from 'tiny-merge-patch';
import type {Intent} from '../../view/pages/page.ts';
import type {BoardPicture, GuestPicture} from '../pictures/picture.ts';
import {NO_TRAIL, type Disconnection, type HostMessage, type Request} from '../protocol.ts';
import {Connection} from './connection.ts';
import {keepSeat, seatsAt, tabsCodeAt} from './kept.ts';

export type NoticeButton = {readonly label: string; readonly choose: (code: string) => void};

/** What the page itself has to say, while the host says nothing. */
export type PageNotice = {
	readonly words: string;
	readonly detail?: string;
	/** With this there is a field for a code, which starts with it. */
	readonly code?: string;
	/** The first is the usual one. A notice without any leaves the game in view. */
	readonly choices?: readonly NoticeButton[];
};

export type StayView = {
	readonly notice?: PageNotice;
	readonly board?: BoardPicture;
	readonly picture?: GuestPicture;
	/** Whether the picture has heard all that the guest has done. */
	readonly isUpToDate: boolean;
	/** How many connections there have been. What was sent on an earlier one may never have arrived. */
	readonly connections: number;
};

const RETRY_MILLISECONDS = {first: 250, longest: 5000};
/** A connection that drops sooner than this does not start the waits afresh. */
const STEADY_MILLISECONDS = 5000;
const PAGE_ID = crypto.getRandomValues(new Uint32Array(2)).join('-');

/** This page's stay at a table, through as many connections as it takes. */
export class Stay {
	#view: StayView = {isUpToDate: false, connections: 0};
	#onChange: (() => void) | undefined;
	/** The code in the link, until the host has said which the table's is. */
	#table = '';
	#ownCode: string | undefined;
	#connection: Connection | undefined;
	#admittedAt: number | undefined;
	#hasBeenIn = false;
	#retries = 0;
	#nextTry: ReturnType<typeof setTimeout> | undefined;
	#sent = 0;
	/** What the next patch is to. An earlier connection's picture stays on show until then. */
	#patched: Partial<GuestPicture> = {};
	/** What has been typed and not yet heard by the host, by its field. */
	readonly #typed = new Map<string, Intent>();

	readonly view = (): StayView => this.#view;

	readonly subscribe = (onChange: () => void): (() => void) => {
		this.#onChange = onChange;
		return () => (this.#onChange = undefined);
	};

	/** Goes to the table with this code, and to the guest's own seat if this tab has been there before. */
	begin(code: string): void {
		this.#hangUp();
		this.#table = code.trim();
		this.#hasBeenIn = false;
		this.#show({picture: undefined});
		if (this.#table === '') this.#askForCode('This link has no code. Type the one that the host gave you.');
		else this.#join(tabsCodeAt(this.#table));
	}

	/** Says whether it has gone. What is typed meanwhile is kept for the next connection. */
	readonly send = (request: Request): boolean => {
		const intent = request.kind === 'intent' ? request.intent : undefined;
		if (intent?.kind === 'set' && typeof intent.value === 'string') this.#typed.set(intent.id, intent);
		const hasGone = this.#connection?.send(request) ?? false;
		if (hasGone) this.#sent++;
		// Only a field cares, and drawing the page for any other tap would delay the answer's.
		if (this.#typed.size > 0 || request.kind === 'say') this.#show({isUpToDate: false});
		return hasGone;
	};

	/** For when the page is in view again, or the network has come or gone. */
	wake(): void {
		if (this.#nextTry === undefined) this.#connection?.probe();
		else this.#connect(true);
	}

	#show(change: Partial<StayView>): void {
		this.#view = {...this.#view, ...change};
		this.#onChange?.();
	}

	#join(ownCode: string | undefined): void {
		this.#ownCode = ownCode;
		this.#retries = 0;
		this.#show({notice: {words: 'Joining the table…'}, picture: undefined});
		this.#connect(false);
	}

	#connect(isRetry: boolean): void {
		this.#hangUp();
		this.#view = {...this.#view, connections: this.#view.connections + 1};
		this.#connection = new Connection(
			{
				kind: 'hello',
				code: this.#ownCode ?? this.#table,
				page: PAGE_ID,
				// Until it has been in, the page is still doing what it was asked to.
				isRetry: isRetry && this.#hasBeenIn,
				trail: this.#view.picture?.trail ?? NO_TRAIL,
			},
			{
				onMessage: message => this.#hear(message),
				onDrop: () => this.#retry(this.#hasBeenIn ? 'The connection is lost.' : 'The table cannot be reached.'),
			},
		);
	}

	#hangUp(): void {
		clearTimeout(this.#nextTry);
		this.#connection?.close();
		this.#nextTry = this.#connection = this.#admittedAt = undefined;
		[this.#sent, this.#patched] = [0, {}];
	}

	#hear(message: HostMessage): void {
		if (message.kind === 'admitted') this.#enter(message.table, message.hasJoined);
		else if (message.kind === 'board') this.#view = {...this.#view, board: message.board};
		else if (message.kind === 'picture') this.#draw(message.patch);
		else if (message.kind === 'ended') this.#end(message.ending, message.words);
		else if (message.kind === 'joined') {
			this.#ownCode = message.code;
			keepSeat(message.table, {name: message.name, code: message.code});
			this.#showTable(message.table);
		}
	}

	#draw(patch: Partial<GuestPicture>): void {
		// This library keeps each part that the patch leaves alone, so React can tell what not to draw again.
		const picture = apply(this.#patched, patch) as GuestPicture;
		if (!this.#patched.dialog && picture.trail) this.#retype(picture);
		const isUpToDate = picture.heard === this.#sent;
		if (isUpToDate) this.#typed.clear();
		this.#patched = picture;
		this.#show({picture, isUpToDate, notice: undefined});
	}

	/** Sends what the last connection never heard, and what was typed while the dialog was being opened again. */
	#retype({dialog: {screen, step, page}}: GuestPicture): void {
		for (const intent of this.#typed.values())
			if (this.#connection?.send({kind: 'intent', intent, seen: {screen, step, page}})) this.#sent++;
	}

	#enter(table: string, hasJoined: boolean): void {
		const isAsked = this.#hasBeenIn;
		// A code that was typed in another way is only now found to be that of a table where this tab has a seat.
		const overlooked = table === this.#table || hasJoined ? undefined : tabsCodeAt(table);
		this.#admittedAt = performance.now();
		this.#hasBeenIn = true;
		this.#showTable(table);
		if (overlooked) this.#join(overlooked);
		else if (!hasJoined && !isAsked && seatsAt(table).length > 0) this.#askWho();
	}

	/** A new tab may be the same person's or a friend's, and a guess would take someone's seat from them. */
	#askWho(): void {
		this.#hangUp();
		const returning = seatsAt(this.#table).map(({name, code}) => ({
			label: `I am ${name}`,
			choose: () => this.#join(code),
		}));
		const choices = [...returning, {label: 'I am someone else', choose: () => this.#join(undefined)}];
		this.#show({notice: {words: 'Welcome back. Who is playing?', choices}});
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
		this.#show({notice: {words: `${words} Trying again…`, detail}, isUpToDate: false});
	}

	#end(ending: Disconnection, words: string): void {
		this.#hangUp();
		const ownCode = this.#ownCode;
		const offer = (...choices: NoticeButton[]): void => this.#show({notice: {words, choices}});
		const comeBack = (label: string): NoticeButton => ({label, choose: () => this.#join(ownCode)});
		switch (ending) {
			case 'busy':
				return this.#retry(words);
			case 'unknown':
				// A guest's own code may have ended while the table's still works. It stays stored, since this may be
				// another table at the same address, and theirs may yet come back from its save.
				return ownCode ? this.#join(undefined) : this.#askForCode(words);
			case 'removed':
			case 'codeChanged':
				return this.#askForCode(words, '');
			case 'replaced':
				return offer(comeBack('Play here'), {label: 'Join as someone else', choose: () => this.#join(undefined)});
			case 'left':
			case 'crashed':
				return offer(comeBack('Come back'));
			case 'closed':
			case 'crowdedOut':
			case 'refused':
				return offer(comeBack('Try again'));
		}
	}

	#askForCode(words: string, code = this.#table): void {
		this.#show({notice: {words, code, choices: [{label: 'Join', choose: typed => this.begin(codeIn(typed))}]}});
	}
}

/** The code in a link, or the text itself if it is no link. */
export function codeIn(text: string): string {
	return text.slice(text.indexOf('#') + 1).replaceAll('%20', ' ');
}
