import {useState, type ReactNode} from 'react';
import {money} from '../../../base/money.ts';
import {count} from '../../../base/words.ts';
import type {Board} from '../../../game/engine/index.ts';
import {withRoomForSix, type BoardEntry, type Lobby, type OpenedBoard} from '../../../table/lobby/lobby.ts';
import {underRulesOf} from '../../../table/lobby/presets.ts';
import {describeGoal} from '../../../view/sentences/rules.ts';
import {preview} from '../../layout/miniature.ts';
import {paragraph} from '../../layout/style/spans.ts';
import {BACK, CHOOSE} from '../parts/hints.ts';
import {Menu} from '../parts/menu.tsx';
import {FormLayout, useColumns} from './form-layout.tsx';
import {boardPreview} from './use-board-list.ts';

type Props = {
	readonly lobby: Lobby;
	readonly opened: OpenedBoard;
	readonly onChoose: (board: Board) => void;
	readonly onBack: () => void;
};

type Game = {readonly id: string; readonly label: string; readonly board: Board; readonly shown?: OpenedBoard};

function gamesFor(lobby: Lobby, opened: OpenedBoard): Game[] {
	const {edition, isList, suitedMeans, borrowsRules} = opened;
	// A list's board is so small that the first to go round buys the best of it, so the dice say who that is.
	const {first} = lobby.underFlags({...opened.board, rules: {...opened.board.rules, first: 'roll'}}).rules;
	const own = isList ? {...opened.board, rules: {...opened.board.rules, first}} : opened.board;
	const suited = {...own, rules: {...own.rules, ...suitedMeans}};
	const builtIn = borrowsRules ? lobby.boards() : [];
	// An edition has its model's rules, which need be offered only once.
	const rulesOf = ({opened: game}: BoardEntry): string => JSON.stringify(game?.board.rules);
	const lent = builtIn
		.filter(entry => builtIn.find(other => rulesOf(other) === rulesOf(entry)) === entry)
		.flatMap(({id, label, opened: game}) =>
			game ? [{id, label: `${label}'s rules`, board: underRulesOf(suited, game.board)}] : [],
		);
	return [
		...(edition ? [{id: 'edition', label: 'Classic with your names', board: edition.board, shown: edition}] : []),
		...(suitedMeans ? [{id: 'suited', label: 'Cash to suit the prices', board: suited}] : []),
		{id: 'own', label: 'The usual rules', board: own, shown: opened},
		...lent,
	];
}

/** A sheet or a list has no way to state its own rules, and any board's cash may not suit its prices. */
export function needsGameForm({borrowsRules, suitedMeans}: OpenedBoard): boolean {
	return borrowsRules === true || suitedMeans !== undefined;
}

export function GameForm({lobby, opened, onChoose, onBack}: Props): ReactNode {
	const {form, aside} = useColumns();
	const [games] = useState(() => gamesFor(lobby, {...opened, board: withRoomForSix(opened)}));
	const [cursor, setCursor] = useState(games[0].id);
	const {board, shown} = games.find(({id}) => id === cursor) ?? games[0];
	const means = ({rules}: Board): string =>
		`${money(board, rules.cash)} to start and a salary of ${money(board, rules.salary)}`;
	const about = paragraph(
		cursor === 'suited'
			? `${means(opened.board)} do not suit these prices. Play with ${means(board)}.`
			: `${opened.edition ? 'A smaller board of your names alone. ' : ''}${describeGoal(board.rules)}. The starting cash and the salary ${opened.suitedMeans ? 'suit the prices' : "stay this board's own"}.`,
		aside.width,
	);
	return (
		<FormLayout
			title="Which rules?"
			aside={shown ? boardPreview(shown, aside) : preview(board, aside, about)}
			hints={[CHOOSE, ['Enter', 'confirm'], BACK]}
			onBack={onBack}
		>
			<Menu
				entries={games.map(game => ({
					...game,
					detail: opened.edition && game.id !== 'edition' ? count(game.board.spaces.length, 'space') : undefined,
					run: () => onChoose(game.board),
				}))}
				cursor={cursor}
				onMove={setCursor}
				width={form.width}
				rows={form.height}
			/>
		</FormLayout>
	);
}
