import {memo, type ReactNode} from 'react';
import type {Arrangement} from '../../layout/arrange.ts';
import {drawnCard} from '../../layout/cards.ts';
import {centered, type Rect} from '../../layout/geometry.ts';
import {cellRect, firstRowFor} from '../../layout/grid.ts';
import {logLines} from '../../layout/log.ts';
import {middleLines, spaceStrip, victoryLines} from '../../layout/middle.ts';
import {paragraph, type Line, type Style} from '../../layout/spans.ts';
import {narrate, type Sentence} from '../../text/events.ts';
import {Block} from '../parts/lines.tsx';
import {BoardView} from './board-view.tsx';
import type {Scene} from './playback.ts';

export function* sentencesOf(scene: Scene): Generator<Sentence[]> {
	for (const step of scene.history()) yield narrate(scene, step);
}

/** How many of the newest steps belong to the latest turn, and are worth reading again. */
function freshSteps(scene: Scene): number {
	let steps = 0;
	for (const step of scene.history()) {
		const {events} = step;
		if (narrate(scene, step).length > 0) steps++;
		if (events.some(event => event.kind === 'rolled')) break;
	}

	return steps;
}

function logWith(scene: Scene, {width, height}: Rect, notice: Notice | undefined): Line[] {
	const said = notice ? paragraph(notice.text, width, notice.style).slice(0, height) : [];
	const rows = height - said.length;
	return [...(rows > 0 ? logLines(sentencesOf(scene), width, rows, freshSteps(scene)) : []), ...said];
}

export type Notice = {readonly text: string; readonly style: Style};

type Props = {
	readonly scene: Scene;
	readonly layout: Arrangement;
	/** A space that the player has picked out. Otherwise the focus follows the token. */
	readonly picked: number | undefined;
	readonly notice: Notice | undefined;
	readonly odds?: readonly number[];
	/** Whether a dialog is in front, which would leave scraps of the middle showing round it. */
	readonly isCovered: boolean;
};

const LOOSE_CARD = {width: 36, height: 10};

/** With no middle to lie in, a drawn card lies on the board, in the half that the focus is not in. */
function LooseCard({scene, layout, focus}: Pick<Props, 'scene' | 'layout'> & {readonly focus: number}): ReactNode {
	if (!scene.card) return null;
	const {grid, board, main} = layout;
	const lines = drawnCard(scene, scene.card, LOOSE_CARD);
	const isFocusHigh = (cellRect(grid, focus, firstRowFor(grid, focus))?.y ?? 0) < board.height / 2;
	const y = isFocusHigh ? Math.max(board.y, board.y + board.height - lines.length - 1) : board.y + 1;
	return <Block at={{...centered(LOOSE_CARD, main), y}} lines={lines} />;
}

/** All that is left of the side panel: the board, what is in its middle, and the log. */
export const TableView = memo(function TableView({scene, layout, picked, notice, odds, isCovered}: Props): ReactNode {
	const {grid, board, stage, log} = layout;
	const {prompt, position} = scene.state;
	const focus = picked ?? ('space' in prompt && prompt.kind !== 'debt' ? prompt.space : position[prompt.player]);
	const isPlain = picked === undefined && !isCovered;
	const middle = (room: Rect): Line[] =>
		prompt.kind === 'over' && isPlain
			? victoryLines(scene, prompt, room)
			: middleLines(scene, focus, {roll: scene.roll, card: isPlain ? scene.card : undefined}, room);
	// With no middle to show a deed in, it borrows the log's rows.
	const showsDeed = !stage && picked !== undefined;
	return (
		<>
			<BoardView game={scene} grid={grid} at={board} focus={focus} odds={odds} />
			{stage && !isCovered && <Block at={stage} lines={middle(stage)} />}
			<Block at={log} lines={showsDeed ? spaceStrip(scene, focus, log) : logWith(scene, log, notice)} />
			{!stage && isPlain && prompt.kind !== 'over' && <LooseCard scene={scene} layout={layout} focus={focus} />}
		</>
	);
});
