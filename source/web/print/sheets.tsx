import type {ReactNode} from 'react';
import {range} from '../../base/numbers.ts';
import type {Extent} from '../ring.ts';
import {mm} from './fitting.tsx';

/** In millimetres: the room on a sheet above its caption. It is what A4 and Letter have in common inside their margins. */
export const SHEET = {width: 196, height: 260};

export type PrintedSheet = {readonly caption: string; readonly content: ReactNode};

export function piecesOnASheet({width, height}: Extent): number {
	return Math.floor(SHEET.width / width) * Math.floor(SHEET.height / height);
}

/** As many sheets as it takes to hold the pieces, which touch so that one cut serves two. */
export function sheetsToCut(caption: string, {width, height}: Extent, pieces: readonly ReactNode[]): PrintedSheet[] {
	const across = Math.floor(SHEET.width / width);
	const each = piecesOnASheet({width, height});
	const style = {gridTemplateColumns: `repeat(${across}, ${mm(width)})`, gridAutoRows: mm(height)};
	return range(0, Math.ceil(pieces.length / each)).map(sheet => ({
		caption,
		content: (
			<div className="pieces" style={style}>
				{pieces.slice(sheet * each, (sheet + 1) * each).map((piece, at) => (
					<div key={at} className="piece">
						{piece}
					</div>
				))}
			</div>
		),
	}));
}
