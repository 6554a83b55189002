import {answer, copyState, netWorth, type Action, type Game, type Trade} from '../../engine/index.ts';
import {sum} from '../../math/numbers.ts';
import {SeededSource} from '../../random/seeded-source.ts';
import type {Advice, Bot, Situation} from '../bot.ts';
import {decide} from '../decide.ts';
import {hard} from '../hard.ts';
import {priceToAccept} from '../trading.ts';

/** How far the estimate of what a choice changes is usually off, as a share. */
export const ESTIMATE_ERROR = 0.03;

/** By player, from 0 to 1, with 0 in the bank's place. It takes microseconds. */
export function winChances(game: Game): number[] {
	const {prompt, out} = game.state;
	const scores = out.map((place, player) => {
		if (prompt.kind === 'over') return Number(prompt.winners.includes(player));
		return player === 0 || place > 0 ? 0 : (netWorth(game, player) + 1) ** 3;
	});
	return scores.map(score => score / (sum(scores) || 1));
}

function after({board, state}: Game, action: Action): Game {
	const random = new SeededSource({number: 0, dice: []});
	const draft = {board, state: copyState(state), random, events: undefined, ledger: undefined};
	answer(draft, action);
	return draft;
}

/** Everyone's chances if the trade, whose terms are legal, were made now. */
export function chancesAfterTrade({board, state}: Game, trade: Trade): number[] {
	return winChances(
		after({board, state: {...state, prompt: {kind: 'trade', player: trade.to, trade}}}, {kind: 'accept'}),
	);
}

/** The chance of the player at the prompt once they have taken this legal action and then gone on sensibly, before any dice. */
export function chanceAfter(situation: Situation, action: Action): number {
	return winChances(action.kind === 'roll' ? situation : after(situation, action))[situation.state.prompt.player];
}

export const expert: Bot = {
	decide: situation => decide(situation, hard),
	priceToAccept: (situation, trade) => priceToAccept(situation, hard, trade),
};

export function advise(situation: Situation): Advice {
	const decision = expert.decide(situation);
	const chance = chanceAfter(situation, decision.action);
	if (decision.action.kind !== 'buy') return {...decision, chance, otherwise: undefined};
	return {...decision, chance, otherwise: {action: {kind: 'pass'}, chance: chanceAfter(situation, {kind: 'pass'})}};
}
