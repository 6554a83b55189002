import type {Board, Rules} from '../engine/index.ts';
import {fold, quote} from '../text/clean.ts';
import {Mistake} from '../text/mistake.ts';
import {didYouMean} from '../text/suggest.ts';
import {parseAmount} from './amounts.ts';
import {check} from './fields.ts';
import type {Finding} from './problems.ts';
import {RULE_OPTIONS, rulesSchema} from './rule-options.ts';
import {findConflicts} from './validate.ts';

export type Override = readonly [key: string, value: string];

const SWITCHES = new Map([
	...['true', 'yes', 'on'].map(word => [word, true] as const),
	...['false', 'no', 'off'].map(word => [word, false] as const),
]);

function readOverride([typedKey, text]: Override): Partial<Rules> {
	const keys = Object.keys(RULE_OPTIONS);
	const key = keys.find(known => fold(known) === fold(typedKey));
	if (!key)
		throw new Mistake(
			`There is no rule ${quote(typedKey)}.${didYouMean(typedKey, keys)} The rules are ${keys.join(', ')}.`,
		);
	const findings: Finding[] = [];
	const word = text.replaceAll(/[-_ ](\w)/g, (_, letter: string) => letter.toUpperCase());
	const rules = check(
		rulesSchema,
		{[key]: SWITCHES.get(text.toLowerCase()) ?? parseAmount(text) ?? word},
		[],
		findings,
	);
	if (!rules) throw new Mistake(findings[0].message);
	return rules;
}

/** The board with some of its rules changed, from text as it was typed. */
export function overrideRules(board: Board, overrides: readonly Override[]): Board {
	const changed = {
		...board,
		rules: overrides.reduce((rules, override) => ({...rules, ...readOverride(override)}), board.rules),
	};
	const conflicts = findConflicts(changed);
	if (conflicts.length > 0) throw new Mistake(conflicts.map(({message}) => message).join('\n'));
	return changed;
}
