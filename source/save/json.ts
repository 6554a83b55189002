// Free of the validation library, since the start screen reads settings and lists saves before that is loaded.

export type Fields = Record<string, unknown>;

/** Anything but an object has no fields. */
export function fieldsOf(value: unknown): Fields {
	return typeof value === 'object' && value !== null && !Array.isArray(value) ? (value as Fields) : {};
}

/** Gives nothing for text that is not JSON. An editor's byte-order mark is let through. */
export function parseFields(text: string): Fields | undefined {
	try {
		return fieldsOf(JSON.parse(text.replace(/^\uFEFF/, '')));
	} catch {
		return undefined;
	}
}
