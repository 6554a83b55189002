import {useState, type ReactNode} from 'react';
import type {Trade} from '../../../game/engine/index.ts';
import type {ChecklistPanel, EstatePanel, PageNote} from '../../../view/pages/game-panels.ts';
import type {Page} from '../../../view/pages/page.ts';
import {useKeys} from '../../device/context.ts';
import {besidePanel} from '../../layout/arrange.ts';
import {estateRow, headingLine, stepAt, totalLine} from '../../layout/estate.ts';
import {bottomOf, type Rect} from '../../layout/geometry.ts';
import {logLines} from '../../layout/log.ts';
import {ownershipLines} from '../../layout/ownership.ts';
import {recapLines} from '../../layout/recap.ts';
import {figureLines, propertyTable, textLines} from '../../layout/sheets.ts';
import {ACCENT, WARNING} from '../../layout/style/palette.ts';
import {BLANK, DIM, line, paragraph, spread} from '../../layout/style/spans.ts';
import {offerLines} from '../../layout/trade.ts';
import {Dialog, DIALOG_MARGINS, dialogLines, MenuDialog, type DialogContent} from '../parts/dialog.tsx';
import {Block} from '../parts/lines.tsx';
import {MARK_WIDTH} from '../parts/menu.tsx';
import {menuOf} from '../parts/page.ts';
import {AMOUNT_DIALOG, AmountDialog} from './amount-dialog.tsx';
import {gameMenu, intentFor, type PanelProps} from './controls.ts';
import {TradeEditor} from './trade-editor.tsx';

const WIDEST = {text: 80, log: 80, figures: 35, deeds: 62, recap: 124, offer: 70, estate: 70, checklist: 52};
const [WIDEST_PLAN, WIDEST_OWNERS] = [60, 110];
const TALLEST_RECAP = 36;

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

function Estate({page, panel, scene, layout, take}: PanelProps<EstatePanel>): ReactNode {
	const {cursor = ''} = page;
	useKeys(({name}) => {
		if (name === '+' || name === '-') take({kind: 'set', id: cursor, value: name === '+' ? 1 : -1});
		// Any other key clears a warning. It points at nothing, since the menu may just have moved the cursor for this key.
		else if (panel.remark.isWarning && name !== 'enter' && !intentFor(page, name)) take({kind: 'point', id: ''});
	});
	const width = Math.min(WIDEST.estate, layout.main.width);
	const [inner, rowWidth] = [width - DIALOG_MARGINS, width - DIALOG_MARGINS - MARK_WIDTH];
	const menu = menuOf(page, take, ({id}, index) => ({
		label: estateRow(scene.board, panel.rows[index], rowWidth),
		detail: undefined,
		onClick(column) {
			const value = stepAt(column, rowWidth);
			if (value) take({kind: 'set', id, value});
		},
	}));
	const [first = BLANK, second = BLANK] = paragraph(panel.remark.text, inner, panel.remark.isWarning ? WARNING : DIM);
	const above = [spread(BLANK, headingLine(panel, rowWidth), inner)];
	const below = [totalLine(scene.board, panel), first, second];
	return <MenuDialog {...menu} title={panel.title} within={layout.main} width={width} above={above} below={below} />;
}

function Checklist({
	page,
	panel: {title, outcome, footnote},
	scene,
	layout,
	take,
}: PanelProps<ChecklistPanel>): ReactNode {
	const width = Math.min(WIDEST.checklist, layout.main.width);
	const menu = gameMenu(page, scene, width - DIALOG_MARGINS, take);
	const below = [line(outcome.text, outcome.isWarning ? WARNING : {}), line(footnote, DIM)];
	return <MenuDialog {...menu} title={title} within={layout.main} width={width} below={below} />;
}

/** Beside the menu and under the players' cash, or over that and then the board's cells too if the terms and the warnings need that much. */
function roomForOffer({scene, layout}: PanelProps, trade: Trade): Rect {
	const usual = besidePanel(layout);
	const width = Math.min(WIDEST.offer, usual.width) - DIALOG_MARGINS;
	const rows = offerLines(scene, {trade}, {width, height: layout.whole.height}).length + 2;
	const listed = layout.innerPanel ? 1 + scene.seats.length : 0;
	const room = [bottomOf(usual, usual.height - listed), usual].find(({height}) => rows <= height);
	if (room) return room;
	const {whole, hints} = layout;
	return {...whole, width: usual.x + usual.width - whole.x, height: hints.y - whole.y};
}

/** Draws the page's panel. */
export function PageDialog(props: PanelProps): ReactNode {
	const {page, panel, scene, layout, take} = props;
	const {main} = layout;
	const whole = {...layout.whole, height: layout.whole.height - 1};
	const reading = (
		title: string,
		within: Rect,
		widest: number,
		content: DialogContent,
		source?: unknown,
	): ReactNode => <Dialog {...{title, within, widest, content, source}} startsAtEnd={panel.kind === 'log'} />;
	switch (panel.kind) {
		case 'text':
			return reading(panel.title ?? '', whole, WIDEST.text, width => textLines(panel, width));
		case 'log':
			return reading(panel.title, main, WIDEST.log, width => logLines(panel.entries, width));
		case 'figures': {
			// Beside a menu, half of a ring's hollow is too narrow for a line to each deed, so it also lies over the cells.
			const within = page.choices ? {...main, x: whole.x, width: layout.panel.x - whole.x - 1} : main;
			const widest = page.choices ? WIDEST_PLAN : WIDEST.figures;
			return reading(
				panel.title,
				within,
				widest,
				width => figureLines(scene.board, panel.sections, width),
				panel.sections,
			);
		}

		case 'deeds': {
			const {title, player} = panel;
			return player
				? reading(title, main, WIDEST.deeds, width => propertyTable(scene, player, width), scene.state)
				: reading(title, whole, WIDEST_OWNERS, width => ownershipLines(scene, width), scene.state);
		}

		case 'recap': {
			const height = Math.min(whole.height - 2, TALLEST_RECAP);
			return reading(panel.title, whole, WIDEST.recap, width => recapLines(scene, panel, {width, height}), height);
		}

		case 'offer': {
			const within = roomForOffer(props, panel.trade);
			const height = within.height - 2;
			return reading(panel.title, within, WIDEST.offer, width => offerLines(scene, panel, {width, height}));
		}

		case 'amount': {
			const within = layout.innerPanel ? bottomOf(main, AMOUNT_DIALOG.height) : main;
			return <AmountDialog panel={panel} within={within} currency={scene.board.currency} take={take} />;
		}

		case 'estate':
			return <Estate {...props} panel={panel} />;
		case 'checklist':
			return <Checklist {...props} panel={panel} />;
		case 'trade':
			return <TradeEditor {...props} panel={panel} />;
		default:
			return null;
	}
}

/** A dialog may hide the log, so over one the advice has a frame of its own, until the next key. */
export function AdviceNote({
	advice,
	within,
}: {
	readonly advice: PageNote | undefined;
	readonly within: Rect;
}): ReactNode {
	const [dismissed, setDismissed] = useState<PageNote>();
	useKeys(() => setDismissed(advice));
	if (!advice || advice === dismissed) return null;
	const lines = dialogLines('', paragraph(advice.text, within.width - DIALOG_MARGINS, ACCENT), within.width);
	return <Block at={bottomOf(within, lines.length)} lines={lines} />;
}
