import type {Command, CommandRefusal} from '../table/match/commands.ts';
import type {Step} from '../table/match/timeline.ts';
import type {Viewpoint} from '../table/match/viewpoint.ts';

/** A line mode's two ends. `read` gives nothing at the end of input. */
export type Channel = {readonly read: () => Promise<string | undefined>; readonly write: (line: string) => void};

/** What a line mode is woken by: a line, the end of input, or someone else's move. */
export type Input = {readonly kind: 'line'; readonly line: string} | {readonly kind: 'end' | 'news'};

/** A line mode's own place in a match: how much of it has been told, and so which prompt the next line answers. */
export class LineSession {
	readonly viewpoint: Viewpoint;
	readonly close: () => void;
	readonly #channel: Channel;
	#firstUntold: number;
	#lastTold: Step;
	#reading: Promise<string | undefined> | undefined;
	#hasRead = false;
	#wake = (): void => {};

	/** `onChange` is for a caller that reads the channel itself. */
	constructor(viewpoint: Viewpoint, channel: Channel, onChange?: () => void) {
		this.viewpoint = viewpoint;
		this.#channel = channel;
		this.#firstUntold = viewpoint.cursor;
		this.#lastTold = viewpoint.steps[viewpoint.cursor];
		// This is refused at a table that others are watching, which then keeps its pace.
		this.send({kind: 'pace', settings: {isUnwatched: true}});
		this.close = viewpoint.subscribe(() => {
			this.#firstUntold = Math.min(this.#firstUntold, viewpoint.cursor + 1);
			this.#wake();
			onChange?.();
		});
	}

	send(command: Command): CommandRefusal | undefined {
		return this.viewpoint.send(this.#lastTold, command);
	}

	/** The steps that have not been told yet, once any bots have moved. */
	async news(): Promise<Step[]> {
		await this.#until(() => !this.viewpoint.pace.isDue);
		return this.untold();
	}

	/** The same, as things stand now. */
	untold(): Step[] {
		const {steps, cursor} = this.viewpoint;
		const untold = steps.slice(this.#firstUntold, cursor + 1);
		[this.#firstUntold, this.#lastTold] = [cursor + 1, steps[cursor]];
		return untold;
	}

	async next(): Promise<Input> {
		const {viewpoint} = this;
		const onRead = (): void => {
			this.#hasRead = true;
			this.#wake();
		};

		if (!this.#reading) (this.#reading = this.#channel.read()).then(onRead, onRead);
		await this.#until(() => this.#hasRead || viewpoint.steps[viewpoint.cursor] !== this.#lastTold);
		if (!this.#hasRead) return {kind: 'news'};
		const line = await this.#reading;
		[this.#reading, this.#hasRead] = [undefined, false];
		return line === undefined ? {kind: 'end'} : {kind: 'line', line};
	}

	async #until(isSo: () => boolean): Promise<void> {
		while (!isSo()) await new Promise<void>(resolve => (this.#wake = resolve));
	}
}

/**
 * The lines of a stream, which is read no faster than they are taken. Of a line that is longer than `longest`,
 * only enough is kept to show that it was.
 */
export async function* readLines(input: AsyncIterable<string>, longest: number): AsyncGenerator<string, undefined> {
	let begun = '';
	let followsReturn = false;
	for await (const chunk of input) {
		const pieces = chunk.slice(Number(followsReturn && chunk.startsWith('\n'))).split(/\r\n?|\n/);
		followsReturn = chunk.endsWith('\r');
		for (const [index, piece] of pieces.entries()) {
			begun = (begun + piece).slice(0, longest + 1);
			if (index === pieces.length - 1) break;
			yield begun;
			begun = '';
		}
	}

	if (begun !== '') yield begun;
}
