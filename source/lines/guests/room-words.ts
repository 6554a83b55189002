import {clean, quote} from '../../base/clean.ts';
import {InputError} from '../../base/errors.ts';
import {list} from '../../base/words.ts';
import {isSameName} from '../../table/lobby/seating.ts';
import type {Person, RoomView, Visit} from '../../table/room/room-view.ts';
import {verbOf} from '../words.ts';

export const ROOM_HELP = [
	'say TEXT: talk to the table.',
	'who: who is here.',
	'sit NAME: take a seat that is free, or ask the host for that of someone who is away.',
	"mute NAME, unmute NAME: stop one person's offers, requests and chat, or allow them again.",
	'refuse: turn down what someone has asked of everyone.',
	'again: after a game, ask for a rematch.',
];

/** A seat by its player's name, or else by its number. */
function seatCalled({seats, emptySeats}: RoomView, word: string): number {
	const named = seats.findIndex(seat => seat && isSameName(seat.name, word)) + 1;
	if (named > 0) return named;
	if (/^\d+$/.test(word) && Number(word) - 1 in seats) return Number(word);
	const empty = emptySeats.map(({name}) => name);
	throw new InputError(
		empty.length > 0 ? `sit takes the name of an empty seat: ${list(empty, 'or')}.` : 'No seat is empty.',
	);
}

function personCalled({people}: RoomView, word: string): Person {
	const person =
		people.find(({name}) => isSameName(name, word)) ?? people.find(({seats}) => seats.includes(Number(word)));
	if (!person) throw new InputError(`No person here is called ${quote(word)}.`);
	return person;
}

function muteOne(visit: Visit, word: string, isOn: boolean): string {
	const {id, name} = personCalled(visit.view(), word);
	visit.mute(id, isOn ? 'everything' : undefined);
	return isOn ? `You will get no offers, requests or chat from ${name}.` : `${name} is no longer muted.`;
}

/** Carries out a line that is for the room and not the game, and gives what to say of it. Any other line gives nothing. */
export function obeyRoomWord(visit: Visit, line: string): string[] | undefined {
	const [verb, rest] = [verbOf(line), line.trim().replace(/^\S+\s*/, '')];
	if ((verb === 'mute' || verb === 'unmute') && rest !== '') return [muteOne(visit, clean(rest), verb === 'mute')];
	if (verb === 'say') visit.say(rest);
	else if (verb === 'sit') visit.askForSeat(seatCalled(visit.view(), clean(rest)));
	else if (verb === 'again') visit.askForRematch();
	else if (verb === 'refuse') visit.decline();
	else return undefined;
	return [];
}

/** For a line that the game has taken. A bare `mute` has stopped the bots' offers there, and stops people's too. */
export function followGameWord(visit: Visit, line: string): void {
	const verb = verbOf(line);
	if (verb !== 'mute' && verb !== 'unmute') return;
	const {people, you} = visit.view();
	for (const {id} of people) if (id !== you?.id) visit.mute(id, verb === 'mute' ? 'offers' : undefined);
}
