import {CST, isCollection, isPair, isScalar, Lexer, LineCounter, parseDocument, visit, type Document} from 'yaml';
import {quote} from '../../../text/clean.ts';
import {groupDigits} from '../../../text/words.ts';
import {parseAmount} from '../../amounts.ts';
import {LIMITS} from '../../limits.ts';
import {formatProblem, type Problem} from '../../problems.ts';
import {unreadable, type Source} from '../source.ts';
import {TARGET_KEYS, TEXT_KEYS} from './yaml-keys.ts';
import {offsetOf} from './yaml-places.ts';
import {findCuts, findOddSpaces, findTabs, tokensOf, YAML_PROBLEMS, type Cut} from './yaml-traps.ts';

const TOO_DEEP = `found nesting deeper than the limit of ${LIMITS.nesting} levels.`;
const TOO_MANY = `found more than the limit of ${groupDigits(LIMITS.values)} values, counting each alias in full.`;

/** Reads YAML, and so JSON too. */
export function readNative(text: string): Source {
	const excess = measureText(text);
	if (excess) return unreadable([{where: '', message: excess}]);

	const tokens = tokensOf(text);
	const source = parse(text, findCuts(tokens));
	return {...source, causes: [...findOddSpaces(tokens), ...(source.causes ?? [])]};
}

function parse(text: string, cuts: readonly Cut[]): Source {
	const lineCounter = new LineCounter();
	// The library's check for repeated keys takes quadratic time, so `tidy` does it.
	const yaml = parseDocument(text, {
		lineCounter,
		merge: true,
		uniqueKeys: false,
		prettyErrors: false,
		logLevel: 'error',
	});
	const lineAt = (offset: number): string => `line ${lineCounter.linePos(offset).line}`;
	const syntaxProblems = [...yaml.errors, ...yaml.warnings].map(({code, pos, message}) => ({
		where: lineAt(pos[0]),
		message: code === 'RESOURCE_EXHAUSTION' ? TOO_DEEP : (YAML_PROBLEMS[code] ?? `${message.replace(/[.:]$/, '')}.`),
	}));
	const clues = cuts.filter(({isWhole}) => !isWhole).map(formatProblem);
	if (syntaxProblems.length > 0) {
		// One slip can trip the parser several times on a line.
		const problems = syntaxProblems.filter(({where}, index) => where !== syntaxProblems[index - 1]?.where);
		const causes = [...cuts.filter(({losesBracket}) => losesBracket), ...findTabs(text, syntaxProblems)];
		return {...unreadable(problems), causes, clues: causes.length > 0 ? [] : clues};
	}

	try {
		const problems = [...tidy(yaml, lineAt), ...restoreCutValues(yaml, cuts, lineAt)];
		const document: unknown = yaml.toJS({maxAliasCount: -1});
		const bulk = measureValue(document);
		if (bulk) return unreadable([{where: '', message: bulk}]);
		return {document, locate: path => lineAt(offsetOf(yaml, path)), problems, notes: [], clues};
	} catch (error) {
		// The library throws for an alias with no anchor, and for a merge of what is not a mapping.
		if (!(error instanceof Error)) throw error;
		return unreadable([{where: '', message: error instanceof RangeError ? TOO_DEEP : `${error.message}.`}]);
	}
}

/** Scanning is far quicker than parsing, so a file beyond the limits is refused before it is parsed. */
function measureText(text: string): string | undefined {
	let [depth, values, aliases] = [0, 0, 0];
	for (const token of new Lexer().lex(text)) {
		const type = CST.tokenType(token);
		if (type === 'flow-map-start' || type === 'flow-seq-start') depth++;
		if (type === 'flow-map-end' || type === 'flow-seq-end') depth--;
		// Brackets that a # turned into a comment are left open, which is a slip to explain, and not nesting.
		const lost = type === 'comment' ? Math.min(depth, token.match(/[\]}]/g)?.length ?? 0) : 0;
		if (lost > 0) [depth, values] = [depth - lost, values + lost];
		if (type === 'comma' || type === 'map-value-ind' || type === 'seq-item-ind') values++;
		if (type === 'alias') aliases++;
		if (depth > LIMITS.nesting) return TOO_DEEP;
		if (values > LIMITS.values * 2) return TOO_MANY;
		if (aliases > LIMITS.aliases) return `found more than the limit of ${groupDigits(LIMITS.aliases)} aliases.`;
	}

	return undefined;
}

/** Aliases can make a short file huge, or endless. */
function measureValue(document: unknown): string | undefined {
	const pending = [{value: document, depth: 0}];
	for (const {value, depth} of pending) {
		if (depth > LIMITS.nesting) return TOO_DEEP;
		if (pending.length > LIMITS.values) return TOO_MANY;
		if (typeof value !== 'object' || value === null) continue;
		for (const child of Object.values(value)) pending.push({value: child, depth: depth + 1});
	}

	return undefined;
}

/** Reads each scalar as its key intends: `name: 007` is text, and `price: 16.000` is not sixteen. */
function tidy(yaml: Document, lineAt: (offset: number) => string): Problem[] {
	const problems: Problem[] = [];
	const reread = (key: string, node: unknown): void => {
		if (!isScalar(node) || node.value === null || node.source === undefined || TARGET_KEYS.has(key)) return;
		if (key === 'color') node.value = node.source.trim().toLowerCase();
		else node.value = TEXT_KEYS.has(key) ? node.source : (parseAmount(node.source) ?? node.value);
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
function restoreCutValues(yaml: Document, cuts: readonly Cut[], lineAt: (offset: number) => string): Problem[] {
	const pending = new Map(cuts.filter(({isWhole}) => isWhole).map(cut => [cut.where, cut]));
	const problems: Problem[] = [];
	visit(yaml, {
		Scalar(_, node) {
			const cut = node.value === null ? pending.get(lineAt(node.range?.[0] ?? 0)) : undefined;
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
