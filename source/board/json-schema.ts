import {toJsonSchema} from '@valibot/to-json-schema';
import {boardSchema} from './schema.ts';

/** The JSON Schema of the native format, for editors. Tidying text and checks in code have no equivalent there, and are skipped. */
export function boardJsonSchema(): object {
	return {...toJsonSchema(boardSchema, {ignoreActions: ['transform', 'check']}), title: 'A monopoly-tui board'};
}
