import {capitalize, count} from '../../base/words.ts';
import {RUNGS} from '../../bots/bot.ts';
import type {Board} from '../../game/engine/index.ts';
import {freeRung, rungName, STAND_IN} from '../../table/lobby/ladder.ts';
import {describeOccupant, fewestPlayers, nextOccupant, playerCountProblem} from '../../table/lobby/seating.ts';
import {allowedAids} from '../../table/match/hosting.ts';
import {isPerson} from '../../table/match/seat.ts';
import type {Person, RoomView, Steward} from '../../table/room/room-view.ts';
import type {LiveChoice, LivePage, PageMaker} from '../pages/stack.ts';
import {describeClaim, explainRoomRefusal} from '../sentences/room.ts';
import {describePlay} from '../sentences/table.ts';
import {identifyRules} from '../start/game-summary.ts';
import {stepValue} from '../start/house-rules.ts';
import {likelySeats} from './quick-rules.ts';
import {roster, takenSeats, type RosterRow} from './roster.ts';
import {backChoice, pageChoice, type RoomHost, type Visitor} from './visitor.ts';
import {asFirstPage, rulesInBrief, waitingShortcuts} from './waiting-pages.ts';

/** How long the table can wait before a bot stands in, in seconds. 0 is for ever. */
const WAITS = [0, 30, 60, 120, 300, 600];

export function stepWait({options}: RoomView, steward: Steward, direction: 1 | -1): void {
	steward.setOptions({waitSeconds: stepValue(WAITS, options.waitSeconds, direction)});
}

export function describeStandInWait(seconds: number): string {
	if (seconds === 0) return 'never';
	return seconds % 60 === 0 ? count(seconds / 60, 'minute') : count(seconds, 'second');
}

function innerPage(visitor: Visitor, title: string, choices: readonly LiveChoice[]): LivePage {
	return {question: {title, facts: []}, choices, shortcuts: waitingShortcuts(visitor)};
}

/** What the host allows, whatever the board's rules say. */
function optionsPage(visitor: Visitor, steward: Steward): LivePage {
	const {room} = visitor;
	const toggle = (key: 'undo' | 'advice', label: string, about: string): LiveChoice => {
		const flip = (): void => steward.setOptions({[key]: !room.options[key]});
		return {id: key, label, about, detail: room.options[key] ? 'on' : 'off', run: flip, adjust: flip};
	};

	return innerPage(visitor, 'Table options', [
		toggle('undo', 'Undo', 'An undo shows the dice to come, so each one needs everyone to agree.'),
		toggle('advice', 'Advice', 'Lets every player see advice and the chances of winning.'),
		{
			id: 'wait',
			label: 'A bot stands in after',
			detail: describeStandInWait(room.options.waitSeconds),
			about: 'It plays for someone who is away or idle, until they press a key.',
			run: () => stepWait(room, steward, 1),
			adjust: direction => stepWait(room, steward, direction),
		},
		backChoice(visitor),
	]);
}

export function claimChoices(steward: Steward, {id, claims}: Person): LiveChoice[] {
	if (claims === undefined) return [];
	const letIn = {id: 'letIn', label: `Let them in as ${claims}`, about: describeClaim(claims), isDeliberate: true};
	return [
		{...letIn, run: () => steward.answerClaim(id, true)},
		{
			id: 'turnDown',
			label: 'Turn them down',
			about: 'They stay, and watch.',
			run: () => steward.answerClaim(id, false),
		},
	];
}

/** A new seat, and each that nobody present is playing. */
function seatingChoices(room: RoomView, steward: Steward, {id}: Person): LiveChoice[] {
	const added: LiveChoice = {
		id: 'new',
		label: 'Give a new seat',
		about: 'Adds a seat at the end of the table.',
		run: () => steward.giveSeat(id, room.seats.length + 1),
	};
	const open = roster(room).flatMap(({entry, seat, person}): LiveChoice[] => {
		if (entry.player === 0 || (person?.isPresent && seat && isPerson(seat))) return [];
		const label = seat ? `Give ${seat.name}'s seat` : 'Give a kept seat';
		const about = seat ? `${seat.name} leaves the table.` : 'It is no longer kept for a guest.';
		return [{id: entry.id, label, detail: entry.detail, about, run: () => steward.giveSeat(id, entry.player)}];
	});
	const hasRoom = room.seats.length < room.board.rules.maxPlayers;
	return hasRoom || open.length === 0 ? [added, ...open] : open;
}

function unseatingChoice(steward: Steward, player: number, person: Person | undefined): LiveChoice {
	const run = (): void => steward.removeSeat(player);
	if (!person) return {id: 'unseat', label: 'Remove this seat', run};
	const about = person.isHost ? 'You stay in charge of the room.' : `${person.name} stays in the room.`;
	return {id: 'unseat', label: 'Watch instead of playing', about, run};
}

/** Doing any of these also closes their page. */
export function thenBack({stack}: Visitor, choices: readonly LiveChoice[]): LiveChoice[] {
	return choices.map(choice => ({
		...choice,
		run() {
			choice.run();
			stack.back();
		},
	}));
}

