import {useMemo, type ReactNode} from 'react';
import type {BoardRemark} from '../../../board/editing/check.ts';
import {createState, type Board, type Game} from '../../../game/engine/index.ts';
import type {SeatedBoard} from '../../../view/sentences/table.ts';
import {cellOf, type Arrangement} from '../../layout/arrange.ts';
import {cellLines} from '../../layout/board/cell-lines.ts';
import {nameHeight} from '../../layout/board/grid.ts';
import {spaceCard} from '../../layout/deed-card.ts';
import type {Rect} from '../../layout/geometry.ts';
import {inTheMiddle} from '../../layout/middle.ts';
import {ACCENT, playerBadge, WARNING} from '../../layout/style/palette.ts';
import {line, plainText, type Line} from '../../layout/style/spans.ts';
import {BoardView} from '../game/board-view.tsx';
import {Block, useLook} from '../parts/lines.tsx';

const CARD_WIDTH = 34;

type Props = {
	readonly board: Board;
	/** The board for every cell but the cursor's. */
	readonly around: Board;
	readonly layout: Arrangement;
	readonly space: number;
	readonly remarks: readonly BoardRemark[];
	readonly onPick: (space: number) => void;
};

function useUnplayedGame(board: Board): Game & SeatedBoard {
	return useMemo(() => {
		const seats = Array.from({length: 8}, (_, seat) => ({name: `Player ${seat + 1}`, token: `${seat + 1}`}));
		return {board, seats, state: createState(board, 0)};
	}, [board]);
}

/** The game's own board, with the cursor's cell lit, a mark on each cell that has a problem, and the deed as it will look. */
export function BoardWithCursor({board, around, layout, space, remarks, onPick}: Props): ReactNode {
	const look = useLook();
	const game = useUnplayedGame(board);
	const gameAround = useUnplayedGame(around);
	const over = (at: number, key: string, linesFor: (cell: Rect) => Line[], isCorner: boolean): ReactNode => {
		const cell = cellOf(layout, at, space);
		if (!cell) return undefined;
		const lines = linesFor(cell);
		const width = isCorner ? 1 : cell.width;
		const place = {
			x: layout.board.x + cell.x + cell.width - width,
			y: layout.board.y + cell.y + cell.height - lines.length,
			width,
		};
		return <Block key={key} at={place} lines={lines} onClick={() => onPick(at)} />;
	};

	// The name keeps its band, which shows the set.
	const lit = (cell: Rect): Line[] =>
		cellLines(game, space, cell, {
			...look,
			showsRent: false,
			isNameABorder: !layout.grid || layout.grid.pitch === 3,
		}).map((row, down) => (down < nameHeight(cell.height) ? row : line(plainText(row), playerBadge(1))));
	const card = layout.middle;
	const deed = card && spaceCard(game, space, {width: Math.min(CARD_WIDTH, card.width), height: card.height}, look);
	return (
		<>
			<BoardView game={gameAround} layout={layout} focus={space} showsRent={false} onPick={onPick} />
			{over(space, 'cursor', lit, false)}
			{[...new Map(remarks.map(remark => [remark.space, remark.isProblem]))].map(
				([at, isProblem]) =>
					at !== undefined &&
					over(at, `${at}`, () => [line('!', {...(isProblem ? WARNING : ACCENT), inverse: true})], true),
			)}
			{card && deed && deed.length <= card.height && <Block at={card} lines={inTheMiddle(deed, card)} />}
		</>
	);
}
