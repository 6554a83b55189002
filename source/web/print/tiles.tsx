import type {ReactNode} from 'react';
import {range} from '../../base/numbers.ts';
import type {Board} from '../../game/engine/index.ts';
import {summarizeRules} from '../../view/sentences/rules.ts';
import type {Box, RingTrack} from '../ring.ts';
import {BoardDrawing, placed, spacesWithin} from './board.tsx';
import {Fitted, mm} from './fitting.tsx';
import {SHEET, type PrintedSheet} from './sheets.tsx';

// The board on paper: in parts to be joined, and whole as a poster. All lengths are in millimetres.

const LARGEST_TILE = {width: 178.1, height: 250};
const FLAP = 7;

export type Tile = Box & {readonly name: string; readonly row: number; readonly column: number};

/** Rows have letters and columns numbers, as on a map. */
export function tilesOf(track: RingTrack): Tile[] {
	const [columns, rows] = [Math.ceil(track.width / LARGEST_TILE.width), Math.ceil(track.height / LARGEST_TILE.height)];
	// A folded board is parted between its rows.
	const [width, height] = [track.width / columns, track.hollow ? track.height / rows : LARGEST_TILE.height];
	const tiles = range(0, rows).flatMap(row =>
		range(0, columns).map(column => {
			const [x, y] = [column * width, row * height];
			const name = `${String.fromCodePoint(65 + row)}${column + 1}`;
			return {name, row, column, x, y, width, height: Math.min(height, track.height - y)};
		}),
	);
	return tiles.filter(tile => track.hollow !== undefined || spacesWithin(track, tile).length > 0);
}

export function tileSheets(board: Board, track: RingTrack): PrintedSheet[] {
	const tiles = tilesOf(track);
	return tiles.map(tile => {
		const {name, row, column, width, height} = tile;
		const flap = (neighbour: Tile | undefined, box: Box): ReactNode =>
			neighbour && (
				<div className={box.width === FLAP ? 'flap upright' : 'flap'} style={placed(box)}>
					Glue here, and lay {neighbour.name} on top
				</div>
			);
		const at = (down: number, across: number): Tile | undefined =>
			tiles.find(other => other.row === row + down && other.column === column + across);
		return {
			caption: `Board, part ${name}. Cut round the outside, and keep any flaps`,
			content: (
				<div className="tile" style={{width: mm(width), height: mm(height)}}>
					<div className="window">
						<BoardDrawing board={board} track={track} window={tile} />
					</div>
					{flap(at(0, 1), {x: width, y: 0, width: FLAP, height})}
					{flap(at(1, 0), {x: 0, y: height, width, height: FLAP})}
				</div>
			),
		};
	});
}

const HEADING = {title: 34, summary: 12};

export function posterSheet(board: Board, track: RingTrack): PrintedSheet {
	const room = {width: SHEET.width - 2, height: SHEET.height - HEADING.title - HEADING.summary - 10};
	const scale = Math.min(1, room.width / track.width, room.height / track.height);
	return {
		caption: 'Poster',
		content: (
			<div className="poster">
				<Fitted className="title" text={board.name} width={room.width} height={HEADING.title} largest={18} />
				<div className="frame" style={{width: mm(track.width * scale), height: mm(track.height * scale)}}>
					<div style={{scale}}>
						<BoardDrawing board={board} track={track} window={{...track, x: 0, y: 0}} />
					</div>
				</div>
				<Fitted
					className="motto"
					text={summarizeRules(board)}
					width={room.width}
					height={HEADING.summary}
					largest={4}
				/>
			</div>
		),
	};
}
