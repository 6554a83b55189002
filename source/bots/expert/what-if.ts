import {
	answer,
	apply,
	BANK,
	copyState,
	proceed,
	type Action,
	type ChosenMove,
	type Game,
	type MutableGame,
	type RandomSource,
	type Task,
	type Trade,
} from '../../game/engine/index.ts';
import {EveryOutcome} from '../../game/odds/every-outcome.ts';
import {SeededSource} from '../../game/random/seeded-source.ts';
import type {Situation} from '../bot.ts';
import {decide} from '../decide.ts';
import {hard} from '../hard.ts';
import {viewOf, type ExpertView} from './network.ts';

// Positions are imagined by the engine's own actions on a copy, which never runs on as far as a roll.

function refuseDice(): never {
	throw new Error('An imagined position has no dice');
}

const NO_DICE: RandomSource = {die: refuseDice, card: refuseDice, deed: refuseDice};

function draftOf({board, state}: Game): MutableGame {
	return {board, state, random: NO_DICE, events: undefined, ledger: undefined};
}

export function imagine(view: ExpertView): ExpertView {
	return viewOf(view, view, copyState(view.state));
}

/** Takes the action in an imagined game. What follows from it waits among the tasks, and the prompt stays as it is. */
export function act(game: Game, action: Action): void {
	answer(draftOf(game), action);
}

/** Takes an action after which the same prompt comes back, such as a mortgage. */
export function doBusiness(game: Game, action: Action): void {
	const {tasks} = game.state;
	const waiting = tasks.length;
	act(game, action);
	tasks.length = waiting;
}

/** Cards and fresh rolls with more outcomes than this are sampled as many times. */
const MOST_LANDINGS = 64;

type Outcome = {readonly share: number; readonly game: ExpertView};

/** The games that a move by the bus or a triple can lead to, each at its next prompt, and with its probability. */
export function landingsOf(view: ExpertView, move: ChosenMove): Outcome[] {
	const landed = (random: RandomSource): ExpertView => {
		const copy = imagine(view);
		apply({...draftOf(copy), random}, move);
		return copy;
	};

	const outcomes = new EveryOutcome();
	const landings: Outcome[] = [];
	while (landings.length < MOST_LANDINGS) {
		landings.push({game: landed(outcomes), share: outcomes.share});
		if (!outcomes.next()) return landings;
	}

	const samples = new SeededSource({number: view.state.turns, dice: []});
	return landings.map(() => ({game: landed(samples), share: 1 / MOST_LANDINGS}));
}

export function withTrade(view: ExpertView, trade: Trade): ExpertView {
	const copy = imagine(view);
	const {prompt, tasks} = copy.state;
	tasks.push(prompt);
	copy.state.prompt = {kind: 'trade', player: trade.to, trade};
	act(copy, {kind: 'accept', player: trade.to});
	return copy;
}

/** As if the player had won the bank's deed at this bid, which may be more than their cash. */
export function withDeed(view: ExpertView, player: number, space: number, bid: number): ExpertView {
	const copy = imagine(view);
	copy.state.prompt = {kind: 'auction', player, space, bid: 0, leader: BANK, bidders: [player]};
	act(copy, {kind: 'bid', player, amount: bid});
	return copy;
}

/**
 * Takes an imagined game to one of the three prompts that the estimate knows: a roll, the end of a turn, or the end of the
 * game. Debts are paid in the usual way, and so is cash that was overspent. Every other offer lapses.
 */
export function settle(game: Situation, isTurnOver: boolean): void {
	const {state} = game;
	const draft = draftOf(game);
	const matters = ({kind}: Task): boolean =>
		kind === 'debt' || kind === 'roll' || kind === 'over' || (kind === 'end' && !isTurnOver);
	const isDecided = state.tasks.at(-1)?.kind === 'over';
	state.tasks = (isDecided ? state.tasks : [...state.tasks, state.prompt]).filter(matters);
	for (let player = 1; player < state.cash.length; player++) {
		if (state.cash[player] >= 0) continue;
		state.tasks.push({kind: 'debt', player, creditor: BANK, amount: 0, cause: 'fee', space: 0});
	}

	for (;;) {
		const prompt = proceed(draft);
		if (!prompt || !matters(prompt)) continue;
		state.prompt = prompt;
		if (prompt.kind !== 'debt') return;
		act(game, decide(game, hard).action);
	}
}
