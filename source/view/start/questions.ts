import {clean, quote} from '../../base/clean.ts';
import {settle} from '../../base/errors.ts';
import {count, groupDigits, list} from '../../base/words.ts';
import {
	BoardFileError,
	COLUMN_ROLES,
	questionOf,
	SPACE_KINDS,
	type AskedColumn,
	type BoardAnswers,
	type BoardQuestion,
	type ColumnRole,
	type SpaceKind,
} from '../../board/questions.ts';
import type {OpenedBoard} from '../../table/lobby/lobby.ts';
import type {LiveChoice} from '../pages/stack.ts';
import type {Form, FormPage, Forms} from './forms.ts';

const MOST_NAMED = 6;
const ROLES = Object.keys(COLUMN_ROLES) as ColumnRole[];
const COLUMNS_ADVICE =
	'Some columns of this file could not be placed. Say what each one marked ? holds, and correct any other that is wrong. What the file leaves out comes from Classic.';
const KEEPING = 'Keep it among your own boards, and nothing need be asked again. Your file stays as it is.';

/** What the forms that lead to a board share. */
export type BoardPicker = {
	readonly forms: Forms;
	readonly choose: (opened: OpenedBoard) => void;
	/** It outlasts the form that it was typed in. */
	typedFile?: string;
};

/** One question: the answers before it, the way to add its own, and why the last try would not do. */
type Asking = {
	readonly answers: BoardAnswers;
	readonly answer: (change: BoardAnswers) => Promise<void>;
	warning?: string;
};

function taxOrKindPage(question: Exclude<BoardQuestion, {readonly kind: 'columns'}>, asking: Asking): FormPage {
	const {answers, answer, warning} = asking;
	if (question.kind === 'tax') {
		const about = `The file has more than one figure for ${clean(question.name)}. Choose what a player pays there.`;
		return {
			question: {title: 'Which is the tax?', facts: [about], warning},
			choices: question.figures.map(({heading, amount}, index) => ({
				id: `figure ${index}`,
				label: groupDigits(amount),
				detail: clean(heading),
				run: () => answer({taxes: new Map(answers.taxes).set(question.row, amount)}),
			})),
		};
	}

	const {word, spaces} = question;
	const rest = spaces.length > MOST_NAMED ? [count(spaces.length - MOST_NAMED, 'other')] : [];
	const about = `The file gives ${quote(word)} as the kind of ${list([...spaces.slice(0, MOST_NAMED).map(clean), ...rest])}. Choose what it means.`;
	return {
		question: {title: `What is ${quote(word)}?`, facts: [about], warning},
		choices: (Object.keys(SPACE_KINDS) as SpaceKind[]).map(kind => ({
			id: kind,
			label: SPACE_KINDS[kind],
			run: () => answer({kinds: new Map(answers.kinds).set(word, kind)}),
		})),
	};
}

/** A role belongs to one column, so the one that had it is asked about again. */
function withRole(columns: readonly AskedColumn[], chosen: number, role: ColumnRole | undefined): AskedColumn[] {
	return columns.map((column, at) => {
		if (at === chosen) return {...column, role, isUnplaced: false};
		return role !== undefined && column.role === role ? {...column, role: undefined, isUnplaced: true} : column;
	});
}

/** For an unplaced column of figures, the first of the price and the rent that is still wanted. */
function cursorFor(columns: readonly AskedColumn[], chosen: number): string {
	const {role, isUnplaced, values} = columns[chosen];
	const hasFigures = isUnplaced && values.filter(text => /\d/.test(text)).length > values.length / 2;
	const wanted = (['price', 'rent'] as const).find(usual => columns.every(column => column.role !== usual));
	return role ?? (hasFigures ? wanted : undefined) ?? 'unused';
}

/** Shows a table that could not be read, and lets the person say what each column is. */
function columnsPage(forms: Forms, asked: readonly AskedColumn[], asking: Asking): () => FormPage {
	let columns = asked;
	const nextUnplaced = (): number => columns.findIndex(({isUnplaced}) => isUnplaced);
	let column = Math.max(0, nextUnplaced());
	const goTo = (next: number): void => {
		if (next in columns) column = next;
		forms.stack.point(cursorFor(columns, column));
	};

	const assign = (role: ColumnRole | undefined): void => {
		columns = withRole(columns, column, role);
		asking.warning = undefined;
		if (nextUnplaced() === -1) forms.stack.point('read');
		else goTo(nextUnplaced());
	};

	return () => ({
		question: {title: `What is column ${columns[column].letter}?`, facts: [COLUMNS_ADVICE], warning: asking.warning},
		choices: [
			{id: 'read', label: 'Read the board', run: () => asking.answer({roles: columns.map(({role}) => role)})},
			{id: 'unused', label: 'not used', run: () => assign(undefined)},
			...ROLES.map(role => ({
				id: role,
				label: COLUMN_ROLES[role],
				detail: columns.find(other => other.role === role)?.letter,
				run: () => assign(role),
			})),
		],
		usual: cursorFor(columns, column),
		panel: {kind: 'columns', columns, column},
		fields: {column: next => goTo(Number(next))},
	});
}

/** Asks all that a file leaves open, and then offers to keep the result as a native board. */
export function questionForm({forms, choose}: BoardPicker, first: BoardQuestion): Form {
	const {file} = first;
	const start = stage(first, {});
	let before: readonly Form[] = [];

	// Going back from what follows comes to the first question again.
	const goOn = (id: string, label: string, opened: OpenedBoard): LiveChoice => ({
		id,
		label,
		run() {
			forms.trail = [...before, start];
			choose(opened);
		},
	});

	function showKept(kept: OpenedBoard): void {
		// There is no going back from a board that has been kept, which would only keep it twice.
		forms.trail = before;
		forms.open(() => () => ({
			question: {title: 'It is kept', facts: [kept.notes?.join(' ') ?? '']},
			choices: [goOn('on', 'Set up the game', kept)],
			panel: {kind: 'form', preview: {board: kept.board}},
		}));
	}

	function offerToKeep(opened: OpenedBoard): void {
		let warning: string | undefined;
		const keep = (): Promise<void> => settle(forms.lobby.keepBoard(file), showKept, ({message}) => (warning = message));
		forms.open(() => () => ({
			question: {title: 'Keep this board?', facts: [KEEPING], warning},
			choices: [{id: 'keep', label: 'Keep it', run: keep}, goOn('once', 'Just this once', opened)],
			panel: {kind: 'form', preview: {board: opened.board, notes: opened.notes}},
		}));
	}

	function stage(question: BoardQuestion, answers: BoardAnswers): Form {
		return () => {
			if (question === first) before = forms.trail.slice(0, -1);
			const answer: Asking['answer'] = change =>
				settle(forms.lobby.openTable(file, {...answers, ...change}), offerToKeep, error => {
					const next = questionOf(error);
					// The columns have just been given, so asking for them again would explain nothing.
					if (next && next.kind !== 'columns') forms.open(stage(next, {...answers, ...change}));
					else asking.warning = error instanceof BoardFileError ? error.details.join('\n') : error.message;
				});
			const asking: Asking = {answers, answer};
			if (question.kind === 'columns') return columnsPage(forms, question.columns, asking);
			return () => taxOrKindPage(question, asking);
		};
	}

	return start;
}
