import {useState, type ReactNode} from 'react';
import type {Board} from '../../engine/index.ts';
import {preview} from '../../layout/miniature.ts';
import type {BoardEntry} from '../../match/lobby.ts';
import {useKeys, useTerminal} from '../../terminal/context.ts';
import {count} from '../../text/words.ts';
import {CHOOSE} from '../parts/hints.ts';
import {Menu, type Entry} from '../parts/menu.tsx';
import {Sheet, useColumns} from './sheet.tsx';

type Props = {
	readonly boards: readonly BoardEntry[];
	readonly usual: string | undefined;
	readonly onChoose: (board: Board) => void;
};

export function BoardStep({boards, usual, onChoose}: Props): ReactNode {
	const {quit} = useTerminal();
	const {form, aside} = useColumns();
	const [cursor, setCursor] = useState((boards.find(({board}) => board.name === usual) ?? boards[0]).id);
	useKeys(({name}) => name === 'q' && quit());

	const entries: Entry[] = [
		...boards.map(({id, board}) => ({
			id,
			label: board.name,
			detail: count(board.spaces.length, 'space'),
			run: () => onChoose(board),
		})),
		{id: 'quit', label: 'Quit', run: quit},
	];
	const shown = boards.find(({id}) => id === cursor)?.board;
	return (
		<Sheet
			title="Choose a board"
			aside={shown ? preview(shown, aside) : []}
			hints={[CHOOSE, ['Enter', 'confirm'], ['q', 'quit']]}
			onBack={() => {}}
		>
			<Menu entries={entries} cursor={cursor} onMove={setCursor} width={form.width} rows={form.height} />
		</Sheet>
	);
}
