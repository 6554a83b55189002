import type {Action} from './data/actions.ts';
import {deedAt} from './data/board.ts';
import type {Game} from './data/game.ts';
import type {Auction} from './data/prompts.ts';
import {BANK, propertiesOf} from './data/state.ts';
import {bidStep} from './dealings/auctions.ts';
import {isHopeless} from './dealings/debt.ts';
import {NOTHING} from './dealings/trades.ts';
import {isLegal} from './legality.ts';

const PASS: Action = {kind: 'pass'};
const SAMPLE_TRADES = 2;

/** A few of the possible bids, and the pass. Raising is the usual choice up to the deed's price. */
function sampleBids({board}: Game, {space, bid}: Auction): Action[] {
	const {price} = deedAt(board, space);
	const raise = bid + bidStep(price);
	const [first, ...others] = [...new Set([raise, bid + 1, price])].map((amount): Action => ({kind: 'bid', amount}));
	return raise <= price ? [first, PASS, ...others] : [PASS, first, ...others];
}

/** A few of the possible offers: the list price for a deed of another player's. */
function sampleTrades(game: Game): Action[] {
	const {board, state} = game;
	if (!board.rules.trades) return [];
	const offers: Action[] = [];
	for (const [space, to] of state.owner.entries()) {
		if (to <= BANK || offers.length === SAMPLE_TRADES) continue;
		const offer: Action = {
			kind: 'trade',
			to,
			give: {...NOTHING, cash: deedAt(board, space).price},
			get: {...NOTHING, deeds: [space]},
		};
		if (isLegal(game, offer)) offers.push(offer);
	}

	return offers;
}

function answers(game: Game): Action[] {
	const {prompt} = game.state;
	switch (prompt.kind) {
		case 'roll':
			return [{kind: 'roll'}, {kind: 'release'}, {kind: 'bail'}];
		case 'buy':
			return [{kind: 'buy'}, PASS];
		case 'build':
		case 'lift':
			return [{kind: prompt.kind, space: prompt.space}, PASS];
		case 'auction':
			return sampleBids(game, prompt);
		case 'trade':
			return [PASS, {kind: 'accept'}];
		case 'debt':
			return isHopeless(game) ? [{kind: 'resign'}] : [];
		default:
			return [PASS];
	}
}

/**
 * What can be done at the prompt, with the usual choice first. Bids and trades are too many to list, so a few stand for them.
 * Stopping is left out, and so is resigning while there is still hope.
 */
export function legalActions(game: Game): Action[] {
	const {prompt} = game.state;
	const owned = propertiesOf(game.state, prompt.player);
	const business = (['build', 'lift', 'mortgage', 'sell'] as const).flatMap(kind =>
		owned
			.filter(space => !('space' in prompt && prompt.kind === kind && prompt.space === space))
			.map((space): Action => ({kind, space})),
	);
	return [...[...answers(game), ...business].filter(action => isLegal(game, action)), ...sampleTrades(game)];
}
