import {useState, type ReactNode} from 'react';
import {clamp, range} from '../../../base/numbers.ts';
import {useKeys} from '../../device/context.ts';
import {wheelDirection} from '../../device/keys.ts';
import {centered, type Rect} from '../../layout/geometry.ts';
import {BLANK, DIM, framed, line, type Line} from '../../layout/style/spans.ts';
import {Hints, type Hint} from './hints.tsx';
import {Block} from './lines.tsx';
import {PlacedMenu, type MenuContents} from './menu.tsx';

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

export type DialogContent = (width: number) => readonly Line[];

type Props = {
	readonly title: string;
	readonly within: Rect;
	readonly widest: number;
	readonly content: DialogContent;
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

type MenuDialogProps = MenuContents & {
	readonly title: string;
	readonly within: Rect;
	readonly width: number;
	readonly above?: readonly Line[];
	/** Rows of text, or else hints for a dialog that has its own. */
	readonly below?: readonly Line[];
	readonly hints?: readonly Hint[];
};

/** A menu in a frame, between some rows of text. */
export function MenuDialog({
	title,
	within,
	width,
	above = [],
	below = [BLANK],
	hints,
	...menu
}: MenuDialogProps): ReactNode {
	const others = above.length + below.length + 3;
	const rows = Math.min(menu.entries.length, within.height - others);
	const at = centered({width, height: rows + others}, within);
	const inside = {x: at.x + DIALOG_MARGINS / 2, y: at.y + 1 + above.length, width: width - DIALOG_MARGINS};
	return (
		<>
			<Block
				at={at}
				lines={dialogLines(title, [...above, ...range(0, rows).map(() => BLANK), BLANK, ...below], width)}
			/>
			<PlacedMenu {...menu} at={{...inside, height: rows}} />
			{hints && <Hints at={{...inside, y: inside.y + rows + 1}} hints={hints} />}
		</>
	);
}
