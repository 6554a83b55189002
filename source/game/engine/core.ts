import {tradeOf, type Action, type PlayerAction, type Refusal} from './data/actions.ts';
import type {Board} from './data/board.ts';
import type {GameEvent} from './data/events.ts';
import type {Prompt, PromptOf, Task} from './data/prompts.ts';
import {hasBusiness, sellsBuildings} from './data/rules.ts';
import {
	BANK,
	copyState,
	createState,
	playersOf,
	type Game,
	type MutableGame,
	type RandomSource,
	type State,
} from './data/state.ts';
import {bidOrWithdraw, openAuction} from './dealings/auctions.ts';
import {collectDebt, eliminatePenniless, forfeit, letLeave, resign} from './dealings/bankruptcy.ts';
import {build, offerFreeHouse, offerHouse, sellBuilding} from './dealings/building.ts';
import {deal} from './dealings/deal.ts';
import {lift, mortgage, offerLift} from './dealings/mortgages.ts';
import {acceptOffer, closeOffer, lapseOffers, openOffer, staysOpen} from './dealings/open-offers.ts';
import {buy, decline, offerProperty, sellDeed} from './dealings/property.ts';
import {acceptTrade, declineTrade, offerTrade} from './dealings/trades.ts';
import {applyEffect} from './effects.ts';
import {callTime, finish, lastRoundOf} from './ending.ts';
import {payBail, playReleaseCard} from './jail.ts';
import {refusalOf} from './legality.ts';
import {throwDice, walk} from './movement.ts';
import {land, roll} from './rolling.ts';
import {followMrMonopoly, makeMove} from './speed-die.ts';
import {isBetweenRolls} from './timing.ts';

/** Takes a new game to its first prompt. */
export function begin(game: MutableGame): void {
	deal(game);
	chooseFirst(game);
	runToPrompt(game, undefined);
}

/** Carries out a legal action in place, and goes on to the next prompt. */
export function apply(game: MutableGame, action: Action): void {
	// Most actions are rolls, and they go straight on to their landing without queueing it.
	if (action.kind === 'roll')
		return runToPrompt(game, roll(game, action.player) ? land(game, action.player, undefined) : undefined);
	answer(game, action);
	runToPrompt(game, undefined);
}

/** The first half of `apply`: carries out a legal action, and leaves all that follows from it as tasks for `proceed`. */
export function answer(game: MutableGame, action: Action): void {
	if (action.kind === 'stop') return finish(game, 'agreed');
	if (action.kind === 'timeUp') return callTime(game);
	const {prompt, position} = game.state;
	const {player} = action;
	switch (action.kind) {
		case 'roll':
			if (roll(game, player)) game.state.tasks.push({kind: 'land', player});
			return;
		case 'move':
		case 'goto':
			return makeMove(game, action);
		case 'pass':
			return pass(game, prompt);
		case 'buy':
			return buy(game, player, position[player]);
		case 'build':
			return build(game, player, action.space);
		case 'bid':
			return prompt.kind === 'auction' ? bidOrWithdraw(game, prompt, action.amount) : undefined;
		case 'trade':
			return staysOpen(game, tradeOf(action)) ? doBusiness(game, action) : offerTrade(game, tradeOf(action));
		case 'accept':
			return prompt.kind === 'trade' ? acceptTrade(game, prompt.trade) : undefined;
		case 'resign':
			return resign(game, player);
		case 'forfeit':
			return forfeit(game, player, action);
		default:
			return doBusiness(game, action);
	}
}

function pass(game: MutableGame, prompt: Prompt): void {
	if (prompt.kind === 'buy') decline(game, prompt.player, prompt.space);
	else if (prompt.kind === 'auction') bidOrWithdraw(game, prompt);
	else if (prompt.kind === 'trade') declineTrade(game, prompt.trade);
}

/** These do not answer the prompt, which is looked at again afterwards. */
function doBusiness(game: MutableGame, action: PlayerAction): void {
	const {prompt, tasks, houses} = game.state;
	const {player} = action;
	tasks.push(prompt);
	if (action.kind === 'bail') payBail(game, player);
	else if (action.kind === 'release') playReleaseCard(game, player);
	else if (action.kind === 'mortgage') mortgage(game, player, action.space);
	else if (action.kind === 'lift') lift(game, player, action.space);
	else if (action.kind === 'trade') openOffer(game, tradeOf(action));
	else if (action.kind === 'acceptOffer') acceptOffer(game, action.offer);
	else if (action.kind === 'declineOffer') closeOffer(game, action.offer.from, 'declined');
	else if (action.kind === 'withdraw') closeOffer(game, player, 'withdrawn');
	else if (action.kind === 'sell') {
		const sell = houses[action.space] > 0 && sellsBuildings(game.board.rules) ? sellBuilding : sellDeed;
		sell(game, player, action.space);
	}

	if (action.kind === 'mortgage' || action.kind === 'lift') lapseOffers(game, action.space);
}

