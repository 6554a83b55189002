import {fold, quote} from '../base/clean.ts';
import {InputError} from '../base/errors.ts';
import {money} from '../base/money.ts';
import {highest} from '../base/numbers.ts';
import {count, didYouMean, list} from '../base/words.ts';
import {actionFor, isCashAlone} from '../bots/trading.ts';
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
	refuseHandover,
	releaseCardsOf,
	saleValue,
	score,
	standings,
	type Trade,
} from '../game/engine/index.ts';
import {pastSteps, type GameRecord} from '../table/match/record.ts';
import {Viewpoint} from '../table/match/viewpoint.ts';
import {statementFor} from '../view/sentences/accounts.ts';
import {describeAdvice, describeChances} from '../view/sentences/bots/chances.ts';
import {describeQuote} from '../view/sentences/bots/haggling.ts';
import {MEASURE_NAMES} from '../view/sentences/events.ts';
import {diceCounts, highlightsOf} from '../view/sentences/recap.ts';
import {explainRefusal} from '../view/sentences/refusals.ts';
import {decidingMeasure, describeGoal, describeTimeLeft, explainRules, explainSpaces} from '../view/sentences/rules.ts';
import {
	countBuildings,
	describeEffects,
	describeOwnership,
	describeRent,
	describeSpace,
} from '../view/sentences/spaces.ts';
import {choicesOfKind, moveChoices, STOP_KINDS, type MoveChoice} from '../view/sentences/speed-die.ts';
import {nameOf, placeOf} from '../view/sentences/table.ts';
import {chancesNow} from './chances.ts';
import {ownPlayer} from './commands.ts';
import {formatAction, parseAction, writeTerms} from './words.ts';

/** A question that changes nothing. `subject` is whatever was typed after its word, and `asker` is whom it is for. The viewpoint's adviser is loaded. */
type Query = {readonly usage: string; readonly answer: (game: Viewpoint, subject: string, asker: number) => string[]};

export const QUERIES = new Map<string, Query>([
	['hint', {usage: "hint: the expert's advice, and how much it matters", answer: hint}],
	[
		'chances',
		{usage: "chances: each player's chance to win", answer: game => [describeChances(game, chancesNow(game))]},
	],
	[
		'ask',
		{
			usage:
				'ask N: what the bot that owns space number N would take for it; ask PLAYER give ITEMS get ITEMS: its price for any terms',
			answer: ask,
		},
	],
	['status', {usage: "status: the round, and everyone's cash and place", answer: status}],
	['account', {usage: 'account, or account NAME: cash, net worth, and money in and out', answer: account}],
	['properties', {usage: 'properties, or properties NAME: what a player owns', answer: properties}],
	['deed', {usage: 'deed, deed N or deed NAME: all about one space', answer: deed}],
	['deeds', {usage: 'deeds: every property in full', answer: deeds}],
	['board', {usage: 'board: every space in order, with its number', answer: board}],
	['stops', {usage: 'stops: where the bus or a triple can take you, and what is there', answer: stops}],
	['recap', {usage: 'recap: the highlights of the game so far', answer: recap}],
	[
		'rules',
		{usage: "rules: this board's rules", answer: game => [...explainRules(game.board), ...explainSpaces(game.board)]},
	],
]);

/** The full screen and the rule call a hint advice, so that word is taken too. */
export function queryFor(verb: string): Query | undefined {
	return QUERIES.get(verb === 'advice' ? 'hint' : verb);
}

/** The number of the thing that the subject names or numbers. */
function pick(subject: string, names: readonly string[], first: number, noun: string): number {
	if (/^\d+$/.test(subject) && Number(subject) - first in names) return Number(subject);
	const exact = names.findIndex(name => name.toLowerCase() === subject.toLowerCase());
	const index =
		exact === -1 ? names.findIndex(name => fold(subject) !== '' && fold(name).includes(fold(subject))) : exact;
	if (index !== -1 && !/^\d+$/.test(subject)) return index + first;
	const range = `a name, or a number from ${first} to ${names.length - 1 + first}`;
	throw new InputError(`There is no ${noun} ${quote(subject)}.${didYouMean(subject, names)} Give ${range}.`);
}

