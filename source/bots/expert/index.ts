import {isChoosingMove, isLegal, stepsOfMove, type Action, type Game, type Trade} from '../../game/engine/index.ts';
import {Stream} from '../../game/random/streams.ts';
import {factsOf} from '../board-facts.ts';
import {pass, type Advice, type Bot, type Rung, type Situation} from '../bot.ts';
import {hard} from '../hard.ts';
import {accept} from '../purchases.ts';
import {rankMoves} from '../stops.ts';
import {bestMove, outlookOnChoosing} from './choices.ts';
import {botWith} from './decide.ts';
import {hagglerWith} from './haggler.ts';
import {viewOf, type ExpertView, type Mind, type Networks} from './network.ts';
import {outlookNow} from './outlook.ts';
import {outlookAfter} from './prices.ts';
import {STYLES} from './styles.ts';
import weights from './weights.json' with {type: 'json'};

/** How far the estimate of what a choice changes is usually off, as a share. In a trade of many deeds it is about twice that. */
export const ESTIMATE_ERROR = 0.03;

export const NETWORKS: Networks = {
	pair: Float64Array.from(weights.pair),
	crowd: Float64Array.from(weights.crowd),
	plain: Float64Array.from(weights.plain),
};

const EXPERT: Mind = {networks: NETWORKS, style: STYLES.expert};

export const expert: Bot = botWith(EXPERT);

export function rungBot(rung: Rung): Bot {
	return hagglerWith({networks: NETWORKS, style: STYLES[rung]});
}

function onlooker({board, state}: Game): ExpertView {
	return viewOf({board, state, facts: factsOf(board), random: new Stream(0), muted: []}, EXPERT);
}

/** By player, from 0 to 1, with 0 in the bank's place. An offer, the bus or a triple goes as suits the player best. */
export function winChances(game: Game): number[] {
	const view = onlooker(game);
	const {prompt} = game.state;
	if (isChoosingMove(prompt)) return [...bestMove(view).outlook.chances];
	const isOffer = prompt.kind === 'buy' || prompt.kind === 'build';
	if (!isOffer) return [...outlookNow(view).chances];
	const [declined, taken] = [pass(prompt.player), accept(prompt)].map(
		action => outlookOnChoosing(view, action).chances,
	);
	return [...(isLegal(game, accept(prompt)) && taken[prompt.player] > declined[prompt.player] ? taken : declined)];
}

/** Everyone's chances if the trade, whose terms are legal, were made now. */
export function chancesAfterTrade(game: Game, trade: Trade): number[] {
	return [...outlookAfter(onlooker(game), trade).chances];
}

/** The chance of the player at the prompt once they have taken this legal action and then gone on sensibly, before any dice. */
export function chanceAfter(situation: Situation, action: Action): number {
	return outlookOnChoosing(viewOf(situation, EXPERT), action).chances[situation.state.prompt.player];
}

/** The plainest thing that the player could do in place of the action, or the next best stop. */
function alternativeTo(game: Situation, action: Action): Action | undefined {
	const {prompt} = game.state;
	const {player} = prompt;
	if (action.kind === 'move' || action.kind === 'goto')
		return rankMoves(game, hard).find(other => stepsOfMove(game.state, other) !== stepsOfMove(game.state, action));
	const plainest = (['pass', 'roll', 'buy', 'accept', 'release', 'bail'] as const).map((kind): Action => ({
		kind,
		player,
	}));
	if (prompt.kind === 'build' || prompt.kind === 'lift')
		plainest.push({kind: prompt.kind, player, space: prompt.space});
	if (prompt.kind === 'auction') plainest.push({kind: 'bid', player, amount: prompt.bid + 1});
	return plainest.find(other => other.kind !== action.kind && isLegal(game, other));
}

export function advise(situation: Situation): Advice {
	const {action, reason} = expert.decide(situation);
	const other = alternativeTo(situation, action);
	return {
		action,
		reason,
		chance: chanceAfter(situation, action),
		otherwise: other && {action: other, chance: chanceAfter(situation, other)},
	};
}
