import type {Board} from '../../game/engine/index.ts';
import type {Lobby, UsualLength} from '../../table/lobby/lobby.ts';
import type {Intent, Presenter, Seen, View} from '../pages/page.ts';
import {PageStack, type LivePage} from '../pages/stack.ts';

/** Nothing is simulated for a choice that the player only passes through. */
const REST_MILLISECONDS = 120;

/** `load` reads what the page cannot show yet, such as the file that is pointed at. */
export type FormPage = LivePage & {readonly load?: () => Promise<void>};

/** A form is begun afresh whenever it comes into view, and gives the maker of its page. */
export type Form = () => (cursor: string | undefined) => FormPage;

export type FormsView = View & {readonly canGoBack: boolean};

type Measurement = {readonly stop: () => void; length?: UsualLength};

/** Presents a trail of forms, of which only the last is in view. Each change of form is a step. */
export class Forms implements Presenter<FormsView> {
	readonly lobby: Lobby;
	/** The forms that going back passes through, and last the one in view. */
	trail: readonly Form[] = [];
	/** The page of the form in view, and any question that it has opened. */
	stack = new PageStack<void>(() => ({}));
	readonly #onLeave: (() => void) | undefined;
	readonly #listeners = new Set<() => void>();
	readonly #measurements = new Map<string, Measurement>();
	readonly #wantedLengths = new Map<string, readonly [Board, number]>();
	/** Where the cursor was when each form of the trail was left, so that going back returns there. */
	readonly #cursors = new WeakMap<Form, string>();
	#step = 0;
	#page: FormPage | undefined;
	#view: FormsView | undefined;
	#loading: Promise<void> | undefined;

	/** With `onLeave`, going back from the first form leaves them all. */
	constructor(lobby: Lobby, onLeave?: () => void) {
		this.lobby = lobby;
		this.#onLeave = onLeave;
	}

	/** Only the last of these is begun. */
	open(...forms: readonly Form[]): void {
		const [left, pointed] = [this.trail.at(-1), this.#view?.pages[0].cursor];
		if (left && pointed !== undefined && forms.length > 0) this.#cursors.set(left, pointed);
		this.trail = [...this.trail, ...forms];
		const make = this.trail[this.trail.length - 1]();
		this.#step++;
		this.stack = new PageStack((_, cursor) => {
			const {load: _load, ...page} = (this.#page ??= make(cursor));
			return {...page, back: page.back ?? (() => this.back())};
		});
	}

	back(): void {
		if (this.trail.length === 1) return this.#onLeave?.();
		this.trail = this.trail.slice(0, -1);
		this.open();
		const cursor = this.#cursors.get(this.trail[this.trail.length - 1]);
		if (cursor !== undefined) this.stack.point(cursor);
	}

	/** How long this game usually lasts, once the simulator has found out. It works for as long as a page keeps asking. */
	lengthOf(board: Board, players: number): UsualLength | undefined {
		const key = JSON.stringify([board.name, players, board.rules]);
		this.#wantedLengths.set(key, [board, players]);
		return this.#measurements.get(key)?.length;
	}

	readonly view = (): FormsView =>
		(this.#view ??= {
			step: this.#step,
			pages: this.stack.pages(),
			canGoBack: this.trail.length > 1 || this.#onLeave !== undefined,
		});

	readonly subscribe = (listener: () => void): (() => void) => {
		this.#listeners.add(listener);
		return () => {
			this.#listeners.delete(listener);
			this.#measure();
		};
	};

	readonly take = (intent: Intent, {step, page}: Seen): void | Promise<void> => {
		if (step !== this.#step) return undefined;
		const work = this.stack.take(undefined, intent, page);
		return work ? work.then(this.refresh) : this.refresh();
	};

	/** Makes the view again, since something that it shows may have changed. */
	readonly refresh = (): void | Promise<void> => {
		[this.#page, this.#view] = [undefined, undefined];
		this.#wantedLengths.clear();
		const work = this.prepare();
		for (const listener of this.#listeners) listener();
		return work;
	};

	/** Begins the work that the view waits for. A front end calls it once it has drawn the first, so that nothing delays that. */
	prepare(): void | Promise<void> {
		this.view();
		this.#measure();
		return (this.#loading ??= this.#page?.load?.().then(() => {
			this.#loading = undefined;
			return this.refresh();
		}));
	}

	#measure(): void {
		const wanted = new Map(this.#listeners.size > 0 ? this.#wantedLengths : []);
		for (const [key, {stop}] of this.#measurements) {
			if (wanted.delete(key)) continue;
			stop();
			this.#measurements.delete(key);
		}

		for (const [key, [board, players]] of wanted) {
			const stopper = new AbortController();
			const timer = setTimeout(() => {
				void this.lobby.usualLength(board, players, stopper.signal).then(length => {
					measurement.length = length;
					return stopper.signal.aborted || this.refresh();
				});
			}, REST_MILLISECONDS);
			const measurement: Measurement = {
				stop() {
					clearTimeout(timer);
					stopper.abort();
				},
			};
			this.#measurements.set(key, measurement);
		}
	}
}
