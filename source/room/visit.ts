import type {Match} from '../match/match.ts';
import {InputError} from '../text/input-error.ts';
import {describeMotion} from '../text/room.ts';
import {forgetOldWatchers, join, nextFreeSeat} from './joining.ts';
import {ROOM_LIMITS} from './limits.ts';
import {isHost, isPresent, type Member} from './members.ts';
import {hasStandIn} from './patience.ts';
import {seatsHeldBy} from './places.ts';
import type {Parting, Person, RoomView, Visit} from './room-view.ts';
import type {Room} from './room.ts';
import {viewpointFor} from './seat-viewpoint.ts';

function personOf(room: Room, member: Member): Person {
	const {id, name} = member;
	const seats = seatsHeldBy(room.places, member);
	return {id, name, seats, isHost: isHost(member), isPresent: isPresent(member), hasStandIn: hasStandIn(room, member)};
}

class RoomVisit implements Visit {
	readonly ended: Promise<Parting>;
	readonly isReturn: boolean;
	readonly #room: Room;
	readonly #isHost: boolean;
	#settle: (parting: Parting) => void = () => {};
	#member: Member | undefined;
	#seen: {readonly version: number; readonly match: Match | undefined; readonly view: RoomView} | undefined;

	constructor(room: Room, member: Member | undefined, isHosts: boolean) {
		this.#room = room;
		this.#isHost = isHosts;
		this.isReturn = member !== undefined;
		this.ended = new Promise(resolve => (this.#settle = resolve));
		room.visits.add(this.#end);
		if (member) this.#arrive(member, isPresent(member) || isHosts ? undefined : `${member.name} is back.`);
	}

	readonly view = (): RoomView => {
		const {version, match} = this.#room;
		if (this.#seen?.version !== version) this.#seen = {version, match, view: this.#compose()};
		return this.#seen.view;
	};

	readonly subscribe = (listener: () => void): (() => void) => this.#room.subscribe(listener);

	readonly join = (name: string, token?: string): void => {
		const room = this.#room;
		if (this.#member || !this.#isOn) throw new InputError('You have joined already.');
		const member = join(room, name, token, this.#isHost ? undefined : room.setup.newCode());
		const isSeated = seatsHeldBy(room.places, member).length > 0;
		this.#arrive(member, `${member.name} ${isSeated ? 'has joined' : 'is watching'}.`);
		room.startIfFull();
	};

	readonly say = (text: string): void => {
		this.#room.chat.say(this.#joined(), text);
		this.#room.changed();
	};

	readonly touch = (): void => {
		const [room, member] = [this.#room, this.#member];
		if (!member || !this.#isOn) return;
		member.seenAt = performance.now();
		if (!hasStandIn(room, member)) return room.patience.update();
		room.match?.standIn(seatsHeldBy(room.places, member), undefined);
		room.announce(`${member.name} plays again.`);
	};

	readonly askForRematch = (): void => {
		const [room, member] = [this.#room, this.#joined()];
		if (!room.match?.isOver) throw new InputError('This game is not over yet.');
		if (!this.#isHost && !room.consent.hasSay(member)) throw new InputError('A rematch is for the players to ask for.');
		if (this.#isHost || room.agree(member, 'rematch')) room.start();
	};

	readonly decline = (): void => {
		const [{consent}, member] = [this.#room, this.#joined()];
		const motion = consent.proposal?.motion;
		if (!motion || !consent.hasSay(member)) throw new InputError('Nothing awaits your answer.');
		consent.drop();
		this.#room.announce(`${member.name} does not want to ${describeMotion(motion)}.`);
	};

	readonly leave = (): void => this.#end('left');

	readonly #end = (parting: Parting): void => {
		const [room, member] = [this.#room, this.#member];
		if (!room.visits.delete(this.#end)) return;
		this.#settle(parting);
		if (!member) return;
		[member.endVisit, member.seenAt] = [undefined, performance.now()];
		if (parting !== 'left') return;
		forgetOldWatchers(room);
		room.announce(`${member.name} has left.`);
	};

	get #isOn(): boolean {
		return this.#room.visits.has(this.#end);
	}

	#joined(): Member {
		if (!this.#member || !this.#isOn) throw new InputError('Give your name first.');
		return this.#member;
	}

	/** The newer connection wins. */
	#arrive(member: Member, news: string | undefined): void {
		member.endVisit?.('replaced');
		[this.#member, member.endVisit] = [member, this.#end];
		if (news) this.#room.chat.announce(news);
		this.touch();
		this.#room.changed();
	}

	#compose(): RoomView {
		const [room, member] = [this.#room, this.#member];
		const {match, setup, places} = room;
		const people = room.members.map(other => personOf(room, other));
		const kept = this.#seen?.match === match ? this.#seen?.view.viewpoint : undefined;
		return {
			you: member && personOf(room, member),
			rejoin: member?.code === undefined ? undefined : setup.invitationFor(member.code),
			invitation: setup.invitationFor(setup.code),
			people: people.filter(person => person.isPresent || person.seats.length > 0),
			board: match?.board ?? room.board,
			seats: places.map(({seat}) => seat),
			nextSeat: (nextFreeSeat(room, this.#isHost) ?? -1) + 1,
			hasBegun: match !== undefined,
			options: room.options,
			isSeeded: match ? match.seed.key === undefined : setup.isSeeded,
			viewpoint: kept ?? (match && member && viewpointFor(room, match, member, () => this.#isOn)),
			chat: room.chat.messages.filter(({isForHost}) => this.#isHost || !isForHost),
			proposal: room.consent.proposal,
		};
	}
}

/** Lets in the holder of a code. */
export function admit(room: Room, code: string): Visit {
	const member = room.members.find(other => other.code === code);
	if (!room.knows(code)) throw new InputError('That code is not known here.');
	// A player who is away still has a screen, or watchers could keep them from their seat.
	const hasScreen = (one: Member): boolean => isPresent(one) || seatsHeldBy(room.places, one).length > 0;
	const kept = room.members.filter(other => !isPresent(other) && hasScreen(other)).length;
	if (room.visits.size + kept >= ROOM_LIMITS.screens && !(member && hasScreen(member)))
		throw new InputError(`The room is full: it has ${ROOM_LIMITS.screens} screens already.`);
	return new RoomVisit(room, member, false);
}

/** The visit of the host's own screen. */
export function hostsVisit(room: Room): Visit {
	return new RoomVisit(room, room.members.find(isHost), true);
}
