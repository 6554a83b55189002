import {highest, sumBy} from '../../base/numbers.ts';
import {deedAt, houseLimit, isLegal, type Action, type ChosenMove} from '../../game/engine/index.ts';
import {hard} from '../hard.ts';
import {accept} from '../purchases.ts';
import {rankMoves} from '../stops.ts';
import {outlookAfterBusiness, planBuilding} from './building.ts';
import {outlookOnDeclining, outlookOnWithdrawing, outlookWithDeed} from './deeds.ts';
import type {ExpertView} from './network.ts';
import {better, outlookNow, outlookOf, standingIn, type Outlook} from './outlook.ts';
import {outlookAfter} from './prices.ts';
import {act, doBusiness, imagine, landingsOf} from './what-if.ts';

/** Where houses are built on arrival: the best outlook with up to so many more on the space. */
function withBestHouses(plan: ExpertView, player: number, space: number, allowance: number): Outlook {
	let best = outlookNow(plan);
	plan.state.prompt = {kind: 'build', player, space, allowance};
	const house: Action = {kind: 'build', player, space};
	for (let houses = 0; houses < allowance && isLegal(plan, house); houses++) {
		doBusiness(plan, house);
		best = better(best, outlookNow(plan), player);
	}

	return best;
}

/** After business, the same prompt is still to be answered. */
function afterBusiness(view: ExpertView, action: Action): Outlook {
	const {prompt} = view.state;
	const {player} = prompt;
	if (prompt.kind === 'debt' || prompt.kind === 'roll') return outlookAfterBusiness(view, action);
	const plan = imagine(view);
	doBusiness(plan, action);
	if (prompt.kind === 'end') return planBuilding(plan, player).outlook;
	if (prompt.kind === 'build') return withBestHouses(plan, player, prompt.space, prompt.allowance - 1);
	if (prompt.kind !== 'buy') return outlookOf(plan);
	return better(
		outlookOnChoosing(plan, {kind: 'pass', player}),
		outlookOnChoosing(plan, {kind: 'buy', player}),
		player,
	);
}

function afterPassing(view: ExpertView): Outlook {
	const {prompt} = view.state;
	if (prompt.kind === 'buy') return outlookOnDeclining(view, prompt);
	return prompt.kind === 'auction' ? outlookOnWithdrawing(view, prompt) : outlookNow(view, prompt.kind === 'end');
}

/** The outlook at a prompt, where a deed or a house that is on offer goes as suits its buyer best. */
function outlookOnLanding(view: ExpertView): Outlook {
	const {prompt} = view.state;
	if (prompt.kind !== 'buy' && prompt.kind !== 'build') return outlookOf(view);
	const declined = afterPassing(view);
	const mayAccept = prompt.kind === 'buy' || isLegal(view, accept(prompt));
	return mayAccept ? better(declined, outlookOnChoosing(view, accept(prompt)), prompt.player) : declined;
}

/** A move by the bus or a triple, averaged over the cards that it may draw. */
export type WeighedMove = {readonly move: ChosenMove; readonly outlook: Outlook; readonly standing: number};

function weighMove(view: ExpertView, move: ChosenMove): WeighedMove {
	const ways = landingsOf(view, move).map(({share, game}) => ({share, outlook: outlookOnLanding(game)}));
	const mean = (measure: (outlook: Outlook) => number): number =>
		sumBy(ways, ({share, outlook}) => share * measure(outlook));
	const chances = view.state.cash.map((_, player) => mean(outlook => outlook.chances[player]));
	return {move, outlook: {...ways[0].outlook, chances}, standing: mean(outlook => standingIn(outlook, move.player))};
}

/** A triple has a move for each space, and the estimate is asked only about those that the hard bot likes best. */
const MOST_MOVES = 6;

export function bestMove(view: ExpertView): WeighedMove {
	const weighed = rankMoves(view, hard)
		.slice(0, MOST_MOVES)
		.map(move => weighMove(view, move));
	return highest(weighed, ({standing}) => standing) ?? weighed[0];
}

/** The outlook once the player at the prompt has taken the action and gone on sensibly, before any dice. An offer or a bid is taken to succeed. */
export function outlookOnChoosing(view: ExpertView, action: Action): Outlook {
	const {board, state} = view;
	const {prompt} = state;
	const {player} = prompt;
	switch (action.kind) {
		case 'roll':
		case 'timeUp':
		case 'declineOffer':
		case 'withdraw':
			return outlookNow(view);
		case 'move':
		case 'goto':
			return weighMove(view, action).outlook;
		case 'pass':
			return afterPassing(view);
		case 'buy': {
			const space = state.position[player];
			if (board.rules.building !== 'arrival') return outlookWithDeed(view, player, space, deedAt(board, space).price);
			const plan = imagine(view);
			act(plan, action);
			return withBestHouses(plan, player, space, houseLimit(board, space));
		}

		case 'bid':
			return prompt.kind === 'auction' ? outlookWithDeed(view, player, prompt.space, action.amount) : outlookNow(view);
		case 'trade':
			return outlookAfter(view, {from: player, ...action});
		case 'accept':
			return prompt.kind === 'trade' ? outlookAfter(view, prompt.trade) : outlookNow(view);
		case 'acceptOffer':
			return outlookAfter(view, action.offer);
		case 'resign':
		case 'forfeit':
		case 'stop': {
			const plan = imagine(view);
			act(plan, action);
			// The prompt has been answered, and must not be put to someone who has left.
			plan.state.prompt = {kind: 'freeHouse', player};
			return outlookOf(plan);
		}

		case 'bail':
		case 'release':
		case 'build':
		case 'sell':
		case 'mortgage':
		case 'lift':
			return afterBusiness(view, action);
	}
}
