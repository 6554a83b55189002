import type {ReactNode} from 'react';
import {propertiesOf} from '../../engine/index.ts';
import type {Rect} from '../../layout/geometry.ts';
import {holdingLines} from '../../layout/holdings.ts';
import {BLANK, type Line} from '../../layout/spans.ts';
import {statusLines} from '../../layout/status.ts';
import {Place, Rows} from '../parts/lines.tsx';
import {Menu, type MenuEntry} from '../parts/menu.tsx';
import type {Scene} from './playback.ts';

/** The rows that the properties keep, if they have as many, before dimmed entries stop folding away. */
const HOLDING_ROWS = 4;

const LEAST_MENU_ROWS = 5;

type Props = {
	readonly scene: Scene;
	readonly at: Rect;
	/** What stands above the menu. */
	readonly heading: readonly Line[];
	readonly entries: readonly MenuEntry[];
	readonly cursor: string;
	readonly onMove: (id: string) => void;
	readonly isActive: boolean;
};

/** The side panel. When rows run short the cash and the menu stay, and the rest folds. */
export function Panel({scene, at, heading, entries, cursor, onMove, isActive}: Props): ReactNode {
	const {width, height} = at;
	const status = statusLines(scene, width);
	const room = height - status.length - heading.length;
	const wanted = Math.min(HOLDING_ROWS, propertiesOf(scene.state, scene.state.prompt.player).length + 1);
	const shown =
		entries.length + wanted + 1 <= room
			? entries
			: entries.filter(entry => entry.whyNot === undefined || entry.id === cursor);
	const gap = room > Math.min(shown.length, 8) + 1 ? [BLANK] : [];
	// A long menu scrolls sooner than take the properties' last row.
	const menuRows = Math.min(shown.length, room - gap.length - Number(room > LEAST_MENU_ROWS));
	const rest = room - gap.length - menuRows;
	const secondGap = rest > wanted && shown.length + heading.length > 0 ? [BLANK] : [];
	const holdings =
		scene.state.prompt.kind === 'over' && rest <= HOLDING_ROWS
			? []
			: holdingLines(scene, width, rest - secondGap.length);
	return (
		<Place at={at}>
			<Rows lines={[...status, ...gap, ...heading]} width={width} />
			{shown.length > 0 && (
				<Menu entries={shown} cursor={cursor} onMove={onMove} width={width} rows={menuRows} isActive={isActive} />
			)}
			<Rows lines={[...secondGap, ...holdings]} width={width} />
		</Place>
	);
}
