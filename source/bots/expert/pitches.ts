import {highest} from '../../base/numbers.ts';
import {countOwned, isHopeless, isLegal, type Bundle, type Trade} from '../../game/engine/index.ts';
import {because, type Decision, type Reason, type Talks} from '../bot.ts';
import {haveSameTerms, offersSince, type PastOffer} from '../talks.ts';
import {actionFor, cashAfter, priceStep, reversed} from '../trading.ts';
import {candidatesWith} from './candidates.ts';
import {atPrice, freshRange, listPriceOf} from './haggling.ts';
import type {ExpertView} from './network.ts';
import {outlookNow} from './outlook.ts';
import {outlookAfter} from './prices.ts';

// A pitch is an offer that a bot makes to a person unasked. As in haggling, its terms are seen from the person's side.

/** The rounds before each pitch that a person gets, from the whole table together. After the last there are no more. */
const GAPS = [2, 4, 5, 7, 10, 20];
/** A pitch that makes no set waits this many rounds more, so that any bot with a better one speaks first. */
const WAIT_FOR_BETTER = 1;
/** It tries other terms for a deed, but names none in more pitches than this. */
const MOST_TRIES = 2;

/** What deeds mean to whoever gets them: a whole set, more of a group that they have begun, or neither. */
type Meaning = 'set' | 'more' | 'none';

/** In list prices: the most that it asks for deeds, and the least that it allows for the person's. Beyond these it would insult. */
const MOST_ASKED: Readonly<Record<Meaning, number>> = {set: 3, more: 1.6, none: 1};
const LEAST_ALLOWED: Readonly<Record<Meaning, number>> = {set: 1.5, more: 1.1, none: 1};
/** And the most that it opens with for them, however much it would pay. */
const MOST_ALLOWED = 4;
/** The share of either side's cash that a pitch may take. */
const MOST_OF_CASH = 0.8;
/** The most of their chance to win that a pitch may cost the person. With two players, each one costs them some. */
const MOST_HARM = 0.05;

type Pitch = {readonly trade: Trade; readonly reason: Reason['kind']; readonly merit: number};

/** The last of the railroads counts as making a set, and the second of two utilities does not. */
function meaningTo({state, facts}: ExpertView, player: number, {deeds}: Bundle): Meaning {
	const group = facts.groupAt[deeds[0]];
	const held = group ? countOwned(state, player, group.spaces) : 0;
	if (!group || held === 0) return 'none';
	const isWhole = held + deeds.length === group.spaces.length;
	if (isWhole && (group.isStreets || held > deeds.length + 1)) return 'set';
	return held >= deeds.length ? 'more' : 'none';
}

/** Halfway to its usual opening price, within what looks fair by the list prices. It always leaves room to haggle. */
function pitchPrice(view: ExpertView, bare: Trade): number | undefined {
	const {from: person, to: bot, give, get} = bare;
	const range = freshRange(view, bare);
	if (!range) return undefined;
	const [step, {cash}] = [priceStep(view), view.state];
	const [given, got] = [listPriceOf(view, give), listPriceOf(view, get)];
	const fair = got * MOST_ASKED[meaningTo(view, person, get)] - given * LEAST_ALLOWED[meaningTo(view, bot, give)];
	const most = Math.floor(Math.min(fair, MOST_OF_CASH * cash[person]) / step) * step;
	const wanted = Math.max((range.least + range.opening) / 2, got - MOST_ALLOWED * given, -MOST_OF_CASH * cash[bot]);
	const price = Math.min(Math.ceil(wanted / step) * step, most);
	return price > range.least && -price <= MOST_OF_CASH * cash[bot] ? price : undefined;
}

function reasonFor(forBot: Meaning, forPerson: Meaning): Reason['kind'] {
	if (forBot === 'set' && forPerson === 'set') return 'offersSwap';
	return forBot === 'none' || forPerson === 'set' ? 'offersToSell' : 'offersToBuy';
}

