import {useLayoutEffect, useState, type ReactNode} from 'react';
import {keepQuickInStep, likelySeats} from '../../../view/room/quick-rules.ts';
import type {RoomHost} from '../../../view/room/visitor.ts';
import {roomBoardForms, roomRulesForms} from '../../../view/start/start.ts';
import {FormScreen} from '../start/start-screen.tsx';
import {RoomScreens} from './room-screens.tsx';

/** `onClosed` is for after the room has been closed. */
export type HostProps = RoomHost & {readonly onClosed: () => void};

type FormsProps = RoomHost & {readonly pages: 'board' | 'rules'; readonly onDone: () => void};

/** The start screen's forms for a board or for rules. The room changes under them as guests come and go. */
function HostForms({lobby, room: {visit, steward}, pages, onDone}: FormsProps): ReactNode {
	const [forms] = useState(() =>
		(pages === 'board' ? roomBoardForms : roomRulesForms)(lobby, {
			game: () => ({board: visit.view().board, seats: likelySeats(visit.view())}),
			change: steward.setBoard,
			close: onDone,
		}),
	);
	useLayoutEffect(() => visit.subscribe(() => void forms.refresh()), [visit, forms]);
	return <FormScreen forms={forms} />;
}

/** The host's own screen: joining and waiting, and then the game. The room lasts no longer than it does. */
export function HostScreens(host: HostProps): ReactNode {
	const {lobby, room, onClosed} = host;
	useLayoutEffect(() => keepQuickInStep(lobby, room), [lobby, room]);
	// However the app ends, an open port would keep the process alive.
	useLayoutEffect(() => () => void room.close(), [room]);
	return (
		<RoomScreens
			visit={room.visit}
			host={host}
			leave={() => room.close().then(onClosed)}
			forms={(pages, onDone) => <HostForms lobby={lobby} room={room} pages={pages} onDone={onDone} />}
		/>
	);
}
