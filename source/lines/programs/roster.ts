import {playersOf, type Action, type GameEvent} from '../../game/engine/index.ts';
import {askPrice} from '../../table/match/bot-moves.ts';
import type {Change, Match} from '../../table/match/match.ts';
import type {Program, ProgramMoves, SeatView} from '../../table/match/seat.ts';
import type {Step} from '../../table/match/timeline.ts';
import {ProgramPlayer} from './program-player.ts';

/** A player, and the last of its exchanges. An undo can bring a new question while it is still on the old one. */
type Chair = {readonly player: ProgramPlayer; queue: Promise<void>};

type Question = {readonly step: Step; readonly chair: Chair; readonly answered: Promise<void>; action?: Action};

/** Puts one match's prompts to its programs, and keeps each answer until the pace calls for it. */
class MatchPrograms implements ProgramMoves {
	readonly names: readonly string[];
	readonly #match: Match;
	readonly #chairAt: (seat: number) => Chair | undefined;
	/** By seat, from 0. */
	#firstUntold: number[];
	#question: Question | undefined;

	constructor(match: Match, names: readonly string[], chairAt: (seat: number) => Chair | undefined) {
		this.#match = match;
		this.names = names;
		this.#chairAt = chairAt;
		this.#firstUntold = match.seats.map(() => match.cursor);
		this.#forgetTurns();
		match.subscribe(change => this.#follow(change));
	}

	prepare(): Promise<void> | undefined {
		const {steps, cursor, state} = this.#match;
		const chair = this.#chairAt(state.prompt.player);
		if (!chair) return undefined;
		if (this.#question?.step !== steps[cursor] || this.#question.chair !== chair) this.#question = this.#ask(chair);
		return this.#question.action ? undefined : this.#question.answered;
	}

	take(): Action {
		const action = this.#question?.action;
		if (!action) throw new Error('The program has not answered yet');
		this.#question = undefined;
		return action;
	}

	#ask(chair: Chair): Question {
		const {steps, cursor, state} = this.#match;
		const [view, events] = [this.#view(), this.#newsFor(state.prompt.player)];
		chair.queue = chair.queue.then(async () => {
			question.action = await chair.player.decide(view, events);
		});
		const question: Question = {step: steps[cursor], chair, answered: chair.queue};
		return question;
	}

	#follow(change: Change): void {
		const {cursor, isOver, state} = this.#match;
		if (change === 'cursor') {
			this.#firstUntold = this.#firstUntold.map(first => Math.min(first, cursor + 1));
			this.#forgetTurns();
		} else if (change === 'step' && isOver) {
			for (const seat of playersOf(state)) {
				const [chair, view, events] = [this.#chairAt(seat), this.#view(), this.#newsFor(seat)];
				if (chair) chair.queue = chair.queue.then(() => chair.player.finish(view, seat, events));
			}
		}
	}

	#forgetTurns(): void {
		for (const seat of playersOf(this.#match.state)) this.#chairAt(seat)?.player.forgetTurn();
	}

	/** It stays as it is while the program thinks, even if the match does not. */
	#view(): SeatView {
		const match = this.#match;
		const {board, state, seats} = match;
		const {secondsLeft} = match.clock;
		return {
			board,
			state,
			seats,
			secondsLeft,
			askPrice: trade => (match.state === state ? askPrice(match, trade) : undefined),
		};
	}

	#newsFor(seat: number): GameEvent[] {
		const {steps, cursor} = this.#match;
		const untold = steps.slice(this.#firstUntold[seat - 1], cursor + 1);
		this.#firstUntold[seat - 1] = cursor + 1;
		return untold.flatMap(step => step.events);
	}
}

/** The programs that `--program` gave, with a process for each seat, which lasts from one match to the next. */
export class Roster {
	readonly names: readonly string[];
	readonly #programs: readonly Program[];
	readonly #chairs = new Map<string, Chair>();

	constructor(programs: readonly Program[]) {
		this.#programs = programs;
		this.names = programs.map(({name}) => name);
	}

	/** From now on, they play whichever of the match's seats name them. */
	readonly attach = (match: Match): void => {
		match.programs = new MatchPrograms(match, this.names, seat => this.#chairAt(match, seat));
	};

	/** Ends every process. */
	async close(): Promise<void> {
		await Promise.all([...this.#chairs.values()].map(({player}) => player.close()));
	}

	#chairAt({seats}: Match, seat: number): Chair | undefined {
		const program = this.#programs.find(({name}) => name === seats[seat - 1].program);
		if (!program) return undefined;
		const key = `${seat} ${program.name}`;
		const chair = this.#chairs.get(key) ?? {player: new ProgramPlayer(program), queue: Promise.resolve()};
		this.#chairs.set(key, chair);
		return chair;
	}
}