function pickPlayer(game: Viewpoint, subject: string, asker: number): number {
	const {seats} = game;
	return subject === ''
		? asker
		: pick(
				subject,
				seats.map(seat => seat.name),
				1,
				'player',
			);
}

function hint(game: Viewpoint): string[] {
	return [describeAdvice(game, game.adviser?.advice(game.steps[game.cursor]))];
}

function status(game: Viewpoint): string[] {
	const {state} = game;
	const {rules} = game.board;
	const time =
		game.secondsLeft === undefined || state.prompt.kind === 'over' ? '' : `${describeTimeLeft(game.secondsLeft)}. `;
	const ahead = leaders(game, decidingMeasure(rules)).map(player => nameOf(game, player));
	const players = playersOf(state).map(player => {
		const name = `Player ${player}, ${nameOf(game, player)},`;
		if (state.out[player] > 0) return `${name} is out.`;
		const wealth = `${money(game.board, state.cash[player])} in cash, net worth ${money(game.board, netWorth(game, player))}`;
		const cards = releaseCardsOf(state, player).length;
		const wait = state.waits[player] > 0 ? ` for ${count(state.waits[player], 'more turn')}` : '';
		return `${name} has ${wealth}, and is ${state.jail[player] > 0 ? 'in jail' : `on ${placeOf(game, state.position[player])}`}${wait}${cards > 0 ? `, with ${count(cards, 'release card')}` : ''}.`;
	});
	return [
		`Round ${state.round}${rules.rounds > 0 ? ` of ${rules.rounds}` : ''}. ${time}${describeGoal(rules)}. In the lead: ${list(ahead)}.`,
		...players,
		...(rules.jackpot ? [`The jackpot holds ${money(game.board, state.pot)}.`] : []),
	];
}

function account(game: Viewpoint, subject: string, asker: number): string[] {
	const player = pickPlayer(game, subject, asker);
	const {balance, income, spending, inDeeds} = statementFor(game, player);
	const parts = [balance, income, spending, inDeeds]
		.filter(part => part.length > 0)
		.map(part => part.map(({label, value}) => `${label}: ${value}.`).join(' '));
	return [`${nameOf(game, player)}'s account.`, ...parts];
}

function properties(game: Viewpoint, subject: string, asker: number): string[] {
	const player = pickPlayer(game, subject, asker);
	const owned = propertiesOf(game.state, player).map(space => {
		const houses = game.state.houses[space];
		const facts = [
			...(houses > 0 ? [countBuildings(game.board, houses)] : []),
			game.state.mortgaged[space] === 1 ? 'mortgaged' : `rent ${describeRent(game, space)}`,
			...(game.board.rules.mortgages ? [`mortgage value ${money(game.board, mortgageValue(game, space))}`] : []),
			...(game.board.rules.selling ? [`sells for ${money(game.board, saleValue(game, space))}`] : []),
		];
		return `${heading(game, space)} ${facts.join(', ')}.`;
	});
	return [`${nameOf(game, player)} owns ${count(owned.length, 'property', 'properties')}.`, ...owned];
}

function heading(game: GameRecord, space: number): string {
	return `Space ${space}, ${placeOf(game, space)}:`;
}

function pickSpace({board: {spaces}, state: {prompt, position}}: GameRecord, subject: string): number {
	if (subject !== '')
		return pick(
			subject,
			spaces.map(({name}) => name),
			0,
			'space',
		);
	return 'space' in prompt ? prompt.space : position[prompt.player];
}

function deed(game: GameRecord, subject: string): string[] {
	const space = pickSpace(game, subject);
	return [`${heading(game, space)} ${describeSpace(game, space)}`];
}

