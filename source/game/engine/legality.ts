import {NOT_IN_RULES, NOT_NOW, tradeOf, type Action, type PlayerAction, type Refusal} from './data/actions.ts';
import {deedAt} from './data/board.ts';
import type {Auction} from './data/prompts.ts';
import {sellsBuildings} from './data/rules.ts';
import {BANK, propertiesOf, type Game} from './data/state.ts';
import {bidStep, refuseBid} from './dealings/auctions.ts';
import {isHopeless} from './dealings/bankruptcy.ts';
import {refuseBuild, refuseDemolition, refuseWhileBuilt} from './dealings/building.ts';
import {refuseCost} from './dealings/money.ts';
import {refuseLift, refuseMortgage} from './dealings/mortgages.ts';
import {offerFrom, refuseAnswer, refuseInterest} from './dealings/open-offers.ts';
import {NOTHING, refuseOffer} from './dealings/trades.ts';
import {refuseLeavingJail} from './jail.ts';
import {isChoosingMove, movesOnOffer, refuseMove} from './speed-die.ts';
import {asIfAsked, isBetweenRolls, mayBorrow, mayRaiseCash, refuseUnlessOwner} from './timing.ts';

/** Decides what is legal, for menus, line modes and bots alike. */
export function refusalOf(game: Game, action: Action): Refusal | undefined {
	const {board, state} = game;
	const {prompt} = state;
	if (prompt.kind === 'over') return {kind: 'gameOver'};
	if (action.kind === 'stop') return undefined;
	if (action.kind === 'timeUp')
		return board.rules.minutes === 0 ? NOT_IN_RULES : state.timeUpRound > 0 ? NOT_NOW : undefined;
	const {player} = action;
	if (action.kind === 'acceptOffer' || action.kind === 'declineOffer') {
		const refusal = refuseAnswer(game, player, action.offer);
		if (refusal || action.kind === 'declineOffer') return refusal;
		return isBetweenRolls(state) ? refuseInterest(game, action.offer) : NOT_NOW;
	}

	if (action.kind === 'withdraw') return offerFrom(state, player) ? undefined : {kind: 'noOffer', player};
	if (player !== prompt.player) return refuseOutOfTurn(game, action);
	switch (action.kind) {
		case 'roll':
			return prompt.kind === 'roll' ? undefined : NOT_NOW;
		case 'buy':
			return prompt.kind === 'buy' ? refuseCost(game, player, deedAt(board, prompt.space).price) : NOT_NOW;
		case 'move':
		case 'goto':
			return refuseMove(game, action);
		case 'pass':
			if (isChoosingMove(prompt)) return NOT_NOW;
			return prompt.kind === 'roll' || prompt.kind === 'debt' || prompt.kind === 'freeHouse' ? NOT_NOW : undefined;
		case 'build':
			return refuseBuild(game, player, action.space);
		case 'sell':
			return refuseSale(game, player, action.space);
		case 'mortgage':
			return refuseMortgage(game, player, action.space);
		case 'lift':
			return refuseLift(game, player, action.space);
		case 'bail':
		case 'release':
			return refuseLeavingJail(game, player, action.kind);
		case 'bid':
			return refuseBid(game, player, action.amount);
		case 'trade':
			return refuseOffer(game, tradeOf(action));
		case 'accept':
			if (!board.rules.trades) return NOT_IN_RULES;
			return prompt.kind === 'trade' ? undefined : NOT_NOW;
		case 'resign':
			return board.rules.resigning || isHopeless(game) ? undefined : NOT_IN_RULES;
		case 'forfeit':
			return undefined;
	}
}

/** Whether the action is of a kind that `business: anyTime` opens to a player who is not asked. */
export function isBusiness({kind}: Action): boolean {
	return kind === 'build' || kind === 'sell' || kind === 'mortgage' || kind === 'lift' || kind === 'trade';
}

