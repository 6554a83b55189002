import {useState, type ReactNode} from 'react';
import type {BoardQuestion} from '../../../../board/questions.ts';
import type {Board} from '../../../../game/engine/index.ts';
import type {Lobby, OpenedBoard} from '../../../../table/lobby/lobby.ts';
import type {RoomView} from '../../../../table/room/room-view.ts';
import {DIM, paragraph} from '../../../layout/style/spans.ts';
import {BACK, CHOOSE} from '../../parts/hints.ts';
import {Menu} from '../../parts/menu.tsx';
import {FILE_ADVICE, FileForm} from '../../start/file-form.tsx';
import {FormLayout, useColumns} from '../../start/form-layout.tsx';
import {GameForm, needsGameForm} from '../../start/game-form.tsx';
import {QuestionForms} from '../../start/question-forms.tsx';
import {useBoardList} from '../../start/use-board-list.ts';

export type ChoiceProps = {
	readonly lobby: Lobby;
	readonly view: RoomView;
	readonly onChange: (board: Board) => void;
	readonly onDone: () => void;
};

type Form =
	| {readonly kind: 'file'}
	| {readonly kind: 'question'; readonly question: BoardQuestion}
	| {readonly kind: 'game'; readonly opened: OpenedBoard};

type ListProps = {
	readonly lobby: Lobby;
	readonly board: Board;
	readonly onChoose: (opened: OpenedBoard) => void;
	readonly onAsk: (question: BoardQuestion) => void;
	readonly onOpenFile: () => void;
	readonly onBack: () => void;
};

function BoardList({lobby, board, onChoose, onAsk, onOpenFile, onBack}: ListProps): ReactNode {
	const {form, aside} = useColumns();
	const [usual] = useState(() => lobby.settings().board);
	const [cursor, setCursor] = useState(() => lobby.boards().find(({label}) => label === board.name)?.id ?? 'file');
	const boards = useBoardList({lobby, usual, cursor, onMove: setCursor, onChoose, onAsk});
	return (
		<FormLayout
			title="Choose a board"
			aside={cursor === 'file' ? paragraph(FILE_ADVICE, aside.width, DIM) : boards.preview(aside)}
			hints={[CHOOSE, ['Enter', 'confirm'], boards.hint, BACK]}
			onBack={onBack}
		>
			<Menu
				entries={[...boards.entries, {id: 'file', label: 'Open a file…', run: onOpenFile}]}
				cursor={cursor}
				onMove={setCursor}
				width={form.width}
				rows={form.height}
			/>
		</FormLayout>
	);
}

/** The start screen's forms for a board, which here end in the waiting room. */
export function BoardChoice({lobby, view, onChange, onDone}: ChoiceProps): ReactNode {
	const [forms, setForms] = useState<readonly Form[]>([]);
	const [typedFile, setTypedFile] = useState('');
	const go = (next: Form): void => setForms([...forms, next]);
	const finish = (board: Board): void => {
		onChange(board);
		onDone();
	};

	const shared = {
		lobby,
		onChoose: (opened: OpenedBoard) => (needsGameForm(opened) ? go({kind: 'game', opened}) : finish(opened.board)),
		onBack: () => setForms(forms.slice(0, -1)),
	};
	const onAsk = (question: BoardQuestion): void => go({kind: 'question', question});
	const form = forms.at(-1);
	switch (form?.kind) {
		case undefined:
			return (
				<BoardList {...shared} board={view.board} onAsk={onAsk} onOpenFile={() => go({kind: 'file'})} onBack={onDone} />
			);
		case 'file':
			return <FileForm {...shared} typed={typedFile} onType={setTypedFile} onAsk={onAsk} />;
		case 'question':
			return <QuestionForms {...shared} question={form.question} />;
		case 'game':
			return <GameForm {...shared} opened={form.opened} onChoose={finish} />;
	}
}
