import {useLayoutEffect, useState, type ReactNode} from 'react';
import {range} from '../../../../base/numbers.ts';
import {useKeys} from '../../../device/context.ts';
import type {Rect, Size} from '../../../layout/geometry.ts';
import {logo} from '../../../layout/lettering.ts';
import {addressesOf, addressLines} from '../../../layout/room/addresses.ts';
import {chatLines} from '../../../layout/room/chat.ts';
import {waitingRegions} from '../../../layout/room/waiting-regions.ts';
import {BLANK, BOLD, DIM, line, type Line} from '../../../layout/style/spans.ts';
import {Hints} from '../../parts/hint-bar.tsx';
import type {Hint} from '../../parts/hints.ts';
import {Block, Place} from '../../parts/lines.tsx';
import {useColumns} from '../../start/form-layout.tsx';
import {CHAT_FIELD_HINTS, CHAT_HINT, CHAT_KEY, ChatField} from '../chat-field.tsx';
import {QR_HINT, QrPage} from '../qr-page.tsx';
import {wayBackOf, type RoomProps} from '../room-props.ts';
import {COPY_HINT, useSelecting} from '../use-selecting.ts';
import {QrPanel} from './qr-panel.tsx';

const CHAT_TITLE = '── Chat ';
/** Its title and one message. */
const LEAST_CHAT_ROWS = 2;
const SELECTING_HINTS: readonly Hint[] = [
	['Drag', 'to select, and copy as usual'],
	['Any key', 'when done'],
];

/** What stands between the heading and the chat, and how many rows it takes. */
export type Body = {readonly node: ReactNode; readonly rows: number};

type Props = Omit<RoomProps, 'host'> & {
	readonly title: string;
	/** `isActive` is off while the keys are for something else. */
	readonly body: (room: Size, isActive: boolean) => Body;
	/** The layout's own go in before the last. */
	readonly hints: readonly Hint[];
	readonly onKey: (name: string) => void;
	/** Hears whether a line of chat is being typed. */
	readonly onTyping?: (isTyping: boolean) => void;
};

function chatPane(view: RoomProps['view'], {width, height}: Rect, isTyping: boolean): Line[] {
	const rows = chatLines(view, {width, height: height - 1 - Number(isTyping)});
	const title = line(CHAT_TITLE.padEnd(width, '─'), DIM);
	return [title, ...range(0, height - 1).map(row => rows[row] ?? BLANK)];
}

/** What the host's waiting room and a guest's both have: the invitation, the chat and the keys. */
export function WaitingLayout({visit, view, route, title, body, hints, onKey, onTyping}: Props): ReactNode {
	const {whole} = useColumns();
	const [mode, setMode] = useState<'chat' | 'code'>();
	const {isSelecting, select} = useSelecting(mode === undefined);
	const isActive = mode === undefined && !isSelecting;
	useKeys(({name}) => {
		if (name === CHAT_KEY) setMode('chat');
		else if (name === QR_HINT[0]) setMode('code');
		else onKey(name);
	}, isActive);

	useLayoutEffect(() => onTyping?.(mode === 'chat'), [onTyping, mode]);

	const close = (): void => setMode(undefined);
	if (mode === 'code') return <QrPage url={view.invitation.url} onBack={close} />;

	const addresses = addressesOf(view.invitation, wayBackOf({route, view}));
	const regions = waitingRegions(whole, addresses);
	const {side, isRoomy} = regions;
	const heading = isRoomy
		? [...logo(3), BLANK, line(title, BOLD)]
		: [[...logo(1)[0], ...line(`  ${title}`, BOLD)], BLANK];
	const at = {...side, y: side.y + heading.length, height: side.height - heading.length};
	const {node, rows} = body({width: at.width, height: at.height - LEAST_CHAT_ROWS}, isActive);
	const chat = {...at, y: at.y + rows, height: at.height - rows};
	const usualHints = hints.toSpliced(-1, 0, CHAT_HINT, COPY_HINT, QR_HINT);
	// A line that is being typed is not lost to a stray tap.
	const unlessTyping = (action: () => void): (() => void) | undefined => (mode === 'chat' ? undefined : action);
	return (
		<>
			<Block at={side} lines={heading} />
			<Place at={at}>{node}</Place>
			<Block at={chat} lines={chatPane(view, chat, mode === 'chat')} onClick={() => setMode('chat')} />
			{mode === 'chat' && <ChatField at={{...chat, y: chat.y + chat.height - 1}} visit={visit} onClose={close} />}
			<QrPanel regions={regions} view={view} onOpenPage={unlessTyping(() => setMode('code'))} />
			<Block
				at={regions.addresses}
				lines={addressLines(addresses, regions.addresses.width)}
				onClick={unlessTyping(select)}
			/>
			<Hints
				at={{...whole, y: whole.y + whole.height - 1}}
				hints={mode === 'chat' ? CHAT_FIELD_HINTS : isSelecting ? SELECTING_HINTS : usualHints}
			/>
		</>
	);
}
