import {memo, useContext, type ReactNode} from 'react';
import {spaceInPlay, type Scene} from '../../../view/game/playback.ts';
import type {Notice} from '../../../view/game/presenter.ts';
import {farewell} from '../../../view/sentences/news.ts';
import {cellOf, type Arrangement} from '../../layout/arrange.ts';
import {spaceCard} from '../../layout/deed-card.ts';
import {showLines} from '../../layout/drama.ts';
import {centered, type Rect, type Size} from '../../layout/geometry.ts';
import {drawnCard} from '../../layout/lettering.ts';
import {inTheMiddle, middleLines} from '../../layout/middle.ts';
import type {Look} from '../../layout/style/look.ts';
import {lineWidth, type Line} from '../../layout/style/spans.ts';
import {Block, useLook} from '../parts/lines.tsx';
import {logWithNews, PostscriptContext, roomForNotice} from './log.ts';

/** The space that the board frames, and whether its deed is asked for. */
export type Focus = {readonly space: number; readonly isPicked: boolean};

/** A space that the player has picked out, or else the one on offer, or else where the token stands. */
export function focusOf({state}: Scene, picked: number | undefined): Focus {
	return {space: picked ?? spaceInPlay(state), isPicked: picked !== undefined};
}

/** The card that must be in view, if any: a deed that is looked at, bought or bid for, or else one that was drawn. */
export function wantedCard(scene: Scene, {space, isPicked}: Focus, room: Size, look: Look): Line[] | undefined {
	const {kind} = scene.state.prompt;
	if (isPicked || (!scene.isMoving && kind === 'buy') || kind === 'auction') return spaceCard(scene, space, room, look);
	return scene.card && kind !== 'over' ? drawnCard(scene, scene.card, room, look) : undefined;
}

const CARD_WIDTH = 27;
const LOOSE_CARD = {width: 36, height: 13};

type Props = Focus & {
	readonly scene: Scene;
	readonly layout: Arrangement;
	readonly notice: Notice | undefined;
	/** Whether a dialog is in front, which would leave scraps of the middle showing round it. */
	readonly isCovered: boolean;
};

/** With nowhere else to lie whole, a card lies on the board, in the half that the focus is not in. */
export function LooseCard({scene, layout, ...focus}: Pick<Props, 'scene' | 'layout'> & Focus): ReactNode {
	const lines = wantedCard(scene, focus, LOOSE_CARD, useLook());
	if (!lines) return null;
	const {board, main} = layout;
	const isFocusHigh = (cellOf(layout, focus.space, focus.space)?.y ?? 0) < board.height / 2;
	const y = isFocusHigh ? Math.max(board.y, board.y + board.height - lines.length - 1) : board.y + 1;
	const x = layout.innerPanel ? layout.panel.x - LOOSE_CARD.width - 1 : centered(LOOSE_CARD, main).x;
	return <Block at={{x, y, width: LOOSE_CARD.width}} lines={lines.slice(0, main.y + main.height - y)} />;
}

/** A large moment, in front of everything. */
export function ShowView({scene, layout}: Pick<Props, 'scene' | 'layout'>): ReactNode {
	const {show} = scene;
	const look = useLook();
	if (!show) return null;
	const {innerPanel, middle, board} = layout;
	const room =
		(innerPanel && layout.main) ??
		(middle && middle.height > 10 ? middle : {...layout.main, height: Math.max(12, board.height)});
	const lines = showLines(show, room, look);
	return <Block at={centered({width: lineWidth(lines[0]), height: lines.length}, room)} lines={lines} />;
}

/** What is in the middle of the board and under it, where the panel is at the side. */
export const TableView = memo(function TableView({scene, layout, notice, isCovered, ...focus}: Props): ReactNode {
	const look = useLook();
	const postscript = useContext(PostscriptContext);
	const {middle, log} = layout;
	const logAt = (place: Rect): ReactNode => {
		const at = roomForNotice(place, notice);
		return <Block at={at} lines={logWithNews(scene, at, notice, look, postscript)} />;
	};

	if (isCovered) return logAt(log);

	const {kind} = scene.state.prompt;
	const victory = focus.isPicked ? undefined : farewell(scene, scene.ownPlayers);
	const card = focus.isPicked || kind === 'auction' || (kind === 'buy' && !scene.isMoving) ? undefined : scene.card;
	const centre =
		middle &&
		(victory
			? inTheMiddle(showLines({moment: victory, beat: 0}, middle, look), middle)
			: middleLines(scene, focus.space, {roll: scene.roll, card}, middle, look));
	if (centre) {
		return (
			<>
				<Block at={middle} lines={centre} />
				{logAt(log)}
			</>
		);
	}

	// With no middle to show a card in, it borrows from the log: its right-hand part, or all of it.
	const widths = focus.isPicked ? [CARD_WIDTH, log.width] : [CARD_WIDTH];
	const beside = widths
		.map(width => ({width, lines: wantedCard(scene, focus, {width, height: log.height}, look)}))
		.find(({lines}) => lines && lines.length <= log.height);
	const rest = {...log, width: log.width - (beside ? beside.width + 1 : 0)};
	return (
		<>
			{rest.width > 0 && logAt(rest)}
			{beside?.lines ? (
				<Block at={{x: log.x + log.width - beside.width, y: log.y, width: beside.width}} lines={beside.lines} />
			) : (
				<LooseCard scene={scene} layout={layout} {...focus} />
			)}
		</>
	);
});
