import {money} from '../../../base/money.ts';
import type {Quote, Reason} from '../../../bots/bot.ts';
import {hasGoods, reversed} from '../../../bots/trading.ts';
import type {Trade} from '../../../game/engine/index.ts';
import type {GameRecord} from '../../../table/match/record.ts';
import {nameOf} from '../table.ts';
import {describeTerms} from '../trades.ts';
import {speak} from './voices.ts';

/** What follows the bot's name and leads up to its terms. */
const QUOTES: Partial<Record<Quote['kind'], string>> = {lastWord: "'s last word is", suggestsSwap: ' wants a swap:'};

/** A bot's answer to being asked its price for the wish. More deeds than `mostNamed` are counted. */
export function describeQuote(game: GameRecord, wish: Trade, quote: Quote | undefined, mostNamed?: number): string {
	const name = nameOf(game, wish.to);
	const isSale = !hasGoods(wish.get);
	if (!quote) {
		if (game.seats[wish.to - 1].bot === 'greedy') return `${name} never trades.`;
		return `${name} ${isSale ? 'does not want that deal' : 'has no price that you could pay'}.`;
	}

	const {trade, kind} = quote;
	const lacking = trade.give.cash - game.state.cash[trade.from];
	const terms = describeTerms(game, isSale ? reversed(trade) : trade, mostNamed);
	const parts = [
		`${name}${QUOTES[kind] ?? (isSale ? ' would pay' : ' would take')} ${terms}.`,
		speak(game, trade.to, {kind}),
		lacking > 0 && `You are ${money(game.board, lacking)} short.`,
	];
	return parts.filter(Boolean).join(' ');
}

const TITLES: Partial<Record<Reason['kind'], string>> = {
	givesGround: ' gives ground',
	givesMore: ' gives ground',
	standsFirm: ' stands firm',
	lastWord: "'s last word",
	suggestsSwap: ' wants a swap',
};

/** A title for the offer that is waiting, which says how far the haggling has got, and what its maker said if they have a voice. */
export function introduceOffer(game: GameRecord, {from}: Trade): {readonly title: string; readonly said?: string} {
	const {thought} = game.steps[game.cursor];
	const title = nameOf(game, from) + ((thought && TITLES[thought.kind]) ?? ' offers a trade');
	return {title, said: thought && speak(game, from, thought)};
}
