import {EventEmitter} from 'node:events';
import {Box, render, type DOMElement} from 'ink';
import {Component, createRef, type ReactNode} from 'react';
import {parseCells} from './ansi.ts';
import type {Cells} from './cells.ts';
import {findClickAction} from './click-targets.ts';
import {TerminalContext, type CursorPlace, type Display, type Terminal} from './context.ts';
import type {Device} from './device.ts';
import type {ColorDepth} from './environment.ts';
import {toAscii} from './glyphs.ts';
import {drawnFor, type Receiver} from './ink-parts/renderer.ts';
import {Keyboard, type Key} from './keyboard.ts';
import {bytesForInk, MOUSE_OFF, MOUSE_ON} from './keys.ts';
import {Screen, type Cursor, type GlyphFilter} from './screen.ts';
import {Title} from './title.ts';

const BELL = '\u0007';

export type Options = {
	readonly colors: ColorDepth;
	readonly glyphFilter?: GlyphFilter;
	/** Hears of all that is to be shown, before anything is cut off at the edge of the window. */
	readonly onPaint?: (rows: readonly Cells[]) => void;
	/** Ends the app from outside. */
	readonly until?: Promise<unknown>;
	/** In a smaller window the app is hidden behind the notice and gets no keys, but keeps its state. */
	readonly smallest: Terminal['size'];
	readonly notice: (size: Terminal['size']) => string[];
};

/** Stands in for standard input, so that Ink gets exactly one key for each read. */
class InkInput extends EventEmitter {
	readonly isTTY = true;
	readonly #unread: string[] = [];

	feed(bytes: string): void {
		if (this.listenerCount('readable') === 0) return;
		this.#unread.push(bytes);
		this.emit('readable');
	}

	read(): string | null {
		return this.#unread.shift() ?? null;
	}

	// The real terminal's mode belongs to the device.
	setRawMode(): void {}
	setEncoding(): void {}
	ref(): void {}
	unref(): void {}
}

/** Hands a crash to the host. Ink's own error view is slow, and would vanish with the alternate screen. */
class Boundary extends Component<{readonly onCrash: (error: unknown) => void; readonly children: ReactNode}> {
	static getDerivedStateFromError(): {hasCrashed: boolean} {
		return {hasCrashed: true};
	}

	override state = {hasCrashed: false};

	override componentDidCatch(error: unknown): void {
		this.props.onCrash(error);
	}

	override render(): ReactNode {
		return this.state.hasCrashed ? null : this.props.children;
	}
}

function locate({box, column}: CursorPlace): Cursor {
	const cursor = {column, row: 0};
	for (let node: DOMElement | undefined = box; node; node = node.parentNode) {
		cursor.column += node.yogaNode?.getComputedLeft() ?? 0;
		cursor.row += node.yogaNode?.getComputedTop() ?? 0;
	}

	return cursor;
}

function screenFor({colors, isAscii}: Display, filter: GlyphFilter | undefined): Screen {
	const toPlain: GlyphFilter = character => toAscii(filter?.(character) ?? character, true);
	return new Screen(colors > 0, isAscii ? toPlain : filter);
}

