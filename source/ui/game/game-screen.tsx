import {useMemo, useState, useSyncExternalStore, type ReactNode} from 'react';
import {spaceAfter} from '../../engine/index.ts';
import {arrange, type Arrangement} from '../../layout/arrange.ts';
import {dicePicture} from '../../layout/cards.ts';
import {ACCENT, playerStyle} from '../../layout/palette.ts';
import {line, type Line} from '../../layout/spans.ts';
import {questionLines} from '../../layout/status.ts';
import {landingOdds} from '../../odds/landing.ts';
import {useKeys, useTerminal, useWaryKeyboard} from '../../terminal/context.ts';
import {hintLine} from '../parts/hints.ts';
import {Block} from '../parts/lines.tsx';
import type {Director, Scene} from './director.ts';
import {gameMenuView} from './game-menu.ts';
import type {Controls, Page, Sequel} from './page.ts';
import {Panel} from './panel.tsx';
import {TableView, type Notice} from './table-view.tsx';
import {turnView} from './turn-menu.ts';
import {useViews} from './use-views.ts';

const ODDS_NOTICE: Notice = {text: 'The share of all rolls that end on each space. o hides it.', style: ACCENT};
const MOVING: Page = {choices: [], hints: [['Any key', 'skips ahead']]};

function headingFor(page: Page, scene: Scene, {panel, stage}: Arrangement): Line[] {
	if (page.question) return questionLines(page.question, panel.width);
	if (!scene.isMoving || !scene.roll || stage) return [];
	return dicePicture(scene.roll.dice, {width: panel.width, height: 5}, playerStyle(scene.roll.player));
}

type Props = {
	readonly director: Director; /** Shown until the first action. */
	readonly greeting?: string;
	readonly onLeave: (sequel: Sequel) => void;
};

export function GameScreen({director, greeting, onLeave}: Props): ReactNode {
	const {size, quit} = useTerminal();
	const {match} = director;
	const scene = useSyncExternalStore(director.watch, director.scene);
	const layout = useMemo(() => arrange(match.board, size), [match, size]);
	const {layers, open, back, closeAll, moveCursor} = useViews(turnView);
	const [lookingAt, setLookingAt] = useState<number>();
	const [notice, setNotice] = useState<Notice | undefined>(greeting ? {text: greeting, style: ACCENT} : undefined);
	const [odds, setOdds] = useState<readonly number[]>();
	useWaryKeyboard(director.speed !== 'instant');

	const act: Controls['act'] = action => {
		closeAll();
		setLookingAt(undefined);
		setNotice(undefined);
		director.act(action);
	};

	const toggleOdds = (): void => setOdds(odds ? undefined : landingOdds(match.board));
	const controls: Controls = {toggleOdds, match, director, scene, layout, act, open, back, leave: onLeave, quit};
	const pages = layers.map(({view}) => (scene.isMoving ? MOVING : view(controls)));
	const page = pages[pages.length - 1];
	const menuLayer = pages.findLastIndex(({choices}) => choices);
	const {choices = [], usual} = pages[menuLayer];
	const chosen =
		[layers[menuLayer].cursor, usual].flatMap(id => choices.filter(choice => choice.id === id)).at(0) ?? choices.at(0);

	useKeys(({name, isHeld}) => {
		if (scene.isMoving) director.finishMoving();
		else if (page.keys && Object.hasOwn(page.keys, name)) {
			if (!isHeld) page.keys[name]();
		} else if (name === 'q') open(gameMenuView);
		else if (layers.length > 1) {
			if (name === 'escape') back();
		} else if (name === 'left' || name === 'right') {
			const from = lookingAt ?? scene.state.position[scene.state.prompt.player];
			setLookingAt(spaceAfter(from, name === 'left' ? -1 : 1, match.board.spaces.length));
		} else if (name === 'escape') {
			if (lookingAt === undefined) open(gameMenuView);
			setLookingAt(undefined);
		}
	});

	const isActive = menuLayer === pages.length - 1;
	const objection = isActive ? chosen?.objection : undefined;
	return (
		<>
			<TableView
				scene={scene}
				layout={layout}
				picked={chosen?.space ?? lookingAt}
				notice={odds ? ODDS_NOTICE : notice}
				odds={odds}
				isCovered={Boolean(page.overlay)}
			/>
			<Panel
				scene={scene}
				at={layout.panel}
				heading={headingFor(pages[menuLayer], scene, layout)}
				entries={choices}
				cursor={chosen?.id ?? ''}
				onMove={moveCursor}
				isActive={isActive}
			/>
			<Block at={layout.hints} lines={[objection ? line(objection) : hintLine(page.hints, layout.hints.width)]} />
			{page.overlay}
		</>
	);
}
