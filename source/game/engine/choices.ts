import type {PlayerAction} from './data/actions.ts';
import {deedAt} from './data/board.ts';
import type {Auction} from './data/prompts.ts';
import {BANK, propertiesOf, type Game} from './data/state.ts';
import {bidStep} from './dealings/auctions.ts';
import {isHopeless} from './dealings/debt.ts';
import {NOTHING} from './dealings/trades.ts';
import {isLegal} from './legality.ts';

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
