import {InputError} from '../base/errors.ts';
import type {State, Trade} from '../game/engine/index.ts';
import type {Command, CommandRefusal} from '../table/match/commands.ts';
import type {Aid} from '../table/match/contest.ts';
import type {Step} from '../table/match/timeline.ts';
import type {Viewpoint} from '../table/match/viewpoint.ts';

/** A line mode's two ends. `read` gives nothing at the end of input. */
export type Channel = {readonly read: () => Promise<string | undefined>; readonly write: (line: string) => void};

/** A line mode's own place in a match: how much of it has been told, and so which prompt the next line answers. */
export class LineSession {
	readonly viewpoint: Viewpoint;
	readonly close: () => void;
	#firstUntold: number;
	#lastTold: Step;
	#offersTold: readonly Trade[] = [];
	/** The aid that the last command was refused, with a warning. */
	#warnedOf: Aid | undefined;
	#wake = (): void => {};

	constructor(viewpoint: Viewpoint, onChange: () => void) {
		this.viewpoint = viewpoint;
		this.#firstUntold = viewpoint.cursor;
		this.#lastTold = viewpoint.steps[viewpoint.cursor];
		// This is refused at a table that others are watching, which then keeps its pace.
		this.send({kind: 'pace', settings: {isUnwatched: true}});
		this.close = viewpoint.subscribe(change => {
			if (change === 'clock') return;
			this.#firstUntold = Math.min(this.#firstUntold, viewpoint.cursor + 1);
			this.#wake();
			onChange();
		});
	}

	/** A rated game refuses an aid with a warning. Asking for it again before any other move gives up the rating. */
	send(command: Command): CommandRefusal | undefined {
		const refusal = this.viewpoint.send(this.#lastTold, command);
		this.#offersTold = [];
		const warnedOf = this.#warnedOf;
		this.#warnedOf = refusal?.kind === 'rated' ? refusal.aid : undefined;
		if (warnedOf === undefined || warnedOf !== this.#warnedOf) return refusal;
		return this.send({kind: 'unrate', aid: warnedOf}) ?? this.send(command);
	}

	/** The steps that have not been told yet, once any bots have moved. */
	async news(): Promise<Step[]> {
		while (this.viewpoint.pace.isDue) await new Promise<void>(resolve => (this.#wake = resolve));
		return this.untold();
	}

	/** The same, as things stand now. */
	untold(): Step[] {
		const {steps, cursor} = this.viewpoint;
		const untold = steps.slice(this.#firstUntold, cursor + 1);
		[this.#firstUntold, this.#lastTold] = [cursor + 1, steps[cursor]];
		this.#offersTold = [...new Set([...this.#offersTold, ...this.#lastTold.state.offers])];
		return untold;
	}

	/**
	 * The game as it was last told, but with each open offer as it was first told since the last command. An answer may
	 * be half typed when other terms take an offer's place, and is then refused once.
	 */
	get shown(): State {
		const {state} = this.#lastTold;
		const first = (offer: Trade): Trade =>
			this.#offersTold.find(({from, to}) => from === offer.from && to === offer.to) ?? offer;
		return {...state, offers: state.offers.map(first)};
	}

	/** Whether the game has moved since it was last told. */
	get isBehind(): boolean {
		return this.viewpoint.steps[this.viewpoint.cursor] !== this.#lastTold;
	}
}

/**
 * The lines of a stream, which is read no faster than they are taken. Of a line that is longer than `longest`,
 * only enough is kept to show that it was.
 */
export async function* readLines(input: AsyncIterable<string>, longest: number): AsyncGenerator<string, undefined> {
	let partial = '';
	let followsReturn = false;
	for await (const chunk of input) {
		const pieces = chunk.slice(Number(followsReturn && chunk.startsWith('\n'))).split(/\r\n?|\n/);
		followsReturn = chunk.endsWith('\r');
		for (const [index, piece] of pieces.entries()) {
			partial = (partial + piece).slice(0, longest + 1);
			if (index === pieces.length - 1) break;
			yield partial;
			partial = '';
		}
	}

	if (partial !== '') yield partial;
}

export function begun(session: LineSession | undefined): LineSession {
	if (!session) throw new InputError('The game has not begun yet.');
	return session;
}
