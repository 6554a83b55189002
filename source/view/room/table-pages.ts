import {briefMoney} from '../../base/money.ts';
import {count} from '../../base/words.ts';
import {playersOf, propertiesOf} from '../../game/engine/index.ts';
import {describeOccupant} from '../../table/lobby/seating.ts';
import {commandFor, type Command} from '../../table/match/commands.ts';
import {isPerson} from '../../table/match/seat.ts';
import type {Viewpoint} from '../../table/match/viewpoint.ts';
import type {Invitation, Person, RoomView, Steward} from '../../table/room/room-view.ts';
import type {LiveChoice, LivePage, PageMaker} from '../pages/stack.ts';
import {BOT_TAKES_OVER, describeResigning} from '../sentences/leaving.ts';
import {describeClaim, SEEDED_NOTICE} from '../sentences/room.ts';
import {nameOf} from '../sentences/table.ts';
import {chatShortcut} from './chat.ts';
import {claimChoices, describeStandInWait, stepWait, thenBack} from './host-pages.ts';
import {describePresence, holderOf, watcherRows} from './roster.ts';
import {backChoice, invitationPanel, leavingChoices, pageChoice, wayBack, type Visitor} from './visitor.ts';

// The room's own dialogs in front of a game, which no move or new game interrupts.

/** The pages here are open only while there is a game. */
function gameIn({viewpoint}: RoomView): Viewpoint {
	if (!viewpoint) throw new Error('A page of the table is open in the waiting room');
	return viewpoint;
}

function describeSeat(room: RoomView, player: number): string {
	const [seat, holder] = [gameIn(room).seats[player - 1], holderOf(room, player)];
	if (!isPerson(seat)) return describeOccupant(seat);
	return holder ? describePresence(holder, room, true) : 'free';
}

/** The seats that nobody is playing, which the host can give to a watcher. */
function seatingChoices(room: RoomView, steward: Steward, guest: Person): LiveChoice[] {
	const game = gameIn(room);
	const isFree = (player: number): boolean =>
		(game.state.out[player] === 0 || game.state.prompt.kind === 'over') &&
		!(isPerson(game.seats[player - 1]) && holderOf(room, player)?.isPresent);
	return (guest.seats.length === 0 ? playersOf(game.state).filter(isFree) : []).map(player => ({
		id: `seat ${player}`,
		label: `Give ${nameOf(game, player)}'s seat`,
		detail: describeSeat(room, player),
		isDeliberate: true,
		run: () => steward.giveSeat(guest.id, player),
	}));
}

function describeChoices({name, seats, claims}: Person, isHost: boolean): string {
	if (!isHost) return `Muting keeps ${name}'s offers, requests and chat from you.`;
	if (claims !== undefined) return describeClaim(claims);
	return `Removing ${name} gives the table a new code${seats.length > 0 ? ', and a bot takes their seat' : ''}.`;
}

function personPage(visitor: Visitor, guest: Person): LivePage {
	const {visit, room, host} = visitor;
	const {id, name, isMuted} = guest;
	const steward = host?.room.steward;
	const mute = (): void => visit.mute(id, isMuted ? undefined : 'everything');
	const muting = {id: 'mute', label: `${isMuted ? 'Unmute' : 'Mute'} ${name}`, run: mute};
	const choices = steward
		? [
				...claimChoices(steward, guest),
				...seatingChoices(room, steward, guest),
				muting,
				{id: 'remove', label: `Remove ${name}`, isDeliberate: true, run: () => steward.removeGuest(id)},
			]
		: [muting];
	const title = `${name}: ${describePresence(guest, room, true)}`;
	return {
		question: {title, facts: [describeChoices(guest, host !== undefined)]},
		choices: [backChoice(visitor), ...thenBack(visitor, choices)],
	};
}

/** For someone who watches while seats are empty. Watching comes first, so that no stray Enter takes one. */
function seatsPage(visitor: Visitor): LivePage {
	const {visit, room} = visitor;
	const {board, state} = gameIn(room);
	const seats = room.emptySeats.map(({number, name, isFree}) => ({
		id: `seat ${number}`,
		label: name,
		player: number,
		detail:
			isFree || room.you?.isHost
				? `${briefMoney(board, state.cash[number])}, ${count(propertiesOf(state, number).length, 'deed')}`
				: 'ask the host',
		isDeliberate: true,
		run: () => visit.askForSeat(number),
	}));
	const advice =
		seats.length > 0 ? 'Nobody is playing these seats. Choose your own, or watch.' : 'Every seat is taken now.';
	return {
		question: {title: 'Which seat is yours?', facts: [advice]},
		choices: [backChoice(visitor, 'Just watch'), ...thenBack(visitor, seats)],
	};
}

function invitationPage({room}: Visitor): LivePage {
	return {panel: invitationPanel(room.invitation)};
}

function ownLinkPage(rejoin: Invitation): LivePage {
	const notes = ['These are yours alone, so keep them secret.'];
	return {question: {title: 'Your own link', facts: [], notes}, panel: invitationPanel(rejoin)};
}

