import {BANK, type State} from '../../game/engine/index.ts';

/** Raise this only for a change that older versions could misread, and keep reading every earlier format. */
export const SAVE_FORMAT = 2;
export const SAVE_KIND = 'monopoly-tui save';

// Free of the validation library, since the start screen reads settings and lists saves before that is loaded.

export type Fields = Record<string, unknown>;

/** Anything but an object has no fields. */
export function fieldsOf(value: unknown): Fields {
	return typeof value === 'object' && value !== null && !Array.isArray(value) ? (value as Fields) : {};
}

/** The items of a list that are among those known. Anything but a list has none. */
export function storedItems<Item>(value: unknown, known: readonly Item[]): Item[] {
	return Array.isArray(value) ? value.flatMap(stored => known.filter(item => item === stored)) : [];
}

/** Gives nothing for text that is not JSON. An editor's byte-order mark is let through. */
export function parseFields(text: string): Fields | undefined {
	try {
		return fieldsOf(JSON.parse(text.replace(/^\uFEFF/, '')));
	} catch {
		return undefined;
	}
}

/**
 * The fields of a state that changed in a step. The format keeps one number for each card, as `cards`:
 * minus its holder, or else its place in the order of return.
 */
export type StoredState = Partial<Omit<State, 'cardHolder' | 'cardOrder'>> & {readonly cards?: readonly number[]};

/** The timeline shares whatever has not changed, so `!==` finds the rest. */
export function storeChanges(before: State, after: State): StoredState {
	const changed = Object.entries(after).filter(([key, value]) => value !== before[key as keyof State]);
	const {cardHolder, cardOrder, ...fields}: Partial<State> = Object.fromEntries(changed);
	if (!cardHolder && !cardOrder) return fields;
	return {
		...fields,
		cards: after.cardHolder.map((holder, card) => (holder === BANK ? after.cardOrder[card] : -holder)),
	};
}

export function applyChanges(before: State, {cards, ...fields}: StoredState): State {
	const held = cards && {
		cardHolder: cards.map(stored => Math.max(BANK, -stored)),
		cardOrder: cards.map(stored => Math.max(0, stored)),
	};
	return {...before, ...fields, ...held};
}
