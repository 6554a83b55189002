import {STAND_IN, voiceOf} from '../lobby/ladder.ts';
import {isSameName} from '../lobby/seating.ts';
import {withOccupant} from '../lobby/start-seats.ts';
import {isPerson} from '../match/seat.ts';
import {answerClaim, clearSeat, refuseIfSeated, seatMember, tellOfLostSeat} from './handover.ts';
import {dismiss} from './joining.ts';
import {
	completed,
	hasSeat,
	isHost,
	isOut,
	isPresent,
	refuseMoreSeats,
	seatsHeldBy,
	type Member,
	type Place,
} from './places.ts';
import {Refused} from './refusals.ts';
import type {Steward} from './room-view.ts';
import type {Room} from './room.ts';

function memberWith(room: Room, id: number): Member {
	const member = room.members.find(other => other.id === id);
	if (!member) throw new Refused({kind: 'hasLeft'});
	return member;
}

function refuseOnceBegun({match}: Room): void {
	if (match) throw new Refused({kind: 'hasBegun'});
}

/** Bots are named with the watchers' names in mind, since any of those may be given a seat. */
function arrange(room: Room, places: readonly Place[]): void {
	refuseOnceBegun(room);
	const watchers = room.members.filter(member => !hasSeat(places, member));
	const names = watchers.map(({name}): Place => ({seat: {name}}));
	room.places = completed(room.board, [...names, ...places]).slice(names.length);
	room.changed();
}

function removeSeat(room: Room, seat: number): void {
	refuseOnceBegun(room);
	const holder = room.places[seat - 1]?.holder;
	if (holder && !isHost(holder)) tellOfLostSeat(room, holder, 'The host has taken your seat away.');
	arrange(
		room,
		room.places.filter((_, index) => index !== seat - 1),
	);
}

function removeGuest(room: Room, guest: Member): void {
	if (isHost(guest)) throw new Refused({kind: 'hostStays'});
	const {name} = guest;
	// They may have another screen open, and none of theirs may see the new code.
	guest.endVisit?.('removed');
	for (const end of room.strangers) end('codeChanged');
	room.code = room.setup.newCode('table');
	const held = seatsHeldBy(room.places, guest);
	if (held.length > 0) room.dropProposal(`${name} was removed`);
	dismiss(room, guest);
	for (const seat of held.filter(number => room.match && !room.places[number - 1].holder)) {
		room.match?.changeSeat(seat, {bot: STAND_IN, program: undefined, voice: voiceOf(STAND_IN)});
		clearSeat(room, seat);
	}

	room.chat.announce(`${name} was removed by the host.`);
	room.tellHost(`The table's new code is ${room.code}.`);
}

function giveSeat(room: Room, member: Member, seat: number): void {
	const {match, places} = room;
	const place = seat > 0 ? places.at(seat - 1) : undefined;
	refuseIfSeated(room, member);
	if (!place && (match ?? seat !== places.length + 1)) throw new Refused({kind: 'noSuchSeat'});
	if (!place) refuseMoreSeats(room.board, places);
	if (place?.holder && isPresent(place.holder) && place.seat && isPerson(place.seat))
		throw new Refused({kind: 'seatIsPlayed', name: place.holder.name});
	if (isOut(match, seat)) throw new Refused({kind: 'playerIsOut'});
	if (places.some(other => other !== place && isSameName(other.seat?.name ?? '', member.name)))
		throw new Refused({kind: 'nameOfAnotherSeat', name: member.name});
	if (place?.holder) tellOfLostSeat(room, place.holder, `The host has given your seat to ${member.name}.`);
	member.lentTo = undefined;
	seatMember(room, member, seat);
	room.announce(`${member.name} takes ${place?.seat ? `${place.seat.name}'s seat` : 'a seat'}.`);
}

export function stewardOf(room: Room): Steward {
	return {
		setBoard(board) {
			refuseOnceBegun(room);
			room.board = board;
			room.changed();
		},
		setOptions(change) {
			// A game keeps the rules that it began with.
			if ((change.undo ?? change.advice) !== undefined) refuseOnceBegun(room);
			room.options = {...room.options, ...change};
			room.changed();
		},
		addBot(bot) {
			const kept = room.places.findLastIndex(({seat}) => !seat);
			const isFull = room.places.length >= room.board.rules.maxPlayers;
			if (kept === -1) refuseMoreSeats(room.board, room.places);
			arrange(room, room.places.toSpliced(isFull ? kept : room.places.length, 1, {seat: {name: '', bot}}));
		},
		changeBot: (seat, bot) =>
			arrange(
				room,
				room.places.map((place, index) =>
					index === seat - 1 && place.seat?.bot ? {seat: withOccupant(place.seat, bot)} : place,
				),
			),
		removeSeat: seat => removeSeat(room, seat),
		removeGuest: id => removeGuest(room, memberWith(room, id)),
		giveSeat: (id, seat) => giveSeat(room, memberWith(room, id), seat),
		answerClaim: (id, isLetIn) => answerClaim(room, memberWith(room, id), isLetIn),
		start() {
			refuseOnceBegun(room);
			room.start();
		},
		reopen() {
			room.chat.announce('The host has gone back to the waiting room.');
			room.play(undefined);
		},
	};
}
