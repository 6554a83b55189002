import {money} from '../../base/money.ts';
import {count, countRange, list} from '../../base/words.ts';
import {
	bidsOnCredit,
	houseLimit,
	isHotel,
	JAIL_TRIES,
	measureFor,
	sellsBuildings,
	type Board,
	type Measure,
	type Rules,
} from '../../game/engine/index.ts';
import {activeEffects, describeEffects} from './spaces.ts';
import {placeOf} from './table.ts';

/** Whether rounds or minutes can end the game, which net worth then decides. */
export function hasLimit({rounds, minutes}: Rules): boolean {
	return rounds > 0 || minutes > 0;
}

/** Such as "30 rounds or 45 minutes". */
export function describeLimit({rounds, minutes}: Rules): string {
	const time = minutes === 1 ? '1 minute' : `${minutes} minutes`;
	return [rounds > 0 && count(rounds, 'round'), minutes > 0 && time].filter(Boolean).join(' or ');
}

/** Whole minutes, rounded up, until the last one. */
export function describeTimeLeft(seconds: number): string {
	if (seconds === 0) return 'Time is up, so this round is the last';
	return `${seconds > 60 ? count(Math.ceil(seconds / 60), 'minute') : count(seconds, 'second')} left`;
}

/** What the standings go by while a game is on. */
export function decidingMeasure(rules: Rules): Measure {
	return hasLimit(rules) ? 'netWorth' : measureFor(rules, rules.ending);
}

export function describeGoal(rules: Rules): string {
	if (rules.ending === 'lastStanding' && !hasLimit(rules)) return 'Last one left wins';
	return decidingMeasure(rules) === 'cash' ? 'Most cash wins' : 'Top net worth wins';
}

/** Whether spending can only lower a player's score when the first one out ends the game. */
export function rewardsHoarding(rules: Rules): boolean {
	return measureFor(rules, rules.ending) === 'cash';
}

export function mostHouses(board: Board): number {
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
		mostHouses(board) === 0 ? 'no houses' : isHotel(board, mostHouses(board)) ? 'hotels' : 'houses',
		...(board.decks.length > 0 ? ['cards'] : []),
	].join(' · ');
}

const TOPICS = [
	['Moving', explainMoving],
	['Buying', explainBuying],
	['Building', explainBuilding],
	['Jail', explainJail],
	['Business', explainDealing],
	['Debts', explainShortfall],
	['Winning', explainEndings],
] as const;

export type RuleTopic = {readonly title: (typeof TOPICS)[number][0]; readonly text: string};

/** This board's rules as a table plays them, a paragraph to a topic, made from its options. */
export function ruleTopics(board: Board): RuleTopic[] {
	return TOPICS.map(([title, explain]) => ({title, text: explain(board).filter(Boolean).join(' ')})).filter(
		({text}) => text !== '',
	);
}

/** The same paragraphs, with what only a computer's clock does. */
export function explainRules(board: Board): string[] {
	const clock = board.rules.minutes > 0 ? ' A pause stops the clock, and undo gives no time back.' : '';
	return ruleTopics(board).map(({text}, at, {length}) => (at === length - 1 ? text + clock : text));
}

/** What each space with an effect does. Spaces that are alike are told of once. */
export function explainSpaces(board: Board): string[] {
	const sentences = board.spaces.flatMap(({name}, space) =>
		activeEffects(board, space).length > 0 ? [`${name}: ${describeEffects(board, space)}`] : [],
	);
	return [...new Set(sentences)];
}

/** A sentence that does not apply is false. */
type Sentences = Array<string | false>;

function explainMoving(board: Board): Sentences {
	const {rules} = board;
	return [
		`Each player starts with ${money(board, rules.cash)}${rules.dealtDeeds > 0 ? ` and ${count(rules.dealtDeeds, 'deed')}` : ''} and moves by ${dicePhrase(rules)}.`,
		rules.first === 'roll' &&
			'Everyone rolls to start, a tie for the highest rolls again, and each round begins with the winner.',
		`Passing or landing on ${placeOf({board}, 0)} pays ${money(board, rules.salary)}${rules.doubleSalary ? ', or twice that for landing on it exactly' : ''}.`,
		rules.doubles &&
			rules.dice > 1 &&
			`A double rolls again, but a third in a row ${board.jail === undefined ? 'does not' : 'goes to jail'}.`,
		rules.speedDie &&
			'From your first salary on, you throw the Speed Die too. A number adds to the move, and three alike take you to any space. The bus lets you move by either white die or by both. Mr. Monopoly takes you on, after your move, to the next property for sale, or else to the next rent.',
		rules.potStart > 0 && `The jackpot starts at ${money(board, rules.potStart)}, and does so again after each win.`,
	];
}

