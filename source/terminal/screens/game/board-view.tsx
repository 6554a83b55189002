import {memo, useMemo, type ReactNode} from 'react';
import type {Game} from '../../../game/engine/index.ts';
import type {SeatedBoard} from '../../../view/sentences/table.ts';
import type {Click} from '../../device/keys.ts';
import {cellOf, type Arrangement} from '../../layout/arrange.ts';
import {borders, dividers, highlight, wayMarks, type BorderMark} from '../../layout/board/borders.ts';
import {
	cellLines,
	heatOf,
	isCellUnchanged,
	withHeat,
	type CellOptions,
	type Heat,
} from '../../layout/board/cell-lines.ts';
import {sideMarks, startMark} from '../../layout/board/compact-ring.ts';
import {CELL_LINES, firstRowFor, type Grid} from '../../layout/board/grid.ts';
import {contains, isSameRect, type Rect} from '../../layout/geometry.ts';
import {ACCENT, playerStyle} from '../../layout/style/palette.ts';
import {DIM, line, type Style} from '../../layout/style/spans.ts';
import {Block, Place, useLook} from '../parts/lines.tsx';

type BordersProps = {readonly grid: Grid; readonly firstRow: number; readonly width: number};

const Borders = memo(function Borders({grid, firstRow, width}: BordersProps): ReactNode {
	const hasBands = useLook().hasGrounds && grid.pitch === CELL_LINES && grid.track.shape === 'folded';
	const rows = (hasBands ? dividers : borders)(grid, firstRow);
	return <Block at={{x: 0, y: 0, width}} lines={rows.map(row => line(row, DIM))} />;
});

const WAY: Style = {...ACCENT, bold: true};

const Marks = memo(function Marks({
	marks,
	style,
}: {
	readonly marks: readonly BorderMark[];
	readonly style: Style;
}): ReactNode {
	return marks.map(({x, y, rows}, index) => (
		<Block key={index} at={{x, y, width: rows[0].length}} lines={rows.map(row => line(row, style))} />
	));
});

type CellProps = {
	readonly game: Game & SeatedBoard;
	readonly space: number;
	readonly at: Rect;
	readonly options: CellOptions;
	readonly heat: Heat | undefined;
};

function isSameCell(a: CellProps, b: CellProps): boolean {
	const isSameLook = isSameRect(a.at, b.at) && a.options === b.options && a.heat === b.heat;
	return isSameLook && isCellUnchanged(a.game, b.game, b.space);
}

/** One space: its name, its price and its occupants. */
const Cell = memo(function Cell({game, space, at, options, heat}: CellProps): ReactNode {
	const lines = cellLines(game, space, at, options);
	return <Block at={at} lines={heat ? withHeat(lines, heat) : lines} />;
}, isSameCell);

type Props = {
	readonly game: Game & SeatedBoard;
	readonly layout: Arrangement;
	readonly focus: number;
	readonly showsRent: boolean;
	/** Given, the board is a heat map of them. */
	readonly odds?: readonly number[];
	readonly onPick?: (space: number) => void;
};

/** The cells, with a heavy frame round the one in focus. */
export const BoardView = memo(function BoardView({game, layout, focus, showsRent, odds, onPick}: Props): ReactNode {
	const look = useLook();
	const {grid, ring, board: at} = layout;
	const firstRow = grid ? firstRowFor(grid, focus) : 0;
	const heat = odds && heatOf(odds);
	const options = useMemo(
		() => ({...look, showsRent, isNameABorder: !grid || grid.pitch === CELL_LINES}),
		[look, showsRent, grid],
	);
	const sides = useMemo(
		() => (ring && !look.hasGrounds ? ring.cells.flatMap((_, space) => sideMarks(ring, space, '│')) : []),
		[ring, look],
	);
	const way = useMemo(() => (grid ? wayMarks(grid, firstRow) : [startMark(ring)]), [grid, ring, firstRow]);
	const pick = ({column, row}: Click): void => {
		const space = game.board.spaces.findIndex((_, other) =>
			contains(cellOf(layout, other, focus), {x: column, y: row}),
		);
		if (space !== -1) onPick?.(space);
	};

	return (
		<Place at={at} onClick={pick}>
			{/* Yoga visits the children of a box whose neighbour has changed, but no deeper. */}
			<Place at={{x: 0, y: 0, width: at.width}}>
				{grid ? <Borders grid={grid} firstRow={firstRow} width={at.width} /> : <Marks marks={sides} style={DIM} />}
				{game.board.spaces.map((_, space) => {
					const cell = cellOf(layout, space, focus);
					return (
						cell && <Cell key={space} game={game} space={space} at={cell} options={options} heat={heat?.[space]} />
					);
				})}
				<Marks
					marks={grid ? highlight(grid, focus, firstRow) : sideMarks(ring, focus, '┃')}
					style={{...playerStyle(game.state.prompt.player), bold: true}}
				/>
				<Marks marks={way} style={WAY} />
			</Place>
		</Place>
	);
});
