import type {Parting} from './room-view.ts';

/** Someone who has given a name. They outlast any one connection. */
export type Member = {
	readonly id: number;
	readonly name: string;
	readonly token: string | undefined;
	/** What leads back to their seat. The host has none, so nobody can come in as the host. */
	readonly code: string | undefined;
	/** Ends the visit that they are on, if they are present. */
	endVisit: ((parting: Parting) => void) | undefined;
	/** When they last pressed a key, came or went. */
	seenAt: number;
};

export function isHost({code}: Member): boolean {
	return code === undefined;
}

export function isPresent({endVisit}: Member): boolean {
	return endVisit !== undefined;
}
