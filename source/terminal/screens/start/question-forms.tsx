import {useState, type ReactNode} from 'react';
import {clean, quote} from '../../../base/clean.ts';
import {count, groupDigits, list} from '../../../base/words.ts';
import {
	BoardFileError,
	questionOf,
	SPACE_KINDS,
	type BoardAnswers,
	type BoardQuestion,
	type SpaceKind,
} from '../../../board/questions.ts';
import type {Lobby, OpenedBoard} from '../../../table/lobby/lobby.ts';
import {DIM, paragraph, stack} from '../../layout/style/spans.ts';
import {BACK, CHOOSE} from '../parts/hints.ts';
import {Menu, type MenuEntry} from '../parts/menu.tsx';
import {useWait} from '../parts/use-wait.ts';
import {ColumnsForm} from './columns-form.tsx';
import {FormLayout, problemLines, useColumns} from './form-layout.tsx';
import {boardPreview} from './use-board-list.ts';

const MOST_NAMED = 6;
const KEEPING = 'Keep it among your own boards, and nothing need be asked again. Your file stays as it is.';

type Props = {
	readonly lobby: Lobby;
	readonly question: BoardQuestion;
	readonly onChoose: (opened: OpenedBoard, id: string) => void;
	readonly onBack: () => void;
};

/** A question, or at the end the board, with the answers that led there. */
type Stage = {readonly answers: BoardAnswers} & (
	{readonly question: BoardQuestion} | {readonly opened: OpenedBoard; readonly isKept?: boolean}
);

type Asking = {readonly title: string; readonly about: string; readonly entries: readonly MenuEntry[]};

function askingFor(
	question: Exclude<BoardQuestion, {readonly kind: 'columns'}>,
	{kinds = new Map(), taxes = new Map()}: BoardAnswers,
	answer: (change: BoardAnswers) => void,
): Asking {
	if (question.kind === 'tax') {
		return {
			title: 'Which is the tax?',
			about: `The file has more than one figure for ${clean(question.name)}. Choose what a player pays there.`,
			entries: question.figures.map(({heading, amount}, index) => ({
				id: `${index}`,
				label: groupDigits(amount),
				detail: clean(heading),
				run: () => answer({taxes: new Map(taxes).set(question.row, amount)}),
			})),
		};
	}

	const {word, spaces} = question;
	const rest = spaces.length > MOST_NAMED ? [count(spaces.length - MOST_NAMED, 'other')] : [];
	return {
		title: `What is ${quote(word)}?`,
		about: `The file gives ${quote(word)} as the kind of ${list([...spaces.slice(0, MOST_NAMED).map(clean), ...rest])}. Choose what it means.`,
		entries: (Object.keys(SPACE_KINDS) as SpaceKind[]).map(kind => ({
			id: kind,
			label: SPACE_KINDS[kind],
			run: () => answer({kinds: new Map(kinds).set(word, kind)}),
		})),
	};
}

type ChoiceProps = Asking &
	Pick<Props, 'onBack'> & {readonly problem: string | undefined; readonly opened?: OpenedBoard};

function ChoiceForm({title, about, entries, problem, opened, onBack}: ChoiceProps): ReactNode {
	const {form, aside} = useColumns();
	const [cursor, setCursor] = useState(entries[0].id);
	const words = problem === undefined ? paragraph(about, aside.width, DIM) : problemLines(problem, aside.width);
	const preview = opened ? boardPreview(opened, {...aside, height: aside.height - words.length - 1}) : [];
	return (
		<FormLayout
			title={title}
			aside={stack([preview, words])}
			hints={[CHOOSE, ['Enter', 'confirm'], BACK]}
			onBack={onBack}
		>
			<Menu entries={entries} cursor={cursor} onMove={setCursor} width={form.width} rows={form.height} />
		</FormLayout>
	);
}

/** Asks all that a file leaves open, and then offers to keep the result as a native board. */
export function QuestionForms({lobby, question: first, onChoose, onBack}: Props): ReactNode {
	const wait = useWait();
	const {file} = first;
	const [stages, setStages] = useState<readonly Stage[]>([{question: first, answers: {}}]);
	const [problem, setProblem] = useState<string>();
	const stage = stages[stages.length - 1];
	const goTo = (next: readonly Stage[]): void => {
		setStages(next);
		setProblem(undefined);
	};

	const back = (): void => (stages.length > 1 ? goTo(stages.slice(0, -1)) : onBack());
	const answer = (change: BoardAnswers): void => {
		const answers = {...stage.answers, ...change};
		wait(
			lobby.openTable(file, answers),
			opened => goTo([...stages, {opened, answers}]),
			error => {
				const question = questionOf(error);
				// The columns have just been given, so asking for them again would explain nothing.
				if (question && question.kind !== 'columns') goTo([...stages, {question, answers}]);
				else setProblem(error instanceof BoardFileError ? error.details.join('\n') : error.message);
			},
		);
	};

	const shared = {problem, onBack: back};
	if ('question' in stage) {
		const {question, answers} = stage;
		if (question.kind !== 'columns')
			return <ChoiceForm key={stages.length} {...shared} {...askingFor(question, answers, answer)} />;
		const columns = question.columns;
		return (
			<ColumnsForm
				{...shared}
				columns={columns}
				onChange={() => setProblem(undefined)}
				onRead={roles => answer({roles})}
			/>
		);
	}

	const {opened, answers} = stage;
	const goOn = (): void => onChoose(opened, opened.file ?? file);
	if (stage.isKept) {
		const about = opened.notes?.join(' ') ?? '';
		const entries = [{id: 'on', label: 'Set up the game', run: goOn}];
		return (
			<ChoiceForm
				key="kept"
				{...shared}
				title="It is kept"
				about={about}
				entries={entries}
				opened={{...opened, notes: []}}
			/>
		);
	}

	// There is no going back from a board that has been kept, which would only keep it twice.
	const keep = (): void =>
		wait(
			lobby.keepBoard(file),
			kept => goTo([{opened: kept, answers, isKept: true}]),
			error => setProblem(error.message),
		);
	const entries = [
		{id: 'keep', label: 'Keep it', run: keep},
		{id: 'once', label: 'Just this once', run: goOn},
	];
	return (
		<ChoiceForm key="keep" {...shared} title="Keep this board?" about={KEEPING} entries={entries} opened={opened} />
	);
}
