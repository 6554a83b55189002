import {ellipsize} from '../../../../base/width.ts';
import {count} from '../../../../base/words.ts';
import {BOT_LEVELS} from '../../../../bots/bot.ts';
import {fewestPlayers, playerCountProblem} from '../../../../table/lobby/seating.ts';
import {ABOUT_LEVELS} from '../../../../view/sentences/table.ts';
import {roster, takenSeats, type RosterRow} from '../../../layout/room/roster.ts';
import {ACCENT} from '../../../layout/style/palette.ts';
import {rulesInBrief} from '../waiting/rules-in-brief.ts';
import type {Desk, HostEntry, HostPage} from './host-page.ts';
import {summarizeOptions} from './options-page.ts';

const LONGEST_DETAIL = 24;

/** What the first page leads to. */
type Doors = {
	readonly chooseBoard: () => void;
	readonly chooseRules: () => void;
	/** Opens the options, or the page of a row of the roster, by its entry's id. */
	readonly open: (id: string) => void;
};

function startEntry({view, steward}: Desk): HostEntry {
	const players = takenSeats(view.seats).length;
	const needsMore = players < fewestPlayers(view.board);
	const whyNot = needsMore ? 'Wait for a friend, or add a bot.' : playerCountProblem(view.board, players);
	return {
		id: 'start',
		label: [{text: 'Start the game', ...(whyNot === undefined && {bold: true, ...ACCENT})}],
		detail: count(players, 'player'),
		whyNot,
		about:
			whyNot ?? (players < view.seats.length ? 'The seats that are still kept will be dropped.' : rulesInBrief(view)),
		run: steward.start,
	};
}

function rosterEntry({steward}: Desk, {id, number, seat, person, label, status}: RosterRow, doors: Doors): HostEntry {
	const entry = {id, label, detail: status, run: () => doors.open(id)};
	const level = seat?.bot;
	if (person?.claims !== undefined) return {...entry, about: `Asks to be let in as ${person.claims}. Enter answers.`};
	if (number === undefined) return {...entry, about: 'Watching. Enter can give them a seat.'};
	if (!level)
		return {
			...entry,
			about:
				person?.isPresent === false ? 'Away, and their seat is kept. Enter can free it.' : 'Enter can free this seat.',
		};
	return {
		...entry,
		detail: `‹ ${status} ›`,
		about: ABOUT_LEVELS[level],
		step: direction =>
			steward.changeBot(number, BOT_LEVELS.at((BOT_LEVELS.indexOf(level) + direction) % BOT_LEVELS.length) ?? level),
	};
}

/** The people come last, so that an arrival moves nothing from under the pointer. */
export function mainPage(desk: Desk, rulesName: string, doors: Doors): HostPage {
	const {view, steward} = desk;
	const {board, seats} = view;
	const hasRoom = takenSeats(seats).length < board.rules.maxPlayers;
	const addBot = {
		id: 'bot',
		label: 'Add a bot',
		about: 'It takes the next seat, and ←→ there changes its level.',
		run: () => steward.addBot('normal'),
	};
	return {
		title: 'Waiting room',
		entries: [
			startEntry(desk),
			{
				id: 'board',
				label: 'Board',
				detail: ellipsize(board.name, LONGEST_DETAIL),
				about: 'A built-in board, one of your own, or a file.',
				run: doors.chooseBoard,
			},
			{id: 'rules', label: 'Rules', detail: rulesName, about: rulesInBrief(view), run: doors.chooseRules},
			{
				id: 'options',
				label: 'Table options',
				detail: summarizeOptions(view.options),
				about: 'Undo, advice, and when a bot stands in.',
				run: () => doors.open('options'),
			},
			...(hasRoom ? [addBot] : []),
			...roster(view).map(row => rosterEntry(desk, row, doors)),
		],
	};
}
