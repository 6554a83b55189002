import type {ReactNode} from 'react';
import type {HostProps} from './room-props.ts';
import {RoomScreens} from './room-screens.tsx';

export function HostScreens(host: HostProps): ReactNode {
	return <RoomScreens visit={host.room.visit} host={host} />;
}
