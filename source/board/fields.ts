import * as v from 'valibot';
import {clean} from '../base/clean.ts';
import {groupDigits, list} from '../base/words.ts';
import {expecting} from './check-value.ts';
import {LIMITS} from './limits.ts';

// Each schema's message is what it expects, so that a finding can say "found …, expected …".

export function wholeNumber(least: number, most: number): v.GenericSchema<number> {
	const expected = `a whole number from ${groupDigits(least)} to ${groupDigits(most)}`;
	return v.pipe(v.number(expected), v.integer(expected), v.minValue(least, expected), v.maxValue(most, expected));
}

export const amount = wholeNumber(0, LIMITS.amount);
export const flag = v.boolean('true or false');

export function text(least: number, most: number): v.GenericSchema<string> {
	const expected = `text of ${least > 0 ? `${least} to` : 'at most'} ${most} characters`;
	return v.pipe(v.string(expected), v.transform(clean), v.minLength(least, expected), v.maxLength(most, expected));
}

export function oneOf<const Options extends string[]>(...options: Options): v.GenericSchema<Options[number]> {
	return v.picklist(options, expecting(options, list(options, 'or')));
}

export function listOf<Item>(
	item: v.GenericSchema<Item>,
	least: number,
	most: number,
	noun: string,
): v.GenericSchema<Item[]> {
	const expected = `a list of ${least} to ${most} ${noun}`;
	return v.pipe(v.array(item, expected), v.minLength(least, expected), v.maxLength(most, expected));
}

export function described<Value>(schema: v.GenericSchema<Value>, description: string): v.GenericSchema<Value> {
	return v.pipe(schema, v.description(description));
}

/** An object that reports every unknown key, where a strict one would stop at the first. */
export function mapping<Entries extends v.ObjectEntries>(
	entries: Entries,
	expected: string,
): v.GenericSchema<v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
	const keys = Object.keys(entries);
	const schema: v.GenericSchema = v.objectWithRest(entries, v.never(expecting(keys, keys.join(', '))), expected);
	return schema as v.GenericSchema<v.InferOutput<v.ObjectSchema<Entries, undefined>>>;
}
