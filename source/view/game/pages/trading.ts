import {briefMoney, exactMoney, money} from '../../../base/money.ts';
import {clamp, readWholeNumber} from '../../../base/numbers.ts';
import {count} from '../../../base/words.ts';
import {actionFor, isCashAlone, withoutCash} from '../../../bots/trading.ts';
import {
	bidStep,
	NOTHING,
	playersLeft,
	propertiesOf,
	refuseHandover,
	refuseWhileBuilt,
	releaseCardsOf,
	type Bundle,
	type Game,
	type Trade,
} from '../../../game/engine/index.ts';
import type {Adviser} from '../../../table/match/adviser.ts';
import {isPerson} from '../../../table/match/seat.ts';
import type {TradePanel} from '../../pages/game-panels.ts';
import type {FieldValue} from '../../pages/page.ts';
import type {LiveChoice, LivePage} from '../../pages/stack.ts';
import {writeShift} from '../../sentences/bots/chances.ts';
import {describeQuote} from '../../sentences/bots/haggling.ts';
import {explainRefusal} from '../../sentences/refusals.ts';
import {bySet} from '../../sentences/spaces.ts';
import {nameOf} from '../../sentences/table.ts';
import {backChoice, deedChoice, type GameContext, type GamePage} from '../context.ts';
import {withAdvice} from './advice.ts';
import {amountPage, type TypedAmount} from './amount.ts';

const MOST_NAMED_DEEDS = 3;

type Side = 'give' | 'get';

function giverOf({from, to}: Trade, side: Side): number {
	return side === 'give' ? from : to;
}

/** What a side of a trade lists. It only ever grows, at its end, so that nobody's business moves a row from under the cursor. */
type Listing = {readonly hasCards: boolean; readonly deeds: readonly number[]};

function listingOf(game: Game, trade: Trade, side: Side, before: Listing | undefined): Listing {
	const [player, bundle] = [giverOf(trade, side), trade[side]];
	const free = propertiesOf(game.state, player).filter(space => !refuseWhileBuilt(game, space));
	return {
		hasCards: before?.hasCards ?? bundle.cards + releaseCardsOf(game.state, player).length > 0,
		deeds: [...new Set([...(before?.deeds ?? []), ...bySet(game.board, [...free, ...bundle.deeds])])],
	};
}

/** What one side could hand over: cash, release cards, and the deeds that can be traded. */
function itemsOf(
	context: GameContext,
	trade: Trade,
	{side, ...listing}: Listing & {readonly side: Side},
	change: (next: Trade) => void,
	typeCash: () => void,
): LiveChoice[] {
	const {scene} = context;
	const {board, state} = scene;
	const [player, bundle] = [giverOf(trade, side), trade[side]];
	const put = (part: Partial<Bundle>) => (): void => change({...trade, [side]: {...bundle, ...part}});
	const share = `${briefMoney(board, bundle.cash)} of ${exactMoney(board, state.cash[player], 6)}`;
	const held = releaseCardsOf(state, player).length;
	const cards = {
		id: 'cards',
		label: 'Release cards',
		detail: `${bundle.cards} of ${held}`,
		run: put({cards: (bundle.cards + 1) % (held + 1)}),
	};
	const deeds = listing.deeds.map(space => {
		const isTicked = bundle.deeds.includes(space);
		const next = isTicked ? bundle.deeds.filter(other => other !== space) : [...bundle.deeds, space];
		const isGone = state.owner[space] !== player && !isTicked;
		const choice = {...deedChoice(context, space), isTicked};
		return isGone ? {...choice, detail: 'gone', run() {}} : {...choice, run: put({deeds: next})};
	});
	const items = [
		{id: 'cash', label: 'Cash', detail: share, run: typeCash},
		...(listing.hasCards ? [cards] : []),
		...deeds,
	];
	return items.map(item => ({...item, id: `${side} ${item.id}`, player}));
}

