import {because, type Decision, type Situation} from '../../bots/bot.ts';
import {isBetweenRolls, isLegal, type GameEvent, type Trade} from '../../game/engine/index.ts';
import type {GameRecord} from './record.ts';

// What bots do about open offers. They make none but counter-offers, and answer each at once.

/**
 * A price is for the position in which it was named. So a bot takes its counter-offer back once either side has gained
 * or lost a deed, or the other side has had a turn in which to take it.
 */
function isOutOfDate({state, steps, cursor}: GameRecord, {from, to}: Trade): boolean {
	const isOpening = (event: GameEvent): boolean => event.kind === 'offerOpened' && event.player === from;
	let opened = cursor;
	while (opened > 0 && !steps[opened].events.some(isOpening)) opened--;
	const hasMoved = (owner: number, space: number): boolean => {
		const now = state.owner[space];
		return owner !== now && [owner, now].some(player => player === from || player === to);
	};

	const hadTurn = state.mover !== to && steps.slice(opened, cursor).some(step => step.state.mover === to);
	return hadTurn || steps[opened].state.owner.some(hasMoved);
}

/** The open offer that a bot has to answer or take back now, and that bot's player. */
export function dueOffer(
	game: GameRecord,
	isBot: (player: number) => boolean,
): {readonly offer: Trade; readonly player: number} | undefined {
	const {state} = game;
	const old = state.offers.find(offer => isBot(offer.from) && (isBot(offer.to) || isOutOfDate(game, offer)));
	if (old) return {offer: old, player: old.from};
	const offer = isBetweenRolls(state) ? state.offers.find(({to}) => isBot(to)) : undefined;
	return offer && {offer, player: offer.to};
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
