import {useState, type ReactNode} from 'react';
import type {BoardQuestion} from '../../../board/questions.ts';
import type {Lobby, OpenedBoard} from '../../../table/lobby/lobby.ts';
import {BACK, CHOOSE} from '../parts/hints.ts';
import {Menu} from '../parts/menu.tsx';
import {FormLayout, useColumns} from './form-layout.tsx';
import {useBoardList} from './use-board-list.ts';

type Props = {
	readonly lobby: Lobby;
	readonly usual: string | undefined;
	/** The board that the cursor begins on. */
	readonly first: string;
	readonly onChoose: (opened: OpenedBoard, id: string) => void;
	readonly onAsk: (question: BoardQuestion) => void;
	readonly onBack: () => void;
};

/** For someone with more boards than the first menu has room for. */
export function AllBoardsForm({lobby, usual, first, onChoose, onAsk, onBack}: Props): ReactNode {
	const {form, aside} = useColumns();
	const [cursor, setCursor] = useState(first);
	const boards = useBoardList({lobby, usual, cursor, onMove: setCursor, onChoose, onAsk});
	return (
		<FormLayout
			title="All boards"
			aside={boards.preview(aside)}
			hints={[CHOOSE, ['Enter', 'confirm'], boards.hint, BACK]}
			onBack={onBack}
		>
			<Menu entries={boards.entries} cursor={cursor} onMove={setCursor} width={form.width} rows={form.height} />
		</FormLayout>
	);
}
