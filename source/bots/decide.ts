import {isHopeless, isLegal, sellsBuildings} from '../game/engine/index.ts';
import {answerAuction} from './bidding.ts';
import {because, END_TURN, ROLL, type Decision, type Situation} from './bot.ts';
import {answerLift, improve, placeFreeHouse, raiseCash} from './estate.ts';
import type {Strategy} from './strategy.ts';
import {answerTradeByWorth, proposeTradeByWorth} from './trading.ts';

function leaveJail(situation: Situation, strategy: Strategy, player: number): Decision {
	if (strategy.staysInJail(situation, player)) return because(ROLL.action, 'saferInJail');
	if (isLegal(situation, {kind: 'release'})) return because({kind: 'release'}, 'betterOut');
	return situation.state.cash[player] > situation.board.rules.jailFine ? because({kind: 'bail'}, 'betterOut') : ROLL;
}

/** Answers the prompt, for whichever player it is put to. */
export function decide(situation: Situation, strategy: Strategy): Decision {
	const {board, state} = situation;
	const {prompt} = state;
	switch (prompt.kind) {
		case 'roll':
			return state.jail[prompt.player] > 0 ? leaveJail(situation, strategy, prompt.player) : ROLL;
		case 'buy':
		case 'build':
			return strategy.answerOffer(situation, prompt);
		// Business waits for the end of the turn, when the bot's own roll can no longer cost it anything.
		case 'end':
			return (
				proposeTradeByWorth(situation, strategy, prompt.player) ??
				improve(situation, strategy, prompt.player) ??
				END_TURN
			);
		case 'debt':
			return sellsBuildings(board.rules) || (board.rules.trades && isHopeless(situation))
				? raiseCash(situation, strategy, prompt.player)
				: strategy.chooseSale(situation, prompt);
		case 'auction':
			return answerAuction(situation, strategy, prompt);
		case 'trade':
			return answerTradeByWorth(situation, strategy, prompt.trade);
		case 'lift':
			return answerLift(situation, strategy, prompt.player, prompt.space);
		case 'freeHouse':
			return placeFreeHouse(situation, prompt.player);
		case 'over':
			return END_TURN;
	}
}
