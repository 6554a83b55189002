import {money, namedSum} from '../../base/money.ts';
import {range} from '../../base/numbers.ts';
import {capitalize, count, list} from '../../base/words.ts';
import {
	BANK,
	isHotel,
	type EventOf,
	type GameEvent,
	type GameResult,
	type Measure,
	type Payment,
} from '../../game/engine/index.ts';
import {eventsBetween, type GameRecord} from '../../table/match/record.ts';
import type {Step} from '../../table/match/timeline.ts';
import {explainReason} from './bots/reasons.ts';
import {cardText, listBuildings, nameBuilding} from './spaces.ts';
import {describeSpeedMove, nameRoll, totalOf} from './speed-die.ts';
import {nameOf, placeOf, type SeatedBoard} from './table.ts';
import {describeTerms} from './trades.ts';

/** A line of the log, and the player that it is about. */
export type Sentence = {
	readonly player: number;
	readonly text: string;
	/** The bare fact, with no full stop, and without any reason, card's text or explanation that follows it. */
	readonly clause: string;
	readonly kind?: GameEvent['kind'];
	/** In a screen's log: the number of its step. */
	readonly step?: number;
};

export const MEASURE_NAMES: Record<Measure, string> = {cash: 'cash', netWorth: 'net worth'};

const WAYS_OUT = {
	double: 'left jail with a double',
	fine: 'left jail',
	card: 'left jail with a release card',
	time: 'must leave jail',
};

/** One step in sentences. A bot's reason goes on the end of the first. */
export function narrate(table: SeatedBoard, step: Step): Sentence[] {
	const {thought} = step;
	return narrateWithoutReason(table, step).map((sentence, index) =>
		index > 0 || !thought
			? sentence
			: {...sentence, text: `${sentence.clause}: ${explainReason(table.board, thought)}.`},
	);
}

export function narrateWithoutReason(table: SeatedBoard, {action, thought, events}: Step): Sentence[] {
	const sentences = tell(table, events);
	// A bot's passing on a house or a lift is no event, but it is a choice.
	const isSilent = action?.kind === 'pass' && !['declined', 'withdrew', 'rejected'].includes(events.at(0)?.kind ?? '');
	if (!thought || !isSilent) return sentences;
	const choice = thought.kind === 'keepsMortgage' ? 'left a mortgage unpaid' : 'did not build';
	return [stating(thought.player, `${nameOf(table, thought.player)} ${choice}`), ...sentences];
}

function stating(player: number, clause: string): Sentence {
	return {player, clause, text: `${clause}.`};
}

function tell(table: SeatedBoard, events: readonly GameEvent[]): Sentence[] {
	return events.flatMap((event, index) => {
		const clause = clauseFor(table, event, events[index - 1], events[index + 1]);
		if (clause === undefined) return [];
		return [{player: subjectOf(event), clause, text: clause + afterClause(table, event), kind: event.kind}];
	});
}

function afterClause(table: SeatedBoard, event: GameEvent): string {
	if (event.kind === 'drew') return `: ${cardText(table.board, event.card)}`;
	if (event.kind === 'forfeited') return `. ${event.message}`;
	return event.kind === 'ended' ? `! ${explainEnding(table, event)}` : '.';
}

function subjectOf(event: GameEvent): number {
	if (event.kind === 'paid') return event.from === BANK ? event.to : event.from;
	if (event.kind === 'offerClosed' && event.how === 'declined') return event.to;
	return 'player' in event ? event.player : BANK;
}

