import {onTestFinished} from 'vitest';
import {Emulator, KEYS} from '../../scripts/lib/emulator.ts';
import type {GamePlan, Save} from '../../source/table/lobby/lobby.ts';
import type {Match} from '../../source/table/match/match.ts';
import {Viewpoint} from '../../source/table/match/viewpoint.ts';
import type {Cells} from '../../source/terminal/device/cells.ts';
import {TerminalContext} from '../../source/terminal/device/context.ts';
import type {Device} from '../../source/terminal/device/device.ts';
import type {ColorDepth} from '../../source/terminal/device/environment.ts';
import {filterFor} from '../../source/terminal/device/glyphs.ts';
import {host} from '../../source/terminal/device/host.tsx';
import {sizeNotice, SMALLEST_SCREEN} from '../../source/terminal/layout/arrange.ts';
import {App, type AppProps} from '../../source/terminal/screens/app.tsx';
import {ReviewScreen} from '../../source/terminal/screens/review/review-screen.tsx';
import {loopbackLobby} from './lobby.ts';

export {KEYS, pasted} from '../../scripts/lib/emulator.ts';

type ScreenOptions = {columns?: number; rows?: number; colors?: ColorDepth; glyphs?: 'all' | 'console' | 'ascii'};

/** An app on the real host, with a terminal in memory in place of the process's own. */
export class TestScreen extends Emulator {
	readonly closed: Promise<void>;
	isOpen = false;
	#painted: readonly Cells[] = [];
	#onInput = (_input: string) => {};
	#onReset = () => {};
	#drained = async () => {};

	constructor(app, {columns = 80, rows = 24, colors = 256, glyphs}: ScreenOptions = {}) {
		super(columns, rows);
		const device: Device = {
			size: () => ({width: this.terminal.cols, height: this.terminal.rows}),
			write: output => this.write(output),
			open: (onInput, onReset) => {
				[this.#onInput, this.#onReset, this.isOpen] = [onInput, onReset, true];
			},
			close: () => {
				this.isOpen = false;
			},
			raise() {},
		};
		const onPaint = (painted: readonly Cells[]) => {
			this.#painted = painted;
		};

		const probed = (
			<TerminalContext.Consumer>
				{terminal => {
					this.#drained = () => terminal!.keyboard.drained();
					return app;
				}}
			</TerminalContext.Consumer>
		);
		const glyphFilter = glyphs && filterFor(glyphs);
		this.closed = host(probed, device, {colors, glyphFilter, onPaint, smallest: SMALLEST_SCREEN, notice: sizeNotice});
		onTestFinished(async () => {
			if (!this.isOpen) return;
			// Under the size notice, q quits from any screen.
			await this.resize(10, 5);
			await this.press('q');
		});
	}

	/** Sends the keys in one burst, and gives the screen once it has answered them all. */
	async press(...keys: string[]): Promise<string> {
		this.#onInput(keys.join(''));
		await Promise.race([this.#drained(), this.closed.catch(() => {})]);
		await this.flush();
		return this.text;
	}

	async resize(columns: number, rows: number): Promise<string> {
		this.terminal.resize(columns, rows);
		this.#onReset();
		await this.flush();
		return this.text;
	}

	/** The last frame as Ink gave it, before the screen could cut anything off. */
	get frame(): string[] {
		return this.#painted.map(({texts}) => texts.join(''));
	}

	/** The menu entry under the cursor. */
	get chosen(): string | undefined {
		return /❯ (.*?)(?: {2}|$)/m.exec(this.text)?.[1];
	}
}

type Options = Partial<AppProps> & {plan?: GamePlan; save?: Save} & ScreenOptions;

export async function openApp(options: Options = {}): Promise<TestScreen> {
	const lobby = options.lobby ?? (await loopbackLobby({seed: '1'}));
	const screen = new TestScreen(
		<App lobby={lobby} opening={{kind: 'new', plan: options.plan ?? {}}} speed="instant" {...options} />,
		options,
	);
	await screen.press();
	return screen;
}

/** The game screen, showing this very match. */
export async function openGame(match: Match, options: Options = {}): Promise<TestScreen> {
	const viewpoint = Viewpoint.ofKeyboard(match);
	// With its adviser at hand, the screen answers each key in full before the next.
	await viewpoint.loadAdviser();
	return openApp({opening: {kind: 'resume', game: {viewpoint, save: options.save}}, ...options});
}

export async function openReplay(match: Match, options: Options = {}): Promise<TestScreen> {
	return openApp({opening: {kind: 'replay', game: {viewpoint: Viewpoint.ofKeyboard(match)}}, ...options});
}

/** As `monopoly review` opens. */
export async function openReview(match: Match, options: Options = {}): Promise<TestScreen> {
	return openReplay(match, {reviewing: {ReviewScreen, game: {viewpoint: Viewpoint.ofKeyboard(match)}}, ...options});
}

/** Windows for random resizing, one of them too small. */
export const WINDOW_SIZES = [
	[80, 24],
	[80, 24],
	[81, 25],
	[100, 30],
	[120, 40],
	[160, 50],
	[250, 70],
	[80, 60],
	[30, 8],
] as const;

/** Goes down the menu to the entry that begins so, and presses Enter. */
export async function choose(screen: TestScreen, label: string): Promise<string> {
	await screen.see('❯');
	await screen.press(KEYS.home);
	for (let step = 0; step < 30; step++) {
		if (screen.chosen?.startsWith(label)) return screen.press(KEYS.enter);
		await screen.press(KEYS.down);
	}

	throw new Error(`No ${label} to choose on:\n${screen.text}`);
}
