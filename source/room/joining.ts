import {isSameName, nameProblem} from '../lobby/seating.ts';
import {isPerson} from '../match/seat.ts';
import {clean} from '../text/clean.ts';
import {TOKEN_SYMBOLS} from '../text/game/tokens.ts';
import {InputError} from '../text/input-error.ts';
import {ROOM_LIMITS} from './limits.ts';
import {isHost, isPresent, type Member} from './members.ts';
import {isOut, placeFor, seatsHeldBy} from './places.ts';
import type {Room} from './room.ts';

/** The seats that wait for someone, from 0: those kept in the waiting room, and a save's people whom nobody has come back for. */
function vacancies({places}: Room): number[] {
	return places.flatMap(({seat, holder}, index) => (!holder && (!seat || isPerson(seat)) ? [index] : []));
}

/** The index of the seat that a newcomer gets, unless they name another. With none, they watch. */
export function nextFreeSeat(room: Room, isForHost: boolean): number | undefined {
	// A host whom `--players` does not name has chosen to watch.
	if (isForHost && room.setup.hasFixedSeats) return undefined;
	const mayAdd = !room.match && !room.setup.hasFixedSeats && room.places.length < room.board.rules.maxPlayers;
	return vacancies(room).find(index => !isOut(room.match, index + 1)) ?? (mayAdd ? room.places.length : undefined);
}

/** Puts the member in the seat with this index, under their own name. */
export function seatMember(room: Room, member: Member, index: number): void {
	const isTokenTaken = room.places.some(({seat}, other) => other !== index && seat?.token === member.token);
	const place = placeFor(isTokenTaken ? {...member, token: undefined} : member);
	room.places = room.places.toSpliced(index, 1, {...place, holder: member});
	const vacated = {bot: undefined, program: undefined, voice: undefined, token: undefined, mutesBots: undefined};
	room.match?.changeSeat(index + 1, {...vacated, ...place.seat});
	room.match?.standIn([index + 1], undefined);
}

/** Whether the member is only a name that is remembered. */
function isAbsentWatcher(room: Room, member: Member): boolean {
	return !isPresent(member) && !isHost(member) && seatsHeldBy(room.places, member).length === 0;
}

export function forgetOldWatchers(room: Room): void {
	const absent = room.members.filter(member => isAbsentWatcher(room, member));
	const forgotten = absent.sort((a, b) => b.seenAt - a.seenAt).slice(ROOM_LIMITS.absentWatchers);
	room.members = room.members.filter(member => !forgotten.includes(member));
}

function checkName(room: Room, name: string, claimed: number | undefined): void {
	const members = room.members.filter(member => !isAbsentWatcher(room, member));
	const seats = room.places.flatMap(({seat}, index) => (index === claimed ? [] : (seat ?? [])));
	if (members.some(member => isSameName(member.name, name) && !isPresent(member)))
		throw new InputError(`${name} has a seat here already. If that is you, come back with your own code or link.`);
	const problem = nameProblem(
		name,
		[...members, ...seats].map(other => other.name),
	);
	if (problem) throw new InputError(problem);
}

/** Adds someone to the room, in the seat of their name or else the first that is free, and otherwise as a watcher. */
export function join(room: Room, typed: string, token: string | undefined, code: string | undefined): Member {
	const name = clean(typed.slice(0, ROOM_LIMITS.chatLetters));
	const namesake = vacancies(room).find(index => isSameName(room.places[index].seat?.name ?? '', name));
	checkName(room, name, namesake);
	const index = namesake ?? nextFreeSeat(room, code === undefined);
	const own = TOKEN_SYMBOLS.find(symbol => symbol === token) ?? room.places.at(namesake ?? Infinity)?.seat?.token;
	room.members = room.members.filter(member => !isSameName(member.name, name));
	const member = room.addMember({name, token: own, code});
	if (index !== undefined) seatMember(room, member, index);
	return member;
}