function explainBuying({rules, spaces}: Board): Sentences {
	return [
		"On a property that is for sale you may buy it. On another player's you pay its rent.",
		rules.auctions && 'A deed that is not bought is auctioned, and everyone may bid.',
		bidsOnCredit(rules) &&
			`A bidder may first ${rules.mortgages ? 'mortgage deeds and sell buildings' : 'sell buildings'} to raise the cash.`,
		spaces.some(({deed}) => deed?.group !== undefined && deed.rentBy === 'houses') &&
			'A whole set doubles the rent on its unbuilt streets.',
	];
}

function explainBuilding(board: Board): Sentences {
	const {rules} = board;
	const most = mostHouses(board);
	if (most === 0) return [];
	return [
		rules.building === 'arrival' &&
			`On buying a property you may build up to ${count(most, 'house')} on it at once. After that you may add one each time that you land on it, until it is full.`,
		rules.building === 'sets' && 'On your turn you may build on any whole set that has no mortgage, evenly.',
		isHotel(board, most) && 'After four houses comes a hotel.',
		sellsBuildings(rules) && 'Buildings sell back for half.',
		rules.shortage && `The bank has only ${count(rules.houses, 'house')} and ${count(rules.hotels, 'hotel')}.`,
	];
}

function explainJail(board: Board): Sentences {
	if (board.jail === undefined) return [];
	return [
		`To leave jail, pay ${money(board, board.rules.jailFine)}, use a release card or roll a double. After ${JAIL_TRIES} tries you must pay.`,
		`A prisoner collects ${board.rules.jailRent ? 'rent as usual' : 'no rent'}.`,
	];
}

function explainDealing({rules}: Board): Sentences {
	const business = [
		...(rules.building === 'sets' ? ['build', 'sell buildings'] : []),
		...(rules.mortgages ? ['mortgage', 'lift mortgages'] : []),
		...(rules.trades ? ['trade'] : []),
	];
	return [
		rules.mortgages &&
			'A deed in a set with no buildings can be mortgaged for half its price, and then earns nothing. Lifting that costs 10% more.',
		rules.trades && 'You may trade deeds, cash and release cards with any player.',
		rules.selling && 'On your turn you may sell a property to the bank, for half of its price and of its houses.',
		rules.business === 'anyTime' &&
			business.length > 0 &&
			`Between other people's rolls, any player may ${list(business)}.`,
	];
}

function explainShortfall(board: Board): Sentences {
	const {selling, mortgages, outAtZero, estate} = board.rules;
	return [
		selling || mortgages || sellsBuildings(board.rules)
			? 'If you cannot pay a debt you must raise the cash, and if everything is not enough you are out.'
			: 'Nothing can be sold. If you cannot pay, you hand over what you have and are out.',
		outAtZero && `So is a player with exactly ${money(board, 0)}.`,
		estate === 'creditor' && "A bankrupt's deeds go to the creditor.",
	];
}

function explainEndings({rules}: Board): Sentences {
	const decider = rules.winner === 'cash' ? 'most cash wins: property does not count' : 'highest net worth wins';
	const ending =
		rules.ending === 'firstOut'
			? `The game ends when anyone is out, and the ${decider}.`
			: 'The last player left wins.';
	const limit = hasLimit(rules) ? `After ${describeLimit(rules)}, or if` : 'If';
	return [
		ending,
		`${limit} the players agree to stop, the highest net worth wins: cash, plus property at cost${rules.mortgages ? ', less mortgages' : ''}.`,
		rules.minutes > 0 && 'When the time runs out, the round is played to its end.',
	];
}

export const HOARDING_NOTE = 'Only cash counts at the end, so hoarding it beats buying, and a game can last for ever.';
