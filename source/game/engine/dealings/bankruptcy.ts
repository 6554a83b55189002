import {releaseCardsOf, returnCard} from '../cards.ts';
import type {Debt, Forfeit, Prompt, Task} from '../data/prompts.ts';
import {sellsBuildings} from '../data/rules.ts';
import {BANK, playersLeft, propertiesOf, type Game, type MutableGame} from '../data/state.ts';
import {finish} from '../ending.ts';
import {isBetweenRolls} from '../timing.ts';
import {bidOrWithdraw} from './auctions.ts';
import {demolishTo} from './building.ts';
import {transfer} from './money.ts';
import {chargeInterest} from './mortgages.ts';
import {queueAuction, returnToBank, sellDeed} from './property.ts';
import {canRaise, netWorth} from './worth.ts';

/** Interest on a trade made in debt is charged first, but that does not put the bank before the creditor. */
function firstUnpaid({state}: Game, latest: Debt): Debt {
	const owed = [latest, ...state.tasks.toReversed()].filter(task => task.kind === 'debt');
	return owed.find(({player, cause}) => player === latest.player && cause !== 'interest') ?? latest;
}

function heirFor({board}: Game, debt: Debt | undefined): number {
	return board.rules.estate === 'creditor' && debt ? debt.creditor : BANK;
}

/** What the player who is asked has to settle. A counter-offer may have come between them and that. */
function ownPrompt({state: {prompt, tasks}}: Game): Task | undefined {
	return prompt.kind === 'trade' ? tasks.findLast(task => task.player === prompt.player) : prompt;
}

/** Whether it would be a bankruptcy if the player at the prompt gave up now. */
export function isInDebt(game: Game): boolean {
	return ownPrompt(game)?.kind === 'debt';
}

/** Who would get the estate if the player at the prompt gave up now. */
export function heirOf(game: Game): number {
	const own = ownPrompt(game);
	return heirFor(game, own?.kind === 'debt' ? firstUnpaid(game, own) : undefined);
}

/** Winds up a player who cannot pay the debt, or who gives up. */
function windUp(game: MutableGame, player: number, latest: Debt | undefined, isForfeit = false): void {
	const debt = latest && firstUnpaid(game, latest);
	const hasResigned = !debt && !isForfeit;
	const {board, state} = game;
	const {rules} = board;
	const heir = heirFor(game, debt);
	for (const space of propertiesOf(state, player)) {
		if (sellsBuildings(rules) || rules.estate === 'creditor') demolishTo(game, player, space, 0);
		if (rules.selling && rules.estate === 'bank') sellDeed(game, player, space);
	}

	// The sales of one who resigns may bring in more than the debt.
	const here = state.position[player];
	if (debt) transfer(game, player, debt.creditor, Math.min(debt.amount, state.cash[player]), debt.cause, debt.space);
	// No money moves with the deeds, but the street whose rent brought them in has earned them.
	if (debt?.cause === 'rent' && heir !== BANK)
		game.ledger?.record(player, heir, netWorth(game, player), 'rent', debt.space);
	transfer(game, player, heir, state.cash[player], 'estate', here);
	markOut(game, player, hasResigned);
	// Where the game ends here with no heir, the deeds stay put, because they still count when net worth decides.
	const keepsDeeds = !isForfeit && rules.ending === 'firstOut' && rules.estate === 'bank' && debt !== undefined;
	if (!keepsDeeds) passEstate(game, player, heir);
	finishIfDecided(game, hasResigned);
}

/** One who is not asked leaves at the next prompt between rolls, which may be this one. */
export function resign(game: MutableGame, player: number): void {
	const {state, events} = game;
	if (player === state.prompt.player) {
		events?.push({kind: 'resigned', player});
		return leavePrompt(game, player, false);
	}

	state.leaving = [...state.leaving, player];
	state.tasks.push(state.prompt);
	if (!isBetweenRolls(state)) events?.push({kind: 'leaving', player});
}

/** Lets the first of those who are waiting leave. The prompt comes back once their deeds have been auctioned. */
export function letLeave(game: MutableGame, interrupted: Prompt): void {
	const [player] = game.state.leaving;
	game.state.tasks.push(interrupted);
	game.events?.push({kind: 'resigned', player});
	windUp(game, player, undefined);
}

