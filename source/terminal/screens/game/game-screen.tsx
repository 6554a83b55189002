import {createContext, Fragment, useCallback, useContext, useMemo, useState, type ReactNode} from 'react';
import {range} from '../../../base/numbers.ts';
import {spaceAfter} from '../../../game/engine/index.ts';
import type {OpenGame} from '../../../table/lobby/lobby.ts';
import type {Speed} from '../../../table/match/pace.ts';
import type {Exit, GameFrontEnd, Sitting} from '../../../view/game/context.ts';
import type {Scene} from '../../../view/game/playback.ts';
import {GamePresenter, type GameView} from '../../../view/game/presenter.ts';
import type {Choice, Page} from '../../../view/pages/page.ts';
import {useKeys, useTerminal, useWaryKeyboard} from '../../device/context.ts';
import type {Arrangement} from '../../layout/arrange.ts';
import {CAPTION_ROWS, dicePicture, DIE} from '../../layout/dice.ts';
import {questionLines} from '../../layout/status.ts';
import {LOGO, playerStyle} from '../../layout/style/palette.ts';
import {BLANK, center, DIM, line, paragraph, type Line} from '../../layout/style/spans.ts';
import {Hints} from '../parts/hints.tsx';
import {Block} from '../parts/lines.tsx';
import {usePresenter, type Presented} from '../parts/page.ts';
import {useArrangement, usePreferences} from '../preferences.tsx';
import {BoardView} from './board-view.tsx';
import {gameMenu, hintsFor, intentFor} from './controls.ts';
import {coverOf, dialogRoom, holdsChoices} from './dialog-room.ts';
import {AdviceNote, PageDialog} from './dialogs.tsx';
import {InnerPanel, InnerPostscript} from './inner-panel.tsx';
import {Panel} from './panel.tsx';
import {focusOf, ShowView, TableView} from './table-view.tsx';
import {Alerts, useCall} from './use-call.ts';

type Props = {
	/** A game to play, or with a replay's viewpoint one to watch. */
	readonly game: OpenGame;
	readonly sitting?: Sitting;
	readonly onLeave: (exit: Exit) => void;
	readonly onRetry?: GameFrontEnd['retry'];
	readonly onSpeed: (speed: Speed) => void;
};

/** Whether a hosted table has put a dialog of its own over the middle of the game. */
export const SheetContext = createContext(false);

function headingFor({question}: Page, scene: Scene, layout: Arrangement): Line[] {
	const {width} = layout.panel;
	// With no middle to roll in, the dice roll in the panel.
	const dice =
		scene.isMoving && scene.roll && !layout.middle
			? dicePicture(scene.roll, {width, height: DIE.height + CAPTION_ROWS}, playerStyle(scene.roll.player))
			: [];
	return [...(question ? questionLines(question, width) : []), ...dice];
}

const FOOTING_ROWS = 3;

/** It is as tall for every choice, so that nothing moves with the cursor. */
function footingFor(choices: readonly Choice[], chosen: Choice | undefined, width: number): Line[] {
	if (!choices.some(({about}) => about !== undefined)) return [];
	const lines = paragraph(chosen?.about ?? '', width, DIM);
	return range(0, FOOTING_ROWS).map(row => lines.at(row) ?? BLANK);
}

