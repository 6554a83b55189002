export const SPEEDS = ['normal', 'fast', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];

/** What each wait is multiplied by. */
export const TIME_SCALE: Record<Speed, number> = {instant: 0, fast: 0.35, normal: 1};

export type PaceSettings = {
	readonly speed: Speed;
	readonly isPaused: boolean;
	/** Skipping to the end of this run of moves. */
	readonly isHurried: boolean;
	/** Nobody follows the moves as they are made, so it always hurries and never pauses. */
	readonly isUnwatched: boolean;
};

/** What takes a match forward without a command: its bots, or the next step of a replay. */
export type Autoplay = {
	/** Starts whatever must be done before a move can be made, if anything must. */
	readonly prepare?: () => Promise<void> | undefined;
	readonly isDue: () => boolean;
	/** Whether the next move is an answer that someone waits for, which no pause or hold may keep back. */
	readonly isUrgent?: () => boolean;
	/** Before the next move, at normal speed. */
	readonly milliseconds: () => number;
	readonly move: (isHurried: boolean) => void;
	/** The match is paused whenever this turns true, and goes on when it turns false. */
	readonly wantsPause: () => boolean;
};

const SLICE_MILLISECONDS = 25;

/** Times the moves of an autoplay. It holds a timer only while a move is due, so an idle game uses no CPU. */
export class Pace {
	readonly #autoplay: Autoplay;
	readonly #onChange: (change: 'pace' | 'burst') => void;
	readonly #holders = new Set<unknown>();
	#settings: PaceSettings = {speed: 'normal', isPaused: false, isHurried: false, isUnwatched: false};
	#runners = 0;
	#wantedPause = false;
	#isInBurst = false;
	#cancel: (() => void) | undefined;
	/** When the wait for the next move began. No other change starts it again, or a busy guest could keep the bots still. */
	#dueSince: number | undefined;

	constructor(autoplay: Autoplay, onChange: (change: 'pace' | 'burst') => void) {
		this.#autoplay = autoplay;
		this.#onChange = onChange;
	}

	get settings(): PaceSettings {
		return this.#settings;
	}

	/** Whether moves come too quickly to be acted out. */
	get isInstant(): boolean {
		const {speed, isHurried, isUnwatched} = this.#settings;
		return speed === 'instant' || isHurried || isUnwatched;
	}

	/** Whether more moves will follow before anything could be painted. */
	get isInBurst(): boolean {
		return this.#isInBurst;
	}

	get isDue(): boolean {
		return this.#isUrgent || (!this.#settings.isPaused && this.#autoplay.isDue());
	}

	set(change: Partial<PaceSettings>): void {
		this.#settings = {...this.#settings, ...change};
		this.#onChange('pace');
	}

	/** Moves are made until every caller has called the function that this gives. */
	run(): () => void {
		this.#runners++;
		this.update();
		return () => {
			this.#runners--;
			this.#schedule();
		};
	}

	/** No move is made while anyone holds it back. */
	hold(holder: unknown, isHolding: boolean): void {
		if (isHolding === this.#holders.has(holder)) return;
		if (isHolding) this.#holders.add(holder);
		else this.#holders.delete(holder);
		this.#schedule();
	}

	/** For after any change to the match. */
	update(): void {
		const wantsPause = !this.#settings.isUnwatched && this.#autoplay.wantsPause();
		if (wantsPause !== this.#wantedPause) this.#settings = {...this.#settings, isPaused: wantsPause};
		this.#wantedPause = wantsPause;
		if (this.#settings.isHurried && !this.isDue) this.#settings = {...this.#settings, isHurried: false};
		if (!this.#isInBurst) this.#schedule();
	}

	get #isUrgent(): boolean {
		return this.#autoplay.isUrgent?.() ?? false;
	}

	#schedule(): void {
		this.#cancel?.();
		this.#cancel = undefined;
		const since = this.#dueSince ?? performance.now();
		this.#dueSince = undefined;
		if (this.#runners === 0 || (this.#holders.size > 0 && !this.#isUrgent) || !this.isDue) return;
		const preparing = this.#autoplay.prepare?.();
		if (preparing) {
			void preparing.then(() => this.#schedule());
		} else if (this.isInstant || this.#isUrgent) {
			const immediate = setImmediate(() => (this.#isUrgent ? this.#autoplay.move(false) : this.#burst()));
			this.#cancel = () => clearImmediate(immediate);
		} else {
			const wait = this.#autoplay.milliseconds() * TIME_SCALE[this.#settings.speed];
			const move = (): void => {
				this.#dueSince = undefined;
				this.#autoplay.move(false);
			};

			const timer = setTimeout(move, Math.max(0, since + wait - performance.now()));
			this.#dueSince = since;
			this.#cancel = () => clearTimeout(timer);
		}
	}

	/** As many moves as fit between two paints, so that keys are still heard. The clock decides only what is shown. */
	#burst(): void {
		const deadline = performance.now() + SLICE_MILLISECONDS;
		this.#isInBurst = true;
		do this.#autoplay.move(this.#settings.isHurried || this.#settings.isUnwatched);
		while (this.isDue && performance.now() < deadline && !this.#autoplay.prepare?.());
		this.#isInBurst = false;
		this.#onChange('burst');
	}
}
