import {
	atlasOf,
	bidTowards,
	decide,
	priceToAccept,
	STYLES,
	type Decision,
	type Level,
	type View,
} from '../bots/index.ts';
import {
	play,
	playersLeft,
	playersOf,
	start,
	type Action,
	type Board,
	type Refusal,
	type State,
	type Trade,
} from '../engine/index.ts';
import {Luck, type Fate} from '../random/luck.ts';
import {Mistake} from '../text/mistake.ts';
import type {Seat} from './seats.ts';
import {Timeline, type Step} from './timeline.ts';

export type Setup = {readonly board: Board; readonly seats: readonly Seat[]; readonly fate: Fate};

const MOST_UNWATCHED_ROUNDS = 1000;

export type Change = 'step' | 'cursor' | 'seats';

/** Where a match's changes are kept. It hears of each one before any front end does. */
export type Journal = {
	readonly file: string;
	/** Why the latest changes are not written yet. */
	readonly trouble: string | undefined;
	record(change: Change): void;
	/** Makes sure that the file holds the whole game, or else says why not in `trouble`. */
	secure(): void;
	close(): void;
};

/** A game in progress. The full screen and both line modes play through one of these. */
export class Match {
	static begin(setup: Setup): Match {
		const luck = new Luck(setup.fate);
		return new Match(setup, new Timeline({...start(setup.board, setup.seats.length, luck), drawn: luck.drawn}));
	}

	readonly board: Board;
	seats: readonly Seat[];
	readonly fate: Fate;
	readonly timeline: Timeline;
	journal: Journal | undefined;
	/** By player: how high they have asked to be bid for, in the auction that is on. */
	readonly #bidLimits = new Map<number, number>();

	constructor({board, seats, fate}: Setup, timeline: Timeline) {
		this.board = board;
		this.seats = seats;
		this.fate = fate;
		this.timeline = timeline;
	}

	get state(): State {
		return this.timeline.current.state;
	}

	get isOver(): boolean {
		return this.state.prompt.kind === 'over';
	}

	get isBotsTurn(): boolean {
		return !this.isOver && this.isPlayedFor(this.state.prompt.player);
	}

	/** Whether the player is a bot, or has left the bidding to one. */
	isPlayedFor(player: number): boolean {
		return this.seats[player - 1].bot !== undefined || this.#bidLimits.has(player);
	}

	/** For the rest of this auction, bids for the player at the prompt as far as the limit, and then passes. */
	bidUpTo(limit: number): void {
		if (this.state.prompt.kind === 'auction') this.#bidLimits.set(this.state.prompt.player, limit);
	}

	/** Whether there were people at the table, and bots now play on without them. */
	get arePeopleOut(): boolean {
		const people = playersOf(this.state).filter(player => !this.seats[player - 1].bot);
		return !this.isOver && people.length > 0 && people.every(player => this.state.out[player] > 0);
	}

	/** What a bot would do at this prompt. It sees the board and the state, and never the streams. */
	consult(level: Level): Decision {
		return decide(this.#view(), STYLES[level]);
	}

	/** The trade with the least cash that its receiver would accept, if that is a bot who trades. */
	askPrice(trade: Trade): Trade | undefined {
		const {bot} = this.seats[trade.to - 1];
		return bot && priceToAccept(this.#view(), STYLES[bot], trade);
	}

	#view(): View {
		const {board, state, seats} = this;
		const muted = playersOf(state).filter(player => seats[player - 1].mutesBots && !seats[player - 1].bot);
		return {board, state, atlas: atlasOf(board), whims: new Luck(this.fate).whims(this.timeline.cursor), muted};
	}

	/** Lets the bot whose prompt it is answer it. */
	moveBot(): void {
		const {prompt} = this.state;
		const {player} = prompt;
		const {bot} = this.seats[player - 1];
		const limit = this.#bidLimits.get(player);
		if (prompt.kind === 'auction' && limit !== undefined) {
			this.act(bidTowards(this, prompt, limit));
			return;
		}

		if (!bot) throw new Error("A bot never answers a person's prompt");
		const {action, reason} = this.consult(bot);
		const refusal = this.act(action, reason && {thought: {player, ...reason}});
		if (refusal) throw new Error(`The ${bot} bot's ${action.kind} was refused: ${refusal.kind}`);
	}

	/** As `moveBot`, for when nobody is watching. Bots alone might play for ever, so at some point they agree to stop. */
	hurryBot(): void {
		const {state, seats} = this;
		const isEndless =
			this.board.rules.rounds === 0 &&
			state.round > MOST_UNWATCHED_ROUNDS &&
			playersLeft(state).every(player => seats[player - 1].bot);
		if (isEndless) this.act({kind: 'stop'});
		else this.moveBot();
	}

	/** Gives a seat to a bot, or back to a person. */
	seatBot(player: number, bot: Level | undefined): void {
		this.#changeSeat(player, {bot});
	}

	muteBots(player: number, mutesBots: boolean): void {
		this.#changeSeat(player, {mutesBots});
	}

	#changeSeat(player: number, change: Partial<Seat>): void {
		this.seats = this.seats.with(player - 1, {...this.seats[player - 1], ...change});
		this.journal?.record('seats');
	}

	/** Takes the action, or says why not and changes nothing. */
	act(action: Action, remarks?: Pick<Step, 'thought' | 'isSequel'>): Refusal | undefined {
		// The streams start from where the current step left them, so that undo can never buy a new roll.
		const luck = new Luck(this.fate, this.timeline.current.drawn);
		const result = play(this, action, luck);
		if ('refusal' in result) return result.refusal;
		this.timeline.add({action, ...remarks, ...result, drawn: luck.drawn});
		if (result.events.some(({kind}) => kind === 'won' || kind === 'unsold' || kind === 'ended'))
			this.#bidLimits.clear();
		this.journal?.record('step');
		return undefined;
	}

	/** Why there can be no undo, or no redo, just now. */
	refuseTravel(direction: Direction): string | undefined {
		if (!this.board.rules.undo) return 'Undo is turned off in this game.';
		return this.#destination(direction) === undefined ? `There is nothing to ${direction}.` : undefined;
	}

	/** Goes back or forth by one person's decision, and tells of the steps that it crossed. */
	travel(direction: Direction): Journey {
		const {timeline} = this;
		const objection = this.refuseTravel(direction);
		const to = this.#destination(direction);
		if (objection !== undefined || to === undefined) throw new Mistake(objection);
		const first = Math.min(timeline.cursor, to);
		const steps = timeline.steps.slice(first + 1, Math.max(timeline.cursor, to) + 1);
		this.#bidLimits.clear();
		timeline.moveTo(to);
		this.journal?.record('cursor');
		return {direction, player: timeline.steps[first].state.prompt.player, steps};
	}

	#destination(direction: Direction): number | undefined {
		const {cursor, steps} = this.timeline;
		const stride = direction === 'undo' ? -1 : 1;
		let next = cursor + stride;
		while (next in steps && (this.#isBots(steps[next].state) || steps.at(next + 1)?.isSequel)) next += stride;
		if (next in steps) return next;
		return direction === 'redo' && cursor < steps.length - 1 ? steps.length - 1 : undefined;
	}

	#isBots({prompt}: State): boolean {
		return prompt.kind !== 'over' && this.seats[prompt.player - 1].bot !== undefined;
	}
}

export type Direction = 'undo' | 'redo';

/** The steps that an undo or a redo crossed, from the earliest, and whose decision began them. */
export type Journey = {readonly direction: Direction; readonly player: number; readonly steps: readonly Step[]};
