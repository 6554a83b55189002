import {NOT_IN_RULES, NOT_NOW, type Action, type Refusal} from './data/actions.ts';
import {deedAt} from './data/board.ts';
import {sellsBuildings} from './data/rules.ts';
import type {Game} from './data/state.ts';
import {refuseBid} from './dealings/auctions.ts';
import {refuseBuild, refuseDemolition, refuseWhileBuilt} from './dealings/building.ts';
import {isHopeless} from './dealings/debt.ts';
import {refuseCost} from './dealings/money.ts';
import {refuseLift, refuseMortgage} from './dealings/mortgages.ts';
import {refuseOffer} from './dealings/trades.ts';
import {refuseLeavingJail} from './jail.ts';
import {mayBorrow, mayRaiseCash, refuseUnlessOwner} from './timing.ts';

/** Decides what is legal, for menus, line modes and bots alike. */
export function refusalOf(game: Game, action: Action): Refusal | undefined {
	const {board, state} = game;
	const {prompt} = state;
	if (prompt.kind === 'over') return {kind: 'gameOver'};
	if (action.kind === 'stop') return undefined;
	const {player} = action;
	// Nobody acts out of turn.
	if (player !== prompt.player) return NOT_NOW;
	switch (action.kind) {
		case 'roll':
			return prompt.kind === 'roll' ? undefined : NOT_NOW;
		case 'buy':
			return prompt.kind === 'buy' ? refuseCost(game, player, deedAt(board, prompt.space).price) : NOT_NOW;
		case 'pass':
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
			return refuseOffer(game, {from: player, to: action.to, give: action.give, get: action.get});
		case 'accept':
			if (!board.rules.trades) return NOT_IN_RULES;
			return prompt.kind === 'trade' ? undefined : NOT_NOW;
		case 'resign':
			if (!board.rules.resigning && !isHopeless(game)) return NOT_IN_RULES;
			return mayRaiseCash(state, player) ? undefined : NOT_NOW;
		case 'forfeit':
			return undefined;
	}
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
