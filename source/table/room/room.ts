import {memoize} from '../../base/memoize.ts';
import type {Board, Trade} from '../../game/engine/index.ts';
import type {Address, Hosting, RoomOptions, TableRefusal} from '../match/hosting.ts';
import type {Change, Match} from '../match/match.ts';
import {isPerson, type Seat} from '../match/seat.ts';
import {Viewpoint} from '../match/viewpoint.ts';
import {Chat} from './chat.ts';
import {Consent, type VoteResult} from './consent.ts';
import {ROOM_LIMITS} from './limits.ts';
import {Manners} from './manners.ts';
import {Patience} from './patience.ts';
import {
	activePlayers,
	hasSeat,
	isHost,
	isPresent,
	lastBorrower,
	playingSeats,
	readyPlaces,
	seatsHeldBy,
	type Member,
	type Place,
} from './places.ts';
import {describeMotion, type Invitation, type Motion, type Parting} from './room-view.ts';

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
	readonly newCode: (kind: 'table' | 'guest') => string;
	readonly invitationFor: (code: string) => Invitation;
	/** Begins a match, and starts saving it. */
	readonly begin: (board: Board, seats: readonly Seat[], hosting: Hosting) => Match;
};

/** The people at a hosted table, and the game that they are playing or waiting for. Front ends get only a `Visit` or a `Steward`. */
export class Room {
	readonly setup: RoomSetup;
	readonly chat = new Chat();
	readonly manners = new Manners();
	readonly consent = new Consent(this, outcome => this.#carryOut(outcome));
	readonly patience = new Patience(this, {
		onWarning: seat => this.#warn(seat),
		onStandIn: seat => this.#tellOfStandIn(seat),
		onDismissal: () => this.announce('Nobody is kept waiting now, so no bot stands in.'),
	});
	/** What ends each visit, named or not. */
	readonly visits = new Set<(parting: Parting) => void>();
	/** The guests' among them that have given no name yet, from the oldest. */
	readonly strangers = new Set<(parting: Parting) => void>();
	code: string;
	/** The host's seats in a save, which stay theirs while it is hosted with no screen. */
	hostSeats: readonly number[] = [];
	gatheredAt: number | undefined;
	board: Board;
	options: RoomOptions;
	members: readonly Member[] = [];
	places: readonly Place[] = [];
	match: Match | undefined;
	/** Counts the changes, so that a view is made only once for each. */
	version = 0;
	readonly #listeners = new Set<() => void>();
	#stopFollowing: (() => void) | undefined;
	#lastMatch: Match | undefined;
	#lastId = 0;

	constructor(setup: RoomSetup) {
		this.setup = setup;
		this.code = setup.code;
		this.board = setup.board;
		this.options = setup.options;
	}

	subscribe(listener: () => void): () => void {
		this.#listeners.add(listener);
		return () => this.#listeners.delete(listener);
	}

	/** For after any change. The save hears of it before any screen. */
	changed(): void {
		this.#dropStaleClaims();
		if (activePlayers(this).length > 0) this.gatheredAt ??= performance.now();
		this.#updateSave();
		// A table that all its players are away from is only waiting.
		this.match?.clock.hold(playingSeats(this).length > 0 && activePlayers(this).length === 0);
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
		const begunTrades = memoize<Match, Map<string, Trade>>(() => new Map());
		const member = {
			...who,
			begunTrades,
			id: ++this.#lastId,
			seenAt: performance.now(),
			untold: [],
			muted: new WeakMap(),
		};
		this.members = [...this.members, member];
		return member;
	}

	/** Whether the code is the table's or a guest's own. */
	knows(code: string): boolean {
		return code === this.code || this.members.some(member => member.code === code);
	}

	/** Whether the guest whose own code this is has a connection now, or whoever was let in as them has. */
	isPresent(code: string): boolean {
		return this.members.some(member => member.code === code && isPresent(lastBorrower(member)));
	}

	/** Asks for the motion, or agrees to it. With no refusal, everyone has agreed, and it is for the caller to carry out. */
	ask(member: Member, motion: Motion): TableRefusal | undefined {
		const open = this.consent.proposal?.motion;
		const refusal = open === motion ? undefined : this.#refuseRequest(member, motion);
		if (refusal) return refusal;
		const outcome = this.consent.agree(member, motion, this.match?.state.round ?? 0);
		const instead = open ? `, and not to ${describeMotion(open)}` : '';
		if (outcome) this.#report(outcome);
		else if (open !== motion) this.chat.announce(`${member.name} asks to ${describeMotion(motion)}${instead}.`);
		this.changed();
		return outcome ? undefined : {kind: 'needsEveryone'};
	}

	/** Drops the proposal, if there is one, and tells everyone why. */
	dropProposal(why: string): void {
		const motion = this.consent.drop();
		if (motion) this.#tellOfLapse(motion, why);
	}

	/** Begins a game with the seats as they are. */
	start(): void {
		const ready = readyPlaces(this.board, this.places);
		const {undo, advice} = this.options;
		const board = {...this.board, rules: {...this.board.rules, undo, advice}};
		this.places = ready;
		if (this.match) this.chat.announce('The rematch has begun.');
		else this.chat.markNoticesRead();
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
		[this.#lastMatch, this.match] = [this.match, match];
		this.gatheredAt = undefined;
		this.#stopFollowing = match?.subscribe(change => this.#follow(match, change));
		if (match) this.#keepGoing(match);
		this.patience.reset();
		this.changed();
	}

	close(): void {
		for (const end of this.visits) end('closed');
		this.#stopFollowing?.();
		this.patience.stopCounting();
		this.consent.drop();
	}

	/** Ends each claim to a seat whose player is back, or has it no longer. */
	#dropStaleClaims(): void {
		for (const member of this.members) {
			const owner = member.claims;
			if (!owner || (!isPresent(owner) && hasSeat(this.places, owner))) continue;
			member.claims = undefined;
			this.chat.tell(member, 'The seat that you asked for is no longer empty. You can watch.', 'lasting');
		}
	}

	#refuseRequest(member: Member, motion: Motion): TableRefusal | undefined {
		const asked = this.consent.othersAsked(member, motion);
		if (asked.length > 0) return this.manners.refuseRequest(member, asked);
		return motion === 'rematch' ? this.manners.refuseChange(member) : undefined;
	}

