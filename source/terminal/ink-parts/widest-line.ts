import {widest} from '../../text/width.ts';
import {withoutStyles} from '../cells.ts';

const MOST_REMEMBERED = 2000;
const widths = new Map<string, number>();

/** Ink measures every text at every frame. Its own measure is slow on box drawing. */
export default function widestLine(text: string): number {
	let width = widths.get(text);
	if (width === undefined) {
		if (widths.size >= MOST_REMEMBERED) widths.clear();
		width = widest(withoutStyles(text).split('\n'));
		widths.set(text, width);
	}

	return width;
}