/** Asks a bot for its price, and gives the trade at that price if it has one. */
function askPrice({scene, respond}: GameContext, adviser: Adviser, trade: Trade): Trade | undefined {
	const isBare = isCashAlone(trade);
	const quote = isBare ? undefined : adviser.askPrice(trade);
	respond({text: isBare ? 'Tick a deed first.' : describeQuote(scene, trade, quote, MOST_NAMED_DEEDS)});
	return quote?.trade;
}

/** Two sides to tick things in, and what the trade would do. A fresh trade has nothing to discard, so it has no tip for that. */
function tradePage(initial: Trade, keep: (trade?: Trade) => void, isFresh: boolean): GamePage {
	let wish = initial;
	const listings: Partial<Record<Side, Listing>> = {};
	let cash: (TypedAmount & {readonly side: Side}) | undefined;
	const change = (next: Trade): void => {
		[wish, cash] = [next, undefined];
		keep(next);
	};

	return context => {
		const {scene, adviser, consult, commit, closeAll, reply} = context;
		const trade = wish;
		const action = actionFor(trade);
		const offer = (): unknown => commit(action) && keep();
		// Cash comes and goes, but a deed or a partner that has gone is worth saying at once.
		const flaw = refuseHandover(scene, withoutCash(trade));
		const isSpoilt = flaw && flaw.kind !== 'emptyTrade';
		const remark = reply ?? (isSpoilt ? {text: explainRefusal(scene, action, flaw), isWarning: true} : undefined);

		const ask = (loaded: Adviser): void => {
			const priced = askPrice(context, loaded, trade);
			// An answer that had to wait does not overwrite what was ticked meanwhile.
			if (priced && wish === trade) change(priced);
		};

		const typeCash = (side: Side, text = ''): unknown => (cash = {side, text});
		const setCash =
			(side: Side) =>
			(value: FieldValue): void => {
				const amount = value === '' ? 0 : readWholeNumber(String(value));
				if (amount !== undefined) change({...trade, [side]: {...trade[side], cash: amount}});
			};

		// The numbers of the release cards and then of each deed, with spaces between.
		const setItems =
			(side: Side) =>
			(value: FieldValue): void => {
				const [wanted, ...spaces] = String(value).split(' ').map(Number);
				const held = releaseCardsOf(scene.state, giverOf(trade, side)).length;
				const cards = Number.isInteger(wanted) ? clamp(wanted, 0, held) : 0;
				const deeds = [...new Set(spaces)].filter(space => listings[side]?.deeds.includes(space));
				change({...trade, [side]: {...trade[side], cards, deeds}});
			};

		const choices = [
			...(['give', 'get'] as const).flatMap(side => {
				const listing = (listings[side] = listingOf(scene, trade, side, listings[side]));
				return itemsOf(context, trade, {...listing, side}, change, () => typeCash(side));
			}),
			{id: 'offer', key: 'o', label: 'Make the offer', run: offer},
			...(scene.seats[trade.to - 1].bot
				? [{id: 'ask', key: 'a', label: 'Ask what it would take', run: () => consult(ask)}]
				: []),
		];
		const panel: TradePanel = {
			kind: 'trade',
			title: 'Trade',
			trade,
			step: bidStep(scene.board.rules.cash / 3),
			shifts: adviser?.tradeShifts(scene.step.state, trade),
			remarks: remark && !cash ? [remark] : [],
		};
		const discard = {id: 'discard', key: 'x', label: 'Discard', isKeyOnly: isFresh, run: () => [keep(), closeAll()]};
		const isWithheld = context.viewpoint.allowsAdvice && context.viewpoint.withholdsAdvice;
		const chances = {id: 'chances', key: '%', label: 'Win chances', run: () => withAdvice(context, () => {})};
		const page: LivePage = {
			panel,
			choices,
			usual: initial.give.cash > 0 ? 'give cash' : 'get cash',
			fields: {
				'give cash': text => typeCash('give', String(text)),
				'get cash': text => typeCash('get', String(text)),
				'give amount': setCash('give'),
				'get amount': setCash('get'),
				'give items': setItems('give'),
				'get items': setItems('get'),
			},
			shortcuts: [discard, ...(isWithheld ? [chances] : [])],
			tips: [
				['offer', 'o'],
				...(isFresh ? [] : [['discard', 'x'] as const]),
				...(isWithheld ? [['chances', '%'] as const] : []),
			],
		};
		if (!cash) return page;

		const {side} = cash;
		const [name, most] = [nameOf(scene, giverOf(trade, side)), scene.state.cash[giverOf(trade, side)]];
		const amount = amountPage(context, cash, {
			title: `${name} gives`,
			verb: 'Give',
			usual: trade[side].cash,
			step: panel.step,
			most,
			submit(value) {
				if (value > most) return `${name} has only ${money(scene.board, most)}.`;
				change({...trade, [side]: {...trade[side], cash: value}});
				return undefined;
			},
		});
		return {
			...page,
			panel: {...panel, amount: amount.panel},
			// They stay in view behind the amount, which has the keys.
			choices: choices.map(choice => ({...choice, run() {}})),
			fields: amount.fields,
			shortcuts: [...(amount.shortcuts ?? []), discard],
			back: () => (cash = undefined),
		};
	};
}

