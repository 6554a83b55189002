import {isSameName} from '../lobby/seating.ts';
import {isPerson} from '../match/seat.ts';
import {InputError} from '../text/input-error.ts';
import {seatMember} from './joining.ts';
import {isHost, isPresent, type Member} from './members.ts';
import {completed, isOut, refuseMoreSeats, seatsHeldBy, type Place} from './places.ts';
import type {Steward} from './room-view.ts';
import type {Room} from './room.ts';

function memberWith(room: Room, id: number): Member {
	const member = room.members.find(other => other.id === id);
	if (!member) throw new InputError('They have left the room.');
	return member;
}

function refuseOnceBegun({match}: Room): void {
	if (match) throw new InputError('The game has begun.');
}

/** Bots are named with the watchers' names in mind, since any of those may be given a seat. */
function arrange(room: Room, places: readonly Place[]): void {
	refuseOnceBegun(room);
	const watchers = room.members.filter(member => seatsHeldBy(places, member).length === 0);
	const names = watchers.map(({name}): Place => ({seat: {name}}));
	room.places = completed(room.board, [...names, ...places]).slice(names.length);
	room.changed();
}

function removeGuest(room: Room, guest: Member): void {
	if (isHost(guest)) throw new InputError('The host cannot be removed.');
	const seats = seatsHeldBy(room.places, guest);
	room.members = room.members.filter(member => member !== guest);
	room.places = room.places.flatMap(place => {
		if (place.holder !== guest) return [place];
		return room.match ? [{seat: place.seat}] : room.setup.hasFixedSeats ? [{seat: undefined}] : [];
	});
	guest.endVisit?.('removed');
	room.consent.drop();
	for (const seat of seats) room.match?.changeSeat(seat, {bot: 'normal'});
	room.match?.standIn(seats, undefined);
	room.announce(`${guest.name} was removed by the host.`);
}

function giveSeat(room: Room, member: Member, seat: number): void {
	const {match, places} = room;
	const place = seat > 0 ? places.at(seat - 1) : undefined;
	if (seatsHeldBy(places, member).length > 0) throw new InputError(`${member.name} has a seat already.`);
	if (!place && (match ?? seat !== places.length + 1)) throw new InputError('There is no such seat.');
	if (!place) refuseMoreSeats(room.board, places);
	if (place?.holder && isPresent(place.holder) && place.seat && isPerson(place.seat))
		throw new InputError(`${place.holder.name} is playing that seat.`);
	if (isOut(match, seat)) throw new InputError('That player is out of the game.');
	if (places.some(other => other !== place && isSameName(other.seat?.name ?? '', member.name)))
		throw new InputError(`Another seat is called ${member.name}.`);
	seatMember(room, member, seat - 1);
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
					index === seat - 1 && place.seat?.bot ? {seat: {...place.seat, bot}} : place,
				),
			),
		removeSeat: seat =>
			arrange(
				room,
				room.places.filter((_, index) => index !== seat - 1),
			),
		removeGuest: id => removeGuest(room, memberWith(room, id)),
		giveSeat: (id, seat) => giveSeat(room, memberWith(room, id), seat),
		start() {
			refuseOnceBegun(room);
			room.start();
		},
		reopen: () => room.play(undefined),
	};
}