export function forfeit(game: MutableGame, player: number, {fault, message}: Forfeit): void {
	game.events?.push({kind: 'forfeited', player, fault, message});
	leavePrompt(game, player, true);
}

/** Puts out the player who is asked. That may be in an auction, or in answer to an offer, which then lapses. */
function leavePrompt(game: MutableGame, player: number, isForfeit: boolean): void {
	const {state} = game;
	const {prompt} = state;
	const own = ownPrompt(game);
	if (own?.kind === 'buy') queueAuction(game, player, own.space);
	windUp(game, player, own?.kind === 'debt' ? own : undefined, isForfeit);
	// Last, so that this auction is settled before those of the estate begin.
	if (prompt.kind === 'auction' && state.tasks.at(-1)?.kind !== 'over') bidOrWithdraw(game, prompt);
}

/** Where exactly no cash is out. */
export function eliminatePenniless(game: MutableGame): void {
	const {board, state} = game;
	for (let player = 1; player < state.cash.length; player++) {
		if (state.cash[player] > 0 || state.out[player] > 0 || state.tasks.at(-1)?.kind === 'over') continue;
		markOut(game, player);
		if (board.rules.ending !== 'firstOut') passEstate(game, player, BANK);
		finishIfDecided(game);
	}
}

function markOut({state, events}: MutableGame, player: number, hasResigned = false): void {
	state.out[player] = Math.max(...state.out) + 1;
	state.waits[player] = 0;
	state.jail[player] = 0;
	const concerns = (task: Task): boolean =>
		task.kind !== 'tender' && (task.player === player || (task.kind === 'debt' && task.creditor === player));
	state.tasks = state.tasks.filter(task => !concerns(task));
	state.leaving = state.leaving.filter(other => other !== player);
	events?.push({kind: 'out', player, ...(hasResigned && {hasResigned})});
}

function passEstate(game: MutableGame, player: number, heir: number): void {
	const {state} = game;
	const deeds = propertiesOf(state, player);
	for (const card of releaseCardsOf(state, player)) {
		if (heir === BANK) returnCard(game, card);
		else state.cardHolder[card] = heir;
	}

	if (deeds.length > 0) game.events?.push({kind: 'inherited', player: heir, from: player, deeds});
	if (heir !== BANK) {
		for (const space of deeds) state.owner[space] = heir;
		return chargeInterest(game, heir, deeds);
	}

	for (const space of deeds.toReversed()) {
		returnToBank(game, space);
		queueAuction(game, player, space);
	}
}

/** Ending drops the tasks, so a winner never owes interest on the estate that won them the game. */
function finishIfDecided(game: MutableGame, hasResigned = false): void {
	if (game.board.rules.ending === 'firstOut' && !hasResigned) finish(game, 'firstOut');
	else if (playersLeft(game.state).length === 1) finish(game, 'lastStanding');
}

/** Whether the player has something that another might pay more for than the bank would. */
function mightTrade({board, state}: Game, player: number): boolean {
	return board.rules.trades && (state.owner.includes(player) || state.cardHolder.includes(player));
}

/** Pays the debt if the cash now covers it. Otherwise asks the player to raise it, or bankrupts one who cannot. */
export function collectDebt(game: MutableGame, debt: Debt): Prompt | undefined {
	const {player, creditor, amount, cause, space} = debt;
	if (game.state.cash[player] >= amount) {
		transfer(game, player, creditor, amount, cause, space);
		return undefined;
	}

	// A debt comes back here after each sale, and is news only the first time.
	const {prompt} = game.state;
	if (prompt !== debt && prompt.kind !== 'trade') game.events?.push({kind: 'short', player, creditor, amount});
	if (canRaise(game, player, amount) || mightTrade(game, player)) return debt;
	windUp(game, player, debt);
	return undefined;
}

/** Whether the prompt is a debt that selling and mortgaging everything would not cover. */
export function isHopeless(game: Game): boolean {
	const {prompt} = game.state;
	return prompt.kind === 'debt' && !canRaise(game, prompt.player, prompt.amount);
}
