import {clean} from '../../../base/clean.ts';
import {checkBoard} from '../../../board/editing/check.ts';
import type {BoardDraft, UnfinishedDraft} from '../../../board/editing/workbench.ts';
import type {Board} from '../../../game/engine/index.ts';
import type {Lobby} from '../../../table/lobby/lobby.ts';
import {FIRST_BOARD, titledBoards} from '../../../view/start/ready-game.ts';
import {ACCENT, WARNING} from '../../layout/style/palette.ts';
import {line} from '../../layout/style/spans.ts';
import {atCard, BROWSING, type EditorChoice, type EditorState, type Mode, type Update} from './editor-state.ts';

export function fileName(file: string): string {
	return clean(file.split(/[/\\]/).at(-1) ?? '');
}

export function choosing(title: string, about: string, entries: readonly EditorChoice[]): Mode {
	return {kind: 'asking', title, about, entries, cursor: entries[0].id};
}

/** The safe answer comes first, and a click alone cannot give the other. */
export function confirming(
	title: string,
	about: string,
	[no, yes]: readonly string[],
	run: () => void,
	update: Update,
): Mode {
	return choosing(title, about, [
		{id: 'no', label: no, run: () => update(state => ({...state, mode: BROWSING}))},
		{id: 'yes', label: yes, isDeliberate: true, run},
	]);
}

export function listingRemarks(board: Board, update: Update): Mode {
	const entries = checkBoard(board).remarks.map(({text, space, place, isProblem}, at): EditorChoice => ({
		id: String(at),
		label: [...line('! ', isProblem ? WARNING : ACCENT), ...line(text)],
		about: text,
		space,
		run: () =>
			update(state =>
				place
					? atCard(state, place)
					: {...state, mode: BROWSING, form: space === undefined ? 'board' : 'space', space: space ?? state.space},
			),
	}));
	return choosing('Problems', '', entries);
}

export type Print = (board: Board, paper: 'a4' | 'letter') => void;

export function askingPaper(board: Board, print: Print, update: Update): Mode {
	const doubt = checkBoard(board).remarks.find(({place}) => place);
	const place = doubt?.place;
	const about = doubt
		? `It would be printed as it is: ${doubt.text}`
		: 'One file is written beside the board, for a browser to print or to save as a PDF.';
	return choosing(doubt ? 'Print it anyway?' : 'Which paper?', about, [
		...(place ? [{id: 'card', label: 'Go to that card', run: () => update(state => atCard(state, place))}] : []),
		{id: 'a4', label: 'A4', run: () => print(board, 'a4')},
		{id: 'letter', label: 'Letter', run: () => print(board, 'letter')},
	]);
}

export function askingFileName(board: Board, draft: BoardDraft, update: Update): Mode {
	const save = (state: EditorState, name: string, mayReplace: boolean): EditorState => {
		if (draft.saveAs(board, name, mayReplace))
			return {...state, mode: BROWSING, message: {text: `Saved as ${clean(draft.file ?? '')}`}};
		const about = `You have a board called ${clean(name)} already. All that its file holds would be lost.`;
		const replace = (): void => update(now => save(now, name, true));
		return {...state, mode: confirming('Replace that file?', about, ['Keep it', 'Replace it'], replace, update)};
	};

	return {
		kind: 'asking',
		title: 'Save as',
		about: 'Every change is saved as you make it. This names the file, in your boards folder.',
		text: draft.suggestedName,
		submit: name => update(state => save(state, name, false)),
	};
}

export function choosingBoard(
	{boards, titleOf, workbench}: Lobby,
	unfinished: readonly UnfinishedDraft[],
	unsound: BoardDraft | undefined,
	open: (opening: Promise<BoardDraft>) => void,
	update: Update,
): Mode {
	const typingPath: Mode = {
		kind: 'asking',
		title: 'Which file?',
		about: 'Type a path, or drop a file here: a list of names, a spreadsheet, YAML or JSON.',
		text: '',
		submit: path => path.trim() !== '' && open(workbench.openAfresh(path.trim())),
	};
	const discard = (): void => {
		unsound?.discard();
		open(workbench.openAfresh(FIRST_BOARD));
	};

	const lost = 'All that has changed since the board last had no problems would be lost.';
	const discarding = confirming('Throw the draft away?', lost, ['Keep it', 'Throw it away'], discard, update);
	return choosing('Start from', 'The board that you leave is kept.', [
		...unfinished.map(({id, title}) => ({id, label: title, detail: 'draft', run: () => open(workbench.resume(id))})),
		...titledBoards({titleOf}, boards()).map(({id, label}) => ({id, label, run: () => open(workbench.openAfresh(id))})),
		{id: 'file', label: 'Open a file…', run: () => update(state => ({...state, mode: typingPath}))},
		...(unsound
			? [{id: 'discard', label: 'Throw this draft away…', run: () => update(state => ({...state, mode: discarding}))}]
			: []),
	]);
}
