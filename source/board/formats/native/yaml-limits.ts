import {CST, isAlias, isCollection, isPair, isScalar, isSeq, Lexer, visit, type Document, type Node} from 'yaml';
import {LIMITS, overLimit} from '../../limits.ts';
import type {Problem} from '../../problems.ts';

/** A piece of the text other than white space, with the last key before it and whether it is between brackets. */
export type Token = {
	readonly type: string;
	readonly source: string;
	readonly line: number;
	readonly lastLine: number;
	readonly key: string;
	readonly isInBrackets: boolean;
};

export const TOO_DEEP = overLimit(LIMITS.nesting, 'levels of nesting');
const TOO_MANY = overLimit(LIMITS.values, 'values, counting each alias in full');

const BRACKETS = new Map(
	Object.entries({'flow-map-start': 1, 'flow-seq-start': 1, 'flow-map-end': -1, 'flow-seq-end': -1}),
);

/** A value of JSON takes four tokens: its key, a colon, itself and a comma. Brackets add a few. */
const MOST_TOKENS = LIMITS.values * 4.5;

/** The lexer is far quicker than the parser and never fails. So it refuses a file past the limits, and shows what trips the parser. */
export function scan(text: string): Token[] | Problem {
	const tokens: Token[] = [];
	const counts = new Map<string, number>();
	let [line, depth, nesting, key, isText] = [1, 0, 0, '', false];
	for (const source of new Lexer().lex(text)) {
		const previous = tokens.at(-1);
		const textType = previous?.type === 'block-scalar-header' ? 'block-scalar' : 'plain';
		const type: string = isText ? textType : (CST.tokenType(source) ?? '');
		const lastLine = source.includes('\n') ? line + source.split('\n').length - 1 : line;
		isText = type === 'scalar';
		const step = BRACKETS.get(type) ?? 0;
		depth = type === 'flow-error-end' ? 0 : depth + step;
		// Brackets that a # turned into a comment are left open, which is a slip to explain, and not nesting.
		nesting = Math.max(0, nesting + step - (type === 'comment' ? (source.match(/[\]}]/g)?.length ?? 0) : 0));
		if (type === 'map-value-ind') key = previous?.source.replaceAll(/["']/g, '') ?? '';
		if (!['space', 'newline', 'scalar'].includes(type)) {
			tokens.push({type, source, line, lastLine, key, isInBrackets: depth > 0});
			counts.set(type, (counts.get(type) ?? 0) + 1);
		}

		line = lastLine;
		const count = counts.get(type) ?? 0;
		if (nesting > LIMITS.nesting) return TOO_DEEP;
		if (count > LIMITS.aliases && (type === 'alias' || type === 'anchor'))
			return overLimit(LIMITS.aliases, 'aliases or anchors');
		// A text may be a key or a value. Any other token comes once for a value at most.
		if (count > LIMITS.values * (/plain|quoted/.test(type) ? 2 : 1) || tokens.length > MOST_TOKENS) return TOO_MANY;
	}

	return tokens;
}

/** Aliases and merges can make a short file huge or endless, so they are counted out before the library follows them. */
export function measure(yaml: Document): Problem | undefined {
	const anchors = new Map<string, Node>();
	const targets = new Map<unknown, Node | undefined>();
	visit(yaml, {
		Node(_, node) {
			if (isAlias(node)) targets.set(node, anchors.get(node.source));
			else if (node.anchor) anchors.set(node.anchor, node);
		},
	});

	const pending: Array<{item: unknown; depth: number}> = [{item: yaml.contents, depth: 0}];
	let characters = 0;
	for (const {item, depth} of pending) {
		const node = targets.get(item) ?? item;
		if (isScalar(node)) characters += node.source?.length ?? 0;
		if (depth > LIMITS.nesting) return TOO_DEEP;
		if (characters > LIMITS.fileBytes) return overLimit(LIMITS.fileBytes, 'characters, counting each alias in full');
		const children = isCollection(node) ? node.items : [];
		if (children.length > LIMITS.rows) return overLimit(LIMITS.rows, 'items in one list or mapping');
		for (const child of children) {
			const {key, value} = isPair(child) ? child : {key: undefined, value: child};
			if (isScalar(key)) characters += key.source?.length ?? 0;
			else if (key) pending.push({item: key, depth: depth + 1});
			// What is merged lands in this mapping, and so no deeper.
			const isMerged = isScalar(key) && key.source === '<<';
			const list = isMerged && isSeq(value) ? value.items : [value];
			for (const each of list) pending.push({item: each, depth: isMerged ? depth : depth + 1});
		}

		if (pending.length > LIMITS.values) return TOO_MANY;
	}

	return undefined;
}
