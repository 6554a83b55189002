import {useState, type ReactNode} from 'react';
import type {ChecklistPanel, EstatePanel, PageNote} from '../../../view/pages/game-panels.ts';
import {useKeys} from '../../device/context.ts';
import type {Arrangement} from '../../layout/arrange.ts';
import {estateRow, headingLine, stepAt, totalLine} from '../../layout/estate.ts';
import {bottomOf, centered, type Rect} from '../../layout/geometry.ts';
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
import {coverOf, WIDEST_OFFER, widthOnBoard} from './dialog-room.ts';
import {TradeEditor} from './trade-editor.tsx';

const WIDEST = {text: 80, log: 80, figures: 35, deeds: 62, recap: 124, estate: 70, checklist: 52};
const [WIDEST_PLAN, WIDEST_OWNERS] = [60, 110];
const TALLEST_RECAP = 36;

function Estate({page, panel, scene, within, take}: PanelProps<EstatePanel>): ReactNode {
	const {cursor = ''} = page;
	useKeys(({name}) => {
		if (name === '+' || name === '-') take({kind: 'set', id: cursor, value: name === '+' ? 1 : -1});
		// Any other key clears a warning. It points at nothing, since the menu may just have moved the cursor for this key.
		else if (panel.remark.isWarning && name !== 'enter' && !intentFor(page, name)) take({kind: 'point', id: ''});
	});
	const width = Math.min(WIDEST.estate, within.width);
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
	return <MenuDialog {...menu} title={panel.title} within={within} width={width} above={above} below={below} />;
}

function Checklist({
	page,
	panel: {title, outcome, footnote},
	scene,
	within,
	take,
}: PanelProps<ChecklistPanel>): ReactNode {
	const width = Math.min(WIDEST.checklist, within.width);
	const menu = gameMenu(page, scene, width - DIALOG_MARGINS, take);
	const below = [line(outcome.text, outcome.isWarning ? WARNING : {}), line(footnote, DIM)];
	// In a ring's hollow the dialog hides the menu's question.
	const heading = page.question ? `${title} · ${page.question.title}` : title;
	return <MenuDialog {...menu} title={heading} within={within} width={width} below={below} />;
}

/** Draws the page's panel. */
export function PageDialog(props: PanelProps & {readonly layout: Arrangement}): ReactNode {
	const {page, panel, scene, within, layout, take} = props;
	const reading = (title: string, widest: number, content: DialogContent, source?: unknown): ReactNode => (
		<Dialog
			{...{title, within, content, source}}
			widest={coverOf(page) === 'window' ? widest : widthOnBoard(layout, widest)}
			startsAtEnd={panel.kind === 'log'}
		/>
	);
	switch (panel.kind) {
		case 'text':
			return reading(panel.title ?? '', WIDEST.text, width => textLines(panel, width));
		case 'log':
			return reading(panel.title, WIDEST.log, width => logLines(panel.entries, width));
		case 'figures': {
			const {title, sections} = panel;
			const widest = page.choices ? WIDEST_PLAN : WIDEST.figures;
			return reading(title, widest, width => figureLines(scene.board, sections, width), sections);
		}

		case 'deeds': {
			const {title, player} = panel;
			return player
				? reading(title, WIDEST.deeds, width => propertyTable(scene, player, width), scene.state)
				: reading(title, WIDEST_OWNERS, width => ownershipLines(scene, width), scene.state);
		}

		case 'recap': {
			const height = Math.min(within.height - 2, TALLEST_RECAP);
			return reading(panel.title, WIDEST.recap, width => recapLines(scene, panel, {width, height}), height);
		}

		case 'offer':
			return reading(panel.title, WIDEST_OFFER, width => offerLines(scene, panel, {width, height: within.height - 2}));
		case 'amount': {
			// In a ring's hollow it takes the place of the log, and is as wide so as to leave no scraps of it.
			const at = layout.innerPanel ? bottomOf(within, AMOUNT_DIALOG.height) : centered(AMOUNT_DIALOG, within);
			return <AmountDialog panel={panel} at={at} currency={scene.board.currency} take={take} />;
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
