import {clean, looksOf} from '../../base/clean.ts';
import {isSameName, nameProblem, numberedName} from '../lobby/seating.ts';
import {isPerson} from '../match/seat.ts';
import {tokensOffered} from '../match/tokens.ts';
import {emptySeats, reclaimSeat, seatMember} from './handover.ts';
import {ROOM_LIMITS} from './limits.ts';
import {hasSeat, isHost, isPresent, type Member} from './places.ts';
import {Refused} from './refusals.ts';
import type {Room} from './room.ts';

/** The seats that wait for someone: those kept in the waiting room, and a save's people who have not joined. */
function vacancies({places}: Room): number[] {
	return places.flatMap(({seat, holder}, index) => (!holder && (!seat || isPerson(seat)) ? [index + 1] : []));
}

/** The seat that a newcomer gets without choosing. In a game there is none, since each has someone's cash and deeds. */
export function nextFreeSeat(room: Room, isForHost: boolean): number | undefined {
	// A host whom `--players` does not name has chosen to watch.
	if (room.match || (isForHost && room.setup.hasFixedSeats)) return undefined;
	const mayAdd = !room.setup.hasFixedSeats && room.places.length < room.board.rules.maxPlayers;
	return vacancies(room).at(0) ?? (mayAdd ? room.places.length + 1 : undefined);
}

/** Whether the member is only a name that is remembered. */
function isAbsentWatcher(room: Room, member: Member): boolean {
	return !isPresent(member) && !isHost(member) && !member.lentTo && !hasSeat(room.places, member);
}

/** Those who have something to be told are forgotten last. */
export function forgetOldWatchers(room: Room): void {
	const forgotten = room.members
		.filter(member => isAbsentWatcher(room, member) && !room.members.some(other => other.lentTo === member))
		.sort((a, b) => b.untold.length - a.untold.length || b.seenAt - a.seenAt)
		.slice(ROOM_LIMITS.absentWatchers);
	room.members = room.members.filter(member => !forgotten.includes(member));
}

/** Takes the member out of the room for good. Their seat goes back to whoever lent it, or in the waiting room is free again. */
export function dismiss(room: Room, member: Member): void {
	const lender = room.members.find(other => other.lentTo === member);
	if (lender && member.lentTo) lender.lentTo = member.lentTo;
	else if (lender) reclaimSeat(room, lender);
	room.members = room.members.filter(other => other !== member);
	room.places = room.places.flatMap(place => {
		if (place.holder !== member) return [place];
		return room.match ? [{seat: place.seat}] : room.setup.hasFixedSeats ? [{seat: undefined}] : [];
	});
}

function namesInUse({members, places}: Room): string[] {
	return [...members, ...places.flatMap(({seat}) => seat ?? [])].map(({name}) => name);
}

function checkName(room: Room, name: string, claimed: number | undefined): void {
	const members = room.members.filter(member => !isAbsentWatcher(room, member));
	const seats = room.places.flatMap(({seat}, index) => (index + 1 === claimed ? [] : (seat ?? [])));
	if (members.some(member => isSameName(member.name, name) && !isPresent(member)))
		throw new Refused({kind: 'nameIsAway', name});
	const problem = nameProblem(
		name,
		[...members, ...seats].map(other => other.name),
	);
	if (problem) throw new Refused(problem);
}

/** Someone who has just given a name. If it is that of a player who is away, `claimed` is the seat to ask the host for. */
type Newcomer = {readonly member: Member; readonly claimed?: number};

/** Adds someone to the room: in the free seat of their name, or before the game in the next one, and otherwise as a watcher. */
export function join(room: Room, typed: string, token: string | undefined, code: string | undefined): Newcomer {
	const name = clean(typed.slice(0, ROOM_LIMITS.chatLetters));
	const problem = nameProblem(looksOf(name) === '' ? '' : name, []);
	if (problem) throw new Refused(problem);
	const claimed = emptySeats(room).find(empty => !empty.isFree && isSameName(empty.name, name))?.number;
	if (claimed !== undefined && code !== undefined)
		return {member: room.addMember({name: numberedName(name, namesInUse(room)), token: undefined, code}), claimed};

	const namesake = vacancies(room).find(seat => isSameName(room.places[seat - 1].seat?.name ?? '', name));
	checkName(room, name, namesake);
	const own =
		tokensOffered(room.board).find(symbol => symbol === token) ?? room.places[(namesake ?? 0) - 1]?.seat?.token;
	// A watcher who has left gives up the name, but keeps their code and what they have yet to be told.
	for (const other of room.members) if (isSameName(other.name, name)) other.name = numberedName(name, namesInUse(room));
	const member = room.addMember({name, token: own, code});
	const seat = namesake ?? nextFreeSeat(room, code === undefined);
	if (seat !== undefined) seatMember(room, member, seat);
	return {member};
}
