import {fork, type ChildProcess} from 'node:child_process';
import {once} from 'node:events';
import process from 'node:process';
import readline from 'node:readline';
import type {Readable} from 'node:stream';
import type {ClientChannel} from 'ssh2';
import type {Invitation} from '../../source/table/room/room-view.ts';
import {cleanEnvironment, CLI} from '../lib/pty.ts';
import {SshGuest, type GuestLine} from '../lib/ssh-guest.ts';
import {FrameTimer} from './stopwatch.ts';

export const WINDOW = {cols: 120, rows: 36};
export const PLAYERS = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];
export const WATCHERS = ['Ida', 'Jo', 'Kit', 'Lu'];
const REPORT_USAGE = `data:text/javascript,process.on("message", what => {if (what === "time") return process.send(process.cpuUsage()); gc(); process.send({heap: process.memoryUsage().heapUsed / 2 ** 20, peak: process.resourceUsage().maxRSS / 1024})})`;

export type SshScreen = {readonly guest: SshGuest; readonly channel: ClientChannel; readonly timer: FrameTimer};

async function firstLine<Line>(output: Readable): Promise<Line> {
	const [line] = (await once(readline.createInterface(output), 'line')) as [string];
	return JSON.parse(line) as Line;
}

/** The built `host` command on the loopback address, with no screen of its own. */
export class BuiltHost {
	static async start(args: readonly string[]): Promise<BuiltHost> {
		const child = fork(CLI, ['host', '--json', '--listen', '127.0.0.1', '--port', '0', ...args], {
			env: cleanEnvironment(),
			execArgv: ['--expose-gc', '--import', REPORT_USAGE],
			stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
		});
		// Only trouble is passed on, and not the notes that give each guest's link.
		readline
			.createInterface(child.stderr as Readable)
			.on('line', line => line.startsWith('note: ') || console.error(line));
		process.once('exit', () => child.kill('SIGKILL'));
		return new BuiltHost(child, await firstLine<Invitation>(child.stdout as Readable));
	}

	readonly invitation: Invitation;
	readonly #child: ChildProcess;

	private constructor(child: ChildProcess, invitation: Invitation) {
		this.#child = child;
		this.invitation = invitation;
	}

	get origin(): string {
		return `http://127.0.0.1:${this.invitation.port}`;
	}

	/** Joins in a line mode and leaves. The line says how things stand, and has the guest's own code. */
	async register(name: string): Promise<GuestLine> {
		const guest = await SshGuest.logIn(this.invitation.port, this.invitation.code);
		const channel = await guest.open(`json ${name}`);
		const line = await firstLine<GuestLine>(channel);
		await once(channel.end(), 'close');
		guest.drop();
		return line;
	}

	/** Gives their own codes. */
	async registerAll(names: readonly string[]): Promise<string[]> {
		const codes: string[] = [];
		for (const name of names) codes.push((await this.register(name)).rejoin);
		return codes;
	}

	/** Resolves once the game is on it. */
	async openScreen(code: string): Promise<SshScreen> {
		const guest = await SshGuest.logIn(this.invitation.port, code);
		const channel = await guest.open(undefined, {...WINDOW, term: 'xterm-256color'});
		const timer = new FrameTimer(key => channel.write(key));
		channel.on('data', (data: string) => timer.hear(data));
		await timer.until(PLAYERS[0]);
		return {guest, channel, timer};
	}

	/** In megabytes: the heap after a collection, and the most that has been resident. */
	async memory(): Promise<{heap: number; peak: number}> {
		return this.#ask('memory');
	}

	/** In milliseconds, since it started, on all its threads. */
	async processorTime(): Promise<number> {
		const {user, system} = await this.#ask<NodeJS.CpuUsage>('time');
		return (user + system) / 1000;
	}

	async stop(): Promise<void> {
		this.#child.kill('SIGKILL');
		await once(this.#child, 'exit');
	}

	async #ask<Answer>(what: 'memory' | 'time'): Promise<Answer> {
		this.#child.send(what);
		const [answer] = (await once(this.#child, 'message')) as [Answer];
		return answer;
	}
}
