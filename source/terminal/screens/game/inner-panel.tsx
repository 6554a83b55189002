import {useContext, useMemo, type ReactNode} from 'react';
import type {Chances} from '../../../table/match/adviser.ts';
import type {Scene} from '../../../view/game/playback.ts';
import type {Notice} from '../../../view/game/presenter.ts';
import type {Panel} from '../../../view/pages/page.ts';
import type {Arrangement} from '../../layout/arrange.ts';
import {legendLines, playersWithChances} from '../../layout/chances.ts';
import {bottomOf, type Rect} from '../../layout/geometry.ts';
import {holdingLines} from '../../layout/holdings.ts';
import {setLines} from '../../layout/ownership.ts';
import {roundLine, turnLines} from '../../layout/status.ts';
import {stack} from '../../layout/style/spans.ts';
import {Block, Place, Rows, useLook} from '../parts/lines.tsx';
import {Menu} from '../parts/menu.tsx';
import {logWithNews, PostscriptContext, roomForNotice} from './log.ts';
import {entriesWithin, type MenuProps} from './panel.tsx';
import {LooseCard, wantedCard, type Focus} from './table-view.tsx';

type Props = MenuProps &
	Focus & {
		readonly scene: Scene;
		readonly chances: Chances | undefined;
		readonly layout: Arrangement;
		readonly at: Rect;
		readonly notice: Notice | undefined;
		/** What lies on the panel. A card or the log would stick out from under it. */
		readonly dialog: Panel['kind'] | undefined;
	};

const LEAST_MENU_ROWS = 4;
const ROWS_UNDER_DIALOGS = 2;

/** All that is left of the panel behind a dialog. */
export function InnerPostscript({scene, at}: Pick<Props, 'scene' | 'at'>): ReactNode {
	const lines = useContext(PostscriptContext)(scene, {...at, height: ROWS_UNDER_DIALOGS});
	return <Block at={bottomOf(at, lines.length)} lines={lines} />;
}

/** The hollow of a ring that fills the window: players and deeds on the left, the menu on the right, and the log below. */
export function InnerPanel({scene, chances, layout, at, notice, space, isPicked, dialog, ...menu}: Props): ReactNode {
	const look = useLook();
	const postscript = useContext(PostscriptContext);
	const {panel} = layout;
	const width = at.width - panel.width - 2;
	const left = useMemo(() => {
		if (dialog) return {lines: [], isCardLoose: false};
		const players = [roundLine(scene, width), ...playersWithChances(scene, chances, width, look)];
		const card = wantedCard(scene, {space, isPicked}, {width, height: panel.height - players.length}, look);
		const top = [...players, ...legendLines(scene, chances, width)];
		// A card that is not whole here lies on the board.
		if (card && players.length + card.length <= at.height)
			return {lines: [...(top.length + card.length <= panel.height ? top : players), ...card], isCardLoose: false};
		const strip = setLines(scene, {width, height: panel.height - top.length - 1}, look);
		const sets = top.length + strip.length < at.height ? strip : [];
		const rows = panel.height - top.length - sets.length - 2;
		const lines = stack([[...top, ...sets], rows >= 3 || sets.length === 0 ? holdingLines(scene, width, rows) : []]);
		return {lines, isCardLoose: Boolean(card)};
	}, [scene, chances, space, isPicked, dialog, width, panel.height, at.height, look]);

	const heading = [...turnLines(scene, panel.width), ...menu.heading].slice(0, at.height - LEAST_MENU_ROWS);
	const {footing} = menu;
	const room = Math.max(LEAST_MENU_ROWS, Math.max(panel.height, left.lines.length) - heading.length - footing.length);
	const shown = entriesWithin(menu, room - 3);
	const rows = Math.min(shown.length, room);
	// The log takes what the two columns leave, less a row to part it from them if it can spare one.
	const used = Math.max(left.lines.length, heading.length + rows + footing.length, panel.height - 2);
	const top = used + Number(at.height - used > 4);
	const log = useMemo(() => {
		// Beside an offer only the menu's column is in view, and a wider log would show as scraps.
		const column = dialog ? {x: panel.x + 1, width: panel.width - 1} : {};
		const place = roomForNotice({...at, ...column, y: at.y + top, height: at.height - top}, notice);
		return {place, lines: place.height > 0 ? logWithNews(scene, place, notice, look, postscript) : []};
	}, [scene, at, panel, dialog, top, notice, look, postscript]);
	return (
		<>
			<Block at={{...at, width}} lines={left.lines} />
			<Place at={panel}>
				<Rows lines={heading} width={panel.width} />
				{shown.length > 0 && <Menu {...menu} entries={shown} width={panel.width} rows={rows} />}
				<Rows lines={footing} width={panel.width} />
			</Place>
			{(dialog !== 'figures' || notice) && <Block at={log.place} lines={log.lines} />}
			{left.isCardLoose && <LooseCard scene={scene} layout={layout} space={space} isPicked={isPicked} />}
		</>
	);
}
