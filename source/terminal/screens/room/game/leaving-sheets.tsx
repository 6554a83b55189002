import type {ReactNode} from 'react';
import type {Message} from '../../../../table/room/room-view.ts';
import {useTerminal} from '../../../device/context.ts';
import {addressLines} from '../../../layout/room/addresses.ts';
import {paragraph, stack, type Line} from '../../../layout/style/spans.ts';
import {wayBackOf, type RoomProps, type SheetProps} from '../room-props.ts';
import {COPY_HINT, SELECTING_NOTE, useSelecting} from '../use-selecting.ts';
import {Sheet} from './sheet.tsx';

const WIDEST = 76;
const NARROW = 53;

function wayBackLines(wayBack: string | undefined, width: number): Line[] {
	return wayBack === undefined ? [] : addressLines([{label: 'Your way back', text: wayBack}], width);
}

function consequenceOfLeaving({host, view, route}: RoomProps): string {
	if (host) {
		return view.viewpoint?.state.prompt.kind === 'over'
			? "That ends everyone's connection. The game is saved."
			: "That ends everyone's connection. The game is saved, and hosting it again brings back the same link and everyone's seat.";
	}

	if (view.you?.seats.length === 0) return 'You can come back to watch while the table is open.';
	const standIn = view.options.waitSeconds > 0 ? ', and a bot plays for you if the table has to wait long' : '';
	return `Your seat is kept${standIn}.${route === 'browser' ? ' Open this page again to come back.' : ''}`;
}

export function LeavingSheet({within, onClose, ...room}: SheetProps): ReactNode {
	const {quit, holdKeys} = useTerminal();
	const {host} = room;
	const wayBack = wayBackOf(room);
	const leave = host ? (): void => holdKeys(host.room.close().then(host.onClosed)) : quit;
	return (
		<Sheet
			title={host ? 'Close the table?' : 'Leave the table?'}
			within={within}
			widest={wayBack === undefined ? NARROW : WIDEST}
			text={width => stack([paragraph(consequenceOfLeaving(room), width), wayBackLines(wayBack, width)])}
			entries={[
				{id: 'stay', label: 'Stay', run: onClose},
				{id: 'leave', label: host ? 'Close the table' : 'Leave', isDeliberate: true, run: leave},
			]}
			onBack={onClose}
		/>
	);
}

export function NoticeSheet({notice, within, onClose}: SheetProps & {readonly notice: Message}): ReactNode {
	return (
		<Sheet
			title="Your seat"
			within={within}
			widest={NARROW}
			text={width => paragraph(notice.text, width)}
			entries={[{id: 'done', label: 'To the game', run: onClose}]}
			onBack={onClose}
		/>
	);
}

/** Shown once, since it is no use to learn of it after the connection has dropped. */
export function WayBackSheet({within, onClose, ...room}: SheetProps): ReactNode {
	const {isSelecting} = useSelecting();
	const advice =
		'If your connection drops, this command leads back to your place. Keep it to yourself. Tab shows it again.';
	return (
		<Sheet
			title="Before you begin"
			within={within}
			widest={WIDEST}
			text={width =>
				stack([paragraph(isSelecting ? SELECTING_NOTE : advice, width), wayBackLines(wayBackOf(room), width)])
			}
			entries={[{id: 'done', label: 'To the game', run: onClose}]}
			moreHints={[COPY_HINT]}
			onBack={onClose}
		/>
	);
}
