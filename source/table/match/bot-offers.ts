import {because, type Decision, type Situation} from '../../bots/bot.ts';
import {isBetweenRolls, isLegal, type Trade} from '../../game/engine/index.ts';
import type {GameRecord} from './record.ts';

// What bots do about open offers. They make none but counter-offers, and answer each at once.

/** A price is for now, so a bot takes its counter-offer back once the other side has had a turn in which to take it. */
function hasStoodLongEnough({state, steps, cursor}: GameRecord, offer: Trade): boolean {
	if (state.mover === offer.to) return false;
	for (let index = cursor; index >= 0; index--) {
		const {state: then, events} = steps[index];
		if (then.mover === offer.to) return true;
		if (events.some(event => event.kind === 'offerOpened' && event.player === offer.from)) break;
	}

	return false;
}

/** The open offer that a bot has to answer or take back now, and that bot's player. */
export function dueOffer(
	game: GameRecord,
	isBot: (player: number) => boolean,
): {readonly offer: Trade; readonly player: number} | undefined {
	const {state} = game;
	for (const offer of state.offers) {
		if (isBot(offer.from) && (isBot(offer.to) || hasStoodLongEnough(game, offer))) return {offer, player: offer.from};
		if (isBot(offer.to) && isBetweenRolls(state)) return {offer, player: offer.to};
	}

	return undefined;
}

/** The bot is asked as if the offer were a prompt, so that it weighs both kinds alike. */
export function answerOpenOffer(situation: Situation, offer: Trade, decide: (asked: Situation) => Decision): Decision {
	const {state} = situation;
	const player = offer.to;
	const prompt = {kind: 'trade', player, trade: offer} as const;
	const {action, reason} = decide({...situation, state: {...state, prompt, tasks: [...state.tasks, state.prompt]}});
	if (action.kind === 'trade') return {action, reason};
	const [accepting, declining] = (['acceptOffer', 'declineOffer'] as const).map(kind => ({kind, player, offer}));
	if (action.kind !== 'accept') return {action: declining, reason};
	return isLegal(situation, accepting) ? {action: accepting, reason} : because(declining, 'needsInterest');
}
