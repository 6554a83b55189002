import {BANK, type State} from '../engine/index.ts';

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
