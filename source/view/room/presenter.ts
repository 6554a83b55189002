import {InputError} from '../../base/errors.ts';
import type {Board} from '../../game/engine/index.ts';
import {isPerson} from '../../table/match/seat.ts';
import {tokenOf} from '../../table/match/tokens.ts';
import type {RoomView} from '../../table/room/room-view.ts';
import type {Choice, Intent, Page, Presenter, Seen, View} from '../pages/page.ts';
import type {InvitationPanel} from '../pages/room-panels.ts';
import {PageStack} from '../pages/stack.ts';
import {explainError, SEEDED_NOTICE} from '../sentences/room.ts';
import {followChat, withSpeakers, type ChatLine, type LatestChat} from './chat.ts';
import {hostPage} from './host-pages.ts';
import {filledSeats, roster} from './roster.ts';
import {duePages, gamePage, WAY_BACK, type DuePage} from './table-pages.ts';
import {invitationPanel, wayBack, type Arrival, type Visitor} from './visitor.ts';
import {guestPage, joinPage} from './waiting-pages.ts';

/** What a room shows around whichever page is open. */
export type Surroundings = {
	readonly board: Board;
	/** By seat. A seat that is kept for a guest has the empty one. */
	readonly tokens: readonly string[];
	/** The seats and then the watchers, whose `player` is 0. */
	readonly people: readonly Choice[];
	readonly invitation: InvitationPanel;
	readonly chat: readonly ChatLine[];
	/** What anyone should know before they play. */
	readonly notice?: string;
	/** Only during a game. */
	readonly latestChat?: LatestChat;
};

/** Its step counts the moves between joining, waiting and playing. */
export type VisitorView = View & {readonly around: Surroundings};

type Stage = 'joining' | 'waiting' | 'playing';

/** One visitor's pages, from giving a name to leaving. The game has a presenter of its own. */
export class RoomPresenter implements Presenter<VisitorView> {
	readonly #arrival: Arrival;
	readonly #stack: PageStack<Visitor>;
	readonly #unsent: Visitor['unsent'];
	readonly #listeners = new Set<() => void>();
	/** The refusal that a page shows, by its id. */
	readonly #warnings = new Map<number, string>();
	/** The names of the dialogs that came of themselves and have been closed. */
	readonly #dismissed = new Set<string>();
	/** The name of the one that is open. */
	#due: string | undefined;
	#isTaking = false;
	#stage: Stage | undefined;
	#step = 0;
	#following: {readonly game: RoomView['viewpoint']; readonly latest: (room: RoomView) => LatestChat} | undefined;
	#shown: {readonly room: RoomView; readonly view: VisitorView; isStale: boolean} | undefined;

	constructor(arrival: Arrival) {
		const {host} = arrival;
		const usual = host?.lobby.settings().seats?.find(seat => isPerson(seat) && seat.name !== '');
		const waitingPage = host ? hostPage(host) : guestPage;
		this.#arrival = arrival;
		this.#unsent = {name: '', token: usual?.token, chat: ''};
		this.#stack = new PageStack((visitor, cursor) => {
			if (this.#stage === 'joining') return joinPage(visitor, usual);
			return this.#stage === 'waiting' ? waitingPage(visitor, cursor) : gamePage(visitor);
		});
	}

	readonly view = (): VisitorView => {
		const [room, before] = [this.#arrival.visit.view(), this.#shown];
		// A choice that changes the room is heard of before it has finished with its page.
		if (before && (this.#isTaking || (before.room === room && !before.isStale))) return before.view;
		const visitor = this.#visitor(room);
		this.#followStage(room);
		const isSame = before?.room === room && before.view.step === this.#step;
		const around = isSame ? before.view.around : this.#surroundings(visitor);
		this.#shown = {room, view: {step: this.#step, pages: this.#pages(visitor), around}, isStale: false};
		return this.#shown.view;
	};

	readonly subscribe = (listener: () => void): (() => void) => {
		const unsubscribe = this.#arrival.visit.subscribe(listener);
		this.#listeners.add(listener);
		return () => {
			this.#listeners.delete(listener);
			unsubscribe();
		};
	};

	readonly take = (intent: Intent, seen: Seen): void | Promise<void> => {
		const {step, pages} = this.view();
		const top = pages[pages.length - 1];
		if (seen.step !== step || seen.page !== top.id) return undefined;
		// A refusal stays until the page is used again. In the waiting room it hides what a choice is for, so pointing ends it too.
		const isShortcut = intent.kind === 'choose' && top.shortcuts?.some(({id}) => id === intent.id);
		if (!isShortcut && !(intent.kind === 'point' && this.#stage === 'playing')) this.#warnings.delete(top.id);
		this.#isTaking = true;
		try {
			return this.#stack.take(this.#visitor(), intent, top.id);
		} catch (error) {
			if (!(error instanceof InputError)) throw error;
			return void this.#warnings.set(top.id, explainError(error));
		} finally {
			this.#isTaking = false;
			if (this.#due !== undefined && this.#stack.depth === 1) this.#dismissed.add(this.#due);
			if (this.#shown) this.#shown.isStale = true;
			for (const listener of this.#listeners) listener();
		}
	};

	#visitor(room = this.#arrival.visit.view()): Visitor {
		return {...this.#arrival, room, stack: this.#stack, unsent: this.#unsent};
	}

	#followStage(room: RoomView): void {
		// The game waits behind a line of chat, whose last letters it would take for its own keys.
		const isTyping =
			this.#stage === 'waiting' && this.#stack.depth > 1 && this.#shown?.view.pages.at(-1)?.panel?.kind === 'chat';
		const stage = room.you ? (room.viewpoint && !isTyping ? 'playing' : 'waiting') : 'joining';
		if (stage === this.#stage) return;
		[this.#stage, this.#step] = [stage, this.#step + 1];
		this.#stack.closeAll();
		this.#warnings.clear();
		// The waiting room shows the way back, and a dialog as the game begins would swallow a guest's first keys.
		if (stage === 'waiting') this.#dismissed.add(WAY_BACK);
		const note = this.#arrival.host?.room.notes.at(0);
		if (stage === 'waiting' && note !== undefined) this.#warnings.set(0, note);
	}

	#pages(visitor: Visitor): Page[] {
		const firstDue = (now: Visitor): DuePage | undefined => duePages(now).find(({name}) => !this.#dismissed.has(name));
		let pages = this.#stack.pages(visitor);
		if (pages.length === 1) {
			const due = this.#stage === 'playing' ? firstDue(visitor) : undefined;
			this.#due = due?.name;
			if (due) {
				this.#stack.open(due.make, now => firstDue(now)?.name === due.name);
				pages = this.#stack.pages(visitor);
			}
		}

		return pages.map(page => {
			const warning = this.#warnings.get(page.id);
			return warning !== undefined && page.question ? {...page, question: {...page.question, warning}} : page;
		});
	}

	#surroundings(visitor: Visitor): Surroundings {
		const {room} = visitor;
		const game = this.#stage === 'playing' ? room.viewpoint : undefined;
		if (this.#following?.game !== game) this.#following = game && {game, latest: followChat(visitor, game)};
		const table = game ?? {board: room.board, seats: filledSeats(room.seats)};
		return {
			board: room.board,
			tokens: table.seats.map(({name}, index) => name && tokenOf(table, index + 1)),
			people: roster(room).map(({entry}) => entry),
			invitation: invitationPanel(room.invitation, wayBack(visitor)),
			chat: withSpeakers(room.chat, room),
			notice: room.isSeeded ? SEEDED_NOTICE : undefined,
			latestChat: this.#following?.latest(room),
		};
	}
}