function clauseFor(table: SeatedBoard, event: GameEvent, before?: GameEvent, after?: GameEvent): string | undefined {
	const who = nameOf(table, subjectOf(event));
	const amount = (value: number): string => money(table.board, value);
	const place = 'space' in event ? placeOf(table, event.space) : '';
	switch (event.kind) {
		case 'turn':
			return undefined;
		case 'rolled':
			return after?.kind === 'moved' ? undefined : `${who} rolled ${nameRoll(event)}`;
		case 'salaried':
			return `${who} throws the Speed Die from now on`;
		case 'speedMove':
			return event.reason === 'nowhere' ? `Mr. Monopoly had nowhere to take ${who}` : undefined;
		case 'moved':
			if (before?.kind === 'speedMove') return describeSpeedMove(table, before, event);
			return `${who} ${describeMove(table, event, before)}`;
		case 'paid':
			return describePayment(table, event, before);
		case 'bought':
			return `${who} bought ${place} for ${amount(event.price)}`;
		case 'declined':
			return `${who} did not buy ${place}`;
		case 'unaffordable':
			return `${who} cannot afford ${place}`;
		case 'built':
			return `${who} built ${nameBuilding(table.board, event.houses)} on ${place}${event.price > 0 ? ` for ${amount(event.price)}` : ', free'}`;
		case 'sold':
			return `${who} sold ${place} to the bank for ${amount(event.price)}`;
		case 'delayed':
			return `${who} must wait ${count(event.turns, 'turn')}`;
		case 'missed':
			return `${who} missed a turn${event.left > 0 ? `, with ${event.left} more to wait` : ''}`;
		case 'short':
			return `${who} owes ${nameOf(table, event.creditor)} ${amount(event.amount)} and is short of cash`;
		case 'out':
			return describeGoingOut(table, event);
		case 'drew':
			return `${who} drew a ${table.board.decks[event.deck].name} card`;
		case 'jailed':
			return `${who} went to jail${event.reason === 'doubles' ? ' for a third double' : ''}`;
		case 'stayed':
			return `${who} stays in jail, with ${count(event.left, 'try', 'tries')} left`;
		case 'freed':
			return `${who} ${WAYS_OUT[event.by]}`;
		case 'auctioned':
			return `${place} is up for auction`;
		case 'unsold':
			return `Nobody bid for ${place}`;
		case 'bid':
			return `${who} bid ${amount(event.amount)}`;
		case 'withdrew':
			return `${who} dropped out`;
		case 'won':
			return `${who} won ${place} for ${amount(event.price)}`;
		case 'dealt':
			return `${who} was dealt ${place}`;
		case 'mortgaged':
			return `${who} mortgaged ${place} for ${amount(event.price)}`;
		case 'lifted':
			return `${who} lifted the mortgage on ${place} for ${amount(event.price)}`;
		case 'demolished': {
			const levels = range(event.houses + 1, event.before + 1);
			const sold =
				levels.length === 1 && isHotel(table.board, event.before) ? 'the hotel' : listBuildings(table.board, levels);
			return `${who} sold ${sold} on ${place} for ${amount(event.price)}`;
		}

		case 'offered':
			return `${who} ${event.isCounter ? 'countered with' : `offered ${nameOf(table, event.trade.to)}`} ${describeTerms(table, event.trade)}`;
		case 'rejected':
			return `${who} declined`;
		case 'traded':
			return before?.kind === 'offerClosed'
				? `${who} accepted ${nameOf(table, event.trade.from)}'s offer of ${describeTerms(table, event.trade)}`
				: `${who} accepted`;
		case 'offerOpened':
			return `${who} made ${nameOf(table, event.to)} ${event.isCounter ? 'a counter-offer' : 'an offer'}`;
		case 'offerClosed':
			return describeClosing(table, event);
		case 'leaving':
			return `${who} will leave the game before the next roll`;
		case 'resigned':
			return `${who} resigned`;
		case 'forfeited':
			return `${who} forfeited`;
		case 'tied':
			return `${list(event.players.map(player => nameOf(table, player)))} tied, and roll again`;
		case 'timeUp':
			return `Time is up, so round ${event.round} is the last`;
		case 'first':
			return `${who} rolled highest, and goes first`;
		case 'inherited':
			return `${capitalize(who)} took over ${nameOf(table, event.from)}'s ${count(event.deeds.length, 'deed')}`;
		case 'ended':
			return announceWinners(table, event);
	}
}

export function describeGoingOut(table: SeatedBoard, {player, hasResigned}: EventOf<'out'>): string {
	const fate = hasResigned ? 'has left the game' : table.board.rules.outAtZero ? 'is out of money' : 'is bankrupt';
	return `${nameOf(table, player)} ${fate}`;
}

