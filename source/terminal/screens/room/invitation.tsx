import {useLayoutEffect, useMemo, useState, type ReactNode} from 'react';
import {range} from '../../../base/numbers.ts';
import type {Surroundings} from '../../../view/room/presenter.ts';
import {QR_KEY} from '../../../view/room/waiting-pages.ts';
import {useKeys, useTerminal} from '../../device/context.ts';
import {centered, type Size} from '../../layout/geometry.ts';
import {miniature, previewOver} from '../../layout/miniature.ts';
import {qrCode} from '../../layout/room/qr-code.ts';
import {addressLines, type WaitingRegions} from '../../layout/room/waiting-room.ts';
import {beside, BLANK, BOLD, center, DIM, line, lineWidth, paragraph, spread, stack} from '../../layout/style/spans.ts';
import {BACK, Hints, type Hint} from '../parts/hints.tsx';
import {Block, useLook} from '../parts/lines.tsx';
import {usePreferences} from '../preferences.tsx';
import type {RoomPageProps} from './room-props.ts';

export const COPY_HINT: Hint = ['c', 'copy'];
export const SELECTING_NOTE = 'Now select it with the mouse. A phone has a button for selecting.';

/** Someone who can only tap has no key to end it with. */
const LONGEST_MILLISECONDS = 30_000;
const HINT_ROWS = 1;
const GAP = 3;
/** A miniature in fewer rows is no longer a ring. */
const LEAST_BOARD_ROWS = 7;
const CAPTION = {narrowest: 20, widest: 36};
const ADVICE = 'They scan this code, open the link or type the ssh command. There is nothing to install.';

type Selecting = {readonly isSelecting: boolean; readonly select: () => void};

/** While the app hears the mouse, a terminal selects no text. `select`, or the key of `COPY_HINT`, hands the mouse back for a while. */
export function useSelecting(isActive = true): Selecting {
	const {setMouse} = useTerminal();
	const wantsMouse = usePreferences().preferences.mouse !== false;
	const [isSelecting, setIsSelecting] = useState(false);
	useKeys(({name}) => setIsSelecting(isActive && !isSelecting && name === COPY_HINT[0]));
	useLayoutEffect(() => {
		if (!isSelecting) return undefined;
		setMouse(false);
		const timer = setTimeout(() => setIsSelecting(false), LONGEST_MILLISECONDS);
		return () => {
			clearTimeout(timer);
			setMouse(wantsMouse);
		};
	}, [isSelecting, setMouse, wantsMouse]);
	return {isSelecting, select: () => setIsSelecting(true)};
}

/** The link's QR code as this terminal can show it. Encoding is too slow to do at every key. */
function useQrCode(url: string, {width, height}: Size, hasDarkInk = false): ReturnType<typeof qrCode> {
	const hasHalfBlocks = useTerminal().canShow('▀');
	const {hasColor} = useLook();
	return useMemo(
		() => qrCode(url, {width, height}, {hasHalfBlocks, hasColor, hasDarkInk}),
		[url, width, height, hasHalfBlocks, hasColor, hasDarkInk],
	);
}

function qrPageRoom({width, height}: Size): Size {
	return {width, height: height - HINT_ROWS};
}

/** For a code that needs this much room. */
function largerWindowNote({width, height}: Size): string {
	return `The QR code needs a window of ${width}×${height + HINT_ROWS}.`;
}

/** The QR code alone in the window, for one that has no room beside anything else. */
export function QrPage({url, onBack}: {readonly url: string; readonly onBack: () => void}): ReactNode {
	const {size} = useTerminal();
	const {hasColor} = useLook();
	// Without colour there is no knowing whether the terminal is dark or light.
	const [hasDarkInk, setHasDarkInk] = useState(false);
	useKeys(({name}) => {
		if (name === 'i') setHasDarkInk(!hasDarkInk);
		else if (['escape', 'enter', 'q', QR_KEY].includes(name)) onBack();
	});

	const room = qrPageRoom(size);
	const code = useQrCode(url, room, hasDarkInk);
	const lines = code.lines.length > 0 ? code.lines : paragraph(largerWindowNote(code.least), room.width);
	const width = Math.max(...lines.map(lineWidth));
	return (
		<>
			<Block at={centered({width, height: lines.length}, {x: 0, y: 0, ...room})} lines={lines} />
			<Hints
				at={{x: 1, y: room.height, width: size.width - 2}}
				hints={hasColor ? [BACK] : [['i', 'invert, for a light terminal'], BACK]}
			/>
		</>
	);
}

type PanelProps = {readonly regions: WaitingRegions; readonly around: Surroundings; readonly onOpenPage?: () => void};

/** The waiting room's QR code, and the board if there is room for both. The board takes the place of a code that does not fit. */
export function QrPanel({regions, around, onOpenPage}: PanelProps): ReactNode {
	const [{code: at, board: below}, {board}, {url = ''}] = [regions, around, around.invitation];
	const {lines} = useQrCode(url, at);
	const onPage = useQrCode(url, qrPageRoom(useTerminal().size));
	const shown = useMemo(() => {
		if (lines.length === 0) {
			const words = onPage.lines.length > 0 ? `Press ${QR_KEY} for the QR code.` : largerWindowNote(onPage.least);
			return previewOver(board, at, paragraph(words, at.width, DIM));
		}

		const width = Math.min(CAPTION.widest, at.width - lineWidth(lines[0]) - GAP);
		if (width < CAPTION.narrowest) return lines.map(row => spread(BLANK, row, at.width));
		const caption = stack([[BLANK, line('Invite your friends', BOLD)], paragraph(ADVICE, width, DIM)]);
		return beside([lines, caption], GAP);
	}, [lines, onPage, board, at]);

	const showsBoth = lines.length > 0 && below.height >= LEAST_BOARD_ROWS;
	const small = useMemo(() => (showsBoth ? miniature(board, below) : []), [showsBoth, board, below]);
	return (
		<>
			<Block at={at} lines={shown} onClick={onOpenPage} />
			<Block at={below} lines={small} />
		</>
	);
}

/** The QR code over the link and the ssh command. It covers the whole window, which the code needs at the smallest size. */
export function InvitationSheet({page: {panel, question}, take}: RoomPageProps): ReactNode {
	const {url = '', waysIn = []} = panel?.kind === 'invitation' ? panel : {};
	const {width, height} = useTerminal().size;
	const {isSelecting, select} = useSelecting();
	useKeys(({name}) => (name === 'escape' || name === 'enter') && take({kind: 'back'}));
	const note = isSelecting
		? SELECTING_NOTE
		: [...(question?.notes ?? []), 'To copy one, click it or press c.'].join(' ');
	const words = [...addressLines(waysIn, width), ...paragraph(note, width, DIM)];
	const room = {width, height: height - HINT_ROWS - words.length};
	const {lines} = useQrCode(url, room);
	const code = lines.length > 0 ? lines : paragraph('The QR code needs a larger window.', width, DIM);
	const shown = [...[...code.map(row => center(row, width)), BLANK].slice(0, Math.max(0, room.height)), ...words];
	const foot = {x: 0, y: height - HINT_ROWS, width};
	const cover = range(0, foot.y).map(row => spread(shown[row] ?? BLANK, BLANK, width));
	return (
		<>
			<Block at={{...foot, y: 0}} lines={cover} onClick={select} />
			<Block at={foot} lines={[spread(BLANK, BLANK, width)]} />
			<Hints at={foot} hints={[COPY_HINT, BACK]} />
		</>
	);
}
