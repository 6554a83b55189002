import {memo, useMemo, type ReactNode} from 'react';
import type {Game} from '../../engine/index.ts';
import {borders, highlight} from '../../layout/borders.ts';
import {cellLines} from '../../layout/cell-lines.ts';
import type {Rect} from '../../layout/geometry.ts';
import {cellRect, firstRowFor, type Grid} from '../../layout/grid.ts';
import {heatOf, withHeat, type Heat} from '../../layout/heat.ts';
import {labelsFor} from '../../layout/labels.ts';
import {playerStyle} from '../../layout/palette.ts';
import {DIM, line, type Line} from '../../layout/spans.ts';
import type {Table} from '../../text/table.ts';
import {Block, Place} from '../parts/lines.tsx';

type Window = {readonly grid: Grid; readonly firstRow: number};

/** The lines are dim, and the marks in them are not. */
function borderLine(row: string): Line {
	return row.split(/([›‹↓↑](?: \d+ more)?)/).map((text, index) => (index % 2 === 0 ? {text, ...DIM} : {text}));
}

const Borders = memo(function Borders({grid, firstRow, width}: Window & {readonly width: number}): ReactNode {
	return <Block at={{x: 0, y: 0, width}} lines={borders(grid, firstRow).map(borderLine)} />;
});

type CellProps = Window & {
	readonly game: Game & Table;
	readonly space: number;
	readonly label: string;
	readonly heat: Heat | undefined;
};

/** One space, in three lines: name, price and occupants. */
function Cell({game, grid, firstRow, space, label, heat}: CellProps): ReactNode {
	const at = cellRect(grid, space, firstRow);
	if (!at) return null;
	const face = cellLines(game, grid, space, label);
	return <Block at={at} lines={heat ? withHeat(face, heat) : face} />;
}

type Props = {
	readonly game: Game & Table;
	readonly grid: Grid;
	readonly at: Rect;
	readonly focus: number;
	/** Given, the board is a heat map of them. */
	readonly odds?: readonly number[];
};

/** The grid of cells, with a heavy frame round the one in focus. */
export const BoardView = memo(function BoardView({game, grid, at, focus, odds}: Props): ReactNode {
	const firstRow = firstRowFor(grid, focus);
	const labels = useMemo(() => labelsFor(game.board.spaces, grid.cellWidth), [game.board, grid.cellWidth]);
	const heat = odds && heatOf(odds);
	const frame = {...playerStyle(game.state.prompt.player), bold: true};
	return (
		<Place at={at}>
			{/* Yoga visits the children of a box whose neighbour has changed, but no deeper. */}
			<Place at={{x: 0, y: 0, width: at.width}}>
				<Borders grid={grid} firstRow={firstRow} width={at.width} />
				{labels.map((label, space) => (
					<Cell
						key={space}
						game={game}
						grid={grid}
						firstRow={firstRow}
						space={space}
						label={label}
						heat={heat?.[space]}
					/>
				))}
				{highlight(grid, focus, firstRow).map(({x, y, rows}, index) => (
					<Block key={index} at={{x, y, width: rows[0].length}} lines={rows.map(row => line(row, frame))} />
				))}
			</Place>
		</Place>
	);
});
