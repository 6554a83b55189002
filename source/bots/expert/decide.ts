import {highest} from '../../base/numbers.ts';
import {isHopeless, isLegal, legalActions, type Action, type Debt} from '../../game/engine/index.ts';
import {because, pass, routinely, type Bot, type Decision, type Reason} from '../bot.ts';
import {decide} from '../decide.ts';
import {mortgageSpare, whyGivenUp} from '../estate.ts';
import {hard} from '../hard.ts';
import {accept} from '../purchases.ts';
import {explainMove} from '../stops.ts';
import {build, liftMortgage} from './building.ts';
import {bestMove, outlookOnChoosing} from './choices.ts';
import {answerBidding, answerDeed} from './deeds.ts';
import {answerTrade} from './haggling.ts';
import {viewOf, type ExpertView, type Mind} from './network.ts';
import {proposeTrade} from './offers.ts';
import {standingIn} from './outlook.ts';
import {priceOf} from './prices.ts';
import {drawForTurn} from './styles.ts';

/** A bot that chooses by the estimate. Each rung is one, and training makes one for each of its generations. */
export function botWith(mind: Mind): Bot {
	return {
		decide: situation => decideByChance(viewOf(situation, mind)),
		priceToAccept: (situation, trade) => priceOf(viewOf(situation, mind), trade),
	};
}

const MOST_SACRIFICES = 6;
/**
 * The standing by which the estimate must prefer another choice to the hard bot's. Without sets, that bot works from
 * exact odds and is seldom far wrong. Found on seeds from 1,000,000 up.
 */
const OVERRULE = {purchase: 0.12, sacrifice: 0.02};

/** The hard bot's choice, unless one of the others is clearly better. */
function improveOn(
	view: ExpertView,
	others: readonly Action[],
	why: (action: Action) => Reason['kind'],
	margin: number,
): Decision {
	const usual = decide(view, hard);
	const standingAfter = (action: Action): number =>
		standingIn(outlookOnChoosing(view, action), view.state.prompt.player);
	const legal = others.filter(action => isLegal(view, action));
	const best = highest(
		[usual.action, ...legal],
		action => standingAfter(action) + (action === usual.action ? margin : 0),
	);
	return !best || best === usual.action ? usual : because(best, why(best));
}

function leaveJail(view: ExpertView, player: number): Decision {
	const way: Action = isLegal(view, {kind: 'release', player}) ? {kind: 'release', player} : {kind: 'bail', player};
	return improveOn(view, [{kind: 'roll', player}, way], action => (action === way ? 'betterOut' : 'saferInJail'), 0);
}

/** A debt that spare deeds can cover needs no thought, and one that the bank cannot cover may yet be met by a trade. */
function raiseCash(view: ExpertView, {player, amount}: Debt): Decision {
	if (isHopeless(view)) return proposeTrade(view, player) ?? decide(view, hard);
	if (mortgageSpare(view, player, amount - view.state.cash[player])) return decide(view, hard);
	const sacrifices = legalActions(view).filter(({kind}) => kind === 'mortgage' || kind === 'sell');
	// Streets of one set are much alike.
	const byGroup = new Map(sacrifices.map(action => ['space' in action && view.facts.groupAt[action.space], action]));
	return improveOn(
		view,
		[...byGroup.values()].slice(0, MOST_SACRIFICES),
		action => whyGivenUp(view, action),
		OVERRULE.sacrifice,
	);
}

/** Answers the prompt by the player's chance to win. */
function decideByChance(view: ExpertView): Decision {
	const {prompt, jail} = view.state;
	const {player} = prompt;
	switch (prompt.kind) {
		// It borrows only after its roll and lifts spare deeds only before it, so it cannot go round in circles.
		case 'roll':
			return liftMortgage(view, player) ?? (jail[player] > 0 ? leaveJail(view, player) : routinely('roll', player));
		case 'bus':
		case 'anywhere':
			return explainMove(view, bestMove(view).move);
		case 'end':
			if (drawForTurn(view, 'attention') >= view.style.attention) return routinely('pass', player);
			return build(view, player) ?? proposeTrade(view, player) ?? routinely('pass', player);
		case 'buy':
		case 'build':
			return prompt.kind === 'buy' && view.board.rules.building === 'sets'
				? answerDeed(view, prompt)
				: improveOn(
						view,
						[pass(player), accept(prompt)],
						action => (action.kind === 'pass' ? 'cashServesBetter' : 'rentWorthMore'),
						OVERRULE.purchase,
					);
		case 'lift':
			return improveOn(
				view,
				[pass(player), {kind: 'lift', player, space: prompt.space}],
				action => (action.kind === 'pass' ? 'keepsMortgage' : 'rentWorthMore'),
				0,
			);
		case 'debt':
			return raiseCash(view, prompt);
		case 'auction':
			return answerBidding(view, prompt);
		case 'trade':
			return answerTrade(view, prompt.trade);
		case 'freeHouse':
		case 'over':
			return decide(view, hard);
	}
}
