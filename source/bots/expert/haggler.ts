import type {Bot} from '../bot.ts';
import {negotiationIn} from '../talks.ts';
import {botWith} from './decide.ts';
import {answerPerson, quoteFor} from './haggling.ts';
import {viewOf, type Mind} from './network.ts';
import {pitchTrade} from './pitches.ts';

/** A rung as people and programs meet it. It haggles with them and makes them offers, and plays as usual in all else. */
export function hagglerWith(mind: Mind): Bot {
	const bot = botWith(mind);
	return {
		priceToAccept: bot.priceToAccept,
		quote: (situation, trade) =>
			quoteFor(
				viewOf(situation, mind),
				situation.talks ? negotiationIn(situation.talks) : {offers: [], positions: []},
				trade,
			),
		decide(situation) {
			const {talks, muted, state} = situation;
			if (!talks) return bot.decide(situation);
			const view = viewOf(situation, mind);
			if (state.prompt.kind === 'trade' && talks.people.includes(state.prompt.trade.from))
				return answerPerson(view, negotiationIn(talks), state.prompt.trade);
			return pitchTrade(view, talks) ?? bot.decide({...situation, muted: [...muted, ...talks.people]});
		},
	};
}
