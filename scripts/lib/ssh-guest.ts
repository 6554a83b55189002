import {once} from 'node:events';
import net from 'node:net';
import ssh2, {type Client, type ClientChannel, type ConnectConfig, type PseudoTtyOptions} from 'ssh2';
import {PATIENCE} from './patience.ts';

/** The fields of a guest's JSON line that the tests and the benchmark read. */
export type GuestLine = {
	readonly prompt: {readonly kind: string; readonly player: number};
	readonly you: number;
	readonly round: number;
	readonly rejoin: string;
	readonly actions: readonly string[];
	readonly players: ReadonlyArray<{readonly name: string; readonly cash: number; readonly position: number}>;
	readonly error?: string;
};

/** A guest with ssh2's own client, who only ever calls the loopback address. */
export class SshGuest {
	static async logIn(port: number, code: string, config: ConnectConfig = {}): Promise<SshGuest> {
		const guest = new SshGuest(port);
		await once(guest.client.connect({readyTimeout: PATIENCE, ...config, sock: guest.socket, username: code}), 'ready');
		return guest;
	}

	readonly client: Client = new ssh2.Client();
	readonly socket: net.Socket;

	constructor(port: number) {
		this.socket = net.connect({host: '127.0.0.1', port, noDelay: true});
		// Hosts are killed on purpose.
		this.client.on('error', () => {});
	}

	/** A shell, or else the command. */
	async open(
		command: string | undefined,
		pty?: PseudoTtyOptions,
		env?: Record<string, string>,
	): Promise<ClientChannel> {
		return new Promise((resolve, reject) => {
			const done = (error: Error | undefined, channel: ClientChannel): void =>
				error ? reject(error) : resolve(channel.setEncoding('utf8'));
			if (command === undefined) this.client.shell(pty ?? false, {env}, done);
			else this.client.exec(command, {pty, env}, done);
		});
	}

	/** Without a word, as when the network goes. */
	drop(): void {
		this.socket.destroy();
	}
}

/** The plainest thing to do at a prompt. */
export function plainMove({actions}: GuestLine): string | undefined {
	return ['roll', 'buy', 'pass'].find(action => actions.includes(action)) ?? actions.at(0);
}
