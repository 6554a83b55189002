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
