import {useCallback, useRef, useState} from 'react';
import {attempt, InputError} from '../../../base/errors.ts';
import {moveSpace, nextDeed} from '../../../board/editing/arranging.ts';
import {checkBoard} from '../../../board/editing/check.ts';
import type {CardPlace} from '../../../board/editing/decks.ts';
import type {Field} from '../../../board/editing/field.ts';
import type {BoardDraft} from '../../../board/editing/workbench.ts';
import type {Board} from '../../../game/engine/index.ts';
import {boardFields, otherRuleFields} from '../../../view/editor/board-fields.ts';
import {cardFields, deckFields, textFieldId} from '../../../view/editor/card-fields.ts';
import {NAME_FIELD, spaceFields} from '../../../view/editor/space-fields.ts';
import type {PageNote} from '../../../view/pages/game-panels.ts';
import {useTerminal} from '../../device/context.ts';
import type {EditedLine} from '../../device/line-editing.ts';
import type {MenuEntry} from '../parts/menu.tsx';

/** A board as one change left it, and the space or the card that was changed. */
type Version = {readonly board: Board; readonly space: number; readonly place?: CardPlace};

type History = {readonly versions: readonly Version[]; readonly at: number};

/** Something that takes the form's place until it is answered. */
export type EditorQuestion = {readonly title: string; readonly about: string} & (
	| {readonly entries: ReadonlyArray<EditorChoice>; readonly cursor: string}
	| {readonly text: string; readonly submit: (text: string) => void}
);

export type EditorChoice = MenuEntry & {readonly about?: string; readonly space?: number};

/** What the keys are doing. */
export type Mode =
	| {readonly kind: 'browsing'}
	| {readonly kind: 'typing'; readonly line: EditedLine}
	| {readonly kind: 'moving'; readonly from: number}
	/** Letters run commands only after Escape. Someone whose arrows strayed here may be about to type a name. */
	| {readonly kind: 'commands'; readonly cursor: string; readonly takesLetters: boolean}
	| ({readonly kind: 'asking'} & EditorQuestion);

export type EditorState = {
	readonly history: History;
	readonly space: number;
	readonly form: 'space' | 'board' | 'deck' | 'card';
	/** Whether the board's form shows the rules that its first page leaves out. */
	readonly showsRules?: boolean;
	/** The deck of the last two forms, and the card of the last. */
	readonly deck: number;
	readonly card: number;
	readonly field: string;
	readonly mode: Mode;
	/** It stays until the next key. */
	readonly message?: PageNote;
};

/** Changes the state, or shows the `InputError` that the change throws. */
export type Update = (change: (state: EditorState) => EditorState) => void;

export const BROWSING: Mode = {kind: 'browsing'};

export function typing(text: string): Mode {
	return {kind: 'typing', line: {before: text, after: '', cutOut: ''}};
}

export function firstState({board, notes}: BoardDraft): EditorState {
	const message = notes.length > 0 ? {text: notes.join(' ')} : undefined;
	return {
		history: {versions: [{board, space: 0}], at: 0},
		space: nextDeed(board, 0),
		form: 'space',
		deck: 0,
		card: 0,
		field: NAME_FIELD,
		mode: BROWSING,
		message,
	};
}

/** The board without whatever is being typed or moved. */
export function settledBoard({history}: EditorState): Board {
	return history.versions[history.at].board;
}

export function fieldsOf(state: EditorState): Field[] {
	const {form, mode, space} = state;
	const board = settledBoard(state);
	if (form === 'deck') return deckFields(board, state.deck);
	if (form === 'card') return cardFields(board, state);
	if (form === 'board') return state.showsRules ? otherRuleFields(board) : boardFields(board);
	return spaceFields(board, mode.kind === 'moving' ? mode.from : space);
}

/** A space that lacks the chosen field shows its name. */
export function fieldOf(state: EditorState): Field {
	const fields = fieldsOf(state);
	return fields.find(({id}) => id === state.field) ?? fields[0];
}

export function isAmongCards({form}: EditorState): boolean {
	return form === 'deck' || form === 'card';
}

/** The card under the cursor. In a deck's list, its name comes before the first, and a new card after the last. */
export function chosenCard(state: EditorState): number {
	return state.form === 'card'
		? state.card
		: Math.max(
				0,
				fieldsOf(state).findIndex(({id}) => id === state.field),
			) - 1;
}

/** The deck's list, with the cursor on that card. */
export function atCard(state: EditorState, {deck, card}: CardPlace): EditorState {
	return {...state, form: 'deck', deck, field: textFieldId(card), mode: BROWSING};
}

/** The board as it would be after Enter, or why what is typed will not do. */
export function pendingBoard(state: EditorState): Board | InputError {
	const {mode, space} = state;
	const board = settledBoard(state);
	if (mode.kind === 'moving' && mode.from !== space) return moveSpace(board, mode.from, space);
	if (mode.kind !== 'typing') return board;
	const field = fieldOf(state);
	const text = mode.line.before + mode.line.after;
	return text === field.value ? board : attempt(() => field.write(text));
}

export function withBoard(state: EditorState, board: Board, space = state.space): EditorState {
	if (board === settledBoard(state)) return {...state, space, mode: BROWSING};
	const {versions, at} = state.history;
	const place = isAmongCards(state) ? {deck: state.deck, card: chosenCard(state)} : undefined;
	const history = {versions: [...versions.slice(0, at + 1), {board, space, place}], at: at + 1};
	return {...state, history, space, mode: BROWSING};
}

/** Takes what is being typed or moved. Throws an `InputError` if it will not do. */
export function takePending(state: EditorState): EditorState {
	const board = pendingBoard(state);
	if (board instanceof InputError) throw board;
	return withBoard(state, board);
}

/** The state, with the board that shows for it, and why what is being typed will not do. */
export type Shown = {readonly state: EditorState; readonly board: Board; readonly objection?: string};

function shownFor(state: EditorState): Shown {
	const board = pendingBoard(state);
	return board instanceof InputError ? {state, board: settledBoard(state), objection: board.message} : {state, board};
}

/** Each change is on the disk before it is on the screen, so that a kill loses nothing that has been seen. */
export function useEditorState(draft: BoardDraft): Shown & {readonly update: Update} {
	const {keyboard, holdKeys} = useTerminal();
	const [shown, setShown] = useState(() => shownFor(firstState(draft)));
	// One key or click can bring several changes, each of which must build on the last.
	const latest = useRef(shown.state);
	const update: Update = useCallback(
		change => {
			const show = (state: EditorState): void => {
				const next = shownFor(state);
				draft.keep(
					next.board,
					next.board === settledBoard(next.state) && checkBoard(next.board).playable !== undefined,
				);
				setShown(next);
			};

			const before = {...latest.current, message: undefined};
			const result = attempt(() => change(before));
			const after =
				result instanceof InputError ? {...before, message: {text: result.message, isWarning: true}} : result;
			latest.current = after;
			if (before.mode.kind !== 'typing' || after.mode.kind !== 'typing') return show(after);
			// Letters that arrive together are checked, saved and drawn as one.
			void keyboard.drained().then(() => latest.current === after && holdKeys(Promise.resolve(after).then(show)));
		},
		[draft, keyboard, holdKeys],
	);
	return {...shown, update};
}
