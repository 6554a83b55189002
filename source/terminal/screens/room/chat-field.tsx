import {useMemo, useState, type ReactNode} from 'react';
import {clamp, range} from '../../../base/numbers.ts';
import {useKeys} from '../../device/context.ts';
import {wheelDirection} from '../../device/keys.ts';
import type {Arrangement} from '../../layout/arrange.ts';
import {bottomOf, contains} from '../../layout/geometry.ts';
import {chatLines} from '../../layout/room/chat.ts';
import {WARNING} from '../../layout/style/palette.ts';
import {BLANK, BOLD, line, paragraph, spread} from '../../layout/style/spans.ts';
import {DIALOG_MARGINS, dialogLines} from '../parts/dialog.tsx';
import {Hints, type Hint} from '../parts/hints.tsx';
import {Block, Place, type Area} from '../parts/lines.tsx';
import {TextField} from '../parts/text-field.tsx';
import type {RoomPageProps} from './room-props.ts';

const LABEL = 'Say: ';
/** The frame, the line being typed and the hints. */
const CHROME_ROWS = 4;
const FEWEST_ROWS = 3;

/** The line of chat being typed, in one row. A refusal covers the rows above it. */
export function ChatField({at, page: {panel, question}, take}: RoomPageProps & {readonly at: Area}): ReactNode {
	useKeys(({name}) => name === 'escape' && take({kind: 'back'}));
	const refusal = question?.warning === undefined ? [] : paragraph(question.warning, at.width, WARNING);
	const cover = [...refusal, BLANK].map(row => spread(row, BLANK, at.width));
	return (
		<>
			<Block at={{...at, y: at.y - refusal.length}} lines={cover} />
			<Place at={at}>
				<TextField
					lead={line(LABEL, BOLD)}
					value={panel?.kind === 'chat' ? panel.draft : ''}
					width={at.width - LABEL.length}
					onChange={value => take({kind: 'set', id: 'chat', value})}
					onSubmit={() => take({kind: 'choose', id: 'say'})}
				/>
			</Place>
		</>
	);
}

/** The line being typed under the last few messages, or under all of them. It covers the log, and leaves the prompt in view. */
export function ChatSheet({layout, ...props}: RoomPageProps & {readonly layout: Arrangement}): ReactNode {
	const {chat} = props.around;
	const {main, log, innerPanel} = layout;
	// In a ring's hollow it covers the game's hints too, and elsewhere it lies where the log does.
	const within = innerPanel
		? {...main, height: main.height + 1}
		: {...log, y: main.y, height: log.y + log.height - main.y};
	const width = within.width - DIALOG_MARGINS;
	const lines = useMemo(() => chatLines(chat, {width, height: Infinity}), [chat, width]);
	/** While the history is open: how many rows it is scrolled back. */
	const [scroll, setScroll] = useState<number>();
	const rows =
		scroll === undefined
			? Math.max(FEWEST_ROWS, innerPanel ? 0 : log.height - CHROME_ROWS)
			: within.height - CHROME_ROWS;
	const back = clamp(scroll ?? 0, 0, Math.max(0, lines.length - rows));
	const at = bottomOf(within, rows + CHROME_ROWS);

	useKeys(({name, position}) => {
		const leap =
			new Map(Object.entries({up: 1, down: -1, pageUp: rows, pageDown: -rows})).get(name) ?? -wheelDirection(name);
		if (name === 'tab') setScroll(scroll === undefined ? 0 : undefined);
		else if (leap !== 0) setScroll(scroll === undefined ? 0 : back + leap);
		else if (name === 'click' && position && !contains(at, {x: position.column, y: position.row}))
			props.take({kind: 'back'});
	});

	const end = lines.length - back;
	const body = [...range(end - rows, end).map(index => lines[index] ?? BLANK), BLANK, BLANK];
	const inside = {x: at.x + DIALOG_MARGINS / 2, y: at.y + 1 + rows, width};
	const history: Hint = scroll === undefined ? ['Tab', 'history'] : ['↑↓', 'scroll'];
	return (
		<>
			<Block at={at} lines={dialogLines(back > 0 ? `Chat, ↓ ${back} more` : 'Chat', body, at.width)} />
			<ChatField {...props} at={inside} />
			<Hints at={{...inside, y: inside.y + 1}} hints={[history, ['Enter', 'say it'], ['Esc', 'close']]} />
		</>
	);
}