/** Who is here, away or watching. Choosing someone leads to what can be done about them. */
function tablePage({room, host, stack}: Visitor): LivePage {
	const game = gameIn(room);
	// The table is opened afresh underneath, so that its cursor is at the top on the way back.
	const open = (make: PageMaker<Visitor>, isCurrent?: (now: Visitor) => boolean): void => {
		stack.back();
		stack.open(tablePage);
		stack.open(make, isCurrent);
	};

	const choosing = (person: Person | undefined) => (): void => {
		if (!person || person.id === room.you?.id) return;
		const personNow = (now: Visitor): Person | undefined => now.room.people.find(({id}) => id === person.id);
		const page = (now: Visitor): LivePage => personPage(now, personNow(now) ?? person);
		open(page, now => personNow(now) !== undefined);
	};

	const chooseSeat = (): void => {
		stack.back();
		stack.open(seatsPage);
	};

	const {rejoin, options} = room;
	const isSeatless = room.you?.seats.length === 0 && room.emptySeats.length > 0;
	const advice = host ? 'Choose a guest to seat, mute or remove them.' : 'Choose a person to mute them.';
	return {
		question: {title: 'Table', facts: [], notes: [advice, ...(room.isSeeded ? [SEEDED_NOTICE] : [])]},
		choices: [
			{id: 'invitation', label: 'The invitation…', run: () => open(invitationPage)},
			...(rejoin ? [{id: 'wayBack', label: 'Your own link…', run: () => open(() => ownLinkPage(rejoin))}] : []),
			...(isSeatless ? [{id: 'seats', label: 'Take a seat…', run: chooseSeat}] : []),
			...playersOf(game.state).map(player => ({
				id: `seat ${player}`,
				label: nameOf(game, player),
				player,
				detail: describeSeat(room, player),
				run: choosing(holderOf(room, player)),
			})),
			...watcherRows(room, true).map(({entry, person}) => ({...entry, run: choosing(person)})),
			{
				id: 'wait',
				label: 'A bot stands in',
				detail: `${options.waitSeconds === 0 ? '' : 'after '}${describeStandInWait(options.waitSeconds)}`,
				run: () => host && stepWait(room, host.room.steward, 1),
			},
		],
	};
}

function consequenceOfLeaving({host, room, route}: Visitor): string {
	if (host) {
		return gameIn(room).state.prompt.kind === 'over'
			? "That ends everyone's connection. The game is saved."
			: "That ends everyone's connection. The game is saved, and hosting it again brings back the same link and everyone's seat.";
	}

	if (room.you?.seats.length === 0) return 'You can come back to watch while the table is open.';
	const standIn = room.options.waitSeconds > 0 ? ', and a bot plays for you if the table has to wait long' : '';
	return `Your seat is kept${standIn}.${route === 'browser' ? ' Open this page again to come back.' : ''}`;
}

/** The guest's seat, if they are still playing it. */
function playedSeat({host, room}: Visitor): number | undefined {
	const game = gameIn(room);
	const {out, prompt} = game.state;
	if (host || prompt.kind === 'over') return undefined;
	return room.you?.seats.find(seat => game.speaksFor(seat) && out[seat] === 0);
}

/** A player may also leave for good, so that nobody waits for them. What it says follows the cursor. */
function leavingPage(visitor: Visitor, cursor: string | undefined): LivePage {
	const {host, room} = visitor;
	const [game, player] = [gameIn(room), playedSeat(visitor)];
	const forGood = (id: string, label: string, about: string, command: Command): LiveChoice => {
		const run = (): unknown => [game.send(game.steps[game.cursor], command), visitor.leave()];
		return {id, label, about, isDeliberate: true, run};
	};

	const [stay, leave] = leavingChoices(
		visitor,
		host ? 'Close the table' : player ? 'Leave, and keep my seat' : 'Leave',
	);
	const choices = [stay, leave];
	if (player) {
		choices.splice(1, 0, forGood('bot', 'Leave my seat to a bot', BOT_TAKES_OVER, {kind: 'leave', player}));
		if (game.board.rules.resigning)
			choices.push(
				forGood('resign', 'Resign and leave', describeResigning(game, player), commandFor({kind: 'resign', player})),
			);
	}

	const consequence = choices.find(({id}) => id === cursor)?.about ?? consequenceOfLeaving(visitor);
	return {
		question: {title: host ? 'Close the table?' : 'Leave the table?', facts: [consequence]},
		// A browser remembers the way back by itself.
		panel: visitor.route === 'ssh' ? {kind: 'invitation', waysIn: wayBack(visitor)} : undefined,
		choices,
	};
}

/** The game itself, and the ways from it to the room's dialogs. */
export function gamePage(visitor: Visitor): LivePage {
	const dialogs = [
		pageChoice(visitor, 'table', 'Table', tablePage),
		pageChoice(visitor, 'leaving', 'Leave', leavingPage),
	];
	return {panel: {kind: 'nested', pages: 'game'}, shortcuts: [chatShortcut(visitor), ...dialogs]};
}

function noticePage(visitor: Visitor, title: string, text: string): LivePage {
	return {question: {title, facts: [text]}, choices: [backChoice(visitor, 'To the game')]};
}

/** It is no use to learn of this after the connection has dropped. */
function wayBackPage(visitor: Visitor): LivePage {
	const advice =
		'If your connection drops, this command leads back to your place. Keep it to yourself. Tab shows it again.';
	return {
		...noticePage(visitor, 'Before you begin', advice),
		panel: {kind: 'invitation', waysIn: wayBack(visitor), isToCopy: true},
	};
}

export const WAY_BACK = 'wayBack';

/** A dialog that comes of itself, once for each name. */
export type DuePage = {readonly name: string; readonly make: PageMaker<Visitor>};

/** A notice that must not be missed, the seats to choose from, and an ssh guest's way back. */
export function duePages({visit, room, route}: Visitor): DuePage[] {
	const due = room.chat
		.filter(({notice}) => notice === 'lasting')
		.map(({id, text}): DuePage => ({name: `notice ${id}`, make: now => noticePage(now, 'Your seat', text)}));
	if (room.you?.seats.length === 0 && !room.you.claims && room.emptySeats.some(({isFree}) => isFree))
		due.push({name: 'seats', make: seatsPage});
	// A browser remembers the way back by itself.
	if (route === 'ssh' && !visit.isReturn) due.push({name: WAY_BACK, make: wayBackPage});
	return due;
}
