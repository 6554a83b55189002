import {briefMoney, money, signedMoney} from '../../base/money.ts';
import {list, percent} from '../../base/words.ts';
import {
	awaitsMrMonopoly,
	BANK,
	biddingPower,
	busRides,
	countOwned,
	deedAt,
	interestOn,
	isHopeless,
	JAIL_TRIES,
	liftCost,
	spendingPower,
	type Game,
	type PromptOf,
	type State,
} from '../../game/engine/index.ts';
import {riskOfAccepting, type Risk} from '../../game/odds/risk.ts';
import {SeededSource} from '../../game/random/seeded-source.ts';
import type {GameRecord} from '../../table/match/record.ts';
import type {Question} from '../pages/page.ts';
import {announceWinners, explainEnding} from './events.ts';
import {describeRent} from './spaces.ts';
import {nameOf, placeOf, type SeatedBoard} from './table.ts';
import {consequencesOf, describeTerms} from './trades.ts';

/** Words the chance that the next roll costs more than the offer would leave. It is asked only if the cash covers the offer. */
type RiskSource = () => string[];

/** `arrow` leads from a figure to its next value. What is read aloud needs a word for it. */
export function describePrompt(game: Game & SeatedBoard, risk?: RiskSource, arrow = '→'): Question {
	const {board, state} = game;
	const {prompt} = state;
	const place = ({space}: {readonly space: number}): string => placeOf(game, space);
	switch (prompt.kind) {
		case 'roll':
			if (state.jail[prompt.player] > 0)
				return {title: `In jail, try ${state.jail[prompt.player]} of ${JAIL_TRIES}`, facts: []};
			return {
				title: state.doubles > 0 ? 'A double: roll again' : `On ${placeOf(game, state.position[prompt.player])}`,
				facts: [],
			};
		case 'bus':
			return {title: `The bus: ${list(busRides(prompt.dice).map(String), 'or')}?`, facts: []};
		case 'anywhere':
			return {title: 'A triple: go where?', facts: []};
		case 'buy': {
			const owned = {board, state: {...state, owner: state.owner.with(prompt.space, prompt.player)}};
			const rent = `Rent ${describeRent(owned, prompt.space)}`;
			const question = describeOffer(game, `Buy ${place(prompt)}?`, deedAt(board, prompt.space).price, rent, risk);
			return {...question, facts: [...question.facts, ...setProgress(game, prompt.player, prompt.space)]};
		}

		case 'build': {
			const {housePrice, rents} = deedAt(board, prompt.space);
			const houses = state.houses[prompt.space];
			const rise = `Rent ${describeRent(game, prompt.space)} ${arrow} ${briefMoney(board, rents[houses + 1])}`;
			return describeOffer(game, `Build house ${houses + 1} on ${place(prompt)}?`, housePrice, rise, risk);
		}

		case 'debt':
			return describeDebt(game, prompt);
		case 'auction': {
			const question = describeAuction(game, prompt);
			const credit = biddingPower(game, prompt.player) - state.cash[prompt.player];
			const raisable = credit > 0 ? [`You can raise ${money(board, credit)}`] : [];
			return {...question, facts: [...question.facts, ...raisable, ...setProgress(game, prompt.player, prompt.space)]};
		}

		case 'trade':
			return {
				title: `${nameOf(game, prompt.trade.from)} offers ${describeTerms(game, prompt.trade)}`,
				facts: consequencesOf(game, prompt.trade),
			};
		case 'lift': {
			const later = `Later it costs ${money(board, liftCost(game, prompt.space) + interestOn(game, prompt.space))}`;
			return describeOffer(game, `Lift the mortgage on ${place(prompt)}?`, liftCost(game, prompt.space), later);
		}

		case 'freeHouse':
			return {title: 'Where does the free house go?', facts: []};
		case 'end':
			return {title: 'Anything else?', facts: []};
		case 'over':
			return {title: `${announceWinners(game, prompt)}!`, facts: [explainEnding(game, prompt)]};
	}
}