/** What the host can do about one seat or one watcher. */
function seatPage(visitor: Visitor, steward: Steward, {entry: {player}, seat, person}: RosterRow): LivePage {
	const levels = (seat?.bot ? RUNGS : []).map(level => ({
		id: level,
		label: rungName(level),
		detail: level === seat?.bot ? 'now' : describeOccupant({bot: level}),
		about: describePlay(visitor.room.board, level),
		run: () => steward.changeBot(player, level),
	}));
	const choices: LiveChoice[] = [...levels, ...(person ? claimChoices(steward, person) : [])];
	if (player > 0) choices.push(unseatingChoice(steward, player, person));
	else if (person) choices.push(...seatingChoices(visitor.room, steward, person));
	if (person && !person.isHost)
		choices.push({
			id: 'remove',
			label: 'Remove from the room',
			about: `${person.name} is sent away, and the table gets a new code.`,
			isDeliberate: true,
			run: () => steward.removeGuest(person.id),
		});
	const title = seat?.name ?? person?.name ?? 'A kept seat';
	return innerPage(visitor, title, [backChoice(visitor), ...thenBack(visitor, choices)]);
}

function aboutRow(board: Board, {entry, seat, person}: RosterRow): string {
	if (person?.claims !== undefined) return `Asks to be let in as ${person.claims}. Enter answers.`;
	if (entry.player === 0) return 'Watching. Enter can give them a seat.';
	if (seat?.bot) return describePlay(board, seat.bot);
	return person?.isPresent === false ? 'Away, and their seat is kept. Enter can free it.' : 'Enter can free this seat.';
}

/** Its page closes once its seat or its watcher has gone. */
function rosterChoice({stack, room: {board}}: Visitor, steward: Steward, row: RosterRow): LiveChoice {
	const {entry, seat} = row;
	const rowNow = ({room}: Visitor): RosterRow | undefined => roster(room).find(other => other.entry.id === entry.id);
	const page = (now: Visitor): LivePage => seatPage(now, steward, rowNow(now) ?? row);
	const level = seat?.bot;
	return {
		...entry,
		about: aboutRow(board, row),
		run: () => stack.open(page, now => rowNow(now) !== undefined),
		adjust: level && (by => steward.changeBot(entry.player, nextOccupant({bot: level}, by).bot ?? RUNGS[0])),
	};
}

function startChoice(room: RoomView, steward: Steward): LiveChoice {
	const players = takenSeats(room.seats).length;
	const needsMore = players < fewestPlayers(room.board);
	const problem = playerCountProblem(room.board, players);
	const whyNot = needsMore ? 'Wait for a friend, or add a bot.' : problem && explainRoomRefusal(problem);
	return {
		id: 'start',
		label: 'Start the game',
		detail: count(players, 'player'),
		isFeatured: whyNot === undefined,
		whyNot,
		about:
			whyNot ?? (players < room.seats.length ? 'The seats that are still kept will be dropped.' : rulesInBrief(room)),
		run: steward.start,
	};
}

/** The host sets the table while friends arrive. The people come last, so that an arrival moves nothing from under the pointer. */
export function hostPage({lobby, room: {steward}}: RoomHost): PageMaker<Visitor> {
	// Naming the rules compares them with every board's, which is too slow to do at every key.
	let named: {board: Board; players: number; name: string} | undefined;
	return (visitor, cursor) => {
		const {room} = visitor;
		const [{board}, players] = [room, likelySeats(room).length];
		if (named?.board !== board || named.players !== players)
			named = {board, players, name: identifyRules(lobby, board, players).name};
		const form = (pages: 'board' | 'rules'): LiveChoice =>
			pageChoice(visitor, pages, capitalize(pages), () => ({panel: {kind: 'nested', pages}}));
		const hasRoom = takenSeats(room.seats).length < board.rules.maxPlayers;
		const addBot = {
			id: 'bot',
			label: 'Add a bot',
			about: 'It takes the next seat, and ←→ there chooses who it is.',
			run: () =>
				steward.addBot(
					freeRung(
						STAND_IN,
						room.seats.map(seat => seat?.bot),
					),
				),
		};
		return asFirstPage(visitor, {
			question: {title: 'Waiting room', facts: []},
			// When a row goes from under the cursor, the next Enter must not start the game.
			usual: cursor === undefined ? 'start' : hasRoom ? 'bot' : 'options',
			choices: [
				startChoice(room, steward),
				{...form('board'), detail: board.name, about: 'A built-in board, one of your own, or a file.'},
				{...form('rules'), detail: named.name, about: rulesInBrief(room)},
				{
					...pageChoice(visitor, 'options', 'Table options', now => optionsPage(now, steward)),
					detail: allowedAids(room.options).join(', ') || 'no undo or advice',
					about: 'Undo, advice, and when a bot stands in.',
				},
				...(hasRoom ? [addBot] : []),
				...roster(room).map(row => rosterChoice(visitor, steward, row)),
			],
		});
	};
}
