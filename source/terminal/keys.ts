/** A key by its name, such as "up", "enter" or "ctrl-c", or the one character that it types. */
export type KeyName = string;

const ESCAPE = '\u001B';

const NAMES = new Map<string, KeyName>([
	['\r', 'enter'],
	['\n', 'enter'],
	['\r\n', 'enter'],
	['\t', 'tab'],
	['\b', 'backspace'],
	['\u007F', 'backspace'],
	[ESCAPE, 'escape'],
	...Object.entries({A: 'up', B: 'down', C: 'right', D: 'left', H: 'home', F: 'end'}).flatMap(([letter, name]) => [
		[`${ESCAPE}[${letter}`, name] as const,
		[`${ESCAPE}O${letter}`, name] as const,
	]),
	...Object.entries({1: 'home', 3: 'delete', 4: 'end', 5: 'pageUp', 6: 'pageDown', 7: 'home', 8: 'end'}).map(
		([number, name]) => [`${ESCAPE}[${number}~`, name] as const,
	),
	[`${ESCAPE}OM`, 'enter'],
]);

/* oxlint-disable no-control-regex -- Escape sequences are made of control characters. */
const WHOLE = [
	/\[M[^]{3}/, // An old-style mouse report.
	/\[\[[A-E]/, // A function key of the Linux console.
	/\[[0-?]*[ -/]*[@-~]/,
	/O\d*[@-~]/,
	/[\]P_^X][^\u0007\u001B]*(?:\u0007|\u001B\\)/, // A terminal's answer to a query.
].map(({source}) => source);
const SEQUENCE = new RegExp(`\\u001B(?:${WHOLE.join('|')})|\\r\\n`, 'y');
const UNFINISHED = /\u001B(?:\[M[^]{0,2}|\[\[|\[[0-?]*[ -/]*|O\d*|[\]P_^X][^\u0007\u001B]*\u001B?)?$/y;
const BROKEN = /\u001B\[[0-?]*[ -/]*/y;
/* oxlint-enable no-control-regex */

function matchAt(pattern: RegExp, text: string, index: number): string | undefined {
	pattern.lastIndex = index;
	return pattern.exec(text)?.[0];
}

function nameOf(token: string): KeyName | undefined {
	const code = token.charCodeAt(0);
	if (NAMES.has(token)) return NAMES.get(token);
	if (code >= 1 && code <= 26) return `ctrl-${String.fromCharCode(code + 96)}`;
	return /^\p{Cc}/u.test(token) ? undefined : token;
}

/**
 * Splits input into keys, and drops the sequences that the game has no use for.
 * `rest` may be the start of a sequence whose end has not arrived yet.
 */
export function splitKeys(input: string): {keys: KeyName[]; rest: string} {
	const keys: KeyName[] = [];
	let index = 0;
	while (index < input.length && matchAt(UNFINISHED, input, index) === undefined) {
		const token =
			matchAt(SEQUENCE, input, index) ??
			matchAt(BROKEN, input, index) ??
			String.fromCodePoint(input.codePointAt(index) ?? 0);
		const name = nameOf(token);
		if (name !== undefined) keys.push(name);
		index += token.length;
	}

	return {keys, rest: input.slice(index)};
}

const FOR_INK = new Map<KeyName, string>([
	['enter', '\r'],
	['backspace', '\u007F'],
	['up', `${ESCAPE}[A`],
	['down', `${ESCAPE}[B`],
	['right', `${ESCAPE}[C`],
	['left', `${ESCAPE}[D`],
]);

export function isCharacter(name: KeyName): boolean {
	return String.fromCodePoint(name.codePointAt(0) ?? 0) === name;
}

/** What to feed Ink for a key. Its input components would mistake the other keys for text, so those go as Tab, which they ignore. */
export function bytesForInk(name: KeyName): string {
	return FOR_INK.get(name) ?? (isCharacter(name) ? name : '\t');
}