function refuseOutOfTurn(game: Game, action: PlayerAction): Refusal | undefined {
	const {board, state} = game;
	const {player} = action;
	if (action.kind !== 'resign' && !(isBusiness(action) && board.rules.business === 'anyTime'))
		return {kind: 'notAsked'};
	if (state.out[player] !== 0 || state.leaving.includes(player)) return {kind: 'hasLeft', player};
	if (action.kind === 'resign') return board.rules.resigning ? undefined : NOT_IN_RULES;
	if (!isBetweenRolls(state)) return NOT_NOW;
	const refusal = refusalOf(asIfAsked(game, player), action);
	// A deed itself sells only on its owner's turn.
	const sellsDeed = action.kind === 'sell' && (state.houses[action.space] === 0 || !sellsBuildings(board.rules));
	return refusal ?? (sellsDeed ? {kind: 'notAsked'} : undefined);
}

function refuseSale(game: Game, player: number, space: number): Refusal | undefined {
	const {board, state} = game;
	const {rules} = board;
	if (!rules.selling && !sellsBuildings(rules)) return NOT_IN_RULES;
	if (!mayBorrow(game, player)) return NOT_NOW;
	const refusal = refuseUnlessOwner(game, player, space);
	if (refusal || !sellsBuildings(rules)) return refusal;
	if (state.houses[space] > 0) return refuseDemolition(game, space);
	// A bidder may sell buildings, but never the deed.
	return rules.selling && mayRaiseCash(state, player) ? refuseWhileBuilt(game, space) : {kind: 'nothingBuilt', space};
}

export function isLegal(game: Game, action: Action): boolean {
	return refusalOf(game, action) === undefined;
}

const SAMPLE_TRADES = 2;

/** A few of the possible bids, and the pass. Raising is the usual choice up to the deed's price. */
function sampleBids({board}: Game, {player, space, bid}: Auction): PlayerAction[] {
	const {price} = deedAt(board, space);
	const pass: PlayerAction = {kind: 'pass', player};
	const raise = bid + bidStep(price);
	const [first, ...others] = [...new Set([raise, bid + 1, price])].map((amount): PlayerAction => ({
		kind: 'bid',
		player,
		amount,
	}));
	return raise <= price ? [first, pass, ...others] : [pass, first, ...others];
}

/** A few of the possible offers: the list price for a deed of another player's. */
function sampleTrades(game: Game, player: number): PlayerAction[] {
	const {board, state} = game;
	if (!board.rules.trades) return [];
	const offers: PlayerAction[] = [];
	for (const [space, to] of state.owner.entries()) {
		if (to <= BANK || offers.length === SAMPLE_TRADES) continue;
		const offer: PlayerAction = {
			kind: 'trade',
			player,
			to,
			give: {...NOTHING, cash: deedAt(board, space).price},
			get: {...NOTHING, deeds: [space]},
		};
		if (isLegal(game, offer)) offers.push(offer);
	}

	return offers;
}

function answers(game: Game): PlayerAction[] {
	const {prompt} = game.state;
	const {player} = prompt;
	const pass: PlayerAction = {kind: 'pass', player};
	switch (prompt.kind) {
		case 'roll':
			return [
				{kind: 'roll', player},
				{kind: 'release', player},
				{kind: 'bail', player},
			];
		case 'bus':
			return movesOnOffer(game.state).reverse();
		case 'anywhere':
			return movesOnOffer(game.state);
		case 'buy':
			return [{kind: 'buy', player}, pass];
		case 'build':
		case 'lift':
			return [{kind: prompt.kind, player, space: prompt.space}, pass];
		case 'auction':
			return sampleBids(game, prompt);
		case 'trade':
			return [pass, {kind: 'accept', player}];
		case 'debt':
			return isHopeless(game) ? [{kind: 'resign', player}] : [];
		default:
			return [pass];
	}
}

/**
 * What can be done at the prompt, with the usual choice first. Bids and trades are too many to list, so a few stand for them.
 * Stopping is left out, and so is resigning while there is still hope.
 */
export function legalActions(game: Game): PlayerAction[] {
	const {prompt} = game.state;
	const {player} = prompt;
	const owned = propertiesOf(game.state, player);
	const business = (['build', 'lift', 'mortgage', 'sell'] as const).flatMap(kind =>
		owned
			.filter(space => !('space' in prompt && prompt.kind === kind && prompt.space === space))
			.map((space): PlayerAction => ({kind, player, space})),
	);
	return [...[...answers(game), ...business].filter(action => isLegal(game, action)), ...sampleTrades(game, player)];
}
