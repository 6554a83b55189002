import {
	isCollection,
	isMap,
	isNode,
	isPair,
	isScalar,
	isSeq,
	LineCounter,
	parseDocument,
	visit,
	type Document,
	type ErrorCode,
	type Pair,
	type YAMLMap,
} from 'yaml';
import {clean, quote} from '../../../base/clean.ts';
import {withoutMoneyWord} from '../../../base/money.ts';
import {parseAmount} from '../../amounts.ts';
import {atLine, NOWHERE, type FilePlace} from '../../file-place.ts';
import {formatProblem, type Path, type Problem} from '../../problems.ts';
import {unreadable, type Source} from '../source.ts';
import {measure, scan, TOO_DEEP, type Token} from './yaml-limits.ts';

/** Keys whose values are text, however much they look like numbers. */
const TEXT_KEYS: ReadonlySet<string> = new Set(
	'name short description currency playerNames tokens rulesFrom group draw text id like streets stations utilities names rename'.split(
		' ',
	),
);

/** Keys that take a space's name or its number. */
const TARGET_KEYS: ReadonlySet<string> = new Set(['advance', 'jump']);

/** A value that a # cut short, or took whole. */
export type Cut = Problem & {readonly lost: string; readonly isWhole: boolean; readonly losesBracket: boolean};

const TAB = 'found a tab in the indentation, which YAML does not allow. Indent with spaces.';
const QUOTE_IT = 'If it is part of a text, put the text in quotes.';

