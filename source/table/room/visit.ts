import {offerFrom} from '../../game/engine/index.ts';
import type {Command, Imposition} from '../match/commands.ts';
import type {TableRefusal} from '../match/hosting.ts';
import type {Match} from '../match/match.ts';
import {isPerson} from '../match/seat.ts';
import {ANSWERS, Viewpoint} from '../match/viewpoint.ts';
import {askForSeat, emptySeats, reclaimSeat} from './handover.ts';
import {dismiss, forgetOldWatchers, join, nextFreeSeat} from './joining.ts';
import {ROOM_LIMITS} from './limits.ts';
import {hasSeat, hasStandIn, isHost, isPresent, seatsHeldBy, type Member} from './places.ts';
import {Refused} from './refusals.ts';
import {describeMotion, type Muting, type Parting, type Person, type RoomView, type Visit} from './room-view.ts';
import type {Room} from './room.ts';

function veto(room: Room, match: Match, member: Member, imposition: Imposition): TableRefusal | undefined {
	if (imposition.kind === 'mute') return room.manners.refuseChange(member);
	if (imposition.kind !== 'trade') return room.ask(member, imposition.kind);
	const {holder} = room.places[imposition.to - 1];
	const {state} = match;
	const isCounter = state.prompt.kind === 'trade' || offerFrom(state, imposition.to)?.to === imposition.player;
	// A bot's answer takes the host's time, and out of turn no wait for a move puts an end to the asking.
	if (!isPerson(match.seats[imposition.to - 1]))
		return imposition.player === state.prompt.player ? undefined : room.manners.refuseChange(member);
	return isCounter || !holder || holder === member ? undefined : room.manners.refuseOffer(member, holder);
}

/** It follows the member from seat to seat, and can do nothing once the visit or the game is over. */
function viewpointFor(room: Room, match: Match, member: Member, isCurrent: () => boolean): Viewpoint {
	const isLive = (): boolean => isCurrent() && room.match === match;
	const may = (kind: Command['kind']): boolean => {
		if (kind === 'seat' || kind === 'pace') return isHost(member);
		if (kind !== 'stop' && kind !== 'undo' && kind !== 'redo') return ANSWERS.includes(kind);
		return (kind === 'stop' || room.options.undo) && room.consent.hasSay(member);
	};

	return new Viewpoint(match, {
		holdsSeat: player => isLive() && room.places[player - 1]?.holder === member,
		may: kind => isLive() && may(kind),
		veto: imposition => veto(room, match, member, imposition),
		isAlone: false,
	});
}

function personOf(room: Room, member: Member, viewer: Member | undefined): Person {
	return {
		id: member.id,
		name: member.name,
		seats: seatsHeldBy(room.places, member),
		isHost: isHost(member),
		isPresent: isPresent(member),
		hasStandIn: hasStandIn(room, member),
		isMuted: viewer?.muted.has(member) ?? false,
		claims: member.claims?.name,
	};
}

class RoomVisit implements Visit {
	readonly ended: Promise<Parting>;
	readonly isReturn: boolean;
	readonly #room: Room;
	readonly #isHost: boolean;
	readonly #lastIdBefore: number;
	#settle: (parting: Parting) => void = () => {};
	#member: Member | undefined;
	#seen: {readonly version: number; readonly match: Match | undefined; readonly view: RoomView} | undefined;

