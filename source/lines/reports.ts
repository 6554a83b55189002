import {
	BANK,
	deedAt,
	leaders,
	mortgageValue,
	netWorth,
	NOBODY,
	NOTHING,
	playersLeft,
	playersOf,
	propertiesOf,
	refuseTerms,
	releaseCardsOf,
	saleValue,
	score,
	standings,
} from '../engine/index.ts';
import {adviceFor} from '../match/counsel.ts';
import type {Match} from '../match/match.ts';
import {statementFor} from '../text/accounts.ts';
import {fold, quote} from '../text/clean.ts';
import {MEASURE_NAMES} from '../text/events.ts';
import {Mistake} from '../text/mistake.ts';
import {money} from '../text/money.ts';
import {diceCounts, highlightsOf} from '../text/recap.ts';
import {decidingMeasure, describeGoal, explainRules, explainSpaces} from '../text/rules.ts';
import {countBuildings, describeEffects, describeOwnership, describeRent, describeSpace} from '../text/spaces.ts';
import {didYouMean} from '../text/suggest.ts';
import {nameOf, placeOf} from '../text/table.ts';
import {describeTerms} from '../text/trades.ts';
import {count, list} from '../text/words.ts';
import {writeTerms} from './trade-words.ts';

/** A question that changes nothing. `subject` is whatever was typed after its word. */
type Report = {readonly usage: string; readonly answer: (match: Match, subject: string) => string[]};

export const REPORTS = new Map<string, Report>([
	['hint', {usage: "hint: the hard bot's advice", answer: match => [adviceFor(match)]}],
	['ask', {usage: 'ask N: what the bot that owns space number N would take for it', answer: ask}],
	['status', {usage: "status: the round, and everyone's cash and place", answer: status}],
	['account', {usage: 'account, or account NAME: cash, net worth, and money in and out', answer: account}],
	['properties', {usage: 'properties, or properties NAME: what a player owns', answer: properties}],
	['deed', {usage: 'deed, deed N or deed NAME: all about one space', answer: deed}],
	['deeds', {usage: 'deeds: every property in full', answer: deeds}],
	['board', {usage: 'board: every space in order, with its number', answer: board}],
	['recap', {usage: 'recap: the highlights of the game so far', answer: recap}],
	[
		'rules',
		{
			usage: "rules: this board's rules",
			answer: match => [...explainRules(match.board), ...explainSpaces(match.board)],
		},
	],
]);

/** The number of the thing that the subject names or numbers. */
function pick(subject: string, names: readonly string[], first: number, noun: string): number {
	if (/^\d+$/.test(subject) && Number(subject) - first in names) return Number(subject);
	const exact = names.findIndex(name => name.toLowerCase() === subject.toLowerCase());
	const index =
		exact === -1 ? names.findIndex(name => fold(subject) !== '' && fold(name).includes(fold(subject))) : exact;
	if (index !== -1 && !/^\d+$/.test(subject)) return index + first;
	const range = `a name, or a number from ${first} to ${names.length - 1 + first}`;
	throw new Mistake(`There is no ${noun} ${quote(subject)}.${didYouMean(subject, names)} Give ${range}.`);
}

function pickPlayer({seats, state}: Match, subject: string): number {
	return subject === ''
		? state.prompt.player
		: pick(
				subject,
				seats.map(seat => seat.name),
				1,
				'player',
			);
}

function status(match: Match): string[] {
	const {state} = match;
	const {rules} = match.board;
	const ahead = leaders(match, decidingMeasure(rules)).map(player => nameOf(match, player));
	const players = playersOf(state).map(player => {
		const name = `Player ${player}, ${nameOf(match, player)},`;
		if (state.out[player] > 0) return `${name} is out.`;
		const wealth = `${money(match.board, state.cash[player])} in cash, net worth ${money(match.board, netWorth(match, player))}`;
		const cards = releaseCardsOf(state, player).length;
		const wait = state.waits[player] > 0 ? ` for ${count(state.waits[player], 'more turn')}` : '';
		return `${name} has ${wealth}, and is ${state.jail[player] > 0 ? 'in jail' : `on ${placeOf(match, state.position[player])}`}${wait}${cards > 0 ? `, with ${count(cards, 'release card')}` : ''}.`;
	});
	return [
		`Round ${state.round}${rules.rounds > 0 ? ` of ${rules.rounds}` : ''}. ${describeGoal(rules)}. In the lead: ${list(ahead)}.`,
		...players,
	];
}

