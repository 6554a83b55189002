import type {Board} from '../../game/engine/index.ts';
import {playerCountProblem} from '../lobby/seating.ts';
import {completeSeats} from '../lobby/start-seats.ts';
import type {Match} from '../match/match.ts';
import type {Seat} from '../match/seat.ts';
import {Refused} from './refusals.ts';
import type {Muting, Parting} from './room-view.ts';

/** Someone who has given a name. They outlast any one connection. */
export type Member = {
	readonly id: number;
	name: string;
	readonly token: string | undefined;
	/** What leads back to their seat. The host has none, so nobody can come in as the host. */
	readonly code: string | undefined;
	/** Ends the visit that they are on, if they are present. */
	endVisit?: (parting: Parting) => void;
	/** When they last pressed a key, came or went. */
	seenAt: number;
	/** What happened to them while they were away, to be told on their return. */
	untold: readonly string[];
	readonly muted: WeakMap<Member, Muting>;
	/** The player who is away, and whom they have asked the host to be let in as. */
	claims?: Member;
	/** Whoever the host has let in as them. Their own code takes the seat back. */
	lentTo?: Member;
};

export function isHost({code}: Member): boolean {
	return code === undefined;
}

export function isPresent({endVisit}: Member): boolean {
	return endVisit !== undefined;
}

/** Whoever has the member's seat now, which may have been lent more than once. */
export function lastBorrower(member: Member): Member {
	return member.lentTo ? lastBorrower(member.lentTo) : member;
}

/** A seat at the table, and who holds it if a person does. Without a `seat`, it is kept for a guest. */
export type Place = {readonly seat: Seat | undefined; readonly holder?: Member};

export function placeFor(member: Member, token: string | undefined): Place {
	return {seat: {name: member.name, ...(token && {token})}, holder: member};
}

export function seatsHeldBy(places: readonly Place[], member: Member): number[] {
	return places.flatMap(({holder}, index) => (holder === member ? [index + 1] : []));
}

/** Whether the player has lost a game that is still on, so that their seat is no use to anyone. */
export function isOut(match: Match | undefined, seat: number): boolean {
	return match !== undefined && !match.isOver && match.state.out[seat] > 0;
}

/** With a name and a voice for each bot, and no two tokens alike. */
export function completed(board: Board, places: readonly Place[]): Place[] {
	const taken = places.flatMap(({seat}) => seat ?? []);
	const seats = completeSeats(board, taken);
	return places.map(place => ({...place, seat: place.seat && seats[taken.indexOf(place.seat)]}));
}

export function refuseMoreSeats({name, rules}: Board, places: readonly Place[]): void {
	if (places.length >= rules.maxPlayers) throw new Refused({kind: 'tableFull', board: name, most: rules.maxPlayers});
}

/** The places that a game would begin with. */
export function readyPlaces(board: Board, places: readonly Place[]): Array<Place & {readonly seat: Seat}> {
	const ready = places.flatMap(({seat, holder}) => (seat ? [{seat, holder}] : []));
	const problem = playerCountProblem(board, ready.length);
	if (problem) throw new Refused(problem);
	return ready;
}