/** Our words for the parser's, where those speak to programmers. */
const YAML_PROBLEMS: Partial<Record<ErrorCode, string>> = {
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
function findCuts(tokens: readonly Token[]): Cut[] {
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
function findOddSpaces(tokens: readonly Token[]): Problem[] {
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
function findTabs(text: string, slips: ReadonlyArray<{where: FilePlace; code: ErrorCode}>): Problem[] {
	if (/^\s*[{[]/.test(text)) return [];
	const tabs = text
		.split('\n')
		.flatMap((line, index) => (/^ *\t\s*[^\s#]/.test(line) ? [{where: atLine(index + 1), message: TAB}] : []));
	const places = new Set(tabs.map(({where}) => where.number));
	return slips.some(({where, code}) => code === 'TAB_AS_INDENT' || places.has(where.number)) ? tabs : [];
}

/** Reads YAML, and so JSON too. */
export function readNative(text: string): Source {
	const tokens = scan(text);
	if (!Array.isArray(tokens)) return unreadable([tokens]);
	const source = parse(text, findCuts(tokens));
	return {...source, causes: [...findOddSpaces(tokens), ...(source.causes ?? [])]};
}

function parseYaml(text: string, lineCounter: LineCounter): Document {
	// The library makes an Error of every slip, and their stack traces would cost more than the parsing.
	const {stackTraceLimit} = Error;
	Error.stackTraceLimit = 0;
	try {
		// Its check for repeated keys takes quadratic time, so `tidy` does that.
		return parseDocument(text, {lineCounter, merge: true, uniqueKeys: false, prettyErrors: false, logLevel: 'error'});
	} finally {
		Error.stackTraceLimit = stackTraceLimit;
	}
}

function parse(text: string, cuts: readonly Cut[]): Source {
	const lineCounter = new LineCounter();
	const yaml = parseYaml(text, lineCounter);
	const lineAt = (offset: number): FilePlace => atLine(lineCounter.linePos(offset).line);
	const slips = [...yaml.errors, ...yaml.warnings].map(({code, pos, message}) => ({
		code,
		where: lineAt(pos[0]),
		message,
	}));
	const clues = cuts.filter(({isWhole}) => !isWhole).map(formatProblem);
	if (slips.some(({code}) => code === 'RESOURCE_EXHAUSTION')) return unreadable([TOO_DEEP]);
	if (slips.length > 0) {
		// One slip can trip the parser several times on a line.
		const problems = slips
			.filter(({where}, index) => where.number !== slips[index - 1]?.where.number)
			.map(({code, where, message}) => ({where, message: YAML_PROBLEMS[code] ?? `${message.replace(/[.:]$/, '')}.`}));
		const causes = [...cuts.filter(({losesBracket}) => losesBracket), ...findTabs(text, slips)];
		return {...unreadable(problems), causes, clues: causes.length > 0 ? [] : clues};
	}

	try {
		const excess = measure(yaml);
		if (excess) return unreadable([excess]);
		const problems = [...tidy(yaml, lineAt), ...restoreCutValues(yaml, cuts, lineAt)];
		const document: unknown = yaml.toJS({maxAliasCount: -1});
		return {document, locate: path => lineAt(offsetOf(yaml, path)), problems, notes: [], clues};
	} catch (error) {
		// The library throws for an alias with no anchor, and for a merge of what is not a mapping.
		if (!(error instanceof Error)) throw error;
		return unreadable([error instanceof RangeError ? TOO_DEEP : {where: NOWHERE, message: `${error.message}.`}]);
	}
}

// Searching a mapping for each of its unknown keys would take quadratic time.
const PAIRS = new WeakMap<YAMLMap, ReadonlyMap<string, Pair>>();

function pairsOf(map: YAMLMap): ReadonlyMap<string, Pair> {
	const pairs =
		PAIRS.get(map) ??
		new Map(map.items.toReversed().flatMap(pair => (isScalar(pair.key) ? [[String(pair.key.value), pair]] : [])));
	PAIRS.set(map, pairs);
	return pairs;
}

/** Where the path leads, or the nearest thing round it that is in the file. */
function offsetOf(yaml: Document, path: Path): number {
	let node: unknown = yaml.contents;
	let offset = 0;
	for (const key of path) {
		const pair = isMap(node) ? pairsOf(node).get(String(key)) : undefined;
		node = isSeq(node) ? node.get(key, true) : pair?.value;
		const marker = pair?.key ?? node;
		if (isNode(marker)) offset = marker.range?.[0] ?? offset;
	}

	return offset;
}

/** Reads each scalar as its key intends: `name: 007` is text, and `price: 16.000` is not sixteen. */
function tidy(yaml: Document, lineAt: (offset: number) => FilePlace): Problem[] {
	const problems: Problem[] = [];
	const currency = yaml.get('currency');
	const priced = {currency: typeof currency === 'string' ? clean(currency) : ''};
	const reread = (key: string, node: unknown): void => {
		if (!isScalar(node) || node.value === null || node.source === undefined || TARGET_KEYS.has(key)) return;
		if (key === 'color') node.value = node.source.trim().toLowerCase();
		else
			node.value = TEXT_KEYS.has(key)
				? node.source
				: (parseAmount(withoutMoneyWord(priced, node.source)) ?? node.value);
	};

	visit(yaml, {
		Map(_, map, ancestors) {
			// The keys under `rename` are names, and say nothing of their values.
			const parent = ancestors.at(-1);
			const isRenaming = isPair(parent) && isScalar(parent.key) && parent.key.value === 'rename';
			const seen = new Set<string>();
			for (const {key, value} of map.items) {
				if (!isScalar(key) || typeof key.value !== 'string') continue;
				const message = `found the key ${quote(key.value)} a second time, expected each key once.`;
				if (seen.has(key.value)) problems.push({where: lineAt(key.range?.[0] ?? 0), message});
				seen.add(key.value);
				if (isCollection(value) && hasSplitAmount(value.items))
					problems.push({
						where: lineAt(value.range?.[0] ?? 0),
						message: `${key.value}: found a comma inside an amount, which splits it in a list. Write 1000 for 1,000.`,
					});
				for (const node of isCollection(value) ? value.items : [value]) reread(isRenaming ? 'name' : key.value, node);
			}
		},
	});
	return problems;
}

/** The values that a comment took whole. Each is put back, so that it is not reported as missing too. */
function restoreCutValues(yaml: Document, cuts: readonly Cut[], lineAt: (offset: number) => FilePlace): Problem[] {
	const pending = new Map(cuts.filter(({isWhole}) => isWhole).map(cut => [cut.where.number, cut]));
	const problems: Problem[] = [];
	visit(yaml, {
		Scalar(_, node) {
			const cut = node.value === null ? pending.get(lineAt(node.range?.[0] ?? 0).number) : undefined;
			if (!cut) return;
			node.value = cut.lost;
			problems.push(cut);
		},
	});
	return problems;
}

/** In `[1,000, 2,500]` some commas have a space after them and some only three digits. */
function hasSplitAmount(items: readonly unknown[]): boolean {
	const scalars = items.filter(item => isScalar(item));
	const gaps = scalars
		.slice(1)
		.map(({range, source = ''}, index) => ({source, width: (range?.[0] ?? 0) - (scalars[index].range?.[1] ?? 0)}));
	const tight = gaps.filter(({source, width}) => width === 1 && /^\d{3}$/.test(source));
	return tight.some(({source}) => source.startsWith('0')) || (tight.length > 0 && gaps.some(({width}) => width > 1));
}
