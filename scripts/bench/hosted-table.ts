import {fork, type ChildProcess} from 'node:child_process';
import {once} from 'node:events';
import process from 'node:process';
import readline from 'node:readline';
import type {Readable} from 'node:stream';
import {setTimeout as rest} from 'node:timers/promises';
import type {ClientChannel} from 'ssh2';
import type {Invitation} from '../../source/table/room/room-view.ts';
import {SETTLING_MILLISECONDS} from '../../source/terminal/screens/game/use-call.ts';
import {cleanEnvironment, CLI} from '../lib/pty.ts';
import {SshGuest, type GuestLine} from '../lib/ssh-guest.ts';
import {FrameTimer} from './stopwatch.ts';

export const WINDOW = {cols: 120, rows: 36};
export const PLAYERS = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];
const WATCHERS = ['Ida', 'Jo', 'Kit', 'Lu'];
/** The last watchers are free to flood or freeze, and nothing waits for them. */
export const TROUBLEMAKERS = 2;
const QUIET_MILLISECONDS = 10;
const REPORT_MEMORY = `data:text/javascript,process.on("message", () => {gc(); process.send({heap: process.memoryUsage().heapUsed / 2 ** 20, peak: process.resourceUsage().maxRSS / 1024})})`;

type Screen = {readonly guest: SshGuest; readonly channel: ClientChannel; readonly timer: FrameTimer};

async function firstLine<Line>(output: Readable): Promise<Line> {
	const [line] = (await once(readline.createInterface(output), 'line')) as [string];
	return JSON.parse(line) as Line;
}

/** The built command on the loopback address, with a full screen over ssh for each player and watcher. */
export class HostedTable {
	static async open(flags: readonly string[]): Promise<HostedTable> {
		const seats = PLAYERS.map(() => 'guest').join();
		const host = fork(CLI, ['host', '--json', '--listen', '127.0.0.1', '--port', '0', '--players', seats, ...flags], {
			env: cleanEnvironment(),
			execArgv: ['--expose-gc', '--import', REPORT_MEMORY],
			stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
		});
		// Only trouble is passed on, and not the notes that give each guest's link.
		readline
			.createInterface(host.stderr as Readable)
			.on('line', line => line.startsWith('note: ') || console.error(line));
		process.once('exit', () => host.kill('SIGKILL'));
		const table = new HostedTable(host, await firstLine<Invitation>(host.stdout as Readable));
		await table.#fill();
		return table;
	}

	/** The players' and then the watchers'. */
	readonly screens: Screen[] = [];
	readonly #host: ChildProcess;
	readonly #invitation: Invitation;
	#prompt: GuestLine['prompt'] = {kind: 'waiting', player: 0};
	#lastAsked = 0;
	#isDrawing = false;
	#askScorer = (): Promise<void> => Promise.resolve();

	private constructor(host: ChildProcess, invitation: Invitation) {
		this.#host = host;
		this.#invitation = invitation;
	}

	get isOver(): boolean {
		return this.#prompt.kind === 'over';
	}

	/** The screen of the player whom the table is waiting for. */
	get mover(): FrameTimer {
		return this.screens[this.#prompt.player - 1].timer;
	}

	/** Joins in a line mode and leaves, and gives the guest's own code. */
	async register(name: string): Promise<string> {
		const guest = await SshGuest.logIn(this.#invitation.port, this.#invitation.code);
		const channel = await guest.open(`json ${name}`);
		const {rejoin} = await firstLine<GuestLine>(channel);
		await once(channel.end(), 'close');
		guest.drop();
		return rejoin;
	}

	/** Resolves once the game is on it. */
	async openScreen(code: string): Promise<Screen> {
		const guest = await SshGuest.logIn(this.#invitation.port, code);
		const channel = await guest.open(undefined, {...WINDOW, term: 'xterm-256color'});
		const timer = new FrameTimer(key => channel.write(key));
		channel.on('data', (data: string) => timer.hear(data));
		await timer.until(PLAYERS[0]);
		return {guest, channel, timer};
	}

	/** Until all is drawn, and the player who is asked would be heard. */
	async settle(): Promise<void> {
		await this.#untilQuiet();
		if (this.#prompt.player === this.#lastAsked) return;
		this.#lastAsked = this.#prompt.player;
		await rest(SETTLING_MILLISECONDS);
		await this.#untilQuiet();
	}

	/** Until the host has answered twice with nothing drawn meanwhile. Silence alone could be a busy machine. */
	async #untilQuiet(): Promise<void> {
		do {
			this.#isDrawing = false;
			await this.#askScorer();
			await rest(QUIET_MILLISECONDS);
			await this.#askScorer();
		} while (this.#isDrawing);
	}

	/** In megabytes: the heap after a collection, and the most that has been resident. */
	async memory(): Promise<{heap: number; peak: number}> {
		this.#host.send('memory');
		const [memory] = (await once(this.#host, 'message')) as [{heap: number; peak: number}];
		return memory;
	}

	async close(): Promise<void> {
		this.#host.kill('SIGKILL');
		await once(this.#host, 'exit');
		for (const {guest} of this.screens) guest.drop();
	}

	async #fill(): Promise<void> {
		const codes: string[] = [];
		for (const name of [...PLAYERS, ...WATCHERS]) codes.push(await this.register(name));
		for (const code of codes) this.screens.push(await this.openScreen(code));
		// One more watcher, in a line mode, says whose move it is.
		const scorer = await (await SshGuest.logIn(this.#invitation.port, this.#invitation.code)).open('json Scorer');
		let onAnswer = (): void => {};
		readline.createInterface(scorer).on('line', text => {
			const {prompt, error} = JSON.parse(text) as GuestLine;
			this.#prompt = prompt;
			if (error) onAnswer();
		});
		// A watcher's roll is refused, with a line that says how things stand.
		this.#askScorer = () => {
			scorer.write('roll\n');
			return new Promise(resolve => (onAnswer = resolve));
		};

		for (const {channel} of this.screens.slice(0, -TROUBLEMAKERS)) channel.on('data', () => (this.#isDrawing = true));
		await this.settle();
	}
}
