import {useMemo, type ReactNode} from 'react';
import {propertiesOf} from '../../../game/engine/index.ts';
import type {Chances} from '../../../table/match/adviser.ts';
import type {Scene} from '../../../view/game/playback.ts';
import {legendLines, playersWithChances} from '../../layout/chances.ts';
import type {Rect} from '../../layout/geometry.ts';
import {featuredPlayer, holdingLines} from '../../layout/holdings.ts';
import {setLines} from '../../layout/ownership.ts';
import {roundLine, turnLines} from '../../layout/status.ts';
import {BLANK, stack, type Line} from '../../layout/style/spans.ts';
import {Place, Rows, useLook} from '../parts/lines.tsx';
import {Menu, type MenuContents, type MenuEntry} from '../parts/menu.tsx';

/** The rows that the properties keep, if they have as many, before dimmed entries stop folding away. */
const HOLDING_ROWS = 4;

const LEAST_MENU_ROWS = 5;

/** A menu, the heading above it, and under it what explains the entry that is pointed at. */
export type MenuProps = MenuContents & {readonly heading: readonly Line[]; readonly footing: readonly Line[]};

/** When rows run short, the entries that cannot be used fold away. */
export function entriesWithin({entries, cursor}: MenuProps, rows: number): readonly MenuEntry[] {
	return entries.length <= rows ? entries : entries.filter(entry => entry.whyNot === undefined || entry.id === cursor);
}

type Props = MenuProps & {readonly scene: Scene; readonly chances: Chances | undefined; readonly at: Rect};

/** The side panel. When rows run short the cash and the menu stay, and the rest folds. */
export function Panel({scene, chances, at, ...menu}: Props): ReactNode {
	const {width, height} = at;
	const {heading, footing} = menu;
	const look = useLook();
	const isOver = scene.state.prompt.kind === 'over';
	const status = useMemo(
		() => [
			roundLine(scene, width),
			...turnLines(scene, width),
			...(isOver ? [BLANK] : []),
			...playersWithChances(scene, chances, width, look),
			...legendLines(scene, chances, width),
		],
		[scene, chances, width, look, isOver],
	);
	const room = height - status.length - heading.length - footing.length;
	const wanted = Math.min(HOLDING_ROWS, propertiesOf(scene.state, featuredPlayer(scene)).length + 1);
	const shown = entriesWithin(menu, room - wanted - 1);
	const gap = room > Math.min(shown.length, 8) + 1 ? [BLANK] : [];
	// A long menu scrolls sooner than take the properties' last row.
	const menuRows = Math.min(shown.length, room - gap.length - Number(room > LEAST_MENU_ROWS));
	const rest = room - gap.length - menuRows;
	const hasGap = rest > wanted && shown.length + heading.length > 0;
	const deeds = useMemo(() => {
		const rows = rest - Number(hasGap);
		if (isOver && rest <= HOLDING_ROWS) return [];
		const strip = setLines(scene, {width, height: rows}, look);
		const sets = strip.length <= rows ? strip : [];
		const left = rows - sets.length - Number(sets.length > 0);
		return [
			...(hasGap ? [BLANK] : []),
			...stack([sets, sets.length > 0 && left < 3 ? [] : holdingLines(scene, width, left)]),
		];
	}, [scene, width, look, rest, hasGap, isOver]);
	return (
		<Place at={at}>
			<Rows lines={status} width={width} />
			<Rows lines={[...gap, ...heading]} width={width} />
			{shown.length > 0 && <Menu {...menu} entries={shown} width={width} rows={menuRows} />}
			<Rows lines={footing} width={width} />
			<Rows lines={deeds} width={width} />
		</Place>
	);
}