/** An offer that is accepted or countered is told of by the event that follows. */
function describeClosing(table: SeatedBoard, {player, to, how}: EventOf<'offerClosed'>): string | undefined {
	const [maker, receiver] = [nameOf(table, player), nameOf(table, to)];
	if (how === 'declined') return `${receiver} declined ${maker}'s offer`;
	if (how === 'withdrawn') return `${maker} took back the offer to ${receiver}`;
	return how === 'lapsed' ? `${maker}'s offer to ${receiver} has lapsed` : undefined;
}

function describeMove(table: SeatedBoard, {to, steps}: EventOf<'moved'>, before?: GameEvent): string {
	const place = placeOf(table, to);
	if (before?.kind !== 'rolled') return `went ${steps < 0 ? 'back ' : ''}to ${place}`;
	const isByDice = totalOf(before) === steps;
	return `rolled ${nameRoll(before)} and ${isByDice ? 'landed on' : 'was sent to'} ${place}`;
}

function describePayment(
	table: SeatedBoard,
	{from, to, amount, cause, space}: Payment,
	before?: GameEvent,
): string | undefined {
	const [payer, payee, price] = [nameOf(table, from), nameOf(table, to), money(table.board, amount)];
	switch (cause) {
		case 'salary':
			return `${payee} collected ${namedSum(table.board, amount, 'salary')} at ${placeOf(table, space)}${before?.kind === 'moved' && before.to !== space ? ' on the way' : ''}`;
		case 'rent':
			return `${payer} paid ${payee} ${price} in rent`;
		case 'fee':
			return `${payer} paid ${price} to ${payee}`;
		case 'prize':
			return `${payee} collected ${price} from ${payer}`;
		case 'fine':
			return `${payer} paid ${namedSum(table.board, amount, 'fine')}`;
		case 'gift':
			return `${payer} paid ${payee} ${price}`;
		case 'interest':
			return `${payer} paid ${price} interest on ${placeOf(table, space)}`;
		case 'estate':
			return `${payer} handed ${payee} the last ${price}`;
		case 'deal':
			return `${payee} got ${price} from the bank, to level the deal`;
		// The event that goes with these names the amount.
		case 'purchase':
		case 'building':
		case 'sale':
		case 'mortgage':
		case 'trade':
			return undefined;
	}
}

export function announceWinners(table: SeatedBoard, {winners}: GameResult): string {
	const names = list(winners.map(player => nameOf(table, player)));
	return winners.length === 1 ? `${names} wins` : `${names} share the win`;
}

export function explainEnding({board, seats}: SeatedBoard, {ending, measure}: GameResult): string {
	const decider = measure === 'cash' ? 'the most cash wins' : 'the highest net worth wins';
	const fate = board.rules.outAtZero ? 'ran out of money' : 'went bankrupt';
	switch (ending) {
		case 'lastStanding':
			return 'Nobody else is left in the game.';
		case 'firstOut':
			return seats.length === 2 ? `The other player ${fate}.` : `A player ${fate}, so ${decider}.`;
		case 'rounds':
			return `Round ${board.rules.rounds} was the last, so ${decider}.`;
		case 'time':
			return `The time ran out, so ${decider}.`;
		case 'agreed':
			return `The players agreed to stop, so ${decider}.`;
	}
}

/** The first step, with a sentence for each player's dealt deeds in place of one for each deed. */
export function narrateOpening(table: SeatedBoard, step: Step): Sentence[] {
	const dealt = step.events.flatMap(event => (event.kind === 'dealt' ? [event] : []));
	const hands = [...new Set(dealt.map(({player}) => player))].map(player => {
		const places = dealt.filter(event => event.player === player).map(({space}) => placeOf(table, space));
		const hand = places.length > 2 ? count(places.length, 'deed') : list(places);
		return stating(player, `${nameOf(table, player)} was dealt ${hand}`);
	});
	return [...hands, ...narrate(table, {...step, events: step.events.filter(({kind}) => kind !== 'dealt')})];
}

/** The forfeits after the step `since`. A program's author needs them for longer than the log keeps them in view. */
export function describeForfeits(game: GameRecord, since = 0): string[] {
	const forfeits = eventsBetween(game, since, game.cursor).filter(event => event.kind === 'forfeited');
	return tell(game, forfeits).map(({text}) => text);
}
