import {briefMoney} from '../../base/money.ts';
import type {Board, Rules} from '../../game/engine/index.ts';

export type RuleValue = Rules[keyof Rules];

type Words<Value extends string = string> = Readonly<Record<Value, string>>;

/** A rule that takes words must have one for each of its values. */
type RuleLabel<Value> = {readonly label: string; readonly isMoney?: true} & ([Value] extends [string]
	? {readonly words: Words<Value>}
	: {readonly words?: undefined});

/** What a form calls each rule, in the editor's order. */
export const RULE_LABELS: {readonly [Key in keyof Rules]: RuleLabel<Rules[Key]>} = {
	cash: {label: 'Starting cash', isMoney: true},
	salary: {label: 'Salary', isMoney: true},
	rounds: {label: 'Round limit'},
	minutes: {label: 'Time limit'},
	building: {label: 'Building', words: {sets: 'on sets', arrival: 'on arrival', none: 'none'}},
	ending: {label: 'Ends with', words: {lastStanding: 'last left', firstOut: 'first out'}},
	winner: {label: 'Winner by', words: {netWorth: 'net worth', cash: 'cash'}},
	first: {label: 'Who starts', words: {seat: 'player 1', roll: 'top roll'}},
	minPlayers: {label: 'Fewest players'},
	maxPlayers: {label: 'Most players'},
	dice: {label: 'Dice'},
	doubles: {label: 'Doubles'},
	speedDie: {label: 'Speed Die'},
	business: {label: 'Business', words: {anyTime: 'any time', ownTurn: 'own turn'}},
	dealtDeeds: {label: 'Dealt deeds'},
	auctions: {label: 'Auctions'},
	creditBids: {label: 'Bids on credit'},
	mortgages: {label: 'Mortgages'},
	trades: {label: 'Trades'},
	selling: {label: 'Selling deeds'},
	resigning: {label: 'Resigning'},
	estate: {label: 'Estate goes to', words: {bank: 'bank', creditor: 'creditor'}},
	outAtZero: {label: 'Out at zero'},
	jailFine: {label: 'Jail fine', isMoney: true},
	jailRent: {label: 'Rent in jail'},
	shortage: {label: 'House shortage'},
	houses: {label: 'Houses'},
	hotels: {label: 'Hotels'},
	jackpot: {label: 'Parking pot'},
	potStart: {label: 'Pot starts at', isMoney: true},
	doubleSalary: {label: 'Double on Go'},
	undo: {label: 'Undo'},
	advice: {label: 'Advice'},
};

/** The words for the values of a rule that has this one, unless it is a number. */
export function wordsForRule(key: keyof Rules, value: RuleValue): Words | undefined {
	return typeof value === 'boolean' ? {true: 'on', false: 'off'} : RULE_LABELS[key].words;
}

export function showRule(board: Board, key: keyof Rules, value: RuleValue): string {
	if (RULE_LABELS[key].isMoney) return briefMoney(board, Number(value));
	return wordsForRule(key, value)?.[String(value)] ?? String(value);
}
