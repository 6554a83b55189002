import {Text} from 'ink';
import {memo, useMemo, type ReactNode} from 'react';
import type {Game} from '../../engine/index.ts';
import {faceOf} from '../../layout/faces.ts';
import type {Rect} from '../../layout/geometry.ts';
import {cellRect, firstRowFor, type Grid} from '../../layout/grid.ts';
import {heatOf, withHeat} from '../../layout/heat.ts';
import {labelsFor} from '../../layout/labels.ts';
import {playerStyle} from '../../layout/palette.ts';
import {line, type Style} from '../../layout/spans.ts';
import {arrows, borders, highlight, scrollNotes, type Stroke} from '../../layout/strokes.ts';
import type {Table} from '../../text/table.ts';
import {Block, Place} from '../parts/lines.tsx';

type Window = {readonly grid: Grid; readonly firstRow: number};

const Borders = memo(function Borders({grid, firstRow}: Window): ReactNode {
	return borders(grid, firstRow).map(({x, y, rows}) => (
		<Place key={`${x},${y}`} at={{x, y, width: rows[0].length}}>
			<Text dimColor>{rows.join('\n')}</Text>
		</Place>
	));
});

function Marks({strokes, style}: {readonly strokes: readonly Stroke[]; readonly style?: Style}): ReactNode {
	return strokes.map(({x, y, rows}, index) => (
		<Block key={index} at={{x, y, width: rows[0].length}} lines={rows.map(row => line(row, style))} />
	));
}

const Signposts = memo(function Signposts({grid, firstRow}: Window): ReactNode {
	return <Marks strokes={[...arrows(grid, firstRow), ...scrollNotes(grid, firstRow)]} />;
});

const Cells = memo(function Cells({game, grid, firstRow, odds}: Window & Pick<Props, 'game' | 'odds'>): ReactNode {
	const labels = useMemo(() => labelsFor(game.board.spaces, grid.cellWidth), [game.board, grid.cellWidth]);
	const heat = odds && heatOf(odds);
	return labels.map((label, space) => {
		const at = cellRect(grid, space, firstRow);
		if (!at) return undefined;
		const face = faceOf(game, grid, space, label);
		return <Block key={space} at={at} lines={heat ? withHeat(face, heat[space]) : face} />;
	});
});

type Props = {
	readonly game: Game & Table;
	readonly grid: Grid;
	readonly at: Rect;
	readonly focus: number; /** Given, the board is a heat map of them. */
	readonly odds?: readonly number[];
};

/** The grid of three-line cells, with a heavy frame round the one in focus. */
export const BoardView = memo(function BoardView({game, grid, at, focus, odds}: Props): ReactNode {
	const firstRow = firstRowFor(grid, focus);
	return (
		<Place at={at}>
			<Borders grid={grid} firstRow={firstRow} />
			<Cells odds={odds} game={game} grid={grid} firstRow={firstRow} />
			<Marks
				strokes={highlight(grid, focus, firstRow)}
				style={{...playerStyle(game.state.prompt.player), bold: true}}
			/>
			<Signposts grid={grid} firstRow={firstRow} />
		</Place>
	);
});
