import * as v from 'valibot';
import {looksOf, quote} from '../base/clean.ts';
import {graphemes, widthOf} from '../base/width.ts';
import {text} from './fields.ts';
import {LIMITS} from './limits.ts';

/** The longest emoji, such as a family or a kiss, are made of 15 units of text. */
const LONGEST_SYMBOL = 20;
const ONE_SYMBOL = 'one symbol, letter or emoji, such as ♥ or 🐶';
/** The screen gives these a meaning of their own: the leader, a house, a hotel, the turn, and a deed for sale. */
const MARKS = ['★', '▲', '■', '►', '·'];
const NO_MARK = `none of ${MARKS.join(' ')}, which the screen uses. For a star, ⭐ will do`;

/** Whether the text is one visible character, of one column or two. A digit would be taken for a figure. */
export function isToken(symbol: string): boolean {
	if (symbol.length > LONGEST_SYMBOL || /^\p{Nd}$/u.test(symbol) || looksOf(symbol) === '') return false;
	return graphemes(symbol).length === 1 && [1, 2].includes(widthOf(symbol));
}

/** The first token that looks like an earlier one. A heart is the same heart with or without the mark that colours it. */
function repeatIn(tokens: readonly string[]): string | undefined {
	const looks = tokens.map(looksOf);
	return tokens.find((_, index) => looks.indexOf(looks[index]) < index);
}

/** Why a board cannot have these tokens, as a sentence for someone who has just typed them. */
export function tokensProblem(tokens: readonly string[]): string | undefined {
	const odd = tokens.find(token => !isToken(token));
	if (odd !== undefined)
		return `${quote(odd)} is ${/^\p{Nd}+$/u.test(odd) ? 'a number' : 'not one symbol'}. A token is ${ONE_SYMBOL}.`;
	if (tokens.some(token => MARKS.includes(token))) return `A token can be ${NO_MARK}.`;
	if (tokens.length > LIMITS.players)
		return `A board can have at most ${LIMITS.players} tokens, and this has ${tokens.length}.`;
	const repeat = repeatIn(tokens);
	return repeat && `${quote(repeat)} is there twice. Each player needs a different token.`;
}

export const tokenSchema = v.pipe(
	text(1, LIMITS.nameLength),
	v.check(isToken, `${ONE_SYMBOL}, and no digit`),
	v.notValues(MARKS, NO_MARK),
);

const A_LIST = `a list of at most ${LIMITS.players} symbols, such as [♥, 🐶, 🎂]`;

export const tokensSchema: v.GenericSchema<string[]> = v.pipe(
	v.array(tokenSchema, A_LIST),
	v.maxLength(LIMITS.players, A_LIST),
	v.check(
		tokens => repeatIn(tokens) === undefined,
		({input}) => `each symbol once, but ${quote(repeatIn(input) ?? '')} is there twice`,
	),
);
