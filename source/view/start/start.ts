import type {Board} from '../../game/engine/index.ts';
import type {GamePlan, Lobby, OpenedBoard} from '../../table/lobby/lobby.ts';
import {presetsFor} from '../../table/lobby/presets.ts';
import {allBoardsForm, whichRulesForm} from './boards.ts';
import {firstMenu, type StartExits} from './first-menu.ts';
import {Forms, type Form} from './forms.ts';
import {identifyRules} from './game-summary.ts';
import {playersForm, type Seating} from './players.ts';
import {questionForm, type BoardPicker} from './questions.ts';
import type {ReadyGame} from './ready-game.ts';
import {rulesForm, type RulesPicker} from './rules.ts';

/** Board, players, names and house rules, a form at a time. Going back keeps the answers. */
export function startForms(lobby: Lobby, plan: GamePlan, exits: StartExits): Forms {
	const forms = new Forms(lobby);
	const settings = {...lobby.settings(), ...(plan.seats && {seats: plan.seats, hasGivenSeats: true})};
	const seating: Seating = {size: settings.seats?.length ?? 0, seats: settings.seats ?? [], typed: []};
	let original: Board;
	let houseRules: {readonly original: Board; readonly board: Board} | undefined;
	const rules: RulesPicker = {
		game: () => ({board: houseRules?.original === original ? houseRules.board : original, seats: seating.seats}),
		change: board => (houseRules = {original, board}),
		finish: board => exits.onStart(board, seating.seats),
	};
	const players = (board: Board): Form =>
		playersForm(forms, board, seating, () => {
			original = board;
			forms.open(rulesForm(forms, board, rules));
		});
	const formFor = (opened: OpenedBoard): Form =>
		whichRulesForm(lobby, opened, board => forms.open(players(board))) ?? players(opened.board);
	const picker: BoardPicker = {
		forms,
		choose(opened) {
			forms.open(formFor(opened));
		},
	};
	forms.open(
		firstMenu(picker, exits, settings),
		...(plan.board ? [formFor({...plan, board: plan.board})] : []),
		...(plan.question ? [questionForm(picker, plan.question)] : []),
	);
	return forms;
}

/** What the host of a waiting room changes with the start screen's forms. Guests see each change as it is made. */
export type HostedSetup = {
	readonly game: () => ReadyGame;
	readonly change: (board: Board) => void;
	readonly close: () => void;
};

function finishWith({change, close}: HostedSetup, board: Board): void {
	change(board);
	close();
}

export function roomBoardForms(lobby: Lobby, room: HostedSetup): Forms {
	const forms = new Forms(lobby, room.close);
	const finish = (board: Board): void => finishWith(room, board);
	const picker: BoardPicker = {
		forms,
		choose(opened) {
			const form = whichRulesForm(lobby, opened, finish);
			return form ? forms.open(form) : finish(opened.board);
		},
	};
	const usual = lobby.boards().find(({label}) => label === room.game().board.name)?.id ?? 'file';
	forms.open(allBoardsForm(picker, usual));
	return forms;
}

export function roomRulesForms(lobby: Lobby, room: HostedSetup): Forms {
	const forms = new Forms(lobby, room.close);
	const {board, seats} = room.game();
	// The room has its rules already, and a cursor on Quick would pass for a choice that was made.
	const {name} = identifyRules(lobby, board, seats.length);
	const opensOnHouseRules = ![board, lobby.asWritten(board)].flatMap(presetsFor).some(({label}) => label === name);
	const finish = (chosen: Board): void => finishWith(room, chosen);
	forms.open(rulesForm(forms, board, {...room, finish, isForRoom: true, opensOnHouseRules}));
	return forms;
}
