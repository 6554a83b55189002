import {attempt, InputError} from '../../../base/errors.ts';
import {count} from '../../../base/words.ts';
import {refuseAtStart, removeSpace} from '../../../board/editing/arranging.ts';
import {checkBoard} from '../../../board/editing/check.ts';
import {addStreet} from '../../../board/editing/kinds.ts';
import type {BoardDraft} from '../../../board/editing/workbench.ts';
import type {Board} from '../../../game/engine/index.ts';
import {NAME_FIELD} from '../../../view/editor/space-fields.ts';
import {addCard, dropCard, toggleCards} from './card-keys.ts';
import {
	atCard,
	BROWSING,
	isAmongCards,
	settledBoard,
	takePending,
	withBoard,
	type EditorState,
	type Update,
} from './editor-state.ts';
import {askingFileName, askingPaper, choosing, confirming, listingRemarks, type Print} from './questions.ts';

/** `key` is pressed with Ctrl, since letters are for names. After Escape it needs none. */
export type EditorCommand = {
	readonly key: string;
	readonly label: string;
	readonly about: string;
	readonly run: () => void;
};

/** An entry of the menu. One without a key leads to several commands. */
export type ListedCommand = Omit<EditorCommand, 'key'> & {readonly id: string; readonly key?: string};

const GROUPS = [
	{label: 'Spaces…', keys: ['n', 'g', 'x'], about: 'Adds, moves or removes a space.'},
	{label: 'File…', keys: ['s', 'o'], about: 'Names the file, or starts from another board.'},
];

/** What the commands reach outside the editor's own state. */
export type Tools = {
	readonly draft: BoardDraft;
	readonly update: Update;
	readonly toggleTrial: (board: Board) => void;
	readonly play: (board: Board) => void;
	readonly print: Print;
	readonly chooseBoard: () => void;
	readonly toggleView: (() => void) | undefined;
	readonly leave: () => void;
};

/** Line editing has these while a text is being typed. */
export const TYPING_KEYS = ['e', 'f', 'k', 'u', 'y'];

function playable(state: EditorState, verb: string): Board {
	const {playable: board, remarks} = checkBoard(settledBoard(state));
	if (!board) throw new InputError(`It cannot be ${verb} yet. ${remarks[0].text}`);
	return board;
}

function add(state: EditorState): EditorState {
	const added = withBoard(state, addStreet(settledBoard(state), state.space), state.space + 1);
	return {
		...added,
		form: 'space',
		field: NAME_FIELD,
		message: {text: 'Added a street. Type its name, or change its kind.'},
	};
}

function remove(state: EditorState): EditorState {
	const before = settledBoard(state);
	const board = removeSpace(before, state.space);
	const lost = before.cards.length - board.cards.length;
	const cards = lost > 0 ? `, and ${count(lost, 'card')} that led to it` : '';
	const text = `Removed ${before.spaces[state.space].name}${cards}. Ctrl-U undoes that.`;
	return {
		...withBoard(state, board),
		space: Math.min(state.space, board.spaces.length - 1),
		form: 'space',
		message: {text},
	};
}

function move(state: EditorState): EditorState {
	refuseAtStart(state.space, 'moved');
	return {...state, form: 'space', mode: {kind: 'moving', from: state.space}};
}

/** One change back or on, at the space or the card where it shows. */
function retrace(state: EditorState, by: -1 | 1): EditorState {
	const {versions, at} = state.history;
	const to = at + by;
	if (to < 0 || to >= versions.length) throw new InputError(`There is nothing to ${by < 0 ? 'undo' : 'redo'}.`);
	const space = Math.min(versions[Math.max(at, to)].space, versions[to].board.spaces.length - 1);
	const next = {...state, history: {versions, at: to}, space};
	const {place} = versions[Math.max(at, to)];
	if (!place) return isAmongCards(state) ? {...next, form: 'space'} : next;
	const isOpen = state.form === 'card' && state.deck === place.deck && state.card === place.card;
	return isOpen && versions[to].board.cards.length === versions[at].board.cards.length ? next : atCard(next, place);
}

