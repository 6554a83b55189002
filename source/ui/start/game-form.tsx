import {useState, type ReactNode} from 'react';
import type {Board} from '../../engine/index.ts';
import {preview} from '../../layout/miniature.ts';
import {paragraph} from '../../layout/spans.ts';
import type {Lobby, OpenedBoard} from '../../lobby/lobby.ts';
import {describeGoal} from '../../text/rules.ts';
import {BACK, CHOOSE} from '../parts/hints.ts';
import {Menu} from '../parts/menu.tsx';
import {boardPreview} from './board-form.tsx';
import {FormLayout, useColumns} from './form-layout.tsx';
import {underRulesOf} from './house-rules.ts';

type Props = {
	readonly lobby: Lobby;
	readonly opened: OpenedBoard;
	readonly onChoose: (board: Board) => void;
	readonly onBack: () => void;
};

/** For a sheet or a list, which has no way to state its own rules. */
export function GameForm({lobby, opened, onChoose, onBack}: Props): ReactNode {
	const {form, aside} = useColumns();
	const [cursor, setCursor] = useState('own');
	const [games] = useState(() => [
		{id: 'own', label: 'The usual rules', board: opened.board},
		...lobby
			.boards()
			.flatMap(({id, label, opened: game}) =>
				game ? [{id, label: `${label}'s rules`, board: underRulesOf(opened.board, game.board)}] : [],
			),
	]);
	const {board} = games.find(({id}) => id === cursor) ?? games[0];
	const about = paragraph(
		`${describeGoal(board.rules)}. The starting cash and the salary stay this board's own.`,
		aside.width,
	);
	return (
		<FormLayout
			title="Which rules?"
			aside={cursor === 'own' ? boardPreview(opened, aside) : preview(board, aside, about)}
			hints={[CHOOSE, ['Enter', 'confirm'], BACK]}
			onBack={onBack}
		>
			<Menu
				entries={games.map(game => ({...game, run: () => onChoose(game.board)}))}
				cursor={cursor}
				onMove={setCursor}
				width={form.width}
				rows={form.height}
			/>
		</FormLayout>
	);
}
