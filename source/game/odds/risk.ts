import {highest} from '../../base/numbers.ts';
import {
	answer,
	awaitsMrMonopoly,
	BANK,
	copyState,
	isChoosingMove,
	isLegal,
	legalActions,
	movesOnOffer,
	proceed,
	rentDue,
	stopOfMove,
	type Action,
	type Board,
	type ChosenMove,
	type Game,
	type GameEvent,
	type MutableGame,
	type Prompt,
	type RandomSource,
	type State,
} from '../engine/index.ts';
import {EveryOutcome, fingerprinter} from './every-outcome.ts';

/** It is exact, unless the roll has too many ways to go and a sample stood for them. */
export type Risk = {readonly chance: number; readonly isExact: boolean};

/** Work is counted and never timed, so that every machine gives the same figure. A task costs 1. */
const MOST_WORK = 300_000;
/** Throws and draws in a row. Following more would strain the call stack. */
const MOST_DEPTH = 500;
const MOST_SAMPLES = 4000;

/** Nothing more can be charged for a roll once it reaches one of these, unless Mr. Monopoly has yet to move. */
const AT_REST = new Set<Prompt['kind']>(['buy', 'build', 'roll', 'end', 'over']);

/** The stop with the least rent, and among those one where nothing else happens. */
function plainestMove(game: Game): ChosenMove {
	const {board, state} = game;
	const moves = movesOnOffer(state);
	const costAt = (space: number): number =>
		state.owner[space] > BANK && state.owner[space] !== state.mover
			? rentDue(game, space, state.roll)
			: Math.sign(board.spaces[space].effects.length);
	return highest(moves, move => -costAt(stopOfMove(state, move))) ?? moves[0];
}

/** Plays out one player's next roll on the engine, as often as its allowance of work lasts. */
class NextRoll {
	readonly #board: Board;
	readonly #opening: State;
	readonly #player: number;
	#work = 0;

	constructor({board, state}: Game, player: number) {
		// Doubles count towards jail only if the next roll is part of this turn.
		const doubles = state.tasks.some(task => task.kind === 'roll' && task.player === player) ? state.doubles : 0;
		this.#board = board;
		this.#opening = {...state, prompt: {kind: 'roll', player}, tasks: [], mover: player, doubles};
		this.#player = player;
	}

	/** Follows every outcome, and each state only once however many ways lead to it. Gives NaN if there are too many. */
	exactly(): number {
		const fingerprint = fingerprinter(this.#opening);
		const known = new Map<string, number>();
		const follow = (state: State, depth: number): number => {
			const key = fingerprint(state);
			let risk = known.get(key);
			if (risk !== undefined) return risk;
			if (isChoosingMove(state.prompt)) return safest(state, depth);
			const random = new EveryOutcome();
			risk = 0;
			do {
				if (this.#work > MOST_WORK || depth > MOST_DEPTH) return Number.NaN;
				const game = this.#draft(state, random);
				let isShort: boolean | undefined;
				while (isShort === undefined && !random.isUsed && !isChoosingMove(game.state.prompt))
					isShort = this.#step(game);
				risk += random.share * (isShort === undefined ? follow(game.state, depth + 1) : Number(isShort));
			} while (!Number.isNaN(risk) && random.next());

			known.set(key, risk);
			return risk;
		};

		// With the bus or a triple, the player takes the safest stop.
		const safest = (state: State, depth: number): number => {
			let least = 1;
			for (const move of movesOnOffer(state)) {
				const game = this.#draft(state, new EveryOutcome());
				this.#move(game, move);
				least = Math.min(least, follow(game.state, depth + 1));
				if (least === 0 || Number.isNaN(least)) break;
			}

			return least;
		};

		return follow(this.#opening, 0);
	}

	/** A board's moves cannot loop, so each sample comes to an end. */
	bySample(random: RandomSource): number {
		let [samples, shortfalls] = [0, 0];
		for (; samples < MOST_SAMPLES && this.#work <= MOST_WORK; samples++) {
			const game = this.#draft(this.#opening, random);
			let isShort: boolean | undefined;
			while (isShort === undefined) {
				if (isChoosingMove(game.state.prompt)) this.#move(game, plainestMove(game));
				isShort = this.#step(game);
			}

			shortfalls += Number(isShort);
		}

		return shortfalls / samples;
	}

	#draft(state: State, random: RandomSource): MutableGame {
		const board = this.#board;
		this.#work += 15 + (board.spaces.length + board.cards.length) / 20;
		const game = {board, state: copyState(state), random, events: [], ledger: undefined};
		if (state === this.#opening) answer(game, {kind: 'roll', player: this.#player});
		return game;
	}

	#move(game: MutableGame, move: ChosenMove): void {
		answer(game, move);
		game.state.prompt = this.#opening.prompt;
	}

	/** Does one task. Says whether the player is caught short, once that is settled. */
	#step(game: MutableGame): boolean | undefined {
		this.#work++;
		const prompt = proceed(game);
		const events = game.events?.splice(0) ?? [];
		if (events.some(event => (event.kind === 'short' || event.kind === 'out') && event.player === this.#player))
			return true;
		if (prompt === undefined) return undefined;
		if (AT_REST.has(prompt.kind) && !awaitsMrMonopoly(game.state, this.#player)) return false;
		game.state.prompt = prompt;
		if (isChoosingMove(prompt)) return undefined;

		// On the way, nobody spends by choice. A free house or a rival's debt gets the usual answer.
		const pass: Action = {kind: 'pass', player: prompt.player};
		const canPass = isLegal(game, pass);
		if (!canPass) this.#work += game.board.spaces.length;
		answer(game, canPass ? pass : legalActions(game)[0]);
		return undefined;
	}
}

/** The game once Mr. Monopoly has made a move that is still due, which takes no dice. Nothing, if its rent cannot be paid. */
function afterMrMonopoly({board, state}: Game, player: number, random: RandomSource): Game | undefined {
	if (!awaitsMrMonopoly(state, player)) return {board, state};
	const events: GameEvent[] = [];
	const draft: MutableGame = {board, state: copyState(state), random, events, ledger: undefined};
	draft.state.tasks = [{kind: 'mrMonopoly', player}];
	while (draft.state.tasks.length > 0) if (proceed(draft)) break;
	return events.some(({kind}) => kind === 'short') ? undefined : {board, state: {...draft.state, tasks: state.tasks}};
}

/**
 * The chance that a player's next roll leaves them short of cash, or out. It goes by the state alone, which holds no
 * order for the cards not yet seen. `sampling` is drawn on only for an estimate, and must not be the game's own dice.
 */
export function riskOfNextRoll(now: Game, player: number, sampling: RandomSource): Risk {
	const game = afterMrMonopoly(now, player, sampling);
	if (!game) return {chance: 1, isExact: true};
	const chance = new NextRoll(game, player).exactly();
	return Number.isNaN(chance)
		? {chance: new NextRoll(game, player).bySample(sampling), isExact: false}
		: {chance, isExact: true};
}

/** The same, once the player at the prompt has bought the deed or the house on offer. */
export function riskOfAccepting({board, state}: Game, sampling: RandomSource): Risk {
	const {prompt} = state;
	const {player} = prompt;
	const after = {board, state: copyState(state), random: sampling, events: undefined, ledger: undefined};
	answer(after, prompt.kind === 'build' ? {kind: 'build', player, space: prompt.space} : {kind: 'buy', player});
	return riskOfNextRoll(after, player, sampling);
}
