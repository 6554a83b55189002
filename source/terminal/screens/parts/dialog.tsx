import {useState, type ReactNode} from 'react';
import {clamp} from '../../../base/numbers.ts';
import {useKeys} from '../../device/context.ts';
import {wheelDirection} from '../../device/keys.ts';
import {centered, type Rect} from '../../layout/geometry.ts';
import {DIM, framed, line, type Line} from '../../layout/style/spans.ts';
import {Block} from './lines.tsx';

/** The columns that a dialog's frame and margins take. */
export const DIALOG_MARGINS = 4;

const WHEEL_ROWS = 3;

export function dialogLines(title: string, lines: readonly Line[], width: number): Line[] {
	return framed(
		lines.map(row => [{text: ' '}, ...row]),
		width,
		title,
	);
}

type Props = {
	readonly title: string;
	readonly within: Rect;
	readonly widest: number;
	readonly content: (width: number) => readonly Line[];
	readonly startsAtEnd?: boolean;
	/** For text that can change while it is open: it is laid out again when this does. */
	readonly source?: unknown;
};

/** Text in a frame over whatever is beneath, which scrolls when it is too long. */
export function Dialog({title, within, widest, content, startsAtEnd = false, source}: Props): ReactNode {
	const width = Math.min(widest, within.width);
	const [scroll, setScroll] = useState(startsAtEnd ? Infinity : 0);
	// A whole game's log is too long to lay out at every key.
	const [laidOut, setLaidOut] = useState(() => ({width, source, lines: content(width - DIALOG_MARGINS)}));
	if (laidOut.width !== width || laidOut.source !== source)
		setLaidOut({width, source, lines: content(width - DIALOG_MARGINS)});

	const {lines} = laidOut;
	const rows = lines.length <= within.height - 2 ? lines.length : within.height - 3;
	const first = clamp(scroll, 0, lines.length - rows);
	useKeys(({name}) => {
		const leaps = {up: -1, down: 1, pageUp: -rows, pageDown: rows, home: -lines.length, end: lines.length};
		setScroll(first + (new Map(Object.entries(leaps)).get(name) ?? WHEEL_ROWS * wheelDirection(name)));
	});

	const below = lines.length - rows - first;
	const hidden = [first > 0 ? `↑ ${first} more` : '', below > 0 ? `↓ ${below} more` : ''].filter(Boolean);
	const shown = [...lines.slice(first, first + rows), ...(hidden.length > 0 ? [line(hidden.join('  '), DIM)] : [])];
	return <Block at={centered({width, height: shown.length + 2}, within)} lines={dialogLines(title, shown, width)} />;
}
