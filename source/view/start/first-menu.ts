import {attempt, InputError, settle} from '../../base/errors.ts';
import {count} from '../../base/words.ts';
import type {Board} from '../../game/engine/index.ts';
import {rungName} from '../../table/lobby/ladder.ts';
import type {BoardEntry, Lobby, Settings} from '../../table/lobby/lobby.ts';
import type {Seat} from '../../table/match/seat.ts';
import type {FormRemark} from '../pages/form-panels.ts';
import type {LiveChoice} from '../pages/stack.ts';
import {allBoardsForm, askOr, boardMenu, boardsWith, MAIN_BOARDS} from './boards.ts';
import type {Form, FormPage} from './forms.ts';
import {summaryPanel} from './game-summary.ts';
import {dailyEntry, ladderEntry} from './ladder.ts';
import type {BoardPicker} from './questions.ts';
import {
	FIRST_BOARD,
	firstGame,
	ladderGame,
	lastGame,
	lastLadderGame,
	titledBoards,
	type ReadyGame,
} from './ready-game.ts';
import {saveRemarks, savesForm, showSaveProblem, type SaveExits} from './saves.ts';

const TITLE = 'Choose a board, or play';

const NAMED_BOARDS = 6;

const FRIENDS_ADVICE =
	'Friends join from their own phones and computers, by a link or by one ssh command, with nothing to install. ' +
	'This opens a port on this machine, and only someone who has your code gets in.';

const EDITOR_ADVICE =
	'Type your own streets straight onto the Classic board, or paste a list of them. ' +
	'Change any price or rule, test it with bots, and play it. It saves itself as you go.';

/** The ways out of the start screen. */
export type StartExits = SaveExits & {
	readonly onStart: (board: Board, seats: readonly Seat[]) => void;
	readonly onEdit: () => void;
	/** Opens a room for friends, or fails with the reason. */
	readonly onHost: () => Promise<void>;
	readonly onQuit: () => void;
};

/** Seats that came from `--players` are played as they were given. */
type StartSettings = Settings & {readonly hasGivenSeats?: boolean};

/** The main boards, and one of the player's own. */
function listedBoards(all: readonly BoardEntry[], last: string | undefined): BoardEntry[] {
	const files = all.filter(({isFile}) => isFile);
	const own = files.find(({id}) => id === last) ?? files.at(0);
	return [...all.filter(({id}) => MAIN_BOARDS.includes(id)), ...(own ? [own] : [])];
}

/** The way to every board, which names those that the first menu leaves out. */
function moreChoice(picker: BoardPicker, others: readonly BoardEntry[], last: string | undefined): LiveChoice {
	const names = titledBoards(picker.forms.lobby, others.slice(0, NAMED_BOARDS)).map(({label}) => label);
	const rest = others.length > names.length ? [count(others.length - names.length, 'other board')] : [];
	const usual = (others.find(({id}) => id === last) ?? others[0]).id;
	const about = `${[...names, ...rest].join(', ')}, or any file of your own.`;
	return {id: 'more', label: 'More boards…', about, run: () => picker.forms.open(allBoardsForm(picker, usual))};
}

/** Says who is next, and what hangs on the game. */
function ladderRemarks({record, wouldRate}: Lobby, {board, seats}: ReadyGame): FormRemark[] {
	if (!wouldRate(board, seats)) return [];
	const {next, rating} = record.standing();
	const isNext = seats.length === 2 && seats.some(({bot}) => bot === next);
	const text = isNext
		? `Your rating is ${rating}, so ${rungName(next)} is next.`
		: `A rated game. Your rating is ${rating}.`;
	return [{text, tone: 'heading'}];
}

/**
 * The game that one key plays: the next on the ladder, unless the last was of another kind.
 * That one is not read until it is shown or played.
 */
