import type {BotLevel} from '../../bots/bot.ts';
import {start, type Action, type Board, type Refusal, type State} from '../../game/engine/index.ts';
import {SeededSource, type Seed} from '../../game/random/seeded-source.ts';
import {botsAutoplay} from './bot-moves.ts';
import {Clock, playOnTheClock} from './clock.ts';
import {settled, type Aid, type Contest} from './contest.ts';
import type {Hosting, RoomOptions} from './hosting.ts';
import {Pace, type Autoplay} from './pace.ts';
import type {LiveGame} from './record.ts';
import type {ProgramMoves, Seat, StandIn} from './seat.ts';
import {Timeline, type Step, type StepMarks} from './timeline.ts';

export type Setup = {
	readonly board: Board;
	readonly seats: readonly Seat[];
	readonly seed: Seed;
	readonly hosting?: Hosting;
};

/** A step has been played, the cursor has leapt, a seat, the pace, the hosting, the contest or the time left has changed, or a burst of steps is over. */
export type Change = 'step' | 'cursor' | 'seats' | 'pace' | 'hosting' | 'contest' | 'clock' | 'burst';

/** A game in progress. Screens and line modes never hold one: they get a `Viewpoint`. */
export class Match implements LiveGame {
	static begin(setup: Setup): Match {
		const random = new SeededSource(setup.seed);
		return new Match(setup, new Timeline([{...start(setup.board, setup.seats.length, random), drawn: random.drawn}]));
	}

	readonly board: Board;
	readonly seed: Seed;
	readonly pace: Pace;
	readonly clock: Clock;
	/** Until a roster is attached, the match waits at any seat that names a program. */
	programs: ProgramMoves | undefined;
	readonly #timeline: Timeline;
	readonly #listeners = new Set<(change: Change) => void>();
	readonly #bidLimits = new Map<number, number>();
	readonly #standIns = new Map<number, StandIn>();
	#seats: readonly Seat[];
	#hosting: Hosting | undefined;
	#isHosted = false;
	#contest: Contest | undefined;

	constructor(
		{board, seats, seed, hosting}: Setup,
		timeline: Timeline,
		autoplayOf: (match: Match) => Autoplay = botsAutoplay,
	) {
		this.board = board;
		this.seed = seed;
		this.#seats = seats;
		this.#hosting = hosting;
		this.#timeline = timeline;
		this.pace = new Pace(autoplayOf(this), change => this.#tell(change));
		const mayRun = (): boolean => !this.isOver && !this.pace.settings.isPaused;
		this.clock = new Clock(board.rules.minutes, mayRun, () => this.#tell('clock'));
		this.clock.set(timeline.current.clock ?? 0);
	}

	get seats(): readonly Seat[] {
		return this.#seats;
	}

	get steps(): readonly Step[] {
		return this.#timeline.steps;
	}

	get cursor(): number {
		return this.#timeline.cursor;
	}

	get state(): State {
		return this.#timeline.current.state;
	}

	get isOver(): boolean {
		return this.state.prompt.kind === 'over';
	}

	/** How it was last hosted. That is kept while it is played at one keyboard, so that the link can come back. */
	get hosting(): Hosting | undefined {
		return this.#hosting;
	}

	/** What the host allows, if it is being hosted now. */
	get roomOptions(): RoomOptions | undefined {
		return this.#isHosted ? this.#hosting?.options : undefined;
	}

	/** It is no part of the `Setup`, so a match that is made from this one does not count for the record. */
	get contest(): Contest | undefined {
		return this.#contest;
	}

	/** By player: how high they have asked to be bid for, in the auction that is on. */
	get bidLimits(): ReadonlyMap<number, number> {
		return this.#bidLimits;
	}

	/** By player: the bots that play for people for now. An undo or the end of the game sends them away. */
	get standIns(): ReadonlyMap<number, StandIn> {
		return this.#standIns;
	}

	/** Listeners hear of each change in the order that they came, so a save has a step before any screen shows it. */
	subscribe(listener: (change: Change) => void): () => void {
		this.#listeners.add(listener);
		return () => this.#listeners.delete(listener);
	}

	/** Takes the action, or says why not and changes nothing. */
	act(action: Action, marks?: StepMarks): Refusal | undefined {
		// The streams start from where the current step left them, so that undo can never buy a new roll.
		const random = new SeededSource(this.seed, this.#timeline.current.drawn);
		const result = playOnTheClock(this, action, random);
		if ('refusal' in result) return result.refusal;
		this.#timeline.add({action, ...marks, ...result, drawn: random.drawn, clock: this.clock.played || undefined});
		if (result.events.some(({kind}) => kind === 'won' || kind === 'unsold' || kind === 'ended'))
			this.#bidLimits.clear();
		if (this.isOver) this.#standIns.clear();
		this.#tell('step');
		this.setContest(this.#contest);
		return undefined;
	}

	/** Goes to a step that is in the timeline already. A replay tells of its next one as if it had just been played. */
	moveTo(cursor: number, change: 'cursor' | 'step' = 'cursor'): void {
		this.#bidLimits.clear();
		this.#standIns.clear();
		this.#timeline.moveTo(cursor);
		this.#tell(change);
	}

	changeSeat(player: number, change: Partial<Seat>): void {
		if ('bot' in change) this.#bidLimits.delete(player);
		this.#seats = this.#seats.with(player - 1, {...this.#seats[player - 1], ...change});
		this.#tell('seats');
	}

	/** For a seat that passes to someone else: forgets all that its last holder asked for. */
	vacate(player: number): void {
		this.#bidLimits.delete(player);
		if (this.#seats[player - 1].mutesBots) this.changeSeat(player, {mutesBots: undefined});
		this.standIn([player], undefined);
	}

	setHosting(hosting: Hosting): void {
		const isNews = JSON.stringify(hosting) !== JSON.stringify(this.#hosting);
		[this.#hosting, this.#isHosted] = [hosting, true];
		if (isNews) this.#tell('hosting');
	}

	setContest(contest: Contest | undefined): void {
		const before = this.#contest;
		this.#contest = contest && settled(contest, this);
		if (this.#contest !== before) this.#tell('contest');
	}

	/** Notes that the person has had this help, if the game counts and is still undecided. */
	noteAid(aid: Aid): void {
		const contest = this.#contest;
		if (contest && !contest.result && !contest.aids.includes(aid))
			this.setContest({...contest, aids: [...contest.aids, aid]});
	}

	/** Lets the bot play for these people, or with none gives them their seats back. */
	standIn(players: readonly number[], bot: BotLevel | undefined): void {
		for (const player of players) {
			if (bot) this.#standIns.set(player, {bot, since: this.cursor});
			else this.#standIns.delete(player);
		}

		this.#tell('pace');
	}

	/** For the rest of this auction, bids for the player at the prompt as far as the limit, and then passes. */
	bidUpTo(limit: number): void {
		this.#bidLimits.set(this.state.prompt.player, limit);
		this.#tell('pace');
	}

	#tell(change: Change): void {
		if (change !== 'clock') this.pace.update();
		for (const listener of this.#listeners) listener(change);
		this.clock.update();
	}
}
