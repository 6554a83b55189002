import * as v from 'valibot';
import type {PageMessage} from './protocol.ts';

const SIZE = {width: v.number(), height: v.number()};

const PAGE_MESSAGE = v.pipe(
	v.string(),
	v.parseJson(),
	v.variant('kind', [
		v.strictObject({kind: v.literal('hello'), code: v.string(), page: v.string(), isRetry: v.boolean(), ...SIZE}),
		v.strictObject({kind: v.literal('keys'), text: v.string()}),
		v.strictObject({kind: v.literal('size'), ...SIZE}),
		v.strictObject({kind: v.literal('probe')}),
	]),
);

/** There is none for anything that the page would not have sent. */
export function readPageMessage(text: string): PageMessage | undefined {
	const result = v.safeParse(PAGE_MESSAGE, text);
	return result.success ? result.output : undefined;
}
