import {InputError} from '../../base/errors.ts';
import type {TableRefusal} from '../match/hosting.ts';

/** Why a name, a bot or a number of players will not do. */
export type SeatRefusal =
	| {readonly kind: 'emptyName'}
	| {readonly kind: 'longName' | 'takenName'; readonly name: string}
	| {readonly kind: 'unknownBot'; readonly level: string; readonly programs: readonly string[]}
	| {
			readonly kind: 'playerCount';
			readonly board: string;
			readonly least: number;
			readonly most: number;
			readonly players: number;
	  }
	| {readonly kind: 'absentOwner'; readonly space: string; readonly owner: number; readonly players: number};

/** Why the room will not do what a visitor or the host has asked. */
export type RoomRefusal =
	| SeatRefusal
	| TableRefusal
	| {readonly kind: 'unknownCode' | 'roomFull' | 'alreadyJoined' | 'notJoined' | 'notAnother' | 'hasLeft'}
	| {readonly kind: 'longMessage' | 'emptyMessage' | 'tooManyMessages'}
	| {readonly kind: 'hasBegun' | 'notOver' | 'notAPlayer' | 'nothingToAnswer' | 'hostStays'}
	| {readonly kind: 'noSuchSeat' | 'seatIsHostsToGive' | 'playerIsOut'}
	| {readonly kind: 'alreadySeated' | 'nameIsAway' | 'nameOfAnotherSeat' | 'notClaiming'; readonly name: string}
	| {readonly kind: 'seatIsKept' | 'seatNotEmpty' | 'seatIsPlayed'; readonly name: string}
	| {readonly kind: 'tableFull'; readonly board: string; readonly most: number};

/** A refusal on its way to whoever asked. Its message is only its kind, and `explainError` has the words. */
export class Refused extends InputError {
	readonly refusal: RoomRefusal;

	constructor(refusal: RoomRefusal) {
		super(refusal.kind);
		this.refusal = refusal;
	}
}
