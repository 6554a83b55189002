import {isHopeless, isLegal, sellsBuildings} from '../engine/index.ts';
import {answerAuction} from './bidding.ts';
import {because, PASS, ROLL, type Decision, type View} from './bot.ts';
import {answerLift, improve, placeFreeHouse, raiseCash} from './estate.ts';
import type {Style} from './style.ts';
import {answerTrade, proposeTrade} from './trading.ts';

const END_TURN: Decision = {action: PASS, reason: undefined};

function leaveJail(view: View, style: Style, player: number): Decision {
	if (style.staysInJail(view, player)) return because(ROLL.action, 'saferInJail');
	if (isLegal(view, {kind: 'release'})) return because({kind: 'release'}, 'betterOut');
	return view.state.cash[player] > view.board.rules.jailFine ? because({kind: 'bail'}, 'betterOut') : ROLL;
}

/** Answers the prompt, for whichever player it is put to. */
export function decide(view: View, style: Style): Decision {
	const {board, state} = view;
	const {prompt} = state;
	switch (prompt.kind) {
		case 'roll':
			return state.jail[prompt.player] > 0 ? leaveJail(view, style, prompt.player) : ROLL;
		case 'buy':
		case 'build':
			return style.answerOffer(view, prompt);
		// Business waits for the end of the turn, when the bot's own roll can no longer cost it anything.
		case 'end':
			return proposeTrade(view, style, prompt.player) ?? improve(view, style, prompt.player) ?? END_TURN;
		case 'debt':
			return sellsBuildings(board.rules) || (board.rules.trades && isHopeless(view))
				? raiseCash(view, style, prompt.player)
				: style.chooseSale(view, prompt);
		case 'auction':
			return answerAuction(view, style, prompt);
		case 'trade':
			return answerTrade(view, style, prompt.trade);
		case 'lift':
			return answerLift(view, style, prompt.player, prompt.space);
		case 'freeHouse':
			return placeFreeHouse(view, prompt.player);
		case 'over':
			return END_TURN;
	}
}
