import {checkBoard} from '../../editor/check.ts';
import type {Draft, UnfinishedDraft} from '../../editor/workbench.ts';
import type {Board} from '../../engine/index.ts';
import {ACCENT, WARNING} from '../../layout/style/palette.ts';
import {line} from '../../layout/style/spans.ts';
import type {Lobby} from '../../lobby/lobby.ts';
import {FIRST_BOARD} from '../../lobby/ready-game.ts';
import {titledBoards} from '../../lobby/titled-boards.ts';
import {clean} from '../../text/clean.ts';
import {BROWSING, type Choice, type EditorState, type Mode} from './editor-state.ts';
import type {Update} from './form-keys.ts';

export function fileName(file: string): string {
	return clean(file.split(/[/\\]/).at(-1) ?? '');
}

function choosing(title: string, about: string, entries: readonly Choice[]): Mode {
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
	const entries = checkBoard(board).remarks.map(({text, space, isProblem}, at): Choice => ({
		id: String(at),
		label: [...line('! ', isProblem ? WARNING : ACCENT), ...line(text)],
		about: text,
		space,
		run: () =>
			update(state => ({
				...state,
				mode: BROWSING,
				form: space === undefined ? 'board' : 'space',
				space: space ?? state.space,
			})),
	}));
	return choosing('Problems', '', entries);
}

export function askingFileName(board: Board, draft: Draft, update: Update): Mode {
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
	unsound: Draft | undefined,
	open: (opening: Promise<Draft>) => void,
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
