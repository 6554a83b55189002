import {isHopeless, isLegal, sellsBuildings} from '../game/engine/index.ts';
import {answerAuction} from './bidding.ts';
import {because, routinely, type Decision, type Situation} from './bot.ts';
import {answerLift, improve, placeFreeHouse, raiseCash} from './estate.ts';
import {chooseMove} from './stops.ts';
import type {Strategy} from './strategy.ts';
import {answerTradeByWorth, proposeTradeByWorth} from './trading.ts';

function leaveJail(situation: Situation, strategy: Strategy, player: number): Decision {
	if (strategy.staysInJail(situation, player)) return because({kind: 'roll', player}, 'saferInJail');
	if (isLegal(situation, {kind: 'release', player})) return because({kind: 'release', player}, 'betterOut');
	return situation.state.cash[player] > situation.board.rules.jailFine
		? because({kind: 'bail', player}, 'betterOut')
		: routinely('roll', player);
}

/** Answers the prompt, for whichever player it is put to. */
export function decide(situation: Situation, strategy: Strategy): Decision {
	const {board, state} = situation;
	const {prompt} = state;
	const {player} = prompt;
	switch (prompt.kind) {
		case 'roll':
			return state.jail[player] > 0 ? leaveJail(situation, strategy, player) : routinely('roll', player);
		case 'bus':
		case 'anywhere':
			return chooseMove(situation, strategy);
		case 'buy':
		case 'build':
			return strategy.answerOffer(situation, prompt);
		// Business waits for the end of the turn, when the bot's own roll can no longer cost it anything.
		case 'end':
			return (
				proposeTradeByWorth(situation, strategy, player) ??
				improve(situation, strategy, player) ??
				routinely('pass', player)
			);
		case 'debt':
			return sellsBuildings(board.rules) || (board.rules.trades && isHopeless(situation))
				? raiseCash(situation, strategy, player)
				: strategy.chooseSale(situation, prompt);
		case 'auction':
			return answerAuction(situation, strategy, prompt);
		case 'trade':
			return answerTradeByWorth(situation, strategy, prompt.trade);
		case 'lift':
			return answerLift(situation, strategy, player, prompt.space);
		case 'freeHouse':
			return placeFreeHouse(situation, player);
		case 'over':
			return routinely('pass', player);
	}
}
