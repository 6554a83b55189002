import {useState, type ReactNode} from 'react';
import {briefMoney} from '../../../base/money.ts';
import {clamp} from '../../../base/numbers.ts';
import {widthOf} from '../../../base/width.ts';
import type {TradePanel} from '../../../view/pages/game-panels.ts';
import type {Choice} from '../../../view/pages/page.ts';
import {useSameTarget} from '../../device/click-targets.ts';
import {useKeys} from '../../device/context.ts';
import {wheelDirection, type Click} from '../../device/keys.ts';
import {shiftLines} from '../../layout/chances.ts';
import {centered, windowStart} from '../../layout/geometry.ts';
import {WARNING} from '../../layout/style/palette.ts';
import {BLANK, BOLD, DIM, line, paragraph, type Line} from '../../layout/style/spans.ts';
import {columnWidth, consequenceLines, deedLine, twoColumns} from '../../layout/trade.ts';
import {DIALOG_MARGINS, dialogLines} from '../parts/dialog.tsx';
import {Block} from '../parts/lines.tsx';
import {entryLine, MARK_WIDTH, type MenuEntry} from '../parts/menu.tsx';
import {AMOUNT_DIALOG, AmountDialog} from './amount-dialog.tsx';
import {gameMenu, intentFor, tickBox, type PanelProps} from './controls.ts';

const WIDEST = 78;
/** Kept for notes even when there are none, so that the first few do not move the rest. */
const NOTE_ROWS = 3;
/** Enough for the cursor's row between two that say how many more there are. */
const LEAST_ITEM_ROWS = 3;
const COMMAND_WIDTH = 30;
/** The frame and the two names. */
const ROWS_ABOVE_ITEMS = 2;

type Side = 'give' | 'get';