/** What the deed would do for the player's set. */
function setProgress({board, state}: Game, player: number, space: number): string[] {
	const {group, set} = deedAt(board, space);
	const owned = countOwned(state, player, set);
	if (group === undefined || owned === 0) return [];
	return [owned + 1 === set.length ? 'Completes your set' : `You own ${owned} of ${set.length}`];
}

/** The short form is for a narrow panel, whose help explains it. Both follow the cash that is left. */
function describeRisk({chance, isExact}: Risk, isExplained: boolean): string[] {
	// A sample that met no danger does not show that there is none.
	const isSafe = chance === 0 && isExact;
	const figure = chance < 0.01 && !isSafe ? '<1%' : `${isExact ? '' : '~'}${percent(chance)}`;
	if (!isExplained) return [`Risk next roll ${figure}`];
	return isSafe ? [] : [`${figure} risk that your next roll costs more`];
}

function describeOffer({board, state}: Game, title: string, cost: number, income: string, risk?: RiskSource): Question {
	const left = state.cash[state.prompt.player] - cost;
	const outlay = left < 0 ? `${money(board, -left)} short` : `Leaves ${money(board, left)}`;
	const odds = risk && left >= 0 ? risk() : [];
	const question = {title, facts: [`Costs ${money(board, cost)}`, income, outlay, ...odds]};
	if (left !== 0 || !board.rules.outAtZero) return question;
	return {...question, warning: board.rules.ending === 'firstOut' ? 'That ends the game!' : 'That puts you out!'};
}

function describeDebt(game: Game & SeatedBoard, {player, creditor, amount}: PromptOf<'debt'>): Question {
	const {board, state} = game;
	return {
		title: `You owe ${nameOf(game, creditor)} ${money(board, amount)}`,
		facts: [
			`Still to raise ${money(board, amount - state.cash[player])}`,
			...(isHopeless(game)
				? [`You can raise only ${money(board, spendingPower(game, player) - state.cash[player])} without a trade`]
				: []),
		],
	};
}

export function describeAuction(table: SeatedBoard, {space, bid, leader}: PromptOf<'auction'>): Question {
	const high = leader === BANK ? 'No bid yet' : `${nameOf(table, leader)} bid ${money(table.board, bid)}`;
	return {
		title: `Auction: ${placeOf(table, space)}`,
		facts: [`List ${money(table.board, deedAt(table.board, space).price)}`, high],
	};
}

/** What the other players' turns have brought the player since their own last one, which a short log may have lost. */
function gainSinceLastTurn({steps, cursor}: GameRecord, player: number): number {
	let gain = 0;
	for (let index = cursor; index > 0 && steps[index - 1].state.mover !== player; index--) {
		gain += steps[index].state.cash[player] - steps[index - 1].state.cash[player];
	}

	return gain;
}

/** A prompt is described several times for each paint, and its risk is worked out only for the first. */
const risks = new WeakMap<State, Risk>();

function riskAt(game: Game): Risk {
	// An estimate has dice of its own, so that it is the same each time and tells nothing of the game's.
	const risk = risks.get(game.state) ?? riskOfAccepting(game, new SeededSource({number: 0, dice: []}));
	risks.set(game.state, risk);
	return risk;
}

/** The prompt: with an offer, the risk of taking it, and at the start of a turn, what came in meanwhile. */
export function describePromptInFull(
	game: GameRecord & {readonly ownPlayers?: readonly number[]},
	{arrow, explainsRisk = false}: {readonly arrow?: string; readonly explainsRisk?: boolean} = {},
): Question {
	const {kind, player} = game.state.prompt;
	const question = describePrompt(game, () => describeRisk(riskAt(game), explainsRisk), arrow);
	if ((kind === 'buy' || kind === 'build') && awaitsMrMonopoly(game.state, player))
		return {...question, facts: [...question.facts, 'Mr. Monopoly moves next']};
	// A screen that has one player shows them the same beside their cash.
	const gain = kind === 'roll' && game.ownPlayers?.length !== 1 ? gainSinceLastTurn(game, player) : 0;
	return gain === 0
		? question
		: {...question, facts: [...question.facts, `Others' turns ${signedMoney(game.board, gain)}`]};
}
