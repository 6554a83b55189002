import {quote} from '../../base/clean.ts';
import type {InputError} from '../../base/errors.ts';
import {countRange, didYouMean, list} from '../../base/words.ts';
import {RULE_LEVELS} from '../../bots/bot.ts';
import {LONGEST_NAME} from '../../table/lobby/seating.ts';
import {ROOM_LIMITS} from '../../table/room/limits.ts';
import {Refused, type RoomRefusal} from '../../table/room/refusals.ts';
import type {Parting} from '../../table/room/room-view.ts';
import {explainTableRefusal} from './refusals.ts';
import {LEVELS_IN_BRIEF} from './table.ts';

export const PARTINGS: Record<Parting, string> = {
	left: 'You have left the table.',
	replaced: 'You have joined from somewhere else, so this screen is closed.',
	removed: 'The host has removed you from the table.',
	closed: 'The host has closed the table.',
	crowdedOut: 'The room is full and you had given no name yet, so a newcomer has your place.',
	codeChanged: 'The table has a new code. Ask the host for the new invitation.',
};

export const SEEDED_NOTICE = 'These dice come from a seed, so someone who knows it could foresee them.';

/** For the host, who decides. */
export function describeClaim(name: string): string {
	return `They say that they are ${name}, without ${name}'s own link. That link can always take the seat back.`;
}

function explainUnknownBot(level: string, programs: readonly string[]): string {
	const others = programs.length > 0 ? `--program gave ${list(programs)}` : '--program NAME=COMMAND adds your own';
	return `There is no bot ${quote(level)}.${didYouMean(level, [...RULE_LEVELS, 'expert', ...programs])} The levels are ${LEVELS_IN_BRIEF}. ${others}.`;
}

const FIXED_REFUSALS = {
	unknownCode: 'That code is not known here.',
	roomFull: `The room is full: it has ${ROOM_LIMITS.screens} screens already.`,
	alreadyJoined: 'You have joined already.',
	notJoined: 'Give your name first.',
	notAnother: 'Choose someone else who is in the room.',
	hasLeft: 'They have left the room.',
	longMessage: `A message has room for ${ROOM_LIMITS.chatLetters} letters.`,
	emptyMessage: 'There is nothing to say.',
	tooManyMessages: 'That is too many messages at once. Wait a moment.',
	hasBegun: 'The game has begun.',
	notOver: 'This game is not over yet.',
	notAPlayer: 'A rematch is for the players to ask for.',
	nothingToAnswer: 'Nothing awaits your answer.',
	hostStays: 'The host cannot be removed.',
	noSuchSeat: 'There is no such seat.',
	seatIsHostsToGive: 'Only the host can give that seat.',
	playerIsOut: 'That player is out of the game.',
	emptyName: 'A name cannot be empty.',
};

export function explainRoomRefusal(refusal: RoomRefusal): string {
	switch (refusal.kind) {
		case 'alreadySeated':
			return `${refusal.name} has a seat already.`;
		case 'nameIsAway':
			return `${refusal.name} has a seat here already. If that is you, come back with your own link, which the host can send again.`;
		case 'nameOfAnotherSeat':
			return `Another seat is called ${refusal.name}.`;
		case 'notClaiming':
			return `${refusal.name} is not asking for a seat any more.`;
		case 'seatIsPlayed':
			return `${refusal.name} is playing that seat.`;
		case 'seatIsKept':
			return `${refusal.name}'s seat is kept for their own link, which the host can send again.`;
		case 'seatNotEmpty':
			return `${refusal.name}'s seat is not empty.`;
		case 'tableFull':
			return `${refusal.board} takes no more than ${refusal.most} players.`;
		case 'longName':
			return `${quote(refusal.name)} is too long: a name has room for ${LONGEST_NAME} letters.`;
		case 'takenName':
			return `${quote(refusal.name)} is taken: each player needs a different name.`;
		case 'unknownBot':
			return explainUnknownBot(refusal.level, refusal.programs);
		case 'playerCount':
			return `${refusal.board} takes ${countRange(refusal.least, refusal.most, 'player')}, not ${refusal.players}.`;
		case 'absentOwner':
			return `${refusal.space} starts out owned by player ${refusal.owner}, but there are only ${refusal.players} players.`;
		case 'needsEveryone':
		case 'muted':
		case 'tooOften':
			return explainTableRefusal(refusal);
		default:
			return FIXED_REFUSALS[refusal.kind];
	}
}

/** The words for whatever was caught: a refusal by the room, or of a name or a seat, or any other input error. */
export function explainError(error: InputError): string {
	return error instanceof Refused ? explainRoomRefusal(error.refusal) : error.message;
}
