import * as v from 'valibot';
import {groupDigits} from '../base/words.ts';
import type {Board, Rules} from '../game/engine/index.ts';
import {amount, described, flag, mapping, oneOf, wholeNumber} from './fields.ts';
import {LIMITS} from './limits.ts';
import type {Finding} from './problems.ts';

const players = wholeNumber(2, LIMITS.players);
const MINUTES = `a number from 0 to ${groupDigits(LIMITS.minutes)}`;
const minutes = v.pipe(v.number(MINUTES), v.minValue(0, MINUTES), v.maxValue(LIMITS.minutes, MINUTES));

/** Every rule option, as files and `--rule` give it. */
export const RULE_OPTIONS: {[Key in keyof Rules]: v.GenericSchema<Rules[Key]>} = {
	minPlayers: described(players, 'The fewest players.'),
	maxPlayers: described(players, 'The most players.'),
	cash: described(wholeNumber(1, LIMITS.amount), 'What each player starts with.'),
	salary: described(amount, 'Paid for each lap.'),
	dice: described(wholeNumber(1, LIMITS.dice), 'How many dice move a token.'),
	building: described(oneOf('none', 'arrival', 'sets'), 'Where houses may be built.'),
	selling: described(flag, 'Whether the bank buys properties back for half.'),
	outAtZero: described(flag, 'Whether having no cash puts a player out.'),
	ending: described(oneOf('lastStanding', 'firstOut'), 'When the game ends.'),
	winner: described(oneOf('cash', 'netWorth'), 'What decides the winner when the first player out ends the game.'),
	rounds: described(wholeNumber(0, LIMITS.rounds), 'The round limit, or 0 for none.'),
	minutes: described(minutes, 'The time limit in minutes, or 0 for none.'),
	undo: described(flag, 'Whether moves can be taken back.'),
	advice: described(flag, 'Whether advice and win chances are given during play.'),
	first: described(oneOf('seat', 'roll'), 'Who starts: the first seat, or the highest roll.'),
	doubles: described(flag, 'Whether a double rolls again, and a third in a row goes to jail.'),
	speedDie: described(flag, 'Whether the Speed Die is thrown with the two white dice.'),
	business: described(oneOf('ownTurn', 'anyTime'), 'When a player may build, mortgage and offer trades.'),
	auctions: described(flag, 'Whether a deed that is not bought is auctioned.'),
	creditBids: described(flag, 'Whether a bidder may mortgage and sell buildings before bidding.'),
	mortgages: described(flag, 'Whether deeds can be mortgaged.'),
	trades: described(flag, 'Whether players can trade.'),
	resigning: described(flag, 'Whether a player can resign.'),
	estate: described(oneOf('bank', 'creditor'), "Who gets a bankrupt's deeds."),
	jailFine: described(amount, 'What it costs to leave jail.'),
	jailRent: described(flag, 'Whether a prisoner collects rent.'),
	shortage: described(flag, 'Whether the bank can run out of houses and hotels.'),
	houses: described(wholeNumber(0, LIMITS.mostSpaces * LIMITS.houses), "The bank's houses, under a shortage."),
	hotels: described(wholeNumber(0, LIMITS.mostSpaces), "The bank's hotels, under a shortage."),
	jackpot: described(flag, 'Whether fees and fines collect for whoever lands on a jackpot space.'),
	potStart: described(amount, 'What the jackpot holds at the start, and again after each win.'),
	doubleSalary: described(flag, 'Whether landing exactly on the start pays twice.'),
	dealtDeeds: described(wholeNumber(0, LIMITS.mostSpaces), 'How many deeds each player is dealt at the start.'),
};

export const rulesSchema = mapping(v.partial(v.object(RULE_OPTIONS)).entries, 'rule options, such as cash: 1500');

export const DEFAULT_RULES: Rules = {
	minPlayers: 2,
	maxPlayers: 6,
	cash: 1500,
	salary: 200,
	dice: 2,
	building: 'arrival',
	selling: true,
	outAtZero: false,
	ending: 'lastStanding',
	winner: 'netWorth',
	rounds: 0,
	undo: true,
	// A save or a board file that lacks an option gets its default, so a default must never change.
	doubles: false,
	auctions: false,
	mortgages: false,
	trades: false,
	resigning: false,
	estate: 'bank',
	jailFine: 50,
	jailRent: true,
	shortage: false,
	houses: 32,
	hotels: 12,
	jackpot: false,
	doubleSalary: false,
	dealtDeeds: 0,
	first: 'seat',
	creditBids: false,
	advice: true,
	minutes: 0,
	speedDie: false,
	business: 'ownTurn',
	potStart: 0,
};

/** Options that are each valid, but not together. */
export function findRuleConflicts({minPlayers, maxPlayers, speedDie, dice}: Rules): Finding[] {
	const findings: Finding[] = [];
	if (minPlayers > maxPlayers) {
		const message = `minPlayers: found ${minPlayers}, expected no more than maxPlayers, which is ${maxPlayers}.`;
		findings.push({path: ['rules', 'minPlayers'], message});
	}

	if (speedDie && dice !== 2) {
		const message = `speedDie: the Speed Die needs two dice, and this game has ${dice}. Set dice to 2, or speedDie to false.`;
		findings.push({path: ['rules', 'speedDie'], message});
	}

	return findings;
}

/** A pot that nobody could win would be ignored in silence. */
export function findIdlePot({rules: {jackpot, potStart}, spaces, cards}: Board): Finding[] {
	const canBeWon = [...spaces, ...cards].some(({effects}) => effects.some(({kind}) => kind === 'jackpot'));
	if (potStart === 0 || (jackpot && canBeWon)) return [];
	const cause = canBeWon ? 'jackpot is false' : 'no space or card pays the jackpot';
	return [{path: ['rules', 'potStart'], message: `potStart: found ${potStart}, expected 0, since ${cause}.`}];
}
