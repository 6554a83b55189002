import {Fragment, useCallback, useState, type ReactNode} from 'react';
import {spaceAfter} from '../../../game/engine/index.ts';
import {useKeys, useWaryKeyboard} from '../../device/context.ts';
import {dicePicture, DIE} from '../../layout/dice.ts';
import type {Rect} from '../../layout/geometry.ts';
import {questionLines} from '../../layout/status.ts';
import {LOGO, playerStyle} from '../../layout/style/palette.ts';
import {center, line, type Line} from '../../layout/style/spans.ts';
import {Hints} from '../parts/hint-bar.tsx';
import {Block} from '../parts/lines.tsx';
import {AdviceKey} from './advice-key.tsx';
import {BoardView} from './board-view.tsx';
import {InnerPanel, InnerPostscript} from './inner-panel.tsx';
import type {Choice, Controls, Page} from './page.ts';
import {gameMenuPage, leaveSafely} from './pages/game-menu.ts';
import {Panel} from './panel.tsx';
import {focusOf, ShowView, TableView} from './table-view.tsx';
import {useCall} from './use-call.ts';
import {useControls, type GameProps} from './use-controls.ts';

function headingFor({question}: Page, {scene, layout}: Controls): Line[] {
	const {width} = layout.panel;
	// With no middle to roll in, the dice roll in the panel.
	const dice =
		scene.isMoving && scene.roll && !layout.middle
			? dicePicture(scene.roll.dice, {...DIE, width}, playerStyle(scene.roll.player))
			: [];
	return [...(question ? questionLines(question, width) : []), ...dice];
}

/** The choice under the cursor: where it was moved to, or else the usual one, or else the first. */
function chosenOn({choices = [], usual}: Page, cursor: string | undefined): Choice | undefined {
	return choices.find(({id}) => id === cursor) ?? choices.find(({id}) => id === usual) ?? choices.at(0);
}

/** Tells of a question that waits behind whatever is open. */
function CallBanner({call, within}: {readonly call: string; readonly within: Rect}): ReactNode {
	return <Block at={within} lines={[center(line(call, LOGO), within.width, LOGO)]} />;
}

export function GameScreen(props: GameProps): ReactNode {
	const {controls, stack, notice, odds} = useControls(props);
	const {scene, layout, chances} = controls;
	const [look, setLook] = useState<{readonly space: number; readonly step: unknown}>();
	const lookingAt = look?.step === scene.step ? look.space : undefined;
	const lookAt = useCallback((space: number) => setLook({space, step: scene.step}), [scene.step]);
	useWaryKeyboard(scene.pace.speed !== 'instant');

	const pages = stack.layers.map(({make, cursor}) => make({...controls, cursor}));
	const page = pages[pages.length - 1];
	const menuLayer = pages.findLastIndex(({choices}) => choices);
	const chosen = chosenOn(pages[menuLayer], stack.layers[menuLayer].cursor);
	const isActive = menuLayer === pages.length - 1;
	const {unseen, isSettling} = useCall(pages[0].call, pages.length === 1, stack.closeAll);

	useKeys(({name, isHeld}) => {
		if (page.isMoving || (scene.show && pages.length === 1 && (name === 'enter' || name === 'click')))
			controls.skipAnimation();
		else if (page.keys && Object.hasOwn(page.keys, name)) {
			if (!isHeld) page.keys[name]();
		} else if (name === 'q') leaveSafely(controls, controls.quit);
		else if (pages.length > 1) {
			if (name === 'escape') controls.back();
		} else if (name === 'left' || name === 'right') {
			const from = lookingAt ?? scene.state.position[scene.state.prompt.player];
			lookAt(spaceAfter(from, name === 'left' ? -1 : 1, scene.board.spaces.length));
		} else if (name === 'escape') {
			if (lookingAt === undefined) controls.show(gameMenuPage);
			setLook(undefined);
		}
	});

	const whyNot = isActive ? chosen?.whyNot : undefined;
	const focus = focusOf(scene, chosen?.space ?? lookingAt);
	const menu = {
		heading: headingFor(pages[menuLayer], controls),
		entries: pages[menuLayer].choices ?? [],
		cursor: chosen?.id ?? '',
		onMove: stack.moveCursor,
		isActive: isActive && !(isSettling && pages.length === 1),
	};
	const {innerPanel, whole, hints} = layout;
	// Its key keeps it in place between the two shapes of the screen.
	const extras = (
		<Fragment key="extras">
			<AdviceKey controls={controls} page={page} />
			{unseen !== undefined && <CallBanner call={unseen} within={whole} />}
			{controls.extension?.companion(scene, pages[0].call)}
		</Fragment>
	);
	if (page.overlaySize === 'large') {
		return (
			<>
				{page.overlay}
				<Hints at={{...whole, y: whole.y + whole.height - 1}} hints={page.hints} />
				{extras}
			</>
		);
	}

	const isModal = Boolean(page.overlay) && !isActive && page.overlaySize !== 'small';
	return (
		<>
			<BoardView
				game={scene}
				layout={layout}
				focus={focus.space}
				showsRent={controls.showsRent}
				odds={odds}
				onPick={pages.length === 1 && !page.isMoving ? lookAt : undefined}
			/>
			{innerPanel ? (
				isModal ? (
					<InnerPostscript scene={scene} at={innerPanel} />
				) : (
					<InnerPanel
						scene={scene}
						chances={chances}
						layout={layout}
						at={innerPanel}
						notice={notice}
						{...focus}
						{...menu}
					/>
				)
			) : (
				<>
					<TableView scene={scene} layout={layout} notice={notice} isCovered={Boolean(page.overlay)} {...focus} />
					<Panel scene={scene} chances={chances} at={layout.panel} {...menu} />
				</>
			)}
			{whyNot ? <Block at={hints} lines={[line(whyNot)]} /> : <Hints at={hints} hints={page.hints} />}
			{pages.length === 1 && <ShowView scene={scene} layout={layout} />}
			{page.overlay}
			{extras}
		</>
	);
}
