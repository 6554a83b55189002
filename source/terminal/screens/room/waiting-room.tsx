import {useMemo, type ReactNode} from 'react';
import {clamp, range} from '../../../base/numbers.ts';
import {ellipsize} from '../../../base/width.ts';
import type {Page} from '../../../view/pages/page.ts';
import {useKeys} from '../../device/context.ts';
import type {Size} from '../../layout/geometry.ts';
import {logo} from '../../layout/lettering.ts';
import {chatLines} from '../../layout/room/chat.ts';
import {addressLines, rosterLines, waitingRegions} from '../../layout/room/waiting-room.ts';
import {ACCENT} from '../../layout/style/palette.ts';
import {BLANK, BOLD, clip, DIM, line, paragraph, stack, type Line} from '../../layout/style/spans.ts';
import {BACK, CHOOSE, CONFIRM, Hints, type Hint} from '../parts/hints.tsx';
import {Block, Place, Rows} from '../parts/lines.tsx';
import {Menu} from '../parts/menu.tsx';
import {choosingHints} from '../parts/page.ts';
import {problemLines, useColumns} from '../start/form-layout.tsx';
import {ChatField} from './chat-field.tsx';
import {COPY_HINT, QrPanel, useSelecting} from './invitation.tsx';
import {roomMenu, type RoomPageProps} from './room-props.ts';

const CHAT_TITLE = '── Chat ';
/** Its title and one message. */
const LEAST_CHAT_ROWS = 2;
/** For the note under the menu, with its margins. It does not depend on the note, so that the chat keeps still. */
const NOTE_ROWS = {least: 2, most: 5};
/** The chat gets this many rows beyond its least before the note grows. */
const CHAT_FIRST = 2;
/** However much there is to say of the rules, this many people are listed. */
const LEAST_PEOPLE = 4;
const LONGEST_BOARD_NAME = 24;
const TYPING_HINTS: readonly Hint[] = [
	['Type', 'a message'],
	['Enter', 'say it'],
	['Esc', 'close'],
];
const SELECTING_HINTS: readonly Hint[] = [
	['Drag', 'to select, and copy as usual'],
	['Any key', 'when done'],
];

/** What stands between the heading and the chat, and how many rows it takes. */
type Body = {readonly node: ReactNode; readonly rows: number};

/** It gives up its margin before its end, and shows where that is cut. */
function fitNote(note: readonly Line[], {width, height}: Size): Line[] {
	if (note.length < height) return [BLANK, ...note];
	const rest = note.slice(height - 1).flatMap((row, at) => (at > 0 ? [{text: ' '}, ...row] : row));
	return [...note.slice(0, height - 1), clip(rest, width)];
}

function menuBody(props: RoomPageProps, {width, height}: Size, isActive: boolean): Body {
	const {question, choices = [], cursor} = props.page;
	const {name} = props.around.board;
	const menu = roomMenu(props);
	const entries = menu.entries.map(entry =>
		entry.detail === name ? {...entry, detail: ellipsize(name, LONGEST_BOARD_NAME)} : entry,
	);
	const rows = Math.min(entries.length, height - NOTE_ROWS.least);
	const noteRoom = {width, height: clamp(height - rows - CHAT_FIRST, NOTE_ROWS.least, NOTE_ROWS.most)};
	const about = choices.find(({id}) => id === cursor)?.about ?? '';
	const note = question?.warning === undefined ? paragraph(about, width, DIM) : problemLines(question.warning, width);
	const node = (
		<>
			<Menu {...menu} entries={entries} width={width} rows={rows} isActive={isActive} />
			<Rows lines={fitNote(note, noteRoom)} width={width} />
		</>
	);
	return {node, rows: rows + noteRoom.height};
}

