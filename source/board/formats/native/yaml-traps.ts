import {CST, Lexer, type ErrorCode} from 'yaml';
import {quote} from '../../../text/clean.ts';
import type {Problem} from '../../problems.ts';
import {TARGET_KEYS, TEXT_KEYS} from './yaml-keys.ts';

/** A piece of the text other than white space, with the last key before it and whether it is between brackets. */
type Token = {
	readonly type: string;
	readonly source: string;
	readonly line: number;
	readonly key: string;
	readonly isInBrackets: boolean;
};

/** A value that a # cut short, or took whole. */
export type Cut = Problem & {readonly lost: string; readonly isWhole: boolean; readonly losesBracket: boolean};

const TAB = 'found a tab in the indentation, which YAML does not allow. Indent with spaces.';
const QUOTE_IT = 'If it is part of a text, put the text in quotes.';

/** Our words for the parser's, where those speak to programmers. */
export const YAML_PROBLEMS: Partial<Record<ErrorCode, string>> = {
	TAB_AS_INDENT: TAB,
	MULTIPLE_DOCS: 'found a second document, which --- begins in YAML, expected one board. Delete the --- or ... line.',
	BLOCK_AS_IMPLICIT_KEY: `found a second colon, or a line that is not indented as its neighbours are. ${QUOTE_IT}`,
	BAD_SCALAR_START: `found a value that starts with a sign that YAML keeps for itself. ${QUOTE_IT}`,
	TAG_RESOLVE_FAILED: `found a value that starts with !, which YAML takes for a tag. ${QUOTE_IT}`,
};

/** Spaces that come with text from a web page or a word processor, and that YAML takes for letters. */
const ODD_SPACE = String.raw`[\u00A0\u2000-\u200B\u202F\u205F\u3000]`;
const ODD_START = new RegExp(String.raw`^(?:-|[\w$]+:)?${ODD_SPACE}`);
const ODD_EDGE = new RegExp(`^${ODD_SPACE}|${ODD_SPACE}$`);
const ODD_VALUE = new RegExp(String.raw`^${ODD_SPACE}+(?:[[{"']|$)|^(?=.*${ODD_SPACE})\s*(?:true|false)\s*$`);

/** The lexer never fails, so it can show what tripped the parser. */
export function tokensOf(text: string): Token[] {
	const tokens: Token[] = [];
	let [line, depth, key, isText] = [1, 0, '', false];
	for (const source of new Lexer().lex(text)) {
		const previous = tokens.at(-1);
		const textType = previous?.type === 'block-scalar-header' ? 'block-scalar' : 'plain';
		const type: string = isText ? textType : (CST.tokenType(source) ?? '');
		isText = type === 'scalar';
		if (type === 'flow-map-start' || type === 'flow-seq-start') depth++;
		if (type === 'flow-map-end' || type === 'flow-seq-end') depth--;
		if (type === 'flow-error-end') depth = 0;
		if (type === 'map-value-ind') key = previous?.source.replaceAll(/["']/g, '') ?? '';
		if (!['space', 'newline', 'scalar'].includes(type)) tokens.push({type, source, line, key, isInBrackets: depth > 0});
		if (source.includes('\n')) line += source.split('\n').length - 1;
	}

	return tokens;
}

/** Comments that look like the rest of a name, or like a colour. One that is meant has a space after its #, and then words. */
export function findCuts(tokens: readonly Token[]): Cut[] {
	return tokens.flatMap(({type, source, line, key, isInBrackets}, index): Cut[] => {
		const before = tokens[Math.max(0, index - 1)];
		if (type !== 'comment' || before.line + before.source.split('\n').length - 1 !== line) return [];
		const isWhole = before.type !== 'plain';
		const takesText = TEXT_KEYS.has(key) || TARGET_KEYS.has(key) || (key === 'color' && isWhole);
		const losesBracket = isInBrackets && /[\]}]/.test(source);
		if (!takesText || !(losesBracket || /^#(?:[^\s#]|\s*\d+\s*(?:,|$))/.test(source))) return [];
		if (isWhole && before.type !== 'map-value-ind' && !losesBracket && before.type !== 'seq-item-ind') return [];

		const lost = (isInBrackets ? source.split(/[,\]}]/)[0] : source).trimEnd();
		const meant = quote(isWhole ? lost : `${before.source} ${lost}`);
		const message = `${key}: ${quote(lost)} was read as a comment, as YAML does from a # on. To keep it, use quotes: ${meant}.`;
		return [{where: `line ${line}`, message, lost, isWhole, losesBracket}];
	});
}

/** Lines with an odd space where YAML needs a plain one. Inside a name or an amount it does no harm. */
export function findOddSpaces(tokens: readonly Token[]): Problem[] {
	const lines = tokens.flatMap(({type, source, line}, index) => {
		if (type !== 'plain') return [];
		const before = tokens[Math.max(0, index - 1)];
		const isValue = before.type === 'map-value-ind' && before.line === line;
		const isKey = tokens.at(index + 1)?.type === 'map-value-ind';
		return source.split('\n').flatMap((part, offset) => {
			const text = part.replace(/^[ \t]+/, '');
			const isOdd = (isValue && offset === 0 ? ODD_VALUE : ODD_START).test(text) || (isKey && ODD_EDGE.test(text));
			return isOdd ? [line + offset] : [];
		});
	});
	const message =
		'found a non-breaking or other special space, which YAML takes for a letter. Retype the spaces on this line.';
	return [...new Set(lines)].map(line => ({where: `line ${line}`, message}));
}

/** Every line that is indented with a tab, if the parser tripped on one. JSON may be indented so. */
export function findTabs(text: string, syntaxProblems: readonly Problem[]): Problem[] {
	if (/^\s*[{[]/.test(text)) return [];
	const tabs = text
		.split('\n')
		.flatMap((line, index) => (/^ *\t\s*[^\s#]/.test(line) ? [{where: `line ${index + 1}`, message: TAB}] : []));
	const places = new Set(tabs.map(({where}) => where));
	return syntaxProblems.some(({where, message}) => message === TAB || places.has(where)) ? tabs : [];
}
