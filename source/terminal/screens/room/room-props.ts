import type {HostedRoom, Lobby} from '../../../table/lobby/lobby.ts';
import type {RoomView, Visit} from '../../../table/room/room-view.ts';
import type {Rect} from '../../layout/geometry.ts';

export type GuestRoute = 'ssh' | 'browser';

/** What only the host's own screen has. `onClosed` is for after the room has been closed. */
export type HostProps = {readonly lobby: Lobby; readonly room: HostedRoom; readonly onClosed: () => void};

/** What every screen of a room is given. A guest has a `route`, and the host has `host`. */
export type RoomProps = {
	readonly visit: Visit;
	readonly view: RoomView;
	readonly route?: GuestRoute;
	readonly host?: HostProps;
};

/** For a dialog in front of the game. */
export type SheetProps = RoomProps & {readonly within: Rect; readonly onClose: () => void};

/** A guest's own link or ssh command, whichever they came by. */
export function wayBackOf({route, view}: Pick<RoomProps, 'route' | 'view'>): string | undefined {
	return route === 'ssh' ? view.rejoin?.ssh : view.rejoin?.url;
}