function account(match: Match, subject: string): string[] {
	const player = pickPlayer(match, subject);
	const {balance, income, spending} = statementFor(match, match.timeline.events(), player);
	const parts = [balance, income, spending].map(part => part.map(({label, value}) => `${label}: ${value}.`).join(' '));
	return [`${nameOf(match, player)}'s account.`, ...parts];
}

function properties(match: Match, subject: string): string[] {
	const player = pickPlayer(match, subject);
	const owned = propertiesOf(match.state, player).map(space => {
		const houses = match.state.houses[space];
		const facts = [
			...(houses > 0 ? [countBuildings(match.board, houses)] : []),
			match.state.mortgaged[space] === 1 ? 'mortgaged' : `rent ${describeRent(match, space)}`,
			...(match.board.rules.mortgages ? [`mortgage value ${money(match.board, mortgageValue(match, space))}`] : []),
			...(match.board.rules.selling ? [`sells for ${money(match.board, saleValue(match, space))}`] : []),
		];
		return `${heading(match, space)} ${facts.join(', ')}.`;
	});
	return [`${nameOf(match, player)} owns ${count(owned.length, 'property', 'properties')}.`, ...owned];
}

function heading(match: Match, space: number): string {
	return `Space ${space}, ${placeOf(match, space)}:`;
}

function pickSpace({board: {spaces}, state: {prompt, position}}: Match, subject: string): number {
	if (subject !== '')
		return pick(
			subject,
			spaces.map(({name}) => name),
			0,
			'space',
		);
	return 'space' in prompt ? prompt.space : position[prompt.player];
}

function deed(match: Match, subject: string): string[] {
	const space = pickSpace(match, subject);
	return [`${heading(match, space)} ${describeSpace(match, space)}`];
}

function ask(match: Match, subject: string): string[] {
	const {owner, prompt} = match.state;
	const space = pickSpace(match, subject);
	const wish = {from: prompt.player, to: owner[space], give: NOTHING, get: {...NOTHING, deeds: [space]}};
	if (!match.board.rules.trades || wish.to <= BANK || !match.seats[wish.to - 1].bot)
		throw new Mistake('Only a bot can be asked, for a deed of its own, in a game with trades.');
	const trade = refuseTerms(match, wish) ? undefined : match.askPrice(wish);
	if (!trade) return [`${nameOf(match, wish.to)} will not part with ${placeOf(match, space)}.`];
	return [
		`${nameOf(match, trade.to)} would take ${describeTerms(match, trade)}. To offer that, type trade ${trade.to} ${writeTerms(trade)}`,
	];
}

function deeds(match: Match): string[] {
	return match.state.owner.flatMap((owner, space) => (owner === NOBODY ? [] : deed(match, String(space))));
}

function board(match: Match): string[] {
	const {state} = match;
	return state.owner.map((owner, space) => {
		const here = playersLeft(state).filter(player => state.position[player] === space);
		const visitors = here.length > 0 ? ` Here: ${list(here.map(player => nameOf(match, player)))}.` : '';
		const summary =
			owner === NOBODY
				? describeEffects(match.board, space)
				: `${money(match.board, deedAt(match.board, space).price)}, ${describeOwnership(match, space)}.`;
		return `${heading(match, space)} ${summary}${visitors}`;
	});
}

export function finalStandings(match: Match): string[] {
	const {prompt} = match.state;
	if (prompt.kind !== 'over') return [];
	const rows = standings(match, prompt.measure).map(
		player => `${nameOf(match, player)} ${money(match.board, score(match, player, prompt.measure))}`,
	);
	return [`Final standings, by ${MEASURE_NAMES[prompt.measure]}: ${rows.join(', ')}.`];
}

export function recap(match: Match): string[] {
	const history = match.timeline.past();
	const peaks = playersOf(match.state).map(player => {
		const worthAt = ({state}: (typeof history)[number]): number => netWorth({board: match.board, state}, player);
		const peak = history.reduce((best, step) => (worthAt(step) > worthAt(best) ? step : best));
		return `${nameOf(match, player)}'s net worth peaked at ${money(match.board, worthAt(peak))} in round ${peak.state.round}.`;
	});
	const dice = diceCounts(match.board, history).map(({total, times}) => `${total} came ${count(times, 'time')}`);
	return [
		...peaks,
		...highlightsOf(match, history).map(({title, text}) => `${title}: ${text}`),
		`The dice: ${dice.join(', ')}.`,
	];
}
