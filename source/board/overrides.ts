import {fold, quote} from '../base/clean.ts';
import {InputError} from '../base/errors.ts';
import {didYouMean} from '../base/words.ts';
import type {Board, Rules} from '../game/engine/index.ts';
import {parseAmount} from './amounts.ts';
import {checkValue} from './check-value.ts';
import {firstFew, type Finding} from './problems.ts';
import {DEFAULT_RULES, RULE_OPTIONS, rulesSchema} from './rule-options.ts';
import {findConflicts} from './validate.ts';

const SWITCHES = new Map([
	...['true', 'yes', 'on'].map(word => [word, true] as const),
	...['false', 'no', 'off'].map(word => [word, false] as const),
]);

/** One rule option, from text as it was typed. */
export function readRule(typedKey: string, text: string | undefined): Partial<Rules> {
	const keys = Object.keys(RULE_OPTIONS);
	const key = keys.find(known => fold(known) === fold(typedKey));
	if (!key)
		throw new InputError(
			`There is no rule ${quote(typedKey)}.${didYouMean(typedKey, keys)} The rules are ${keys.join(', ')}.`,
		);
	if (text === undefined)
		throw new InputError(`The rule ${key} needs a value, as in ${key}=${DEFAULT_RULES[key as keyof Rules]}.`);
	const findings: Finding[] = [];
	const word = text.replaceAll(/[-_ ](\w)/g, (_, letter: string) => letter.toUpperCase());
	const rules = checkValue(
		rulesSchema,
		{[key]: SWITCHES.get(text.toLowerCase()) ?? parseAmount(text) ?? word},
		[],
		findings,
	);
	if (!rules) throw new InputError(findings[0].message);
	// Whoever puts money in the pot means to play for it.
	return rules.potStart ? {...rules, jackpot: true} : rules;
}

/** The same, from the KEY=VALUE of `--rule`. */
export function readRuleFlag(text: string): Partial<Rules> {
	const at = text.indexOf('=');
	return at === -1 ? readRule(text, undefined) : readRule(text.slice(0, at), text.slice(at + 1).trim());
}

/** The board with some of its rules changed. */
export function applyRules(board: Board, changes: ReadonlyArray<Partial<Rules>>): Board {
	const changed = {...board, rules: changes.reduce<Rules>((rules, change) => ({...rules, ...change}), board.rules)};
	const conflicts = findConflicts(changed);
	if (conflicts.length > 0) throw new InputError(firstFew(conflicts, 'problem', ({message}) => message).join('\n'));
	return changed;
}
