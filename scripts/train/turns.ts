// Who plays each turn of a training game, and how.
import {botOf, decide, routinely, STRATEGIES, type Bot, type Situation} from '../../source/bots/index.ts';
import {playersLeft, playersOf, type Board} from '../../source/game/engine/index.ts';
import {cheatsOf} from '../lib/cheats.ts';

/** One turn in so many has a look for a trade, and one in so many in jail is spent there whatever the expert thinks. */
const ONE_IN = {look: 3, stayInJail: 4};

export type Decide = Bot['decide'];

const RECKLESS = {...STRATEGIES.hard, reserve: () => 0, appraisal: undefined};

const reckless: Decide = situation =>
	decide(situation, situation.board.rules.building === 'sets' ? RECKLESS : STRATEGIES.greedy);

const idle: Decide = situation => {
	const {kind, player} = situation.state.prompt;
	const isIdle = ['end', 'buy', 'build'].includes(kind) && situation.random.below(2) === 0;
	return isIdle ? routinely('pass', player) : reckless(situation);
};

/** Players unlike the expert, who lead it into positions that it would never reach by itself. */
export function strangersTo(expert: Bot, {rules}: Board): Decide[] {
	if (rules.building !== 'sets') return [idle, reckless];
	const {blocker, refuser, biddingToList, buyingUp, allCash} = cheatsOf(expert);
	const bots = [blocker, blocker, refuser, biddingToList, buyingUp, allCash, botOf('hard'), botOf('normal')];
	return [idle, reckless, ...bots.map(bot => bot.decide)];
}

/** The bot's own turn. Between two equals no trade can help both, so the look for one is saved. */
export function ownTurn(bot: Bot, {state, random}: Situation, isAmongEquals: boolean): Decide {
	const looks = !(isAmongEquals && playersLeft(state).length === 2) && random.below(ONE_IN.look) === 0;
	const muted = playersOf(state);
	const stays = random.below(ONE_IN.stayInJail) === 0;
	return situation => {
		const {kind, player} = state.prompt;
		// Staying can be set against leaving only if it is sometimes tried.
		if (kind === 'roll' && stays && state.jail[player] > 0) return routinely('roll', player);
		return bot.decide(looks || kind === 'debt' ? situation : {...situation, muted});
	};
}