/** The pitch on these terms, if a keen player would make it. The more sets it makes and the more it helps the person, the better. */
function pitchOn(view: ExpertView, bare: Trade, chance: number, mustMakeSet: boolean): Pitch | undefined {
	const {from: person, to: bot} = bare;
	const meanings = [meaningTo(view, bot, bare.give), meaningTo(view, person, bare.get)] as const;
	const sets = meanings.filter(meaning => meaning === 'set').length;
	if (meanings.every(meaning => meaning === 'none') || (mustMakeSet && sets === 0)) return undefined;
	// A deed that is of no use to its receiver can only be thrown in singly.
	if ([bare.give, bare.get].some(({deeds}, side) => deeds.length > 1 && meanings[side] === 'none')) return undefined;
	const price = pitchPrice(view, bare);
	if (price === undefined) return undefined;
	const trade = reversed(atPrice(bare, price));
	const {prompt} = view.state;
	const owed = prompt.kind === 'debt' ? prompt.amount : 0;
	if (!isLegal(view, actionFor(trade)) || cashAfter(view, person, trade) <= 0) return undefined;
	if (cashAfter(view, bot, trade) <= 0 || (owed > 0 && price <= 0)) return undefined;
	const gain = outlookAfter(view, trade).chances[person] - chance;
	return gain < -MOST_HARM ? undefined : {trade, reason: reasonFor(...meanings), merit: sets + gain};
}

function deedsIn({give, get}: Trade): number[] {
	return [...give.deeds, ...get.deeds];
}

/** Whether the two have talked of these terms before, have traded one of the deeds, or have had enough of one. */
function isStale(bare: Trade, offers: readonly PastOffer[]): boolean {
	const parties = [bare.from, bare.to];
	const theirs = offers.filter(({trade}) => parties.includes(trade.from) && parties.includes(trade.to));
	const isWornOut = (space: number): boolean => {
		const about = theirs.filter(({trade}) => deedsIn(trade).includes(space));
		const tries = about.filter(({trade, isCounter}) => trade.from === bare.to && !isCounter).length;
		return tries >= MOST_TRIES || about.some(({wasAccepted}) => wasAccepted);
	};

	return theirs.some(({trade}) => haveSameTerms(trade, bare)) || deedsIn(bare).some(isWornOut);
}

function pitchesTo(view: ExpertView, person: number, {people}: Talks, offers: readonly PastOffer[]): Pitch[] {
	const {prompt, round} = view.state;
	const heard = offers.filter(
		({trade, isCounter}) => trade.to === person && !isCounter && !people.includes(trade.from),
	);
	const since = round - (heard.at(-1)?.round ?? 1);
	// A bot that is about to go bankrupt cannot wait for its turn to speak.
	const overdue = prompt.kind === 'debt' ? since - 1 : since - GAPS[heard.length];
	if (heard.length >= GAPS.length || overdue < 0) return [];
	const chance = outlookNow(view).chances[person];
	return candidatesWith(view, prompt.player, person)
		.map(reversed)
		.filter(bare => !isStale(bare, offers))
		.flatMap(bare => pitchOn(view, bare, chance, overdue < WAIT_FOR_BETTER) ?? []);
}

/** An offer to a person or a program whose time for one has come, at the end of the bot's turn or in a debt that it cannot pay. */
export function pitchTrade(view: ExpertView, talks: Talks): Decision | undefined {
	const {board, state, muted} = view;
	const isTime = state.prompt.kind === 'end' || (state.prompt.kind === 'debt' && isHopeless(view));
	const listeners = talks.people.filter(person => state.out[person] === 0 && !muted.includes(person));
	if (!board.rules.trades || !isTime || listeners.length === 0) return undefined;
	const offers = offersSince(talks, 0);
	const pitches = listeners.flatMap(person => pitchesTo(view, person, talks, offers));
	const best = highest(pitches, ({merit}) => merit);
	return best && because(actionFor(best.trade), best.reason);
}
