import {useState, type ReactNode} from 'react';
import {range} from '../../../../base/numbers.ts';
import {useKeys} from '../../../device/context.ts';
import {centered, type Rect} from '../../../layout/geometry.ts';
import {BLANK, type Line} from '../../../layout/style/spans.ts';
import {DIALOG_MARGINS, dialogLines} from '../../parts/dialog.tsx';
import {Hints} from '../../parts/hint-bar.tsx';
import {BACK, CHOOSE, type Hint} from '../../parts/hints.ts';
import {Block, Place} from '../../parts/lines.tsx';
import {Menu, type MenuEntry} from '../../parts/menu.tsx';

/** The frame, the hints and the gap above them. */
const CHROME_ROWS = 4;
const LEAST_MENU_ROWS = 3;

type Props = {
	readonly title: string;
	readonly within: Rect;
	readonly widest: number;
	/** Stands above the menu. */
	readonly text: (width: number) => readonly Line[];
	readonly entries: readonly MenuEntry[];
	readonly moreHints?: readonly Hint[];
	readonly onBack: () => void;
};

/** Words and a menu in a frame with its own hints, which can stand in front of any screen. */
export function Sheet({title, within, widest, text, entries, moreHints = [], onBack}: Props): ReactNode {
	const [cursor, setCursor] = useState('');
	useKeys(({name}) => name === 'escape' && onBack());

	const width = Math.min(widest, within.width);
	const inner = width - DIALOG_MARGINS;
	const room = within.height - CHROME_ROWS;
	const words = [...text(inner), BLANK].slice(0, room - Math.min(LEAST_MENU_ROWS, entries.length));
	const rows = Math.min(entries.length, room - words.length);
	const at = centered({width, height: words.length + rows + CHROME_ROWS}, within);
	const x = at.x + DIALOG_MARGINS / 2;
	return (
		<>
			<Block at={at} lines={dialogLines(title, [...words, ...range(0, rows + 2).map(() => BLANK)], width)} />
			<Place at={{x, y: at.y + 1 + words.length, width: inner}}>
				<Menu entries={entries} cursor={cursor} onMove={setCursor} width={inner} rows={rows} />
			</Place>
			<Hints
				at={{x, y: at.y + at.height - 2, width: inner}}
				hints={[...(entries.length > 1 ? [CHOOSE] : []), ...moreHints, ['Enter', 'confirm'], BACK]}
			/>
		</>
	);
}
