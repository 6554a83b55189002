import type {Board} from '../engine/index.ts';
import type {Address, Hosting, RoomOptions} from '../match/hosting.ts';
import type {Change, Match} from '../match/match.ts';
import type {Seat} from '../match/seat.ts';
import {Viewpoint} from '../match/viewpoint.ts';
import {describeMotion} from '../text/room.ts';
import {Chat} from './chat.ts';
import {Consent} from './consent.ts';
import {isHost, isPresent, type Member} from './members.ts';
import {Patience} from './patience.ts';
import {readyPlaces, seatsHeldBy, type Place} from './places.ts';
import type {Invitation, Motion, Parting} from './room-view.ts';

/** What a room needs of the world outside. */
export type RoomSetup = {
	readonly code: string;
	readonly address: Address;
	readonly board: Board;
	readonly options: RoomOptions;
	/** Whether there is a screen for the host. Without one, the game starts when the seats are full. */
	readonly hasHost: boolean;
	/** Whether only the seats that are kept for guests can be taken. Otherwise each guest adds one, while there is room. */
	readonly hasFixedSeats: boolean;
	readonly isSeeded: boolean;
	readonly newCode: () => string;
	readonly invitationFor: (code: string) => Invitation;
	/** Begins a match, and starts saving it. */
	readonly begin: (board: Board, seats: readonly Seat[], hosting: Hosting) => Match;
};

/** The people at a hosted table, and the game that they are playing or waiting for. Front ends get only a `Visit` or a `Steward`. */
export class Room {
	readonly setup: RoomSetup;
	readonly chat = new Chat();
	readonly consent = new Consent(this, carried => this.#carryOut(carried));
	readonly patience = new Patience(this, name => this.announce(`A bot plays for ${name} for now.`));
	/** What ends each visit, named or not. */
	readonly visits = new Set<(parting: Parting) => void>();
	board: Board;
	options: RoomOptions;
	members: readonly Member[] = [];
	places: readonly Place[] = [];
	match: Match | undefined;
	/** Counts the changes, so that a view is made only once for each. */
	version = 0;
	readonly #listeners = new Set<() => void>();
	#stopFollowing: (() => void) | undefined;
	#lastId = 0;

	constructor(setup: RoomSetup) {
		this.setup = setup;
		this.board = setup.board;
		this.options = setup.options;
	}

	subscribe(listener: () => void): () => void {
		this.#listeners.add(listener);
		return () => this.#listeners.delete(listener);
	}

	/** For after any change. The save hears of it before any screen. */
	changed(): void {
		this.match?.setHosting(this.#hosting());
		this.patience.update();
		this.consent.update();
		this.version++;
		for (const listener of this.#listeners) listener();
	}

	announce(news: string): void {
		this.chat.announce(news);
		this.changed();
	}

	/** For news that no guest may read. */
	tellHost(news: string): void {
		this.chat.tellHost(news);
		this.changed();
	}

	addMember(who: Pick<Member, 'name' | 'token' | 'code'>): Member {
		const member = {...who, id: ++this.#lastId, endVisit: undefined, seenAt: performance.now()};
		this.members = [...this.members, member];
		return member;
	}

	/** Whether the code is the table's or a guest's own. */
	knows(code: string): boolean {
		return code === this.setup.code || this.members.some(member => member.code === code);
	}

	/** Whether the guest whose own code this is has a connection now. */
	isPresent(code: string): boolean {
		return this.members.some(member => member.code === code && isPresent(member));
	}

	/** Whether the member's asking for the motion makes it everyone. It is then for the caller to carry out. */
	agree(member: Member, motion: Motion): boolean {
		const wasOpen = this.consent.proposal?.motion === motion;
		const isCarried = this.consent.agree(member, motion, this.match?.state.round ?? 0);
		if (!wasOpen && !isCarried) this.chat.announce(`${member.name} asks to ${describeMotion(motion)}.`);
		this.changed();
		return isCarried;
	}

	/** Begins a game with the seats as they are. */
	start(): void {
		const ready = readyPlaces(this.board, this.places);
		const {undo, advice} = this.options;
		const board = {...this.board, rules: {...this.board.rules, undo, advice}};
		this.places = ready;
		this.play(
			this.setup.begin(
				board,
				ready.map(({seat}) => seat),
				this.#hosting(),
			),
		);
	}

	/** With no host to say when, the game starts once every seat is taken. */
	startIfFull(): void {
		if (!this.setup.hasHost && !this.match && this.places.every(({seat}) => seat)) this.start();
	}

	/** Makes this the game at the table, whose places must already suit it, or with none goes back to waiting. */
	play(match: Match | undefined): void {
		this.#stopFollowing?.();
		this.consent.drop();
		this.match = match;
		this.#stopFollowing = match?.subscribe(change => this.#follow(match, change));
		if (match) this.#keepGoing(match);
		this.patience.renew();
		this.changed();
	}

	close(): void {
		for (const end of this.visits) end('closed');
		this.#stopFollowing?.();
		this.patience.stop();
		this.consent.drop();
	}

	#carryOut(motion: Motion | undefined): void {
		const {match} = this;
		if (motion === 'rematch') this.start();
		else if (motion && match) Viewpoint.ofKeyboard(match).send(match.steps[match.cursor], {kind: motion});
		this.changed();
	}

	#follow(match: Match, change: Change): void {
		if (change === 'hosting' || change === 'burst') return;
		if (change === 'seats') this.places = this.places.map((place, index) => ({...place, seat: match.seats[index]}));
		this.#keepGoing(match);
		this.patience.renew();
		// The end of a game and an undo send the stand-ins away.
		if (this.consent.lapse(match, change) || change === 'seats' || change === 'cursor' || match.isOver) this.changed();
		else this.consent.update();
	}

	/** A match pauses when its people are out, and with no host there is nobody to let it go on. */
	#keepGoing({pace}: Match): void {
		if (!this.setup.hasHost && pace.settings.isPaused) pace.set({isPaused: false});
	}

	#hosting(): Hosting {
		const {address, code} = this.setup;
		const {members, places, options} = this;
		const guests = members.flatMap(member => {
			const {name, token, code: own} = member;
			return own === undefined ? [] : [{name, token, code: own, seat: seatsHeldBy(places, member).at(0) ?? 0}];
		});
		const hostSeats = members.filter(isHost).flatMap(host => seatsHeldBy(places, host));
		return {...address, code, options, hostSeats, guests};
	}
}