/** Two columns to tick things in, and under them what the trade would do. */
export function TradeEditor({page, panel, scene, within, take}: PanelProps<TradePanel>): ReactNode {
	const {choices = [], cursor} = page;
	const {trade, shifts, amount} = panel;
	const [side, setSide] = useState<Side>(cursor === 'give cash' ? 'give' : 'get');
	const [row, setRow] = useState(0);
	/** Where the column was scrolled to at a click. It stays there, so that the row stays under the pointer. */
	const [clickedFirst, setClickedFirst] = useState<number>();
	const isSameTarget = useSameTarget();

	const width = Math.min(WIDEST, within.width);
	const inner = width - DIALOG_MARGINS;
	const itemEntry = (choice: Choice, cash: number): MenuEntry => {
		const {id, label, detail, space} = choice;
		const run = (): void => take({kind: 'choose', id});
		if (space !== undefined)
			return {id, label: [...tickBox(choice), ...deedLine(scene, space, columnWidth(inner) - 6)], run};
		const isTooWide = id.endsWith('cash') && widthOf(`${label} ${detail}`) > columnWidth(inner) - MARK_WIDTH;
		return {id, label, detail: isTooWide ? briefMoney(scene.board, cash) : detail, run};
	};

	const columnOf = (giver: number, cash: number): MenuEntry[] =>
		choices.filter(({player}) => player === giver).map(choice => itemEntry(choice, cash));
	const columns = {give: columnOf(trade.from, trade.give.cash), get: columnOf(trade.to, trade.get.cash)};
	const ofNeither = choices.filter(({player}) => player === undefined);
	const commands = gameMenu({choices: ofNeither}, scene, COMMAND_WIDTH, take).entries;
	// The commands come after the last row of either column, and have negative numbers so that they stay put between the two.
	const items = columns[side];
	const at = Math.min(row, items.length - 1);
	const current = at < 0 ? commands[commands.length + at] : items[at];
	/** Puts the cursor on a row, and tells the page. */
	const moveTo = (which: Side, to: number): void => {
		setSide(which);
		setRow(to);
		take({
			kind: 'point',
			id: (to < 0 ? commands[commands.length + to] : columns[which][Math.min(to, columns[which].length - 1)]).id,
		});
	};

	useKeys(({name, isHeld}) => {
		if (amount || name === 'click') return;
		setClickedFirst(undefined);
		const total = items.length + commands.length;
		if (name === 'up' || name === 'down')
			moveTo(side, ((at + (name === 'up' ? -1 : 1) + total + commands.length) % total) - commands.length);
		else if (wheelDirection(name) !== 0) {
			const next = clamp((at < 0 ? total + at : at) + wheelDirection(name), 0, total - 1);
			moveTo(side, next < items.length ? next : next - total);
		} else if (name === 'home' || name === 'end') moveTo(side, name === 'home' ? 0 : -1);
		else if (name === 'left' || name === 'right') moveTo(name === 'left' ? 'give' : 'get', row);
		else if (/^\d$/.test(name)) take({kind: 'set', id: `${side} cash`, value: name});
		else if (name === ' ' || (name === 'enter' && !isHeld)) current.run();
		// A key that does nothing still clears the page's reply.
		else if (panel.remarks.length > 0 && !intentFor(page, name)) moveTo(side, row);
	});

	const room = within.height - commands.length - 4;
	const longest = Math.max(columns.give.length, columns.get.length);
	const mostRemarks = room - Math.min(longest, LEAST_ITEM_ROWS);
	const notes = panel.remarks.flatMap(({text, isWarning}) => paragraph(text, inner, isWarning ? WARNING : BOLD));
	const warnings = consequenceLines(scene, trade, {width: inner, height: mostRemarks - notes.length});
	const remarks = [...notes.slice(0, Math.max(0, mostRemarks - warnings.length)), ...warnings];
	while (remarks.length < NOTE_ROWS) remarks.push(BLANK);
	const rows = Math.min(longest, room - remarks.length);
	const firstOf = (which: Side): number => {
		const {length} = columns[which];
		return which === side ? clamp(clickedFirst ?? windowStart(Math.max(0, at), rows, length), 0, length - rows) : 0;
	};

	/** A row at the edge of a column that goes on says how much more there is, and a click on it scrolls that way. */
	const moreAt = (which: Side, itemRow: number): {readonly direction: 1 | -1; readonly count: number} | undefined => {
		const first = firstOf(which);
		const below = columns[which].length - first - rows;
		if (columns[which][first + itemRow] === current) return undefined;
		if (itemRow === 0 && first > 0) return {direction: -1, count: first + 1};
		return itemRow === rows - 1 && below > 0 ? {direction: 1, count: below + 1} : undefined;
	};

	const scroll = (which: Side, direction: 1 | -1): void => {
		const first = clamp(firstOf(which) + direction * Math.max(1, rows - 2), 0, columns[which].length - rows);
		setClickedFirst(first);
		moveTo(which, first + Math.floor((rows - 1) / 2));
	};

	const draw = (which: Side): Line[] =>
		columns[which].slice(firstOf(which), firstOf(which) + rows).map((entry, index) => {
			const more = moreAt(which, index);
			if (more) return line(`${more.direction < 0 ? '↑' : '↓'} ${more.count} more`, DIM);
			return entryLine(entry, entry === current ? '❯' : ' ', columnWidth(inner));
		});

	const body = [
		...twoColumns(scene, trade, [draw('give'), draw('get')], inner),
		...(shifts ? shiftLines(shifts, inner) : [BLANK]),
		...remarks,
		...commands.map(entry => entryLine(entry, entry === current ? '❯' : ' ', COMMAND_WIDTH)),
	];
	const choose = (click: Click): void => {
		const [column, bodyRow] = [click.column - DIALOG_MARGINS / 2, click.row - 1];
		const which = column < inner / 2 ? 'give' : 'get';
		const itemRow = click.row - ROWS_ABOVE_ITEMS;
		const isItem = itemRow >= 0 && itemRow < rows;
		const isCommand = bodyRow >= body.length - commands.length && bodyRow < body.length && column < COMMAND_WIDTH;
		const index = isItem ? firstOf(which) + itemRow : bodyRow - body.length;
		const entry = isItem ? columns[which].at(index) : isCommand ? commands.at(index) : undefined;
		const more = isItem ? moreAt(which, itemRow) : undefined;
		if (!entry || column < 0 || column >= inner || !isSameTarget(click, more ? 'more' : entry.id)) return;
		if (more) return scroll(which, more.direction);
		setClickedFirst(firstOf(isItem ? which : side));
		moveTo(isItem ? which : side, index);
		entry.run();
	};

	// More warnings lengthen the dialog downwards while they can, so that a row stays under the pointer.
	const height = body.length + 2;
	const usualHeight = Math.min(within.height, longest + NOTE_ROWS + commands.length + 4);
	const usual = centered({width, height: usualHeight}, within);
	const y = Math.min(usual.y, within.y + within.height - height);
	return (
		<>
			<Block at={{...usual, y}} lines={dialogLines(panel.title, body, width)} onClick={amount ? undefined : choose} />
			{amount && (
				<AmountDialog panel={amount} at={centered(AMOUNT_DIALOG, usual)} currency={scene.board.currency} take={take} />
			)}
		</>
	);
}
