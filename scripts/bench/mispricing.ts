import {range, sumBy} from '../../source/base/numbers.ts';
import {chancesAfterTrade, expert, winChances} from '../../source/bots/expert/index.ts';
import {actionFor} from '../../source/bots/trading.ts';
import {
	apply,
	isLegal,
	NOTHING,
	playersLeft,
	propertiesOf,
	type Bundle,
	type State,
	type Trade,
} from '../../source/game/engine/index.ts';
import {deriveSeed, Stream} from '../../source/game/random/streams.ts';
import {BotTable} from '../lib/bot-table.ts';
import {boardAt} from './duels.ts';

const CLASSIC = boardAt({board: 'classic'});
const EXPERTS = [expert, expert, expert, expert];
const TRADES_IN_A_POSITION = 8;
const SHORT = {games: 40, rounds: 8};

/** A trade that an expert would accept, with what it thinks that it gains and what two sets of short games say. */
export type Suspect = {
	readonly state: State;
	readonly trade: Trade;
	readonly stated: number;
	readonly played: readonly number[];
};

/** Everyone's chances after so many more rounds between experts, in the games with these seeds. */
function playOn(state: State, trade: Trade | undefined, seeds: readonly number[], rounds: number): number[][] {
	return seeds.map(seed => {
		const table = new BotTable(CLASSIC, state, EXPERTS, seed);
		if (trade)
			for (const action of [actionFor(trade), {kind: 'accept', player: trade.to} as const]) apply(table.game, action);
		return winChances(table.playTo(state.round + rounds).game);
	});
}

function meanOf(chances: readonly number[][], player: number): number {
	return sumBy(chances, game => game[player]) / chances.length;
}

/** Any few deeds each way, mortgaged or not, at the least that the expert would take. */
function drawTrade({situation, state}: BotTable, stream: Stream): Trade | undefined {
	const from = state.prompt.player;
	const partners = playersLeft(state).filter(player => player !== from);
	const to = partners[stream.below(partners.length)];
	const some = (player: number): Bundle => ({
		...NOTHING,
		deeds: propertiesOf(state, player).filter(() => stream.below(4) === 0),
	});
	const bare = {from, to, give: some(from), get: some(to)};
	const trade = isLegal(situation, actionFor(bare)) ? situation.askPrice?.(bare) : undefined;
	return trade && isLegal(situation, actionFor(trade)) ? trade : undefined;
}

/** Random trades at the end of one turn of a game between experts, each played on for a few rounds with the same dice as no trade. */
export function findSuspects(number: number): Suspect[] {
	const stream = new Stream(deriveSeed(2, number));
	const table = BotTable.begin(CLASSIC, EXPERTS, deriveSeed(1, number)).playTo(5 + stream.below(15));
	while (table.isOn(Infinity) && table.state.prompt.kind !== 'end') table.move();
	if (!table.isOn(Infinity)) return [];
	const {state} = table;
	const halves = [0, 1].map(() => range(0, SHORT.games / 2).map(() => stream.below(2 ** 31)));
	const without = halves.map(seeds => playOn(state, undefined, seeds, SHORT.rounds));
	const trades = range(0, 10 * TRADES_IN_A_POSITION).flatMap(() => drawTrade(table, stream) ?? []);
	return trades
		.slice(0, TRADES_IN_A_POSITION)
		.map(trade => ({
			state,
			trade,
			stated: chancesAfterTrade(table.game, trade)[trade.to] - winChances(table.game)[trade.to],
			played: halves.map(
				(seeds, half) => meanOf(playOn(state, trade, seeds, SHORT.rounds), trade.to) - meanOf(without[half], trade.to),
			),
		}));
}

/** What the trade really gains its receiver, in whole games on fresh dice, since the worst of many always looks worse than it is. */
export function playWhole({state, trade}: Suspect, games: number): number {
	const seeds = range(0, games).map(number => deriveSeed(3, number));
	return meanOf(playOn(state, trade, seeds, 200), trade.to) - meanOf(playOn(state, undefined, seeds, 200), trade.to);
}
