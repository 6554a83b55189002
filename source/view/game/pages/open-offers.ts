import {reversed} from '../../../bots/trading.ts';
import {offerFrom, refusalOf, type Action, type Trade} from '../../../game/engine/index.ts';
import type {LiveChoice} from '../../pages/stack.ts';
import {explainRefusal} from '../../sentences/refusals.ts';
import {nameOf} from '../../sentences/table.ts';
import {describeTerms} from '../../sentences/trades.ts';
import {backChoice, type GameContext, type GamePage} from '../context.ts';
import type {Scene} from '../playback.ts';
import {mutingChoice} from './agreeing.ts';
import {actingFor} from './out-of-turn.ts';
import {describeChanceShifts, tradeChoice} from './trading.ts';

// Reading and answering the offers that stand beside the game.

const ANSWER_KEY = 'a';
const MOST_NAMED_DEEDS = 2;

/** The open offers that this screen's people could answer, with the oldest first. */
export function offersTo({state, ownPlayers}: Pick<Scene, 'state' | 'ownPlayers'>): Trade[] {
	return state.offers.filter(({to}) => ownPlayers.includes(to));
}

/** Stands under the log for as long as an offer waits. */
export function describeWaitingOffer(scene: Scene): string | undefined {
	const offer = offersTo(scene).at(0);
	if (!offer) return undefined;
	const receiver = scene.ownPlayers.length > 1 ? nameOf(scene, offer.to) : 'you';
	return `${nameOf(scene, offer.from)} offers ${receiver} ${describeTerms(scene, offer, MOST_NAMED_DEEDS)}.`;
}

function answers(context: GameContext, offer: Trade): LiveChoice[] {
	const {scene, commit} = context;
	const {from, to: player} = offer;
	const decline = (): unknown => commit({kind: 'declineOffer', player, offer});
	return [
		{id: 'decline', label: 'Decline', run: decline},
		{id: 'accept', label: 'Accept', isDeliberate: true, run: () => commit({kind: 'acceptOffer', player, offer})},
		{id: 'counter', label: 'Counter…', isMinor: true, ...tradeChoice(actingFor(context, player), reversed(offer))},
		...mutingChoice(context, nameOf(scene, from), 'Decline', decline),
	];
}

/** It keeps the terms that it was opened on. If those go, its entries stay in their places, and say why they are dimmed. */
function openOfferPage(offer: Trade): GamePage {
	return context => {
		const {scene, reply, commit} = context;
		const {from, to} = offer;
		const [isMaker, isReceiver] = [from, to].map(player => scene.ownPlayers.includes(player));
		const declining: Action = {kind: 'declineOffer', player: to, offer};
		const now = {...scene, state: scene.step.state};
		const refusal = refusalOf(now, declining);
		const whyNot = refusal && explainRefusal(now, declining, refusal);
		const withdraw = {id: 'withdraw', label: 'Take it back', run: () => commit({kind: 'withdraw', player: from})};
		const choices = [...(isReceiver ? answers(context, offer) : []), ...(isMaker ? [withdraw] : [])];
		const changed = refusal?.kind === 'offerChanged' ? offerFrom(now.state, from) : undefined;
		const reread = changed && {
			id: 'reread',
			label: 'Read the new offer',
			run: () => [context.back(), context.show(openOfferPage(changed))],
		};
		const title = `${nameOf(scene, from)}'s offer to ${nameOf(scene, to)}`;
		return {
			question: {title, facts: describeChanceShifts(context, offer), warning: whyNot ?? reply?.text},
			choices: [
				backChoice(context, isReceiver ? 'Not now' : 'Leave it open'),
				...choices.map(choice => ({...choice, whyNot})),
				...(reread ? [reread] : []),
			],
			panel: {kind: 'offer', title, trade: isReceiver ? reversed(offer) : offer},
		};
	};
}

/** They go at the end of a menu, so that one that comes or goes moves no other entry. */
export function openOfferChoices({scene, show}: GameContext): LiveChoice[] {
	const {state, ownPlayers} = scene;
	const first = offersTo(scene).at(0);
	return state.offers
		.filter(({from, to}) => ownPlayers.includes(from) || ownPlayers.includes(to))
		.map(offer => ({
			id: `offer ${offer.from}`,
			key: offer === first ? ANSWER_KEY : undefined,
			label: ownPlayers.includes(offer.to) ? `${nameOf(scene, offer.from)}'s offer…` : 'My offer…',
			run: () => show(openOfferPage(offer)),
		}));
}
