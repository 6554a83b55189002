import {clean} from '../../base/clean.ts';
import {memoize} from '../../base/memoize.ts';
import {list} from '../../base/words.ts';
import type {Rules} from '../../game/engine/index.ts';
import {isLikeClassic} from '../../table/lobby/presets.ts';
import {isSameName} from '../../table/lobby/seating.ts';
import {tokenChoices} from '../../table/lobby/start-seats.ts';
import {allowedAids} from '../../table/match/hosting.ts';
import {isPerson, type Seat} from '../../table/match/seat.ts';
import {tokenOf} from '../../table/match/tokens.ts';
import type {RoomView} from '../../table/room/room-view.ts';
import type {Choice} from '../pages/page.ts';
import {NO_INITIAL} from '../pages/room-panels.ts';
import type {LiveChoice, LivePage} from '../pages/stack.ts';
import {describeOptions, describeStakes} from '../start/game-summary.ts';
import {chatShortcut} from './chat.ts';
import {filledSeats, roster} from './roster.ts';
import {leavingChoices, pageChoice, type Visitor} from './visitor.ts';

export const QR_KEY = 'v';

/** What anyone who knows the classic game takes for granted. A guest's screen has no board's file to compare with. */
const CUSTOMARY: Partial<Rules> = {
	speedDie: false,
	auctions: true,
	jackpot: false,
	potStart: 0,
	doubleSalary: false,
	jailRent: true,
	shortage: true,
};

/** How the game begins and ends, and whatever would surprise a newcomer. */
export const rulesInBrief = memoize(({board, options}: RoomView): string => {
	const keys = isLikeClassic(board) ? (Object.keys(CUSTOMARY) as Array<keyof Rules>) : [];
	const unusual = keys.filter(key => board.rules[key] !== CUSTOMARY[key]);
	const allowed = allowedAids(options);
	return [
		describeStakes(board),
		...describeOptions(board, unusual),
		...(allowed.length > 0 ? [`The host allows ${list(allowed)}.`] : []),
	].join(' ');
});

function guestsIn({people}: RoomView): string[] {
	return people.filter(({isHost, isPresent}) => isPresent && !isHost).map(({name}) => name);
}

function leavingPage(visitor: Visitor): LivePage {
	const {host, room} = visitor;
	const guests = guestsIn(room);
	const sent = guests.length > 0 ? `${list(guests)} will be sent away. ` : '';
	const freed = room.you?.seats.length ? 'Your seat will be free for someone else. ' : '';
	const label = host ? 'Close the room' : 'Leave the room';
	const consequence = host ? `${sent}The invitation will stop working.` : `${freed}The invitation lets you join again.`;
	return {question: {title: `${label}?`, facts: [consequence]}, choices: leavingChoices(visitor, label)};
}

/** It asks first only if someone would lose their place. */
function leave({host, room, stack, leave: go}: Visitor): void | Promise<void> {
	// Staying leads back to the top of the menu.
	stack.closeAll();
	return (host ? guestsIn(room).length > 0 : room.you) ? stack.open(leavingPage) : go();
}

/** The index of the seat that this name would get, or -1, and what to say of that. */
function prospect(room: RoomView, name: string, free: readonly Choice[]): {index: number; words: string} {
	const wanted = free.find(({label}) => isSameName(label, name));
	const index = (wanted?.player ?? room.nextSeat) - 1;
	const away = room.emptySeats.find(seat => !seat.isFree && isSameName(seat.name, name));
	if (away && room.people.some(({isHost}) => isHost))
		return {index: -1, words: `${away.name} is away. The host will be asked to let you in as ${away.name}.`};
	const seat = room.seats[index];
	if (index !== -1) return {index, words: seat ? `You will play ${seat.name}'s seat.` : 'You will play.'};
	const choosable = room.emptySeats.filter(({isFree}) => isFree).map(empty => empty.name);
	if (choosable.length > 0)
		return {index, words: `Free seats: ${list(choosable)}. Give one of those names, or your own and then choose.`};
	const why = room.hasBegun ? 'The game has begun' : 'The table is full';
	return {index, words: `${why}, so you will watch. The host can give you a seat.`};
}

