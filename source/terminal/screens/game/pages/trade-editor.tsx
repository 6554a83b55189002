import {useEffect, useState, type ReactNode} from 'react';
import {exactMoney, money} from '../../../../base/money.ts';
import {clamp} from '../../../../base/numbers.ts';
import {widthOf} from '../../../../base/width.ts';
import {
	bidStep,
	isEmpty,
	propertiesOf,
	refusalOf,
	refuseWhileBuilt,
	releaseCardsOf,
	type Action,
	type Bundle,
	type Trade,
} from '../../../../game/engine/index.ts';
import type {Adviser} from '../../../../table/match/adviser.ts';
import {explainRefusal} from '../../../../view/sentences/refusals.ts';
import {nameOf} from '../../../../view/sentences/table.ts';
import {describeTerms} from '../../../../view/sentences/trades.ts';
import {useKeys} from '../../../device/context.ts';
import {wheelDirection, type Click} from '../../../device/keys.ts';
import {shiftLines} from '../../../layout/chances.ts';
import {centered, windowStart} from '../../../layout/geometry.ts';
import {bySet} from '../../../layout/holdings.ts';
import {WARNING} from '../../../layout/style/palette.ts';
import {BLANK, BOLD, DIM, line, paragraph, type Line} from '../../../layout/style/spans.ts';
import {columnWidth, consequenceLines, deedLine, twoColumns} from '../../../layout/trade.ts';
import {AmountDialog} from '../../parts/amount-dialog.tsx';
import {DIALOG_MARGINS, dialogLines} from '../../parts/dialog.tsx';
import {Block} from '../../parts/lines.tsx';
import {entryLine, MARK_WIDTH, type MenuEntry} from '../../parts/menu.tsx';
import {useSameTarget} from '../../parts/use-same-target.ts';
import {carryTradeOver, type Draft} from '../carry-over.ts';
import type {Controls} from '../page.ts';
import type {Scene} from '../playback.ts';

const WIDEST = 78;
/** Kept for notes even when there are none, so that the first few do not move the rest. */
const NOTE_ROWS = 3;
/** Enough for the cursor's row between two that say how many more there are. */
const LEAST_ITEM_ROWS = 3;
const MOST_NAMED_DEEDS = 3;
const COMMAND_WIDTH = 30;
/** The frame and the two names. */
const ROWS_ABOVE_ITEMS = 2;

const TRADE_IS_CUT = 'The game has moved on, and what can no longer be handed over has been left out.';

type Props = {readonly controls: Controls; readonly initial: Trade; readonly draft: Draft<Trade>};

type Side = 'give' | 'get';

/** The rows of one column: cash, release cards, and the deeds that can be traded. */
function itemsOf(
	scene: Scene,
	owner: number,
	bundle: Bundle,
	width: number,
	change: (next: Bundle) => void,
	editCash: () => void,
): MenuEntry[] {
	const held = releaseCardsOf(scene.state, owner).length;
	const cards = {
		id: 'cards',
		label: 'Release cards',
		detail: `${bundle.cards} of ${held}`,
		run: () => change({...bundle, cards: (bundle.cards + 1) % (held + 1)}),
	};
	const deeds = bySet(
		scene.board,
		propertiesOf(scene.state, owner).filter(space => !refuseWhileBuilt(scene, space)),
	).map(space => {
		const isIn = bundle.deeds.includes(space);
		const label = [{text: isIn ? '[x] ' : '[ ] ', bold: isIn, dim: !isIn}, ...deedLine(scene, space, width - 6)];
		return {
			id: `${space}`,
			label,
			run: () =>
				change({...bundle, deeds: isIn ? bundle.deeds.filter(other => other !== space) : [...bundle.deeds, space]}),
		};
	});
	const offered = money(scene.board, bundle.cash);
	const share = `${offered} of ${exactMoney(scene.board, scene.state.cash[owner], 6)}`;
	const cash = widthOf(`Cash ${share}`) <= width - MARK_WIDTH ? share : offered;
	return [{id: 'cash', label: 'Cash', detail: cash, run: editCash}, ...(held > 0 ? [cards] : []), ...deeds];
}

