import type {ReactNode} from 'react';
import type {HostedRoom, Lobby} from '../../source/table/lobby/lobby.ts';
import type {Visit} from '../../source/table/room/room-view.ts';
import {App} from '../../source/terminal/screens/app.tsx';
import {HostScreens} from '../../source/terminal/screens/room/host-screens.tsx';
import {GuestApp} from '../../source/terminal/screens/room/room-screens.tsx';
import {loopbackLobby} from './lobby.ts';
import type {roomFor} from './rooms.ts';
import {TestScreen} from './screen.tsx';

type Options = NonNullable<ConstructorParameters<typeof TestScreen>[1]>;

async function open(app: ReactNode, options: Options): Promise<TestScreen> {
	const screen = new TestScreen(app, options);
	await screen.press();
	return screen;
}

/** The host's screen of a room with no network, as `monopoly host` opens it. Without a name, it asks for one. */
export async function openHostsScreen(
	{room, steward, host}: ReturnType<typeof roomFor>,
	name?: string,
	options: Options & {lobby?: Lobby} = {},
): Promise<TestScreen> {
	const hosted: HostedRoom = {
		visit: host(name),
		steward,
		save: () => undefined,
		notes: [],
		close: async () => room.close(),
	};
	const lobby = options.lobby ?? (await loopbackLobby());
	return open(
		<App lobby={lobby} opening={{kind: 'new', plan: {}}} speed="instant" hosting={{HostScreens, room: hosted}} />,
		options,
	);
}

export function openGuestsScreen(visit: Visit, options: Options = {}): Promise<TestScreen> {
	return open(<GuestApp visit={visit} />, options);
}
