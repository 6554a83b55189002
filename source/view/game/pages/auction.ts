import {briefMoney, money} from '../../../base/money.ts';
import {
	bidsOnCredit,
	bidStep,
	creditOf,
	deedAt,
	isLegal,
	refusalOf,
	type Action,
	type Auction,
} from '../../../game/engine/index.ts';
import {actorOf, type GameRecord} from '../../../table/match/record.ts';
import type {LiveChoice, LivePage} from '../../pages/stack.ts';
import {describePromptInFull} from '../../sentences/prompts.ts';
import {explainRefusal} from '../../sentences/refusals.ts';
import {nameOf} from '../../sentences/table.ts';
import type {GameContext, GamePage} from '../context.ts';
import {amountPage} from './amount.ts';
import {estatePage} from './estate.ts';
import {holdingsChoice} from './reading.ts';

function bidPage({player, space, bid}: Auction, purpose: 'bid' | 'limit', text = ''): GamePage {
	const typed = {text};
	return context => {
		const {scene, act, send, back} = context;
		const {board, state} = scene;
		const {price} = deedAt(board, space);
		const submit = (amount: number): string | undefined => {
			const action: Action = {kind: 'bid', player, amount};
			const refusal = refusalOf(scene, action);
			if (refusal) return explainRefusal(scene, action, refusal);
			if (purpose === 'bid') act(action);
			else {
				back();
				send({kind: 'bidUpTo', limit: amount});
			}

			return undefined;
		};

		const title = purpose === 'bid' ? `${nameOf(scene, player)}'s bid` : `Bid for ${nameOf(scene, player)} up to`;
		const usual = Math.min(state.cash[player], Math.max(bid + bidStep(price), purpose === 'limit' ? price : 0));
		return amountPage(context, typed, {
			title,
			verb: purpose === 'bid' ? 'Bid' : 'Bid up to',
			usual,
			step: bidStep(price),
			most: state.cash[player],
			submit,
		});
	};
}

/** Whether another's leaving has put this auction in the place of the player's own prompt, with their Enter still to come. */
function hasInterrupted({steps, cursor, state}: GameRecord, player: number): boolean {
	for (let index = cursor; index > 0 && actorOf(steps[index]) !== player; index--)
		if (steps[index].action?.kind === 'resign') return state.mover === player;
	return false;
}

export function auctionPage(context: GameContext, auction: Auction): LivePage {
	const {scene, act, open} = context;
	const {board, state} = scene;
	const {player, space, bid} = auction;
	const {price} = deedAt(board, space);
	const step = bidStep(price);
	const amounts = [bid + step, bid + 5 * step, price > bid + 5 * step ? price : bid + 10 * step].filter(amount =>
		isLegal(scene, {kind: 'bid', player, amount}),
	);
	const raises = (amounts.length > 0 ? amounts : [bid + 1]).map((amount, index): LiveChoice => ({
		id: `bid ${index}`,
		label: `Bid ${briefMoney(board, amount)}`,
		detail: bid > 0 ? `+${amount - bid}` : undefined,
		run: () => act({kind: 'bid', player, amount}),
	}));
	const typing = {id: 'type', label: 'Type a bid…', run: () => open(bidPage(auction, 'bid'))};
	const bids: LiveChoice[] = [
		...raises,
		typing,
		{id: 'limit', label: 'Bid for me up to…', run: () => open(bidPage(auction, 'limit'))},
	];
	// On credit, a player is asked even when their cash alone cannot raise the bid.
	const isShort = state.cash[player] <= bid;
	const whyNot = `${nameOf(scene, player)} has ${money(board, state.cash[player])}, and must raise cash to bid.`;
	const raiseCash = {id: 'estate', label: 'Raise cash', key: 'm', run: () => open(estatePage())};
	const hasCredit = bidsOnCredit(board.rules) && creditOf(scene, player) > 0;
	const holdings = holdingsChoice(context, player);
	const usual = bid + step > price ? 'pass' : isShort ? raiseCash.id : 'bid 0';
	return {
		question: describePromptInFull(scene),
		choices: [
			{id: 'pass', label: 'Drop out', run: () => act({kind: 'pass', player})},
			...(isShort ? bids.map(choice => ({...choice, whyNot})) : bids),
			...(hasCredit ? [raiseCash] : []),
			holdings,
		],
		usual: scene.absences && hasInterrupted(scene, player) ? holdings.id : usual,
		// A digit begins a bid, by setting this shortcut's id.
		...(!isShort && {
			shortcuts: [{...typing, key: '1-9'}],
			fields: {type: digit => open(bidPage(auction, 'bid', String(digit)))},
		}),
	};
}
