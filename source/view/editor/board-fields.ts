import * as v from 'valibot';
import {clean} from '../../base/clean.ts';
import {InputError} from '../../base/errors.ts';
import {isCurrency} from '../../base/money.ts';
import {currencyFrom} from '../../board/amounts.ts';
import {matchChoice, parseFigure, readName, readText, type Field} from '../../board/editing/field.ts';
import {withFollowingCards} from '../../board/editions/rename.ts';
import {readRule} from '../../board/overrides.ts';
import {RULE_OPTIONS} from '../../board/rule-options.ts';
import type {Board, Rules} from '../../game/engine/index.ts';
import {RULE_LABELS, showRule, wordsForRule} from '../sentences/rule-labels.ts';

const LONGEST_DESCRIPTION = 300;
const NO_LIMIT = 'none';
const CURRENCIES = ['$', '£', '€', '1.500 €', '1 500 €', '1 500 kr', '1.500 ₺', '¥', '₹'];

function ruleField(board: Board, key: keyof Rules): Field {
	const value = board.rules[key];
	const words = wordsForRule(key, value);
	const choices = words && Object.values(words);
	const read = (typed: string): string =>
		words && choices
			? Object.keys(words)[choices.indexOf(matchChoice(typed, choices))]
			: String(parseFigure(typed) ?? typed);
	return {
		id: key,
		label: RULE_LABELS[key].label,
		choices,
		value: showRule(board, key, value),
		about: v.getDescription(RULE_OPTIONS[key]) ?? '',
		write: typed => ({...board, rules: {...board.rules, ...readRule(key, read(typed))}}),
	};
}

/** A file says 0 for no limit, where a form says none. */
function limitField(board: Board, key: 'rounds' | 'minutes'): Field {
	const field = ruleField(board, key);
	return {
		...field,
		value: board.rules[key] === 0 ? NO_LIMIT : field.value,
		about: `After so many ${key}, the highest net worth wins. Type none for no limit.${key === 'minutes' ? ' Trial games have no clock.' : ''}`,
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
			about: 'A sign such as £, or an amount written as all should be, such as 1.500 €.',
			aboutEnter: 'Enter lists some.',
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
		...(Object.keys(RULE_LABELS) as Array<keyof Rules>).map(key =>
			key === 'rounds' || key === 'minutes' ? limitField(board, key) : ruleField(board, key),
		),
	];
}
