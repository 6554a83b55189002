import type {Action, PlayerAction} from './data/actions.ts';
import type {Prompt, Task} from './data/prompts.ts';
import {sellsBuildings} from './data/rules.ts';
import type {MutableGame} from './data/state.ts';
import {bidOrWithdraw, openAuction} from './dealings/auctions.ts';
import {eliminatePenniless, forfeit, resign} from './dealings/bankruptcy.ts';
import {build, offerFreeHouse, offerHouse, sellBuilding} from './dealings/building.ts';
import {collectDebt} from './dealings/debt.ts';
import {lift, mortgage, offerLift} from './dealings/mortgages.ts';
import {buy, dealDeeds, decline, offerProperty, sellDeed} from './dealings/property.ts';
import {acceptTrade, declineTrade, offerTrade} from './dealings/trades.ts';
import {applyEffect} from './effects.ts';
import {finish} from './ending.ts';
import {payBail, playReleaseCard} from './jail.ts';
import {walk} from './movement.ts';
import {land, roll} from './rolling.ts';
import {chooseFirst, passTurn, promptEndOfTurn} from './turns.ts';

/** Takes a new game to its first prompt. */
export function begin(game: MutableGame): void {
	dealDeeds(game);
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
	const {prompt, position} = game.state;
	const {player} = action;
	switch (action.kind) {
		case 'roll':
			if (roll(game, player)) game.state.tasks.push({kind: 'land', player});
			return;
		case 'pass':
			return pass(game, prompt);
		case 'buy':
			return buy(game, player, position[player]);
		case 'build':
			return build(game, player, action.space);
		case 'bid':
			return prompt.kind === 'auction' ? bidOrWithdraw(game, prompt, action.amount) : undefined;
		case 'trade':
			return offerTrade(game, {from: player, to: action.to, give: action.give, get: action.get});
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
	else if (action.kind === 'sell') {
		const sell = houses[action.space] > 0 && sellsBuildings(game.board.rules) ? sellBuilding : sellDeed;
		sell(game, player, action.space);
	}
}

function runToPrompt(game: MutableGame, reached: Prompt | undefined): void {
	let prompt = reached;
	while (prompt === undefined) prompt = proceed(game);
	game.state.prompt = prompt;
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
		case 'roll':
		case 'auction':
		case 'trade':
		case 'over':
			return task;
	}
}
