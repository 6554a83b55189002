import {useCallback, useRef, useState} from 'react';
import {attempt, InputError} from '../../../base/errors.ts';
import {checkBoard} from '../../../board/editing/check.ts';
import type {BoardDraft} from '../../../board/editing/workbench.ts';
import type {Board} from '../../../game/engine/index.ts';
import {useTerminal} from '../../device/context.ts';
import {firstState, pendingBoard, settledBoard, type EditorState} from './editor-state.ts';
import type {Update} from './form-keys.ts';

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