/** Asks a newcomer for a name and a token, and says whether they will play or watch. `usual` is taken if nothing is typed. */
export function joinPage(visitor: Visitor, usual: Seat | undefined): LivePage {
	const {visit, room, unsent, host} = visitor;
	const free = roster(room).flatMap(({entry, seat, person}) => (seat && isPerson(seat) && !person ? entry : []));
	const name = unsent.name === '' ? (usual?.name ?? '') : clean(unsent.name);
	const {index, words} = prospect(room, name, free);
	const plays = index !== -1;
	const {board} = room;
	// A newcomer cannot take one of the board's tokens from someone who was given it.
	const others = filledSeats(room.seats).map((seat, at, seats) => {
		const token = tokenOf({board, seats}, at + 1);
		return seat.name !== '' && board.tokens.includes(token) ? {...seat, token} : seat;
	});
	// Someone else may take the token while this page is open.
	const choices = plays ? tokenChoices(board, others, index) : [];
	const isNamesake = plays && isSameName(room.seats.at(index)?.name ?? '', name);
	const picked = choices.includes(unsent.token) ? unsent.token : undefined;
	const token = picked ?? (isNamesake ? others.at(index)?.token : undefined);
	const shown = (one: string | undefined): string => {
		const mark = tokenOf({board, seats: others.toSpliced(index, 1, {name, token: one})}, index + 1);
		return name === '' && one === undefined && !board.tokens.includes(mark) ? NO_INITIAL : mark;
	};

	const tokens = choices.map(one => ({id: shown(one), label: shown(one), run: () => (unsent.token = one)}));
	const label = plays || room.emptySeats.length > 0 ? 'Join the game' : 'Watch the game';
	return {
		question: {title: 'Your name', facts: [], notes: [words]},
		panel: {
			kind: 'name',
			name: unsent.name,
			placeholder: usual?.name,
			seat: plays ? {player: index + 1, token: shown(token), tokens: tokens.map(({id}) => id)} : undefined,
		},
		fields: {name: text => (unsent.name = `${text}`)},
		choices: [{id: 'join', label, run: () => visit.join(name, token)}],
		shortcuts: [
			...tokens,
			...free.map(entry => ({...entry, run: () => (unsent.name = entry.label)})),
			{id: 'leave', key: 'Esc', label: host ? 'close the room' : 'leave', run: () => leave(visitor)},
		],
		back: () => leave(visitor),
	};
}

function qrCodePage({room}: Visitor): LivePage {
	return {panel: {kind: 'invitation', url: room.invitation.url, waysIn: []}};
}

/** What every page of the waiting room offers. */
export function waitingShortcuts(visitor: Visitor): LiveChoice[] {
	return [chatShortcut(visitor), {...pageChoice(visitor, 'qrCode', 'QR code', qrCodePage), key: QR_KEY}];
}

/** The page that the waiting room begins with, from which going back leaves. */
export function asFirstPage(visitor: Visitor, page: LivePage): LivePage {
	const back = (): unknown => leave(visitor);
	const leaving = {id: 'leave', key: 'q', label: visitor.host ? 'close' : 'leave', run: back};
	return {...page, shortcuts: [...waitingShortcuts(visitor), leaving], back};
}

function describeWait({people, seats, hasBegun}: RoomView): string {
	if (hasBegun) return 'Finish your message to go to it.';
	if (people.some(({isHost}) => isHost) || !seats.includes(undefined)) return 'The host will start the game.';
	return 'Waiting for the seats to fill.';
}

/** What will be played. A guest has nothing to choose. */
export function guestPage(visitor: Visitor): LivePage {
	const {room} = visitor;
	const title = room.hasBegun ? 'The game is on' : 'Waiting room';
	const notes = [`${room.board.name}: ${rulesInBrief(room)}`];
	return asFirstPage(visitor, {question: {title, facts: [describeWait(room)], notes}});
}
