import type {ErrorCode} from 'yaml';
import {quote} from '../../../base/clean.ts';
import {atLine, type FilePlace} from '../../file-place.ts';
import type {Problem} from '../../problems.ts';
import type {Token} from './yaml-limits.ts';

/** Keys whose values are text, however much they look like numbers. */
export const TEXT_KEYS: ReadonlySet<string> = new Set(
	'name short description currency playerNames rulesFrom group draw text id like streets stations utilities names rename'.split(
		' ',
	),
);

/** Keys that take a space's name or its number. */
export const TARGET_KEYS: ReadonlySet<string> = new Set(['advance', 'jump']);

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

/** Comments that look like the rest of a name, or like a colour. One that is meant has a space after its #, and then words. */
export function findCuts(tokens: readonly Token[]): Cut[] {
	return tokens.flatMap(({type, source, line, key, isInBrackets}, index): Cut[] => {
		const before = tokens[Math.max(0, index - 1)];
		if (type !== 'comment' || before.lastLine !== line) return [];
		const isWhole = before.type !== 'plain';
		const takesText = TEXT_KEYS.has(key) || TARGET_KEYS.has(key) || (key === 'color' && isWhole);
		const losesBracket = isInBrackets && /[\]}]/.test(source);
		if (!takesText || !(losesBracket || /^#(?:[^\s#]|\s*\d+\s*(?:,|$))/.test(source))) return [];
		if (isWhole && before.type !== 'map-value-ind' && !losesBracket && before.type !== 'seq-item-ind') return [];

		const lost = (isInBrackets ? source.split(/[,\]}]/)[0] : source).trimEnd();
		const meant = quote(isWhole ? lost : `${before.source} ${lost}`);
		const message = `${key}: ${quote(lost)} was read as a comment, as YAML does from a # on. To keep it, use quotes: ${meant}.`;
		return [{where: atLine(line), message, lost, isWhole, losesBracket}];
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
	return [...new Set(lines)].map(line => ({where: atLine(line), message}));
}

/** Every line that is indented with a tab, if the parser tripped on one. JSON may be indented so. */
export function findTabs(text: string, slips: ReadonlyArray<{where: FilePlace; code: ErrorCode}>): Problem[] {
	if (/^\s*[{[]/.test(text)) return [];
	const tabs = text
		.split('\n')
		.flatMap((line, index) => (/^ *\t\s*[^\s#]/.test(line) ? [{where: atLine(index + 1), message: TAB}] : []));
	const places = new Set(tabs.map(({where}) => where.number));
	return slips.some(({where, code}) => code === 'TAB_AS_INDENT' || places.has(where.number)) ? tabs : [];
}
