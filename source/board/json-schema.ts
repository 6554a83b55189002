import {toJsonSchema} from '@valibot/to-json-schema';
import {boardSchema} from './schema.ts';

/** The JSON Schema of the native format, for editors. Tidying text has no equivalent there, and is skipped. */
export function boardJsonSchema(): object {
	return {...toJsonSchema(boardSchema, {ignoreActions: ['transform']}), title: 'A monopoly-tui board'};
}
