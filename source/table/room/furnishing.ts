import type {Match} from '../match/match.ts';
import {isPerson, type Seat} from '../match/seat.ts';
import {isOut, lastBorrower, type Member} from './places.ts';
import type {Room} from './room.ts';

function addHost(room: Room, seat: Seat | undefined): Member | undefined {
	return seat && room.setup.hasHost ? room.addMember({name: seat.name, token: seat.token, code: undefined}) : undefined;
}

/** Lays the table as `--players` says. A seat that is undefined is kept for a guest, and every person named is at the host's keyboard. */
export function layTable(room: Room, seats: ReadonlyArray<Seat | undefined>): void {
	const host = addHost(
		room,
		seats.find(seat => seat && isPerson(seat)),
	);
	room.places = seats.map(seat => ({seat, holder: seat && isPerson(seat) ? host : undefined}));
}

/** Brings back a saved game with everyone's seat. If it was never hosted, the host takes its first person still playing, and guests the rest. */
export function restore(room: Room, match: Match): void {
	const {seats, hosting} = match;
	const first = seats.findIndex((seat, index) => isPerson(seat) && !isOut(match, index + 1)) + 1;
	const hostSeats = hosting?.hostSeats ?? [first].filter(seat => seat > 0);
	const host = addHost(room, seats.at((hostSeats.at(0) ?? Infinity) - 1));
	const saved = hosting?.guests ?? [];
	const members = saved.map(({name, token, code}) => room.addMember({name, token, code}));
	for (const [index, {untold = [], lentTo}] of saved.entries()) {
		const borrower = lentTo === undefined ? undefined : members.find(({code}) => code === lentTo);
		// A save that has been tampered with could lend a seat in a circle.
		if (borrower && lastBorrower(borrower) !== members[index]) members[index].lentTo = borrower;
		members[index].untold = untold;
	}

	const guests = new Map(saved.map(({seat}, index) => [seat, members[index]]));
	if (!room.setup.hasHost) room.hostSeats = hosting?.hostSeats.filter(seat => seat - 1 in seats) ?? [];
	room.places = seats.map((seat, index) => ({
		seat,
		holder: hostSeats.includes(index + 1) ? host : guests.get(index + 1),
	}));
	room.play(match);
}
