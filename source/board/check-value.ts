import * as v from 'valibot';
import {quote} from '../base/clean.ts';
import {suggestionFor, type Finding, type Path} from './problems.ts';

const KEYS_NOT_ITEMS = 'keys and values, with no dashes before them';

const CHOICES = new WeakMap<object, readonly string[]>();

/** A schema's message that also keeps what would have done, so that the nearest can be suggested. */
export function expecting(choices: readonly string[], words: string): (issue: object) => string {
	return issue => {
		CHOICES.set(issue, choices);
		return words;
	};
}

export function isMapping(value: unknown): value is Record<string, unknown> {
	return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function describeValue(value: unknown): string {
	if (typeof value === 'string') return value === '' ? 'nothing' : quote(value);
	if (typeof value === 'number' || typeof value === 'boolean') return String(value);
	if (Array.isArray(value)) return `a list of ${value.length}`;
	return isMapping(value) ? 'keys and values' : 'nothing';
}

/** The value if it fits the schema. Otherwise adds to the findings, one for each place that is wrong. */
export function checkValue<Value>(
	schema: v.GenericSchema<Value>,
	value: unknown,
	at: Path,
	findings: Finding[],
	{abortEarly = false} = {},
): Value | undefined {
	const result = v.safeParse(schema, value, {abortEarly, abortPipeEarly: true});
	if (result.success) return result.output;
	const toldLists = new Set<unknown>();
	for (const issue of result.issues) {
		const steps = issue.path ?? [];
		// The library takes a list for an object whose keys are 0, 1 and so on, and finds fault with each of those.
		const listAt = steps.findIndex(({type, input}) => type === 'object' && Array.isArray(input));
		const reached = listAt === -1 ? steps : steps.slice(0, listAt);
		const path = [...at, ...reached.map(({key}) => (typeof key === 'number' ? key : String(key)))];
		const key = path.findLast(step => typeof step === 'string') ?? 'the board';
		if (listAt === -1) {
			findings.push({path, message: describeIssue(issue, key, findings)});
		} else if (!toldLists.has(steps[listAt].input)) {
			const {input} = steps[listAt];
			toldLists.add(input);
			findings.push({path, message: `${key}: found ${describeValue(input)}, expected ${KEYS_NOT_ITEMS}.`});
		}
	}

	return undefined;
}

function describeIssue(issue: v.GenericIssue, key: string, findings: readonly Finding[]): string {
	const {type, input, message} = issue;
	const choices = CHOICES.get(issue) ?? [];
	if (type === 'never')
		return `found the key ${quote(key)}, expected one of ${message}.${suggestionFor(key, choices, findings)}`;
	if (input === undefined) return `${key} is missing.`;
	const hint = type === 'picklist' && typeof input === 'string' ? suggestionFor(input, choices, findings) : '';
	return `${key}: found ${describeValue(input)}, expected ${message}.${hint}`;
}