/** Two columns to tick things in, and under them what the trade would do. */
export function TradeEditor({controls, initial, draft}: Props): ReactNode {
	const {scene, layout, consult, act, back} = controls;
	const [wish, setTrade] = useState(initial);
	const {value: trade, isCut} = carryTradeOver(scene, wish);
	useEffect(() => draft.keep(wish), [draft, wish]);
	const isForLater = !draft.isDue;
	const [side, setSide] = useState<Side>(initial.give.cash > 0 ? 'give' : 'get');
	const [row, setRow] = useState(0);
	/** Where the column was scrolled to at a click. It stays there, so that the row stays under the pointer. */
	const [clickedFirst, setClickedFirst] = useState<number>();
	const isSameTarget = useSameTarget();
	const [note, setNote] = useState<Line[]>();
	/** While cash is being edited: what has been typed to begin with. */
	const [typed, setTyped] = useState<string>();

	const width = Math.min(WIDEST, layout.main.width);
	const inner = width - DIALOG_MARGINS;
	const owners = {give: trade.from, get: trade.to};
	const columnOf = (which: Side): MenuEntry[] =>
		itemsOf(
			scene,
			owners[which],
			trade[which],
			columnWidth(inner),
			bundle => setTrade({...trade, [which]: bundle}),
			() => setTyped(''),
		);
	const columns = {give: columnOf('give'), get: columnOf('get')};

	const offer = (): void => {
		const action: Action = {kind: 'trade', player: trade.from, to: trade.to, give: trade.give, get: trade.get};
		const refusal = refusalOf(scene, action);
		if (isForLater) back();
		else if (refusal) setNote(paragraph(explainRefusal(scene, action, refusal), inner, WARNING));
		else act(action);
	};

	const ask = (adviser: Adviser): void => {
		const name = nameOf(scene, trade.to);
		const isBare = isEmpty({...trade.get, cash: 0}) && isEmpty({...trade.give, cash: 0});
		const priced = isBare ? undefined : adviser.askPrice(trade);
		// An answer that had to wait does not overwrite what was ticked meanwhile.
		if (priced) setTrade(latest => (latest === wish ? priced : latest));
		setNote(
			paragraph(
				priced
					? `${name} would take ${describeTerms(scene, priced, MOST_NAMED_DEEDS)}.`
					: isBare
						? 'Tick a deed first.'
						: `${name} ${scene.seats[trade.to - 1].bot === 'greedy' ? 'never trades' : 'has no price that you could pay'}.`,
				inner,
				BOLD,
			),
		);
	};

	const commands: MenuEntry[] = [
		{id: 'o', label: isForLater ? 'Keep it for my turn' : 'Make the offer', detail: 'o', run: offer},
		...(scene.seats[trade.to - 1].bot
			? [{id: 'a', label: 'Ask what it would take', detail: 'a', run: () => consult(ask)}]
			: []),
	];
	// The commands come after the last row of either column, and have negative numbers so that they stay put between the two.
	const items = columns[side];
	const at = Math.min(row, items.length - 1);
	const current = at < 0 ? commands[commands.length + at] : items[at];
	useKeys(({name, isHeld}) => {
		if (name === 'escape') return typed === undefined ? back() : setTyped(undefined);
		if (typed !== undefined || name === 'click') return;
		setNote(undefined);
		setClickedFirst(undefined);
		const total = items.length + commands.length;
		if (name === 'up' || name === 'down')
			setRow(((at + (name === 'up' ? -1 : 1) + total + commands.length) % total) - commands.length);
		else if (wheelDirection(name) !== 0) {
			const next = clamp((at < 0 ? total + at : at) + wheelDirection(name), 0, total - 1);
			setRow(next < items.length ? next : next - total);
		} else if (name === 'left' || name === 'right') setSide(name === 'left' ? 'give' : 'get');
		else if (/^\d$/.test(name)) setTyped(name);
		else if (name === ' ' || (name === 'enter' && !isHeld)) current.run();
		else commands.find(({id}) => id === name)?.run();
	});

	const shifts = controls.adviser?.tradeShifts(scene.state, trade);
	const room = layout.main.height - commands.length - 4;
	const longest = Math.max(columns.give.length, columns.get.length);
	const mostRemarks = room - Math.min(longest, LEAST_ITEM_ROWS);
	const notes = [...(isCut ? paragraph(TRADE_IS_CUT, inner, WARNING) : []), ...(note ?? [])];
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
		setSide(which);
		setClickedFirst(first);
		setRow(first + Math.floor((rows - 1) / 2));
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
		if (isItem) setSide(which);
		setClickedFirst(firstOf(isItem ? which : side));
		setRow(index);
		setNote(undefined);
		entry.run();
	};

	const most = scene.state.cash[owners[side]];
	const setCash = (cash: number): string | undefined => {
		if (cash > most) return `${nameOf(scene, owners[side])} has only ${money(scene.board, most)}.`;
		setTrade({...trade, [side]: {...trade[side], cash}});
		setTyped(undefined);
		return undefined;
	};

	// More warnings lengthen the dialog downwards while they can, so that a row stays under the pointer.
	const height = body.length + 2;
	const usualHeight = Math.min(layout.main.height, longest + NOTE_ROWS + commands.length + 4);
	const usual = centered({width, height: usualHeight}, layout.main);
	const y = Math.min(usual.y, layout.main.y + layout.main.height - height);
	return (
		<>
			<Block
				at={{...usual, y}}
				lines={dialogLines(isForLater ? 'A trade for your next turn' : 'Trade', body, width)}
				onClick={typed === undefined ? choose : undefined}
			/>
			{typed !== undefined && (
				<AmountDialog
					title={`${nameOf(scene, owners[side])} gives`}
					within={layout.main}
					currency={scene.board.currency}
					usual={trade[side].cash}
					typed={typed}
					step={bidStep(scene.board.rules.cash / 3)}
					most={most}
					onSubmit={setCash}
				/>
			)}
		</>
	);
}