	constructor(room: Room, member: Member | undefined, isHosts: boolean) {
		this.#room = room;
		this.#isHost = isHosts;
		this.isReturn = member !== undefined;
		this.#lastIdBefore = room.chat.lastId;
		this.ended = new Promise(resolve => (this.#settle = resolve));
		room.visits.add(this.#end);
		if (member) {
			reclaimSeat(room, member);
			this.#arrive(member, isPresent(member) || isHosts ? undefined : `${member.name} is back.`);
		} else if (!isHosts) room.strangers.add(this.#end);
	}

	/** Once the visit is over, it stays as it last was. */
	readonly view = (): RoomView => {
		const {version, match} = this.#room;
		if (this.#seen && !this.#isOn) return this.#seen.view;
		if (this.#seen?.version !== version) this.#seen = {version, match, view: this.#compose()};
		return this.#seen.view;
	};

	readonly subscribe = (listener: () => void): (() => void) => this.#room.subscribe(listener);

	readonly join = (name: string, token?: string): void => {
		const room = this.#room;
		if (this.#member || !this.#isOn) throw new Refused({kind: 'alreadyJoined'});
		const {member, claimed} = join(room, name, token, this.#isHost ? undefined : room.setup.newCode('guest'));
		const isSeated = hasSeat(room.places, member);
		this.#arrive(member, `${member.name} ${isSeated ? 'has joined' : 'is watching'}.`);
		if (claimed !== undefined) askForSeat(room, member, claimed);
		room.startIfFull();
	};

	readonly askForSeat = (seat: number): void => askForSeat(this.#room, this.#joined(), seat);

	readonly say = (text: string): void => {
		this.#room.chat.say(this.#joined(), text);
		this.#room.changed();
	};

	readonly mute = (id: number, muting: Muting | undefined): void => {
		const member = this.#joined();
		const other = this.#room.members.find(one => one.id === id && one !== member);
		if (!other) throw new Refused({kind: 'notAnother'});
		if (!muting) member.muted.delete(other);
		else if (member.muted.get(other) !== 'everything') member.muted.set(other, muting);
		this.#room.changed();
	};

	readonly resume = (): void => {
		const [room, member] = [this.#room, this.#member];
		if (!member || !this.#isOn) return;
		const seats = seatsHeldBy(room.places, member);
		if (!hasStandIn(room, member) || seats.some(seat => room.patience.isOverdue(seat))) return room.patience.update();
		room.match?.standIn(seats, undefined);
		room.announce(`${member.name} plays again.`);
	};

	readonly touch = (): void => {
		if (this.#member && this.#isOn) this.#member.seenAt = performance.now();
		this.resume();
	};

	readonly warn = (text: string): void => {
		if (!this.#member || !this.#isOn || this.view().chat.at(-1)?.text === text) return;
		this.#room.chat.tell(this.#member, text);
		this.#room.changed();
	};

	readonly askForRematch = (): void => {
		const [room, member] = [this.#room, this.#joined()];
		if (!room.match?.isOver) throw new Refused({kind: 'notOver'});
		if (!this.#isHost && !room.consent.hasSay(member)) throw new Refused({kind: 'notAPlayer'});
		const refusal = this.#isHost ? undefined : room.ask(member, 'rematch');
		if (!refusal) room.start();
		else if (refusal.kind !== 'needsEveryone') throw new Refused(refusal);
	};

	readonly decline = (): void => {
		const [{consent}, member] = [this.#room, this.#joined()];
		const motion = consent.proposal?.motion;
		if (!motion || !consent.hasSay(member)) throw new Refused({kind: 'nothingToAnswer'});
		consent.drop();
		this.#room.announce(`${member.name} does not want to ${describeMotion(motion)}.`);
	};

	readonly begunTrades: Visit['begunTrades'] = () => this.#room.match && this.#member?.begunTrades(this.#room.match);

	readonly leave = (): void => this.#end('left');

	readonly quit = (): void => {
		const [room, member] = [this.#room, this.#member];
		if (member && this.#isOn && !room.match && !this.#isHost) {
			const isBorrower = room.members.some(({lentTo}) => lentTo === member);
			const isSeated = !isBorrower && hasSeat(room.places, member);
			const {name} = member;
			[this.#member, member.endVisit] = [undefined, undefined];
			dismiss(room, member);
			room.announce(`${name} has left${isSeated ? ', and given up the seat' : ''}.`);
		}

		this.leave();
	};

	readonly #end = (parting: Parting): void => {
		const [room, member] = [this.#room, this.#member];
		if (!this.#isOn) return;
		this.view();
		room.visits.delete(this.#end);
		room.strangers.delete(this.#end);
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
		if (!this.#member || !this.#isOn) throw new Refused({kind: 'notJoined'});
		return this.#member;
	}

	/** The newer connection wins. */
	#arrive(member: Member, news: string | undefined): void {
		member.endVisit?.('replaced');
		[this.#member, member.endVisit] = [member, this.#end];
		this.#room.strangers.delete(this.#end);
		if (news) this.#room.chat.announce(news);
		for (const text of member.untold) this.#room.chat.tell(member, text, 'lasting');
		member.untold = [];
		this.touch();
		this.#room.changed();
	}

	#compose(): RoomView {
		const [room, member] = [this.#room, this.#member];
		const {match, setup, places} = room;
		const people = room.members.map(other => personOf(room, other, member));
		const kept = this.#seen?.match === match ? this.#seen?.view.viewpoint : undefined;
		return {
			you: member && personOf(room, member, member),
			rejoin: member?.code === undefined ? undefined : setup.invitationFor(member.code),
			invitation: setup.invitationFor(room.code),
			people: people.filter(person => person.isPresent || person.seats.length > 0),
			board: match?.board ?? room.board,
			seats: places.map(({seat}) => seat),
			nextSeat: nextFreeSeat(room, this.#isHost) ?? 0,
			emptySeats: emptySeats(room),
			hasBegun: match !== undefined,
			options: room.options,
			isSeeded: match ? match.seed.key === undefined : setup.isSeeded,
			viewpoint: kept ?? (match && member && viewpointFor(room, match, member, () => this.#isOn)),
			chat: room.chat.messagesFor({member, isHost: this.#isHost, after: this.#lastIdBefore}),
			proposal: room.consent.proposal,
		};
	}
}

/** Lets in the holder of a code. */
export function admit(room: Room, code: string): Visit {
	const member = room.members.find(other => other.code === code);
	if (!room.knows(code)) throw new Refused({kind: 'unknownCode'});
	// A player who is away still has a screen, or watchers could keep them from their seat.
	const hasScreen = (one: Member): boolean => isPresent(one) || hasSeat(room.places, one);
	const kept = room.members.filter(other => !isPresent(other) && hasScreen(other)).length;
	if (room.visits.size + kept >= ROOM_LIMITS.screens && !(member && (hasScreen(member) || member.lentTo))) {
		const oldestStranger = [...room.strangers].at(0);
		if (!oldestStranger) throw new Refused({kind: 'roomFull'});
		oldestStranger('crowdedOut');
	}

	return new RoomVisit(room, member, false);
}

/** The visit of the host's own screen. */
export function hostsVisit(room: Room): Visit {
	return new RoomVisit(room, room.members.find(isHost), true);
}
