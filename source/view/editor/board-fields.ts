import * as v from 'valibot';
import {clean, quote} from '../../base/clean.ts';
import {InputError} from '../../base/errors.ts';
import {isCurrency, LONGEST_MONEY_WORD, withoutMoneyWord} from '../../base/money.ts';
import {graphemes} from '../../base/width.ts';
import {currencyFrom} from '../../board/amounts.ts';
import {matchChoice, parseFigure, readName, readText, type Field} from '../../board/editing/field.ts';
import {withFollowingCards} from '../../board/editions/rename.ts';
import {LIMITS} from '../../board/limits.ts';
import {readRule} from '../../board/overrides.ts';
import {RULE_OPTIONS} from '../../board/rule-options.ts';
import {tokensProblem} from '../../board/tokens.ts';
import type {Board, Rules} from '../../game/engine/index.ts';
import {isSameName, LONGEST_NAME, nameProblem} from '../../table/lobby/seating.ts';
import {RULE_LABELS, showRule, wordsForRule} from '../sentences/rule-labels.ts';

const LONGEST_DESCRIPTION = 300;
/** The field that leads to the other rules. */
export const MORE_RULES = 'moreRules';
const NO_LIMIT = 'none';
const CURRENCIES = ['$', '£', '€', '1.500 €', '1 500 €', '1 500 kr', '1.500 ₺', '¥', '₹', '1,500 hugs'];

function ruleField(board: Board, key: keyof Rules): Field {
	const value = board.rules[key];
	const words = wordsForRule(key, value);
	const choices = words && Object.values(words);
	const read = (typed: string): string =>
		words && choices
			? Object.keys(words)[choices.indexOf(matchChoice(typed, choices))]
			: String(parseFigure(withoutMoneyWord(board, typed)) ?? typed);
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

/** Any amount shows how money is written, but only one of thousands is kept as it is. */
function currencyLike(text: string): string | undefined {
	const hasThousands = /\d\D?\d{3}/.test(text);
	if (hasThousands || !/\d/.test(text)) return text;
	const word = /^\d+ ?(\p{L}\D*)$/u.exec(text)?.[1];
	return currencyFrom([text]) ?? (word && `1,500 ${word}`);
}

function readCurrency(typed: string): string {
	const currency = currencyLike(clean(typed));
	if (currency !== undefined && isCurrency(currency)) return currency;
	throw new InputError(
		`Type a sign of up to 3 characters, a word of up to ${LONGEST_MONEY_WORD}, or an amount such as £1,500, 1.500 € or 1,500 hugs.`,
	);
}

const COMMA = /[,;，、،]/;

/** A lone name with a space in it needs a comma, or it would be read back as two. */
function writeNames(names: readonly string[]): string {
	return names.join(', ') + (names.length === 1 && names[0].includes(' ') ? ',' : '');
}

/** Commas part the names, or spaces if there are no commas. The last may come after "and". */
function readPlayerNames(typed: string): string[] {
	const names = typed
		.replace(/ (?:and|&) (?!.*,)/, COMMA.test(typed) ? ',' : ' ')
		.split(COMMA.test(typed) ? COMMA : /\s/)
		.map(name => clean(name))
		.filter(name => name !== '');
	if (names.length > LIMITS.players)
		throw new InputError(`A board can name at most ${LIMITS.players} players, and this has ${names.length}.`);
	for (const [index, name] of names.entries()) {
		if (nameProblem(name, []))
			throw new InputError(`${quote(name)} is too long. A player's name has at most ${LONGEST_NAME} characters.`);
		if (names.slice(0, index).some(other => isSameName(other, name)))
			throw new InputError(`${quote(name)} is there twice. Each player needs a different name.`);
	}

	return names;
}

/** Symbols may be run together. Letters or digits that are run together stay one word, to be refused as that. */
function readTokens(typed: string): string[] {
	const tokens = clean(typed)
		.split(COMMA)
		.flatMap(part => part.split(/((?:[\p{LC}\p{Nd}](?![\uFE0F\u20E3])){2,})/u))
		.flatMap(part => (/^[\p{LC}\p{Nd}]+$/u.test(part) ? [part] : graphemes(part)))
		.filter(token => token !== ' ');
	const problem = tokensProblem(tokens);
	if (problem) throw new InputError(problem);
	return tokens;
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
			about: 'A sign such as £, a word such as hugs, or an amount to copy, such as 1.500 €.',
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
		{
			id: 'playerNames',
			label: 'Player names',
			value: writeNames(board.playerNames),
			placeholder: 'Hat, Car…',
			about: 'What the players are called unless they type a name, such as: Mum, Dad, Aunt Jo',
			write: typed => ({...board, playerNames: readPlayerNames(typed)}),
		},
		{
			id: 'tokens',
			label: 'Tokens',
			value: board.tokens.join(' '),
			placeholder: 'initials',
			about: 'A symbol or an emoji for each player to move round the board. Type or paste up to 8.',
			write: typed => ({...board, tokens: readTokens(typed)}),
		},
		ruleField(board, 'cash'),
		ruleField(board, 'salary'),
		limitField(board, 'rounds'),
		limitField(board, 'minutes'),
		{
			id: MORE_RULES,
			label: 'More rules…',
			value: '',
			about: 'Dice, auctions, building, jail and the rest.',
			write: () => board,
		},
	];
}

/** The rules that the board's form leaves out. */
export function otherRuleFields(board: Board): Field[] {
	const shown = new Set(boardFields(board).map(({id}) => id));
	return (Object.keys(RULE_LABELS) as Array<keyof Rules>)
		.filter(key => !shown.has(key))
		.map(key => ruleField(board, key));
}