export function commandsFor(
	{draft, update, toggleTrial, play, print, chooseBoard, toggleView, leave}: Tools,
	isInDeck: boolean,
): EditorCommand[] {
	const command = (
		key: string,
		label: string,
		about: string,
		change: (state: EditorState) => EditorState | void,
	): EditorCommand => ({
		key,
		label,
		about,
		run() {
			// What was typed stands, even if the command is then refused.
			let isSettled = false;
			update(state => {
				const settled = takePending(state);
				isSettled = true;
				return settled;
			});
			if (isSettled) update(state => change(state) ?? state);
		},
	});
	const unlessUnsaved =
		(go: () => void) =>
		(state: EditorState): EditorState | void => {
			if (draft.error === undefined) return go();
			const about = `The latest changes could not be saved: ${draft.error}.`;
			const run = (): void => {
				update(now => ({...now, mode: BROWSING}));
				go();
			};

			return {...state, mode: confirming('Leave without saving?', about, ['Stay', 'Leave'], run, update)};
		};

	const quit = command('q', 'Leave', 'Your work is kept, even if the board has problems.', unlessUnsaved(leave));
	const forCards = [
		command('k', 'Back to the board', 'Leaves the cards. Every change is saved already.', toggleCards),
		command('n', 'Add a card', 'Puts a new card after this one.', addCard),
		command('x', 'Remove card', 'Takes this card out of the deck.', dropCard),
	];
	const forSpaces = [
		command('k', 'Cards', 'Reads and changes the cards, and what each does.', toggleCards),
		command('n', 'Add a space', 'Puts a new space after this one.', add),
		command('g', 'Move space', 'Carries this space round the board. Its cards follow.', move),
		command('x', 'Remove space', 'Takes this space off the board, with any card that leads only to it.', remove),
	];
	return [
		...(isInDeck ? forCards : []),
		command('p', 'Play it now', 'Plays the board as it is. q comes back here.', state =>
			play(playable(state, 'played')),
		),
		command('t', 'Test with bots', 'Plays thousands of games, to see how long and how fair they are.', state =>
			toggleTrial(playable(state, 'tested')),
		),
		command('r', 'Title, rules', 'The title, the currency and every rule.', state => ({
			...state,
			form: state.form === 'board' ? 'space' : 'board',
			showsRules: false,
			field: NAME_FIELD,
		})),
		...(isInDeck ? [] : forSpaces),
		command('u', 'Undo', 'Takes back the last change.', state => retrace(state, -1)),
		command('y', 'Redo', 'Makes that change again.', state => retrace(state, 1)),
		command('e', 'Problems', 'Lists every problem and warning.', state =>
			checkBoard(settledBoard(state)).remarks.length > 0
				? {...state, mode: listingRemarks(settledBoard(state), update)}
				: {...state, message: {text: 'There are no problems. It is ready to play.'}},
		),
		command('f', 'Print…', 'Makes a file with the board, deeds, cards and money, for a browser to print.', state => ({
			...state,
			mode: askingPaper(playable(state, 'printed'), print, update),
		})),
		command('s', 'Save as…', 'Every change is saved as you make it. This names the file.', state => ({
			...state,
			mode: askingFileName(playable(state, 'given a file'), draft, update),
		})),
		command(
			'o',
			'Other board…',
			'Starts from a built-in board, one of your own, or any file.',
			unlessUnsaved(chooseBoard),
		),
		// Text that will not do must not keep anyone from leaving.
		{
			...quit,
			run() {
				update(state => (attempt(() => takePending(state)) instanceof InputError ? {...state, mode: BROWSING} : state));
				quit.run();
			},
		},
		...(toggleView ? [command('v', 'Ring or grid', 'Draws the board the other way.', toggleView)] : []),
	];
}

/** The menu is short enough for the smallest window. The keys of what it leaves out or groups still work. */
export function listedCommands(
	commands: readonly EditorCommand[],
	state: EditorState,
	update: Update,
): ListedCommand[] {
	const {versions, at} = state.history;
	const isIdle: Record<string, boolean> = {
		v: true,
		y: at === versions.length - 1,
		e: checkBoard(settledBoard(state)).remarks.length === 0,
	};
	const groups = isAmongCards(state) ? GROUPS.slice(1) : GROUPS;
	return commands.flatMap((command): ListedCommand[] => {
		const group = groups.find(({keys}) => keys.includes(command.key));
		if (!group) return isIdle[command.key] ? [] : [{...command, id: command.key}];
		if (command.key !== group.keys[0]) return [];
		const entries = commands
			.filter(({key}) => group.keys.includes(key))
			.map(({key, ...member}) => ({...member, id: key, detail: withCtrl(key)}));
		const run = (): void =>
			update(now => ({...takePending(now), mode: choosing(group.label.slice(0, -1), '', entries)}));
		return [{id: group.label, label: group.label, about: group.about, run}];
	});
}

export function withCtrl(key: string): string {
	return `^${key.toUpperCase()}`;
}
