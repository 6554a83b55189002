import {memo, useMemo, type ReactNode} from 'react';
import type {Game} from '../../../game/engine/index.ts';
import type {SeatedBoard} from '../../../view/sentences/table.ts';
import type {Click} from '../../device/keys.ts';
import {cellOf, type Arrangement} from '../../layout/arrange.ts';
import {borders, highlight, type BorderMark} from '../../layout/board/borders.ts';
import {
	cellLines,
	heatOf,
	isCellUnchanged,
	withHeat,
	type CellOptions,
	type Heat,
} from '../../layout/board/cell-lines.ts';
import {sideMarks} from '../../layout/board/compact-ring.ts';
import {firstRowFor, type Grid} from '../../layout/board/grid.ts';
import {contains, isSameRect, type Rect} from '../../layout/geometry.ts';
import {ACCENT, playerStyle} from '../../layout/style/palette.ts';
import {DIM, line, type Line, type Style} from '../../layout/style/spans.ts';
import {Block, Place, useLook} from '../parts/lines.tsx';

/** The lines are dim, and the marks that show the way are not. */
function borderLine(row: string): Line {
	return row
		.split(/([►◄▼↑↓](?: \w[\w ]*)?)/)
		.map((text, index) => (index % 2 === 0 ? {text, ...DIM} : {text, ...ACCENT, bold: true}));
}

const Borders = memo(function Borders(props: {
	readonly grid: Grid;
	readonly firstRow: number;
	readonly width: number;
}): ReactNode {
	return <Block at={{x: 0, y: 0, width: props.width}} lines={borders(props.grid, props.firstRow).map(borderLine)} />;
});

function Marks({marks, style}: {readonly marks: readonly BorderMark[]; readonly style: Style}): ReactNode {
	return marks.map(({x, y, rows}, index) => (
		<Block key={index} at={{x, y, width: rows[0].length}} lines={rows.map(row => line(row, style))} />
	));
}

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
		() => ({...look, showsRent, isNameABorder: !grid || grid.pitch === 3}),
		[look, showsRent, grid],
	);
	const dividers = useMemo(
		() => (ring && !look.hasGrounds ? ring.cells.flatMap((_, space) => sideMarks(ring, space, '│')) : []),
		[ring, look],
	);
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
				{grid ? <Borders grid={grid} firstRow={firstRow} width={at.width} /> : <Marks marks={dividers} style={DIM} />}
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
			</Place>
		</Place>
	);
});