/** A page with no menu lists the people. Where rows are short, the gaps go first, and then the end of that list. */
function peopleBody({page: {question}, around}: RoomPageProps, {width, height}: Size): Body {
	const words = [
		...(around.notice === undefined ? [] : paragraph(around.notice, width, ACCENT)),
		...(question?.notes ?? []).flatMap(text => paragraph(text, width, DIM)),
	];
	const facts = (question?.facts ?? []).flatMap(text => paragraph(text, width));
	const people = rosterLines(around.people, around.tokens, width, Math.max(LEAST_PEOPLE, height - words.length));
	const forms = [stack([facts, people, words]), stack([people, words])].map(form => [...form, BLANK]);
	const lines = forms.find(form => form.length <= height) ?? [...people, ...words].slice(0, height);
	return {node: <Rows lines={lines} width={width} />, rows: lines.length};
}

function hintsFor(page: Page): Hint[] {
	const current = page.choices?.find(({id}) => id === page.cursor);
	const menu: Hint[] = current ? [CHOOSE, current.isAdjustable ? ['←→', 'change'] : CONFIRM] : [];
	return [...menu, ...choosingHints(page).toSpliced(1, 0, COPY_HINT), ...(page.id === 0 ? [] : [BACK])];
}

/** A page beside the invitation and over the chat. `typing` is the page of a line of chat, while that is open. */
export function WaitingRoom(props: RoomPageProps & {readonly typing?: Page}): ReactNode {
	const {page, around, take, typing} = props;
	const {x, y, width, height} = useColumns().whole;
	const {isSelecting, select} = useSelecting(!typing);
	const isActive = !typing && !isSelecting;
	const choose = (id: string): void => take({kind: 'choose', id});
	useKeys(({name}) => {
		const shortcut = page.shortcuts?.find(({key}) => key === name);
		if (shortcut) choose(shortcut.id);
		else if (name === 'escape' || name === 'q') take({kind: 'back'});
		else if (name === 'left' || name === 'right')
			take({kind: 'set', id: page.cursor ?? '', value: name === 'left' ? -1 : 1});
	}, isActive);

	const {waysIn} = around.invitation;
	// The invitation and the board are not drawn again for a key.
	const regions = useMemo(() => waitingRegions({x, y, width, height}, waysIn), [x, y, width, height, waysIn]);
	const {side, addresses, isRoomy} = regions;
	const title = page.question?.title ?? '';
	const heading = isRoomy
		? [...logo(3), BLANK, line(title, BOLD)]
		: [[...logo(1)[0], ...line(`  ${title}`, BOLD)], BLANK];
	const at = {...side, y: side.y + heading.length, height: side.height - heading.length};
	const room = {width: at.width, height: at.height - LEAST_CHAT_ROWS};
	const {node, rows} = page.choices ? menuBody(props, room, isActive) : peopleBody(props, room);
	const chat = {...at, y: at.y + rows, height: at.height - rows};
	const said = chatLines(around.chat, {width: chat.width, height: chat.height - (typing ? 2 : 1)});
	const rule = line(CHAT_TITLE.padEnd(chat.width, '─'), DIM);
	const pane = [rule, ...range(0, chat.height - 1).map(row => said[row] ?? BLANK)];
	const hints = typing ? TYPING_HINTS : isSelecting ? SELECTING_HINTS : hintsFor(page);
	// A line that is being typed is not lost to a stray tap.
	const unlessTyping = (action: () => void): (() => void) | undefined => (typing ? undefined : action);
	return (
		<>
			<Block at={side} lines={heading} />
			<Place at={at}>{node}</Place>
			<Block at={chat} lines={pane} onClick={unlessTyping(() => choose('chat'))} />
			{typing && <ChatField {...props} page={typing} at={{...chat, y: chat.y + chat.height - 1}} />}
			<QrPanel regions={regions} around={around} onOpenPage={unlessTyping(() => choose('qrCode'))} />
			<Block at={addresses} lines={addressLines(waysIn, addresses.width)} onClick={unlessTyping(select)} />
			<Hints at={{x, y: y + height - 1, width}} hints={hints} />
		</>
	);
}
