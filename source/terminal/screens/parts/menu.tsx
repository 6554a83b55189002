import {Box} from 'ink';
import SelectInput from 'ink-select-input';
import {createContext, useContext, useState, type ReactNode} from 'react';
import {clamp} from '../../../base/numbers.ts';
import {widthOf} from '../../../base/width.ts';
import {useClickTarget, useSameTarget} from '../../device/click-targets.ts';
import {useIsDeaf, useKeys, useTerminal} from '../../device/context.ts';
import {leapOf} from '../../device/keys.ts';
import {windowStart, type Rect} from '../../layout/geometry.ts';
import {BLANK, DIM, line, lineWidth, plainText, restyle, spread, type Line} from '../../layout/style/spans.ts';
import {Place, Row} from './lines.tsx';

export type MenuEntry = {
	readonly id: string;
	readonly label: string | Line;
	/** Stands at the right. */
	readonly detail?: string;
	/** Dims the entry, and says why it cannot be used. */
	readonly whyNot?: string;
	/** For what is hard to take back. A click only puts the cursor on it, so that no clicking in one place can run it. */
	readonly isDeliberate?: boolean;
	readonly run: () => void;
	/** What a click does in place of `run`, given the column of the label that it fell on. */
	readonly onClick?: (column: number) => void;
};

export type MenuContents = {
	readonly entries: readonly MenuEntry[];
	readonly cursor: string;
	readonly onMove: (id: string) => void;
	readonly isActive?: boolean;
};

type Props = MenuContents & {readonly width: number; readonly rows: number};

/** The columns before an entry's label. */
export const MARK_WIDTH = 2;

const RowsContext = createContext<{readonly lines: ReadonlyMap<string, Line>; readonly width: number}>({
	lines: new Map(),
	width: 0,
});

function Item({label: id}: {readonly label: string}): ReactNode {
	const {lines, width} = useContext(RowsContext);
	const spans = lines.get(id);
	return spans && <Row spans={spans} width={width} />;
}

function NoIndicator(): ReactNode {
	return null;
}

export function entryLine({label, detail, whyNot}: MenuEntry, mark: string, width: number): Line {
	const name = typeof label === 'string' ? line(label) : label;
	// A reason is dropped sooner than the name is cut, because it is also given in full when the cursor is on it.
	const showsDetail = detail && (whyNot === undefined || lineWidth(name) + widthOf(detail) + 3 <= width);
	const row = spread(name, showsDetail ? line(` ${detail}`) : BLANK, width - MARK_WIDTH);
	const isChosen = mark === '❯';
	return [
		{text: `${mark} `, bold: isChosen, dim: !isChosen},
		...(whyNot !== undefined ? restyle(row, DIM) : isChosen ? line(plainText(row), {bold: true, inverse: true}) : row),
	];
}

/** Says what a deliberate entry is waiting for, once a click has failed to run it. */
function withReminder(entry: MenuEntry, width: number): MenuEntry {
	const room = width - MARK_WIDTH - (typeof entry.label === 'string' ? widthOf(entry.label) : lineWidth(entry.label));
	return {...entry, detail: ['press Enter', 'Enter'].find(text => text.length + 2 <= room) ?? entry.detail};
}

/** A list to choose from, which scrolls when it is longer than its rows. */
export function Menu({entries, cursor, onMove, width, rows, isActive: isOnTop = true}: Props): ReactNode {
	const {currentKey} = useTerminal();
	const isActive = !useIsDeaf() && isOnTop;
	const ids = entries.map(entry => entry.id);
	const index = Math.max(0, ids.indexOf(cursor));

	// SelectInput keeps a cursor of its own, and can be moved from outside only by mounting it afresh.
	const [inner, setInner] = useState({index, mounts: 0});
	if (inner.index !== index) setInner({index, mounts: inner.mounts + 1});

	useKeys(({name}) => {
		const leap = leapOf(name, rows, ids.length);
		if (leap && ids.length > 0) onMove(ids[clamp(index + leap, 0, ids.length - 1)]);
	}, isActive);

	// A click does not scroll the list, which would take the entry from under the pointer.
	const [clicked, setClicked] = useState<{readonly id: string; readonly row: number}>();
	if (clicked && clicked.id !== ids[index]) setClicked(undefined);
	const first = clicked
		? clamp(index - Math.min(clicked.row, rows - 1), 0, ids.length - rows)
		: windowStart(index, rows, ids.length);

	const isSameTarget = useSameTarget();
	const box = useClickTarget(click => {
		const entry = entries.at(first + click.row);
		if (!entry || !isSameTarget(click, entry.id) || !isActive) return;
		setClicked({id: entry.id, row: click.row});
		onMove(entry.id);
		if (entry.whyNot !== undefined || entry.isDeliberate) return;
		if (entry.onClick) entry.onClick(click.column - MARK_WIDTH);
		else entry.run();
	});

	const markAt = (at: number): string => {
		if (at === index && isActive) return '❯';
		if (at === first && first > 0) return '↑';
		return at === first + rows - 1 && at < ids.length - 1 ? '↓' : ' ';
	};

	const lines = new Map(
		entries.slice(first, first + rows).map((entry, at) => {
			const shown = entry.isDeliberate && entry.id === clicked?.id ? withReminder(entry, width) : entry;
			return [entry.id, entryLine(shown, markAt(first + at), width)];
		}),
	);
	return (
		<RowsContext value={{lines, width}}>
			<Box ref={box} width={width} flexDirection="column">
				<SelectInput
					key={`${inner.mounts} ${ids.join()}`}
					items={ids.map(id => ({label: id, value: id}))}
					initialIndex={index}
					isFocused={isActive}
					indicatorComponent={NoIndicator}
					itemComponent={Item}
					onHighlight={({value}) => {
						setInner({...inner, index: ids.indexOf(value)});
						onMove(value);
					}}
					onSelect={() => {
						// SelectInput would also choose on a digit, and a stray key must never sell anything.
						const {name, isHeld} = currentKey();
						if (name === 'enter' && !isHeld && entries[index].whyNot === undefined) entries[index].run();
					}}
				/>
			</Box>
		</RowsContext>
	);
}

export function PlacedMenu({at, ...menu}: MenuContents & {readonly at: Rect}): ReactNode {
	return (
		<Place at={at}>
			<Menu {...menu} width={at.width} rows={Math.min(at.height, menu.entries.length)} />
		</Place>
	);
}