/** Runs an Ink app on the whole screen until it quits. */
export function host(app: ReactNode, device: Device, options: Options): Promise<void> {
	return new Promise((resolve, reject) => {
		let display: Display = {colors: options.colors, isAscii: false};
		let screen = screenFor(display, options.glyphFilter);
		const input = new InkInput();
		const root = createRef<DOMElement>();
		let window = device.size();
		let key: Key = {name: '', text: '', isHeld: false};
		let cursor: CursorPlace | undefined;
		let drawn: readonly Cells[] = [];
		let isStockInk = true;
		let holds = 0;
		let isOpen = true;
		let hasMouse: boolean | undefined;

		const write = (text: string): void => {
			if (isOpen) device.write(text);
		};

		const title = new Title(write);
		const setTitle: Terminal['setTitle'] = text => title.set(text);
		const ring = (): void => write(BELL);
		const isTooSmall = (): boolean => window.width < options.smallest.width || window.height < options.smallest.height;
		const paint = (): void => {
			if (!isOpen) return;
			const rows = isTooSmall() ? options.notice(window).map(parseCells) : drawn;
			options.onPaint?.(rows);
			const output = screen.update(
				rows,
				window.width,
				window.height,
				cursor && !isTooSmall() ? locate(cursor) : undefined,
			);
			if (output !== '') device.write(output);
		};

		const placeCursor: Terminal['placeCursor'] = place => {
			cursor = place;
			paint();
		};

		const setMouse: Terminal['setMouse'] = isOn => {
			hasMouse = isOn;
			if (!device.isDeafToMouse) write(isOn ? MOUSE_ON : MOUSE_OFF);
		};

		const stop = (settle: () => void): void => {
			if (!isOpen) return;
			title.giveBack();
			isOpen = false;
			keyboard.close();
			device.close();
			// Not at once: React may be in the middle of the commit that asked for this.
			queueMicrotask(() => {
				ink.unmount();
				settle();
			});
		};

		const crash = (error: unknown): void => stop(() => reject(error));
		const orCrash = (work: () => void): void => {
			try {
				work();
			} catch (error) {
				crash(error);
			}
		};

		const receiver: Receiver = {
			show(rows) {
				isStockInk = false;
				drawn = rows;
				paint();
			},
			fail: crash,
		};

		const keyboard = new Keyboard(next => {
			// Reports may still be on their way when the mouse is turned off.
			if (next.position && !hasMouse) return;
			key = next;
			orCrash(() => {
				if (key.name === 'ctrl-c' || key.name === 'ctrl-z') device.raise(key.name === 'ctrl-c' ? 'SIGINT' : 'SIGTSTP');
				else if (key.name === 'ctrl-l') reset();
				else if (!isTooSmall()) press();
				else if (key.name === 'q') stop(resolve);
			});
		}, device.keyLimits);

		const press = (): void => {
			const {name, position, isRepeat = false} = key;
			// The target is found first, on the screen that was clicked.
			const click = name === 'click' && position ? {...position, isRepeat} : undefined;
			const clickAction = click && root.current ? findClickAction(root.current, click) : undefined;
			input.feed(bytesForInk(name));
			clickAction?.();
			// Rendering again makes React commit now, so that the next key meets the screen that this one made.
			ink.rerender(tree);
		};

		const holdKeys = (work: Promise<void>): void => {
			keyboard.pause();
			holds++;
			work.then(() => {
				if (!isOpen) return;
				// The screen that follows may start work of its own.
				ink.rerender(tree);
				if (--holds === 0) keyboard.resume();
			}, crash);
		};

		const setDisplay: Terminal['setDisplay'] = change => {
			display = {...display, ...change};
			screen = screenFor(display, options.glyphFilter);
			// Not at once: React is still handling the key that asked for this.
			holdKeys(Promise.resolve().then(() => (isOpen ? reset() : undefined)));
		};

		const build = (): ReactNode => {
			const size = {
				width: Math.max(window.width, options.smallest.width),
				height: Math.max(window.height, options.smallest.height),
			};
			output.columns = size.width;
			return (
				<TerminalContext
					value={{
						size,
						...display,
						canShow: character => !display.isAscii && (options.glyphFilter?.(character) ?? character) === character,
						keyboard,
						holdKeys,
						placeCursor,
						setMouse,
						setDisplay,
						setTitle,
						ring,
						currentKey: () => key,
						quit: () => stop(resolve),
					}}
				>
					<Box ref={root} {...size} {...drawnFor(receiver)}>
						<Boundary onCrash={crash}>{app}</Boundary>
					</Box>
				</TerminalContext>
			);
		};

		const reset = (): void => {
			window = device.size();
			tree = build();
			screen.forget();
			// The device turns the mouse off whenever it hands the terminal back, as for Ctrl-Z.
			if (hasMouse) setMouse(true);
			title.show();
			ink.rerender(tree);
			paint();
		};

		// In debug mode stock Ink writes each frame whole, and nothing else. Our renderer leaves it nothing to write.
		const output = Object.assign(new EventEmitter(), {
			columns: window.width,
			write(text: string): boolean {
				orCrash(() => {
					if (isStockInk) {
						drawn = text.split('\n').map(parseCells);
						paint();
					} else if (text !== '') throw new Error('Nothing can be written beside a full screen');
				});
				return true;
			},
		});

		device.open(
			text => keyboard.receive(text),
			// A guest's device calls this from a timer, where an error would end the whole process.
			() => orCrash(reset),
			() => title.giveBack(),
		);
		let tree = build();
		const ink = render(tree, {
			stdin: input as unknown as NodeJS.ReadStream,
			stdout: output as unknown as NodeJS.WriteStream,
			debug: true,
			patchConsole: false,
			exitOnCtrlC: false,
		});
		if (hasMouse === undefined) setMouse(true);
		void options.until?.then(() => stop(resolve));
	});
}
