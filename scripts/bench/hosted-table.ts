import readline from 'node:readline';
import {setTimeout as rest} from 'node:timers/promises';
import {SETTLING_MILLISECONDS} from '../../source/terminal/screens/game/use-call.ts';
import {SshGuest, type GuestLine} from '../lib/ssh-guest.ts';
import {BuiltHost, PLAYERS, WATCHERS, type SshScreen} from './built-host.ts';
import type {FrameTimer} from './stopwatch.ts';

/** The last watchers are free to flood or freeze, and nothing waits for them. */
export const TROUBLEMAKERS = 2;
const QUIET_MILLISECONDS = 10;

/** The built command on the loopback address, with a full screen over ssh for each player and watcher. */
export class HostedTable {
	static async open(flags: readonly string[]): Promise<HostedTable> {
		const seats = PLAYERS.map(() => 'guest').join();
		const table = new HostedTable(await BuiltHost.start(['--players', seats, ...flags]));
		await table.#fill();
		return table;
	}

	/** The players' and then the watchers'. */
	readonly screens: SshScreen[] = [];
	readonly host: BuiltHost;
	#prompt: GuestLine['prompt'] = {kind: 'waiting', player: 0};
	#lastAsked = 0;
	#isDrawing = false;
	#askScorer = (): Promise<void> => Promise.resolve();

	private constructor(host: BuiltHost) {
		this.host = host;
	}

	get isOver(): boolean {
		return this.#prompt.kind === 'over';
	}

	/** The screen of the player whom the table is waiting for. */
	get mover(): FrameTimer {
		return this.screens[this.#prompt.player - 1].timer;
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

	async close(): Promise<void> {
		await this.host.stop();
		for (const {guest} of this.screens) guest.drop();
	}

	async #fill(): Promise<void> {
		const {host} = this;
		for (const code of await host.registerAll([...PLAYERS, ...WATCHERS]))
			this.screens.push(await host.openScreen(code));
		// One more watcher, in a line mode, says whose move it is.
		const scorer = await (await SshGuest.logIn(host.invitation.port, host.invitation.code)).open('json Scorer');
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
