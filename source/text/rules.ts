import {houseLimit, measureFor, type Board, type Measure, type Rules} from '../engine/index.ts';
import {money} from './money.ts';
import {describeEffects} from './spaces.ts';
import {placeOf} from './table.ts';
import {count, countRange} from './words.ts';

/** What the standings go by while a game is on. */
export function decidingMeasure(rules: Rules): Measure {
	return rules.rounds > 0 ? 'netWorth' : measureFor(rules, rules.ending);
}

export function describeGoal(rules: Rules): string {
	if (rules.ending === 'lastStanding' && rules.rounds === 0) return 'Last one left wins';
	return decidingMeasure(rules) === 'cash' ? 'Most cash wins' : 'Top net worth wins';
}

/** Whether spending can only lower a player's score when the first one out ends the game. */
export function rewardsHoarding(rules: Rules): boolean {
	return measureFor(rules, rules.ending) === 'cash';
}

function mostHouses(board: Board): number {
	return Math.max(0, ...board.spaces.map(({deed}, space) => (deed ? houseLimit(board, space) : 0)));
}

function dicePhrase({dice}: Rules): string {
	return count(dice, 'die', 'dice');
}

export function summarizeRules(board: Board): string {
	const {rules} = board;
	return [
		countRange(rules.minPlayers, rules.maxPlayers, 'player'),
		count(board.spaces.length, 'space'),
		dicePhrase(rules),
		`${money(board, rules.cash)} each`,
		mostHouses(board) > 0 ? 'houses' : 'no houses',
	].join(' · ');
}

/** This board's rules, a paragraph to a topic, made from its options. */
export function explainRules(board: Board): string[] {
	const {rules} = board;
	return [
		`Each player starts with ${money(board, rules.cash)} and moves by ${dicePhrase(rules)}. ` +
			`Passing or landing on ${placeOf({board}, 0)} pays ${money(board, rules.salary)}.`,
		"On a property that is for sale you may buy it. On another player's you pay its rent.",
		...explainBuilding(board),
		explainShortfall(board),
		explainEndings(rules),
	];
}

/** What each space with an effect does. Spaces that are alike are told of once. */
export function explainSpaces(board: Board): string[] {
	const sentences = board.spaces.flatMap(({name, effects}, space) =>
		effects.length > 0 ? [`${name}: ${describeEffects(board, space)}`] : [],
	);
	return [...new Set(sentences)];
}

function explainBuilding(board: Board): string[] {
	const most = mostHouses(board);
	if (most === 0) return [];
	return [
		`On buying a property you may build up to ${count(most, 'house')} on it at once. ` +
			'After that you may add one each time that you land on it, until it is full.',
	];
}

function explainShortfall(board: Board): string {
	const {selling, outAtZero} = board.rules;
	const shortfall = selling
		? 'On your turn you may sell a property to the bank, for half of its price and of its houses. ' +
			'If you cannot pay a debt you must sell, and if selling everything is not enough you are out.'
		: 'Nothing can be sold. If you cannot pay, you hand over what you have and are out.';
	return outAtZero ? `${shortfall} So is a player with exactly ${money(board, 0)}.` : shortfall;
}

function explainEndings(rules: Rules): string {
	const decider = rules.winner === 'cash' ? 'most cash wins: property does not count' : 'highest net worth wins';
	const ending =
		rules.ending === 'firstOut'
			? `The game ends when anyone is out, and the ${decider}.`
			: 'The last player left wins.';
	const limit = rules.rounds > 0 ? `After ${count(rules.rounds, 'round')}, or if` : 'If';
	return `${ending} ${limit} the players agree to stop, the highest net worth wins: cash, plus property at cost.`;
}

export const HOARDING_NOTE = 'Only cash counts at the end, so hoarding it beats buying, and a game can last for ever.';
