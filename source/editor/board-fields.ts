import * as v from 'valibot';
import {currencyFrom} from '../board/amounts.ts';
import {withFollowingCards} from '../board/editions/rename.ts';
import {readRule} from '../board/overrides.ts';
import {RULE_OPTIONS} from '../board/rule-options.ts';
import type {Board, Rules} from '../engine/index.ts';
import {clean} from '../text/clean.ts';
import {isCurrency} from '../text/currency.ts';
import {InputError} from '../text/input-error.ts';
import {money} from '../text/money.ts';
import {parseFigure, readChoice, readName, readText, type Field} from './field.ts';

const LONGEST_DESCRIPTION = 300;
const NO_LIMIT = 'none';
const CURRENCIES = ['$', '£', '€', '1.500 €', '1 500 €', '1 500 kr', '1.500 ₺', '¥', '₹'];

/** In the order of the form. A rule that takes words has them beside its label, by their values. */
const RULES: Record<keyof Rules, readonly [label: string, words?: Readonly<Record<string, string>>]> = {
	cash: ['Starting cash'],
	salary: ['Salary'],
	rounds: ['Round limit'],
	building: ['Building', {sets: 'on sets', arrival: 'on arrival', none: 'none'}],
	ending: ['Ends with', {lastStanding: 'last left', firstOut: 'first out'}],
	winner: ['Winner by', {netWorth: 'net worth', cash: 'cash'}],
	first: ['Who starts', {seat: 'player 1', roll: 'top roll'}],
	minPlayers: ['Fewest players'],
	maxPlayers: ['Most players'],
	dice: ['Dice'],
	doubles: ['Doubles'],
	dealtDeeds: ['Dealt deeds'],
	auctions: ['Auctions'],
	creditBids: ['Bids on credit'],
	mortgages: ['Mortgages'],
	trades: ['Trades'],
	selling: ['Selling back'],
	resigning: ['Resigning'],
	estate: ['Estate goes to', {bank: 'bank', creditor: 'creditor'}],
	outAtZero: ['Out at zero'],
	jailFine: ['Jail fine'],
	jailRent: ['Rent in jail'],
	shortage: ['House shortage'],
	houses: ['Houses'],
	hotels: ['Hotels'],
	jackpot: ['Parking pot'],
	doubleSalary: ['Double on Go'],
	undo: ['Undo'],
	advice: ['Advice'],
};
const AMOUNTS: ReadonlyArray<keyof Rules> = ['cash', 'salary', 'jailFine'];

function ruleField(board: Board, key: keyof Rules): Field {
	const value = board.rules[key];
	const [label, words = typeof value === 'boolean' ? {true: 'on', false: 'off'} : undefined] = RULES[key];
	const choices = words && Object.values(words);
	const read = (typed: string): string =>
		words && choices
			? Object.keys(words)[choices.indexOf(readChoice(typed, choices))]
			: String(parseFigure(typed) ?? typed);
	return {
		id: key,
		label,
		choices,
		value: words?.[String(value)] ?? (AMOUNTS.includes(key) ? money(board, Number(value)) : String(value)),
		about: v.getDescription(RULE_OPTIONS[key]) ?? '',
		write: typed => ({...board, rules: {...board.rules, ...readRule(key, read(typed))}}),
	};
}

/** A file says 0 for no limit, where a form says none. */
function roundsField(board: Board): Field {
	const field = ruleField(board, 'rounds');
	return {
		...field,
		value: board.rules.rounds === 0 ? NO_LIMIT : field.value,
		about: 'After so many rounds, the highest net worth wins. Type none for no limit.',
		write: typed => field.write(NO_LIMIT.startsWith(clean(typed).toLowerCase()) ? '0' : typed),
	};
}

function readCurrency(typed: string): string {
	const text = clean(typed);
	const currency = /\d/.test(text) && !/\d\D?\d{3}/.test(text) ? currencyFrom([text]) : text;
	if (currency !== undefined && isCurrency(currency)) return currency;
	throw new InputError('Type a sign of up to 3 characters, or an amount such as £1,500, 1.500 € or 1 500 kr.');
}

/** The form for the board as a whole. */
export function boardFields(board: Board): Field[] {
	return [
		{
			id: 'title',
			label: 'Title',
			value: board.name,
			about: "The board's name on the start screen.",
			write: typed => ({...board, name: readName(typed, 'A title')}),
		},
		{
			id: 'currency',
			label: 'Currency',
			value: board.currency,
			placeholder: 'none',
			about: 'A sign such as £, or an amount written as all should be, such as 1.500 €. Enter lists some.',
			choices: CURRENCIES,
			write: typed => ({...withFollowingCards(board), currency: readCurrency(typed)}),
		},
		{
			id: 'description',
			label: 'About',
			value: board.description,
			placeholder: 'none',
			about: 'A line for the start screen.',
			write: typed => ({...board, description: readText(typed, 'A description', LONGEST_DESCRIPTION)}),
		},
		...(Object.keys(RULES) as Array<keyof Rules>).map(key =>
			key === 'rounds' ? roundsField(board) : ruleField(board, key),
		),
	];
}