function readyGame(
	picker: BoardPicker,
	exits: StartExits,
	settings: StartSettings,
): {label: string; play: () => unknown; page: () => FormPage} {
	const {forms} = picker;
	const {lobby} = forms;
	const isClimbing = !settings.hasGivenSeats && lastLadderGame(settings) !== undefined;
	const isAgain = settings.board !== undefined && !isClimbing;
	const ready = (): ReadyGame =>
		isClimbing ? ladderGame(lobby, settings, lobby.record.standing().next) : firstGame(lobby, settings.seats);
	let game = isAgain ? undefined : attempt(ready);
	const keep = (result: ReadyGame | InputError): unknown => (game = result);
	const start = ({board, seats}: ReadyGame): void => exits.onStart(board, seats);
	return {
		label: isAgain ? 'Play again' : 'Play now',
		// A table that had to be explained, and was not kept, is asked about again.
		play: () =>
			isAgain
				? settle(lastGame(forms.lobby, settings), start, askOr(picker, keep))
				: game && 'board' in game && start(game),
		page() {
			if (!game) return {load: () => settle(lastGame(forms.lobby, settings), keep, keep)};
			if (!(game instanceof InputError)) {
				const {remarks = [], ...panel} = summaryPanel(forms, game);
				return {panel: {...panel, remarks: [...ladderRemarks(lobby, game), ...remarks]}};
			}

			const heading = isAgain ? 'The last game cannot be played again.' : 'This game cannot be played.';
			return {
				question: {title: TITLE, facts: [], warning: `${heading}\n${game.message}\nChoose a board to set up another.`},
			};
		},
	};
}

export function firstMenu(picker: BoardPicker, exits: StartExits, settings: StartSettings): Form {
	const {forms} = picker;
	const {lobby} = forms;
	const {saveFolder} = lobby;
	const resume = (file: string): Promise<void> =>
		settle(saveFolder.resume(file), exits.onResume, error => {
			forms.open(savesForm(forms, exits, file));
			showSaveProblem(forms, exits, file, error);
		});

	return () => {
		const [saves, now] = [saveFolder.list(), Date.now()];
		const unfinished = saveFolder.latestUnfinished(saves);
		const all = boardsWith(lobby, settings.board);
		const listed = listedBoards(all, settings.board);
		const boards = boardMenu(picker, listed);
		const ready = readyGame(picker, exits, settings);
		const readyId = settings.board ?? FIRST_BOARD;
		const play = {id: 'play', label: ready.label, run: ready.play};
		const ladder = ladderEntry(forms, settings, ({board, seats}) => exits.onStart(board, seats));
		const daily = dailyEntry(forms, settings, exits.onResume);
		let roomProblem: string | undefined;
		const host = (): Promise<void> =>
			settle(
				exits.onHost(),
				() => {},
				({message}) => (roomProblem = `The room could not be opened.\n${message}`),
			);
		const choices: LiveChoice[] = [
			...(unfinished
				? [{id: 'continue', label: 'Continue', detail: unfinished.summary()?.board, run: () => resume(unfinished.file)}]
				: []),
			{
				...play,
				isFeatured: true,
				detail: titledBoards(
					lobby,
					all.filter(({id}) => id === readyId),
				).at(0)?.label,
			},
			ladder.choice,
			daily.choice,
			...boards.choices,
			moreChoice(
				picker,
				all.filter(board => !listed.includes(board)),
				settings.board,
			),
			{id: 'friends', label: 'Play with friends', about: FRIENDS_ADVICE, run: host},
			{id: 'edit', label: 'Make a board', about: EDITOR_ADVICE, run: exits.onEdit},
			...(saves.length + saveFolder.bin.size > 0
				? [{id: 'saves', label: 'Saved games…', run: () => forms.open(savesForm(forms, exits))}]
				: []),
			{id: 'quit', label: 'Quit', run: exits.onQuit},
		];
		const shortcuts = [
			{...play, key: 'p', label: play.label.toLowerCase()},
			{id: 'quit', key: 'q', label: 'quit', run: exits.onQuit},
		];
		const usual = unfinished ? 'continue' : 'play';
		return (cursor = usual) => ({
			...boards.page(TITLE, cursor),
			choices,
			shortcuts,
			...(cursor === 'play' && ready.page()),
			...(cursor === 'ladder' && ladder.page()),
			...(cursor === 'daily' && daily.page()),
			...(cursor === 'continue' && unfinished && {panel: {kind: 'form', remarks: saveRemarks(unfinished, now)}}),
			...(cursor === 'friends' && {question: {title: TITLE, facts: [], warning: roomProblem}}),
		});
	};
}
