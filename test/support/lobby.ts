import type {Flags} from '../../source/commands/flags/flags.ts';
import {createLobby} from '../../source/commands/lobby.ts';
import type {Lobby} from '../../source/table/lobby/lobby.ts';

/** For a test of the full screen, where any key may choose "Play with friends". Its room listens on the loopback address alone. */
export function loopbackLobby(flags: Flags = {}): Promise<Lobby> {
	return createLobby({listen: '127.0.0.1', port: '0', ...flags});
}