/** `ask N` is about one deed, and `ask PLAYER give ITEMS get ITEMS` about any terms. */
function readWish(game: Viewpoint, subject: string, from: number): Trade {
	const action = /^\d+ (give|get)\b/i.test(subject) ? parseAction(`trade ${subject}`, game, []) : undefined;
	if (action?.kind === 'trade') return {from, to: action.to, give: action.give, get: action.get};
	const space = pickSpace(game, subject);
	return {from, to: game.state.owner[space], give: NOTHING, get: {...NOTHING, deeds: [space]}};
}

function ask(game: Viewpoint, subject: string, asker: number): string[] {
	const wish = readWish(game, subject, asker);
	if (!game.board.rules.trades || wish.to <= BANK || !game.seats.at(wish.to - 1)?.bot)
		throw new InputError('Only a bot can be asked, for a deed of its own, in a game with trades.');
	const refusal = refuseHandover(game, wish);
	if (refusal) throw new InputError(explainRefusal(game, actionFor(wish), refusal));
	if (isCashAlone(wish)) throw new InputError('Name a deed or a card to ask about.');
	const answer = game.adviser?.askPrice(wish);
	const command = answer
		? ` To offer that, type ${asker === ownPlayer(game) ? '' : `as ${asker} `}trade ${wish.to} ${writeTerms(answer.trade)}`
		: '';
	return [describeQuote(game, wish, answer) + command];
}

function deeds(game: GameRecord): string[] {
	return game.state.owner.flatMap((owner, space) => (owner === NOBODY ? [] : deed(game, String(space))));
}

function board(game: GameRecord): string[] {
	const {state} = game;
	return state.owner.map((owner, space) => {
		const here = playersLeft(state).filter(player => state.position[player] === space);
		const visitors = here.length > 0 ? ` Here: ${list(here.map(player => nameOf(game, player)))}.` : '';
		const summary =
			owner === NOBODY
				? describeEffects(game.board, space)
				: `${money(game.board, deedAt(game.board, space).price)}, ${describeOwnership(game, space)}.`;
		return `${heading(game, space)} ${summary}${visitors}`;
	});
}

export function describeMoveChoice(game: GameRecord, {move, space, facts}: MoveChoice): string {
	return `Type ${formatAction(move)} for ${placeOf(game, space)}. ${facts.join('. ')}.`;
}

function stops(game: GameRecord): string[] {
	const choices = moveChoices(game);
	if (choices.length === 0) throw new InputError('There are stops to choose from only after the bus or a triple.');
	return STOP_KINDS.flatMap(kind => choicesOfKind(choices, kind)).map(choice => describeMoveChoice(game, choice));
}

export function finalStandings(game: GameRecord): string[] {
	const {prompt} = game.state;
	if (prompt.kind !== 'over') return [];
	const rows = standings(game, prompt.measure).map(
		player => `${nameOf(game, player)} ${money(game.board, score(game, player, prompt.measure))}`,
	);
	return [`Final standings, by ${MEASURE_NAMES[prompt.measure]}: ${rows.join(', ')}.`];
}

export function recap(game: GameRecord): string[] {
	const history = pastSteps(game);
	const peaks = playersOf(game.state).map(player => {
		const worthAt = ({state}: (typeof history)[number]): number => netWorth({board: game.board, state}, player);
		const peak = highest(history, worthAt) ?? history[0];
		return `${nameOf(game, player)}'s net worth peaked at ${money(game.board, worthAt(peak))} in round ${peak.state.round}.`;
	});
	const dice = diceCounts(game.board, history).map(({total, times}) => `${total} came ${count(times, 'time')}`);
	return [
		...peaks,
		...highlightsOf(game, history).map(({title, text}) => `${title}: ${text}`),
		`The dice: ${dice.join(', ')}.`,
	];
}
