import {once} from 'node:events';
import {createInterface} from 'node:readline';
import type {ClientChannel} from 'ssh2';
import {SshGuest, type GuestLine} from '../lib/ssh-guest.ts';
import {start, type Build} from './command.ts';

export const LOOPBACK = '--listen 127.0.0.1 --port 0';

type Door = {readonly port: number; readonly code: string};
type Host = Door & {readonly invitation: unknown; readonly stop: () => Promise<unknown>};

export async function hostUnattended(build: Build, flags: string): Promise<Host> {
	const child = start(build, `host ${flags} --json ${LOOPBACK}`);
	const closed = once(child, 'close');
	const stop = (): Promise<unknown> => {
		child.kill();
		return closed;
	};

	for await (const line of createInterface(child.stdout)) {
		const invitation = JSON.parse(line) as Door;
		return {...invitation, invitation, stop};
	}

	throw new Error(`This opened no table: ${flags}`);
}

/** A guest in `json` mode, who keeps every line. */
export class LineGuest {
	static async join({port, code}: Door, name: string): Promise<LineGuest> {
		const guest = new LineGuest(await (await SshGuest.logIn(port, code)).open(`json ${name}`));
		await guest.next();
		return guest;
	}

	readonly lines: GuestLine[] = [];
	readonly #channel: ClientChannel;
	readonly #texts: AsyncIterator<string, undefined>;

	constructor(channel: ClientChannel) {
		this.#channel = channel;
		this.#texts = createInterface(channel)[Symbol.asyncIterator]();
	}

	get latest(): GuestLine {
		return this.lines[this.lines.length - 1];
	}

	send(command: string): void {
		this.#channel.write(`${command}\n`);
	}

	/** The next line, or the next that has the field. */
	async next(field = 'prompt'): Promise<GuestLine> {
		const {value} = await this.#texts.next();
		if (value === undefined) throw new Error(`No line came with ${field}.`);
		this.lines.push(JSON.parse(value) as GuestLine);
		return field in this.latest ? this.latest : this.next(field);
	}
}
