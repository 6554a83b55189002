import {useLayoutEffect, type ReactNode} from 'react';
import {keepQuickInStep} from '../../../view/room/quick-rules.ts';
import {BoardChoice, RulesChoice} from './host-forms.tsx';
import type {HostProps} from './room-props.ts';
import {RoomScreens} from './room-screens.tsx';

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
			forms={(pages, onDone) => {
				const Form = pages === 'board' ? BoardChoice : RulesChoice;
				return <Form lobby={lobby} view={room.visit.view()} onChange={room.steward.setBoard} onDone={onDone} />;
			}}
		/>
	);
}
