import {useSyncExternalStore, type ReactNode} from 'react';
import {HostedGame} from './hosted-game.tsx';
import type {RoomProps} from './room-props.ts';
import {WaitingRoom} from './waiting-room.tsx';

/** Joining and waiting, and then the game. */
export function RoomScreens(props: Omit<RoomProps, 'view'>): ReactNode {
	const view = useSyncExternalStore(props.visit.subscribe, props.visit.view);
	return view.viewpoint ? (
		<HostedGame {...props} view={view} viewpoint={view.viewpoint} />
	) : (
		<WaitingRoom {...props} view={view} />
	);
}