function GamePages({view, take, layout}: Presented<GameView> & {readonly layout: Arrangement}): ReactNode {
	const {step, pages, scene, notice, chances} = view;
	const isUnderSheet = useContext(SheetContext);
	const [look, setLook] = useState<{readonly space: number; readonly step: number}>();
	const lookingAt = look?.step === step ? look.space : undefined;
	const lookAt = useCallback((space: number) => setLook({space, step}), [step]);
	useWaryKeyboard(scene.speed !== 'instant');

	const [page, isBottom] = [pages[pages.length - 1], pages.length === 1];
	const menuPage = pages.findLast(other => other.choices && !holdsChoices(other)) ?? pages[0];
	const choices = holdsChoices(menuPage) ? [] : (menuPage.choices ?? []);
	const chosen = choices.find(({id}) => id === menuPage.cursor);
	const isActive = menuPage === page;
	const isMoving = page.shortcuts?.some(({key}) => key === 'any');
	const {unseen, isSettling} = useCall(pages[0].call, isBottom);

	useKeys(({name, isHeld}) => {
		const intent = intentFor(page, name);
		const isBusiness = intent?.kind === 'choose' && intent.id === 'business';
		if ((isMoving && !isBusiness) || (scene.show && isBottom && (name === 'enter' || name === 'click')))
			take({kind: 'choose', id: 'skipAnimation'});
		else if (intent) {
			if (!isHeld) take(intent);
		} else if (name === 'escape') {
			if (isBottom) setLook(undefined);
			if (!isBottom || lookingAt === undefined) take({kind: 'back'});
		} else if (isBottom && (name === 'left' || name === 'right')) {
			const from = lookingAt ?? scene.state.position[scene.state.prompt.player];
			lookAt(spaceAfter(from, name === 'left' ? -1 : 1, scene.board.spaces.length));
		}
	});

	const whyNot = isActive ? chosen?.whyNot : undefined;
	const focus = focusOf(scene, chosen?.space ?? lookingAt);
	const {innerPanel, whole} = layout;
	const menu = {
		heading: headingFor(menuPage, scene, layout),
		footing: footingFor(choices, chosen, layout.panel.width),
		...gameMenu({choices, cursor: chosen?.id}, scene, layout.panel.width, take),
		isActive: isActive && !(isSettling && isBottom),
	};
	const shown = {scene, chances, layout, notice};
	const [hints, cover] = [hintsFor(view, layout), coverOf(page)];
	const hidesMenu = isUnderSheet || (cover === 'middle' && (!isActive || holdsChoices(page)));
	const {within, cash} = dialogRoom(page, scene, layout, hidesMenu);
	// The bottom page keeps its id from one prompt to the next.
	const panel = page.panel && (
		<PageDialog
			key={isBottom ? `step ${step}` : page.id}
			page={page}
			panel={page.panel}
			scene={scene}
			within={within}
			layout={layout}
			take={take}
		/>
	);
	const dialog = (
		<Fragment key="dialog">
			{cash && <Block {...cash} />}
			{panel}
		</Fragment>
	);
	// Its key keeps it in place between the two shapes of the screen.
	const extras = (
		<Fragment key="extras">
			<AdviceNote advice={view.advice} within={layout.main} />
			{unseen !== undefined && <Block at={whole} lines={[center(line(unseen, LOGO), whole.width, LOGO)]} />}
			{scene.absences && <Alerts scene={scene} call={pages[0].call} />}
		</Fragment>
	);
	if (cover === 'window') {
		return (
			<>
				{dialog}
				<Hints at={{...whole, y: whole.y + whole.height - 1}} hints={hints} />
				{extras}
			</>
		);
	}

	return (
		<>
			<BoardView
				game={scene}
				layout={layout}
				focus={focus.space}
				showsRent={view.showsRent}
				odds={view.odds}
				onPick={isBottom && !isMoving ? lookAt : undefined}
			/>
			{innerPanel ? (
				hidesMenu ? (
					<InnerPostscript scene={scene} at={innerPanel} />
				) : (
					<InnerPanel
						{...shown}
						at={innerPanel}
						{...focus}
						{...menu}
						dialog={cover === 'middle' ? page.panel?.kind : undefined}
					/>
				)
			) : (
				<>
					<TableView scene={scene} layout={layout} notice={notice} isCovered={cover !== undefined} {...focus} />
					<Panel scene={scene} chances={chances} at={layout.panel} {...menu} />
				</>
			)}
			{whyNot ? <Block at={layout.hints} lines={[line(whyNot)]} /> : <Hints at={layout.hints} hints={hints} />}
			{isBottom && <ShowView scene={scene} layout={layout} />}
			{dialog}
			{extras}
		</>
	);
}

/** Gives a game a presenter, tells it what this terminal can do, and draws its view. */
export function GameScreen({game, sitting, onLeave: leave, onRetry: retry, onSpeed: rememberSpeed}: Props): ReactNode {
	const terminal = useTerminal();
	const {preferences, prefer} = usePreferences();
	const layout = useArrangement(game.viewpoint.board);
	const {usualView} = layout;
	const frontEnd = useMemo((): GameFrontEnd => {
		const {quit, quitsTo} = terminal;
		const display = sitting && !sitting.reopen ? terminal : undefined;
		return {preferences, prefer, rememberSpeed, usualView, display, leave, retry, quit, quitsTo};
	}, [terminal, sitting, preferences, prefer, rememberSpeed, usualView, leave, retry]);
	const [presenter] = useState(() => new GamePresenter(game, frontEnd, sitting));
	presenter.setFrontEnd(frontEnd);
	return <GamePages {...usePresenter(presenter)} layout={layout} />;
}