function runToPrompt(game: MutableGame, reached: Prompt | undefined): void {
	const {state} = game;
	for (let prompt = reached; ; prompt = proceed(game)) {
		if (state.offers.length > 0) lapseOffers(game);
		if (prompt === undefined) continue;
		if (state.leaving.length === 0 || !isBetweenRolls({prompt})) return void (state.prompt = prompt);
		letLeave(game, prompt);
	}
}

/** Does the next task, with one throw or one draw at most, and gives the prompt if that reaches one. */
export function proceed(game: MutableGame): Prompt | undefined {
	const {board, state} = game;
	if (board.rules.outAtZero) eliminatePenniless(game);
	const task = state.tasks.length > 0 ? state.tasks.pop() : undefined;
	return task === undefined ? passTurn(game) : work(game, task);
}

/** Does the task, or gives the prompt that it needs answered. */
function work(game: MutableGame, task: Task): Prompt | undefined {
	switch (task.kind) {
		case 'land':
			return land(game, task.player, task.surcharge);
		case 'build':
			return offerHouse(game, task);
		case 'debt':
			return collectDebt(game, task);
		case 'end':
			return promptEndOfTurn(game, task);
		case 'buy':
			return offerProperty(game, task);
		case 'tender':
			return openAuction(game, task.player, task.space);
		case 'lift':
			return offerLift(game, task);
		case 'freeHouse':
			return offerFreeHouse(game, task);
		case 'effect':
			applyEffect(game, task.player, task.effect);
			return undefined;
		case 'walk':
			walk(game, task.player, task.steps);
			return land(game, task.player, undefined);
		case 'mrMonopoly':
			followMrMonopoly(game, task.player);
			return undefined;
		case 'roll':
		case 'bus':
		case 'anywhere':
		case 'auction':
		case 'trade':
		case 'over':
			return task;
	}
}

/** Where the rules roll for the start: everyone throws, and those who tie for the highest throw again. */
function chooseFirst(game: MutableGame): void {
	if (game.board.rules.first !== 'roll') return;
	let players = playersOf(game.state);
	while (players.length > 1) {
		const totals = players.map(player => throwDice(game, player).total);
		players = players.filter((_, index) => totals[index] === Math.max(...totals));
		if (players.length > 1) game.events?.push({kind: 'tied', players});
	}

	game.state.first = players[0];
	game.events?.push({kind: 'first', player: players[0]});
}

/** Hands the dice to the next player who is neither out nor waiting, unless the rounds run out first. */
function passTurn(game: MutableGame): Prompt | undefined {
	const {state} = game;
	for (let player = state.mover; ;) {
		const isOpening = player === BANK;
		player = isOpening ? state.first : player + 1 === state.cash.length ? 1 : player + 1;
		if (player === state.first && !isOpening) {
			if (state.round === lastRoundOf(game)) break;
			state.round++;
		}

		if (state.waits[player] > 0) {
			state.waits[player]--;
			game.events?.push({kind: 'missed', player, left: state.waits[player]});
		} else if (state.out[player] === 0) {
			return beginTurn(game, player);
		}
	}

	finish(game, state.timeUpRound > 0 ? 'time' : 'rounds');
	return undefined;
}

function beginTurn({board, state, events}: MutableGame, player: number): Prompt {
	state.mover = player;
	state.turns++;
	state.doubles = 0;
	events?.push({kind: 'turn', player, round: state.round});
	if (hasBusiness(board.rules)) state.tasks.push({kind: 'end', player});
	return {kind: 'roll', player};
}

/** The last prompt of a turn is skipped while there is nothing that could be built on, mortgaged or traded. */
function promptEndOfTurn({board, state}: MutableGame, end: PromptOf<'end'>): Prompt | undefined {
	const {owner, cardHolder} = state;
	const {trades} = board.rules;
	for (const holder of owner) if (trades ? holder > BANK : holder === end.player) return end;
	return trades && cardHolder.some(holder => holder !== BANK) ? end : undefined;
}

type Transition = {readonly state: State; readonly events: readonly GameEvent[]};

export function start(board: Board, playerCount: number, random: RandomSource): Transition {
	return transition({board, state: createState(board, playerCount)}, random, begin);
}

/** The pure face of the rules: checks the action, and leaves the given state as it was. */
export function play(game: Game, action: Action, random: RandomSource): Transition | {readonly refusal: Refusal} {
	const refusal = refusalOf(game, action);
	return refusal ? {refusal} : transition(game, random, draft => apply(draft, action));
}

function transition(game: Game, random: RandomSource, change: (draft: MutableGame) => void): Transition {
	const state = copyState(game.state);
	const events: GameEvent[] = [];
	change({board: game.board, state, random, events, ledger: undefined});
	return {state, events};
}

/** Answering a prompt lets the game run on. What it would roll then is never shown, and must not come from the real dice. */
const MAKE_BELIEVE: RandomSource = {die: () => 1, card: () => 0, deed: () => 0};

/** What the rules would make of the action, for a plan. The game is left as it was. */
export function tryOut(game: Game, action: Action): ReturnType<typeof play> {
	return play(game, action, MAKE_BELIEVE);
}