/** Opens a trade as it was left, until it is offered or discarded. It is found by the terms that it began with. */
export function tradeChoice(
	{memory: {trades}, open}: GameContext,
	beginning: Trade,
	detail?: string,
): Pick<LiveChoice, 'detail' | 'run'> {
	const key = JSON.stringify(beginning);
	const kept = trades.get(key);
	const keep = (trade = beginning): unknown =>
		JSON.stringify(trade) === key ? trades.delete(key) : trades.set(key, trade);
	return {detail: kept ? 'begun' : detail, run: () => open(tradePage(kept ?? beginning, keep, !kept))};
}

/** What an offer would do to the chances of its receiver and its maker, where advice is given. */
export function describeChanceShifts({scene, adviser}: GameContext, offer: Trade): string[] {
	const shifts = adviser?.tradeShifts(scene.step.state, offer)?.toReversed() ?? [];
	return shifts.map(shift => `${nameOf(scene, shift.player)}'s chance ${writeShift(shift)}`);
}

function emptyTrade(from: number, to: number): Trade {
	return {from, to, give: NOTHING, get: NOTHING};
}

/** With one rival there is nobody to choose, unless the bots' offers are muted and may be wanted again. */
export function openTrading(context: GameContext): void {
	const {state, seats} = context.scene;
	const {player} = state.prompt;
	const rivals = playersLeft(state).filter(other => other !== player);
	if (rivals.length === 1 && !seats[player - 1].mutesBots) tradeChoice(context, emptyTrade(player, rivals[0])).run();
	else context.open(partnersPage);
}

function partnersPage(context: GameContext): LivePage {
	const {scene, send} = context;
	const {player} = scene.state.prompt;
	const partners = playersLeft(scene.state).filter(other => other !== player);
	const isMuted = scene.seats[player - 1].mutesBots ?? false;
	const mute = {
		id: 'mute',
		label: "Bots' offers",
		detail: isMuted ? 'muted' : 'on',
		run: () => send({kind: 'mute', player, mutesBots: !isMuted}),
	};
	const choices = partners.map((to): LiveChoice => {
		const detail = count(propertiesOf(scene.state, to).length, 'deed');
		return {id: `${to}`, label: nameOf(scene, to), player: to, ...tradeChoice(context, emptyTrade(player, to), detail)};
	});
	return {
		question: {title: 'Trade with whom?', facts: []},
		choices: [...choices, ...(scene.seats.every(isPerson) ? [] : [mute]), backChoice(context)],
	};
}
