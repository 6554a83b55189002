import {isPerson} from '../match/seat.ts';
import {hasSeat, isHost, isPresent, lastBorrower, playingSeats, seatsHeldBy, type Member} from './places.ts';
import {Refused} from './refusals.ts';
import type {EmptySeat} from './room-view.ts';
import type {Room} from './room.ts';

/** Nothing that the last holder asked for in private stays with the seat. */
export function clearSeat(room: Room, seat: number): void {
	const {proposal} = room.consent;
	const asker = room.members.find(({name}) => name === proposal?.asker);
	if (asker && !room.consent.hasSay(asker)) room.dropProposal('a seat has changed hands');
	room.patience.forget(seat);
	room.match?.vacate(seat);
}

/** Puts the member in the seat, under their own name. */
export function seatMember(room: Room, member: Member, seat: number): void {
	const {name, token} = member;
	const rival = room.places.find((other, index) => token && index !== seat - 1 && other.seat?.token === token)?.seat;
	const taken = {name, ...(token && !rival && {token})};
	room.places = room.places.toSpliced(seat - 1, 1, {seat: taken, holder: member});
	member.claims = undefined;
	if (rival)
		room.chat.tell(
			member,
			`${rival.name} has the token ${token}, so yours is ${room.board.tokens.length > 0 ? 'another' : 'a letter'}.`,
		);
	const vacated = {bot: undefined, program: undefined, voice: undefined, token: undefined};
	room.match?.changeSeat(seat, {...vacated, ...taken});
	clearSeat(room, seat);
}

/** Tells the holder of a seat that they no longer have it, and anyone whose code would have won it back. */
export function tellOfLostSeat(room: Room, holder: Member, why: string): void {
	const losers = room.members.filter(member => lastBorrower(member) === holder);
	for (const member of losers) {
		member.lentTo = undefined;
		room.chat.tell(member, `${why} You can watch.`, 'lasting');
	}
}

/** The seats that a watcher could choose, or ask the host for. Those that are free have had nobody since the save was opened. */
export function emptySeats(room: Room): EmptySeat[] {
	return playingSeats(room).flatMap(number => {
		const {seat, holder} = room.places[number - 1];
		const canBeAskedFor = holder && room.setup.hasHost && !isPresent(holder) && !isHost(holder);
		return seat && (!holder || canBeAskedFor) ? [{number, name: seat.name, isFree: !holder}] : [];
	});
}

/** The two change places and names, so that the game sees the same player as before. */
function changePlaces(room: Room, from: Member, to: Member): void {
	const seats = seatsHeldBy(room.places, from);
	room.places = room.places.map(place => (place.holder === from ? {...place, holder: to} : place));
	[from.name, to.name] = [to.name, from.name];
	for (const seat of seats) clearSeat(room, seat);
}

export function refuseIfSeated(room: Room, member: Member): void {
	if (hasSeat(room.places, member)) throw new Refused({kind: 'alreadySeated', name: member.name});
}

/** A free seat is theirs at once. For that of someone who is away, the host is asked. */
export function askForSeat(room: Room, member: Member, number: number): void {
	refuseIfSeated(room, member);
	const {seat, holder} = room.places[number - 1] ?? {};
	if (!seat || !isPerson(seat)) throw new Refused({kind: 'seatIsHostsToGive'});
	const isKept = holder && !isPresent(holder) && !room.setup.hasHost;
	if (!emptySeats(room).some(empty => empty.number === number))
		throw new Refused({kind: isKept ? 'seatIsKept' : 'seatNotEmpty', name: seat.name});
	// The host has nobody to ask, and no code by which a loan could be saved.
	if (!holder || isHost(member)) {
		if (holder) tellOfLostSeat(room, holder, 'The host has taken your seat.');
		seatMember(room, member, number);
		return room.announce(`${member.name} takes ${seat.name}'s seat.`);
	}

	const refusal = room.manners.refuseRequest(member, []);
	if (refusal) throw new Refused(refusal);
	member.claims = holder;
	room.chat.tell(member, `The host has been asked to let you in as ${holder.name}.`);
	room.announce(`${member.name} asks to be let in as ${holder.name}.`);
}

export function answerClaim(room: Room, member: Member, isLetIn: boolean): void {
	const owner = member.claims;
	if (!owner) throw new Refused({kind: 'notClaiming', name: member.name});
	member.claims = undefined;
	if (isLetIn) {
		changePlaces(room, owner, member);
		owner.lentTo = member;
		room.announce(`The host has let ${owner.name} in as ${member.name}.`);
	} else {
		room.chat.tell(member, `The host has not let you in as ${owner.name}. You can watch.`, 'lasting');
		room.changed();
	}
}

/** A seat's own code always wins it back from whoever was let in without it. */
export function reclaimSeat(room: Room, owner: Member): void {
	const borrowers: Member[] = [];
	for (let next = owner.lentTo; next; next = next.lentTo) borrowers.push(next);
	const holder = borrowers.at(-1);
	if (!holder) return;
	for (const member of [owner, ...borrowers]) member.lentTo = undefined;
	changePlaces(room, holder, owner);
	const news = `${owner.name}'s own link has taken the seat back.`;
	for (const member of borrowers) room.chat.tell(member, `${news} You can watch, as ${member.name}.`, 'lasting');
	room.chat.tell(owner, 'Someone was let in as you while you were away. The seat is yours again.', 'lasting');
}
