import {widest} from '../../../base/width.ts';
import {withoutStyles} from '../ansi.ts';

/** Ink's own is slow on box drawing, and remembers every text that it has ever measured, which is a leak in a long game. */
export default function measureText(text: string): {width: number; height: number} {
	const rows = withoutStyles(text).split('\n');
	return {width: widest(rows), height: text === '' ? 0 : rows.length};
}
