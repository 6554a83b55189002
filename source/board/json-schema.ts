import {toJsonSchema} from '@valibot/to-json-schema';
import * as v from 'valibot';
import {mapping} from './fields.ts';
import {boardEntries, editionEntries} from './schema.ts';

/** The JSON Schema of the native format, for editors. Tidying text and checks in code have no equivalent there, and are skipped. */
export function boardJsonSchema(): object {
	const entries = {
		...boardEntries,
		...editionEntries,
		spaces: v.optional(boardEntries.spaces),
		like: v.optional(editionEntries.like),
	};
	return {
		...toJsonSchema(mapping(entries, 'a board'), {ignoreActions: ['transform', 'check']}),
		oneOf: [{required: ['spaces']}, {required: ['like']}],
		title: 'A monopoly-tui board',
	};
}
