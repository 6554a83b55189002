import {useState, type ReactNode} from 'react';
import {useTerminal} from '../../device/context.ts';
import {useSharedStore} from '../../device/shared-store.ts';
import {HostedGame} from './game/hosted-game.tsx';
import type {RoomProps} from './room-props.ts';
import {GuestWaitingRoom} from './waiting/guest-waiting-room.tsx';
import {JoinForm} from './waiting/join-form.tsx';

/** Joining and waiting, and then the game. */
export function GuestScreens({visit, route}: Pick<RoomProps, 'visit' | 'route'>): ReactNode {
	const {quit} = useTerminal();
	const view = useSharedStore(visit.subscribe, visit.view);
	// The game waits behind a line of chat, whose last letters it would take for its own keys.
	const [isTyping, setIsTyping] = useState(false);
	if (!view.you) return <JoinForm visit={visit} view={view} leaveHint={['Esc', 'leave']} onLeave={quit} />;
	if (view.viewpoint && !isTyping)
		return <HostedGame visit={visit} view={view} route={route} viewpoint={view.viewpoint} />;
	return <GuestWaitingRoom visit={visit} view={view} route={route} onTyping={setIsTyping} />;
}
