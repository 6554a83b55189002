import {range} from '../../../base/numbers.ts';
import type {Scene} from '../../../view/game/playback.ts';
import type {Page} from '../../../view/pages/page.ts';
import type {Arrangement} from '../../layout/arrange.ts';
import {gridSize} from '../../layout/board/grid.ts';
import {withoutTop, type Rect} from '../../layout/geometry.ts';
import {figureLines} from '../../layout/sheets.ts';
import {cashLines, questionLines} from '../../layout/status.ts';
import {BLANK, center, type Line} from '../../layout/style/spans.ts';
import {offerLines} from '../../layout/trade.ts';
import {DIALOG_MARGINS} from '../parts/dialog.tsx';

export const WIDEST_OFFER = 70;
const FRAME_ROWS = 2;
/** An offer fits in the middle of a ring that is this wide. */
const ROOMY_HOLLOW = 52;

/** How much of the game a page's panel hides. */
export function coverOf({panel}: Page): 'little' | 'middle' | 'window' | undefined {
	if (panel?.kind === 'amount') return 'little';
	const isLarge = panel?.kind === 'text' || panel?.kind === 'recap' || (panel?.kind === 'deeds' && !panel.player);
	return panel && (isLarge ? 'window' : 'middle');
}

/** Whether a page's choices stand in its panel, and not in the game's menu. */
export function holdsChoices({panel}: Page): boolean {
	return panel?.kind === 'estate' || panel?.kind === 'trade' || panel?.kind === 'checklist';
}

/** Where a dialog may lie. Cash is always in view, so where the list of players is hidden, it stands above the dialog. */
export type DialogRoom = {readonly within: Rect; readonly cash?: {readonly at: Rect; readonly lines: readonly Line[]}};

/** With `clears`, the whole area is wiped, so that no scraps of cells are left round the dialog. */
function underCash(scene: Scene, area: Rect, clears = false): DialogRoom {
	const cash = cashLines(scene, area.width);
	const lines = range(0, clears ? area.height : cash.length).map(row => center(cash.at(row) ?? BLANK, area.width));
	return {within: withoutTop(area, cash.length), cash: {at: area, lines}};
}

/** A dialog that goes with the menu leaves that in view. In a ring's hollow, only a long one also lies over the cells. */
function roomBesideMenu({panel, question, choices = []}: Page, scene: Scene, layout: Arrangement): DialogRoom {
	const {main, whole, hints, middle, innerPanel, panel: menu} = layout;
	const beside = {...main, width: Math.min(main.width, menu.x - main.x)};
	if (!innerPanel)
		return {within: middle && middle.width >= ROOMY_HOLLOW ? {...main, x: middle.x, width: middle.width} : beside};
	const usual = underCash(scene, beside);
	const overSide = underCash(scene, {...main, x: whole.x, width: menu.x - whole.x}, true);
	const overCells = underCash(scene, {...whole, width: menu.x - whole.x, height: hints.y - whole.y}, true);
	if (panel?.kind === 'offer') {
		const holdsOffer = ({within}: DialogRoom): boolean => {
			const size = {width: Math.min(WIDEST_OFFER, within.width) - DIALOG_MARGINS, height: whole.height};
			return offerLines(scene, panel, size).length + FRAME_ROWS <= within.height;
		};

		return [usual, overSide].find(holdsOffer) ?? overCells;
	}

	// Half of the hollow is too narrow for a plan, so that goes under the menu.
	const menuRows = 1 + (question ? questionLines(question, menu.width).length : 0) + choices.length;
	const within = withoutTop(main, Math.max(menuRows, usual.within.y - main.y));
	const rows = panel?.kind === 'figures' ? figureLines(scene.board, panel.sections, main.width).length : 0;
	return [{...usual, within}, overSide].find(room => rows + FRAME_ROWS <= room.within.height) ?? overCells;
}

/** `hidesMenu` is for a dialog that has the menu's job, and so may have the whole of a ring's hollow. */
export function dialogRoom(page: Page, scene: Scene, layout: Arrangement, hidesMenu: boolean): DialogRoom {
	const {main, whole, innerPanel} = layout;
	const cover = coverOf(page);
	if (cover === 'window') return underCash(scene, {...whole, height: whole.height - 1});
	if (hidesMenu) return innerPanel ? underCash(scene, main) : {within: main};
	return cover === 'middle' ? roomBesideMenu(page, scene, layout) : {within: main};
}

/** Over a folded track, a dialog widens to the nearest lines between cells, so that it cuts none in half. */
export function widthOnBoard({grid}: Arrangement, width: number): number {
	if (grid?.track.shape !== 'folded') return width;
	const spare = Math.floor((gridSize(grid).width - width) / (2 * (grid.cellWidth + 1)));
	return spare < 0 ? width : gridSize(grid).width - 2 * spare * (grid.cellWidth + 1);
}
