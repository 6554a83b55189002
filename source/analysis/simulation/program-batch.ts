import {botOf, quoteFrom, situationIn, type Bot, type PastStep, type Quote} from '../../bots/index.ts';
import {
	apply,
	begin,
	copyState,
	createState,
	playersOf,
	type Action,
	type GameEvent,
	type MutableGame,
	type Trade,
} from '../../game/engine/index.ts';
import type {Program, Seat, SeatView} from '../../table/match/seat.ts';
import {countGame, cutOffOf, playerAt, PropertyLedger, randomFor} from './batch.ts';
import {emptyTally, isProgram, type Entrant, type Simulation, type Tally} from './tally.ts';

/** Runs a user's program for one entrant. Talking to programs is the line modes' work, so the caller supplies this. */
type ProgramEntrant = {
	decide(view: SeatView, events: readonly GameEvent[]): Promise<Action>;
	finish(view: SeatView, seat: number, events: readonly GameEvent[]): void;
	close(): Promise<void>;
};

function seatOf(entrant: Entrant, seat: number): Seat {
	return isProgram(entrant)
		? {name: `${entrant.name} ${seat}`, program: entrant.name}
		: {name: `Bot ${seat}`, bot: entrant};
}

/** One thread's games, where some players are programs. It has a loop of its own, since the bots' must never wait or keep events. */
export class ProgramTable {
	readonly #simulation: Simulation<Entrant>;
	/** In the order given. Each keeps its process as the seats rotate. */
	readonly #players: ReadonlyArray<Bot | ProgramEntrant>;
	#isClosed = false;

	constructor(simulation: Simulation<Entrant>, playerFor: (program: Program) => ProgramEntrant) {
		this.#simulation = simulation;
		this.#players = simulation.levels.map(entrant => (isProgram(entrant) ? playerFor(entrant) : botOf(entrant)));
	}

	async playBatch(first: number, end: number): Promise<Tally> {
		const tally = emptyTally(this.#simulation);
		for (let number = first; number < end && !this.#isClosed; number++) await this.#play(number, tally);
		return tally;
	}

	async close(): Promise<void> {
		this.#isClosed = true;
		await Promise.all(this.#players.filter(player => 'finish' in player).map(player => player.close()));
	}

	async #play(number: number, tally: Tally): Promise<void> {
		const {board, levels, seed} = this.#simulation;
		const state = createState(board, levels.length);
		const random = randomFor(seed, number);
		const events: GameEvent[] = [];
		const game: MutableGame = {board, state, random, events, ledger: new PropertyLedger(tally)};
		const indexAt = (seat: number): number => playerAt(seat, number, levels.length);
		const botAt = (seat: number): Bot | undefined => {
			const player = this.#players[indexAt(seat)];
			return 'finish' in player ? undefined : player;
		};

		const steps: PastStep[] = [];
		const talks = {people: playersOf(state).filter(seat => !botAt(seat)), steps, cursor: 0};
		const situation = {...situationIn(game, random.botStream(0), botAt), talks};
		const askPrice = (trade: Trade): Quote | undefined => {
			const bot = botAt(trade.to);
			return bot && quoteFrom(bot, situation, trade);
		};

		const view = {board, state, askPrice, seats: playersOf(state).map(seat => seatOf(levels[indexAt(seat)], seat))};
		const told = new Map<number, number>();
		const newsFor = (seat: number): GameEvent[] => {
			const news = events.slice(told.get(seat));
			told.set(seat, events.length);
			return news;
		};

		begin(game);
		steps.push({state: copyState(state)});
		const lastRound = cutOffOf(this.#simulation);
		while (state.prompt.kind !== 'over' && state.round <= lastRound) {
			const seat = state.prompt.player;
			const index = indexAt(seat);
			const player = this.#players[index];
			const action = 'finish' in player ? await player.decide(view, newsFor(seat)) : player.decide(situation).action;
			if (action.kind === 'forfeit') {
				tally.forfeits[index]++;
				tally.firstForfeits[index] ||= action.message;
			}

			apply(game, action);
			talks.cursor = steps.push({action, state: copyState(state)}) - 1;
		}

		countGame(tally, game, number);
		// An unfinished game has been counted as such, but its programs still need a last line.
		if (state.prompt.kind !== 'over') apply(game, {kind: 'stop'});
		for (const seat of playersOf(state)) {
			const player = this.#players[indexAt(seat)];
			if ('finish' in player) player.finish(view, seat, newsFor(seat));
		}
	}
}
