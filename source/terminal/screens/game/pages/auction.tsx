import {money} from '../../../../base/money.ts';
import {
	bidsOnCredit,
	bidStep,
	creditOf,
	deedAt,
	isLegal,
	refusalOf,
	type Action,
	type Auction,
} from '../../../../game/engine/index.ts';
import {describePromptInFull} from '../../../../view/sentences/prompts.ts';
import {explainRefusal} from '../../../../view/sentences/refusals.ts';
import {nameOf} from '../../../../view/sentences/table.ts';
import {bottomOf} from '../../../layout/geometry.ts';
import {AMOUNT_DIALOG, AMOUNT_HINTS, AmountDialog} from '../../parts/amount-dialog.tsx';
import type {Choice, Controls, Page, PageMaker} from '../page.ts';
import {estatePage} from './estate.tsx';
import {holdingsChoice} from './info-pages.tsx';

const DIGITS = '123456789'.split('');

function amountPage({player, space, bid}: Auction, purpose: 'bid' | 'limit', typed?: string): PageMaker {
	return ({scene, layout, act, send, back}) => {
		const {board, state} = scene;
		const {price} = deedAt(board, space);
		const submit = (amount: number): string | undefined => {
			const action: Action = {kind: 'bid', player: scene.state.prompt.player, amount};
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
		return {
			overlay: (
				<AmountDialog
					title={title}
					within={layout.innerPanel ? bottomOf(layout.main, AMOUNT_DIALOG.height) : layout.main}
					currency={board.currency}
					usual={usual}
					typed={typed}
					step={bidStep(price)}
					most={state.cash[player]}
					onSubmit={submit}
				/>
			),
			overlaySize: 'small',
			hints: AMOUNT_HINTS,
		};
	};
}

export function auctionPage(controls: Controls, auction: Auction): Omit<Page, 'hints'> {
	const {scene, act, open} = controls;
	const {board, state} = scene;
	const {player, space, bid} = auction;
	const {price} = deedAt(board, space);
	const step = bidStep(price);
	const amounts = [bid + step, bid + 5 * step, price > bid + 5 * step ? price : bid + 10 * step].filter(amount =>
		isLegal(scene, {kind: 'bid', player: scene.state.prompt.player, amount}),
	);
	const raises = (amounts.length > 0 ? amounts : [bid + 1]).map((amount, index): Choice => ({
		id: `bid ${index}`,
		label: `Bid ${money(board, amount)}`,
		detail: bid > 0 ? `+${amount - bid}` : undefined,
		run: () => act({kind: 'bid', player: scene.state.prompt.player, amount}),
	}));
	const bids: Choice[] = [
		...raises,
		{id: 'type', label: 'Type a bid…', run: () => open(amountPage(auction, 'bid'))},
		{id: 'limit', label: 'Bid for me up to…', run: () => open(amountPage(auction, 'limit'))},
	];
	// On credit, a player is asked even when their cash alone cannot raise the bid.
	const isShort = state.cash[player] <= bid;
	const whyNot = `${nameOf(scene, player)} has ${money(board, state.cash[player])}, and must raise cash to bid.`;
	const raiseCash = {id: 'estate', label: 'Raise cash', detail: 'm', run: () => open(estatePage)};
	const hasCredit = bidsOnCredit(board.rules) && creditOf(scene, player) > 0;
	return {
		question: describePromptInFull(scene),
		choices: [
			{id: 'pass', label: 'Drop out', run: () => act({kind: 'pass', player: scene.state.prompt.player})},
			...(isShort ? bids.map(choice => ({...choice, whyNot})) : bids),
			...(hasCredit ? [raiseCash] : []),
			holdingsChoice(controls, player),
		],
		usual: bid + step > price ? 'pass' : isShort ? raiseCash.id : 'bid 0',
		keys: {
			...Object.fromEntries(isShort ? [] : DIGITS.map(digit => [digit, () => open(amountPage(auction, 'bid', digit))])),
			...(hasCredit && {m: raiseCash.run}),
		},
	};
}