	/** Back in the waiting room, the last game's save must still learn of a new code, and of who is gone. */
	#updateSave(): void {
		if (this.match) return this.match.setHosting(this.#hosting());
		const hosting = this.#lastMatch?.hosting;
		const guests = hosting?.guests.filter(({code}) => this.knows(code)) ?? [];
		if (hosting) this.#lastMatch?.setHosting({...hosting, code: this.code, guests});
	}

	#tellOfLapse(motion: Motion, why: string): void {
		this.chat.announce(`The request to ${describeMotion(motion)} has lapsed, because ${why}.`);
	}

	#report({motion, isCarried, unasked}: VoteResult): void {
		if (!isCarried) return this.#tellOfLapse(motion, 'nobody who made it is here');
		const wish = describeMotion(motion);
		if (motion === 'undo' || motion === 'redo') this.chat.announce(`The table has agreed to ${wish}.`);
		for (const member of unasked) this.chat.tell(member, `The others agreed to ${wish} while you were away.`);
	}

	#carryOut(outcome: VoteResult | undefined): void {
		const {match} = this;
		if (outcome) this.#report(outcome);
		const motion = outcome?.isCarried ? outcome.motion : undefined;
		if (motion === 'rematch') this.start();
		else if (motion && match) Viewpoint.ofKeyboard(match).send(match.steps[match.cursor], {kind: motion});
		this.changed();
	}

	#warn(seat: number): void {
		const {holder} = this.places[seat - 1];
		if (!holder || !isPresent(holder)) return;
		this.chat.tell(holder, `The table is waiting. A bot moves for you in ${ROOM_LIMITS.secondsOfWarning} seconds.`);
		this.changed();
	}

	#tellOfStandIn(seat: number): void {
		const {holder, seat: player} = this.places[seat - 1];
		const isHere = holder !== undefined && isPresent(holder);
		const round = this.match?.state.round;
		if (holder && !isHere) this.chat.tell(holder, `While you were away, a bot played for you from round ${round}.`);
		this.announce(`A bot plays for ${player?.name} until they ${isHere ? 'type something' : 'are back'}.`);
	}

	#followSeats(match: Match): void {
		for (const [index, {seat, holder}] of this.places.entries()) {
			const isPersons = isPerson(match.seats[index]);
			if (!seat || !holder || isPerson(seat) === isPersons) continue;
			if (!isPersons) this.chat.announce(`A bot plays on for ${seat.name}.`);
			if (isHost(holder)) continue;
			const lost = `A bot has your seat now.${this.setup.hasHost ? ' The host can give it back.' : ''}`;
			this.chat.tell(holder, isPersons ? 'The host has given you your seat back.' : lost, 'lasting');
		}

		this.places = this.places.map((place, index) => ({...place, seat: match.seats[index]}));
	}

	#follow(match: Match, change: Change): void {
		if (change === 'hosting' || change === 'burst' || change === 'clock') return;
		if (change === 'seats') this.#followSeats(match);
		if (change === 'step') this.patience.follow(match);
		if (change === 'cursor') this.patience.reset();
		this.#keepGoing(match);
		const hasLapsed = this.consent.hasLapsed(match, change);
		if (hasLapsed) this.dropProposal('the game has moved on');
		// The end of a game and an undo send the stand-ins away.
		if (hasLapsed || change === 'seats' || change === 'cursor' || match.isOver) return this.changed();
		this.patience.update();
		this.consent.update();
	}

	/** A match pauses when its people are out, and with no host there is nobody to let it go on. */
	#keepGoing({pace}: Match): void {
		if (!this.setup.hasHost && pace.settings.isPaused) pace.set({isPaused: false});
	}

	#hosting(): Hosting {
		const {code, members, places, options} = this;
		const guests = members.flatMap(member => {
			const {name, token, code: own, lentTo, untold} = member;
			const seat = seatsHeldBy(places, member).at(0) ?? 0;
			const rest = {lentTo: lentTo?.code, untold: untold.length > 0 ? untold : undefined};
			return own === undefined ? [] : [{name, token, code: own, seat, ...rest}];
		});
		const held = members.filter(isHost).flatMap(host => seatsHeldBy(places, host));
		const kept = this.hostSeats.filter(seat => !places[seat - 1].holder);
		return {...this.setup.address, code, options, hostSeats: [...held, ...kept], guests};
	}
}
