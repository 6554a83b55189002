import {fold} from '../../base/clean.ts';
import type {Board} from '../../game/engine/index.ts';
import {colorNamedBy} from '../colors.ts';
import type {NamedKind} from '../words/language.ts';
import {colorOfWord, kindOfName, meaningOfHeading} from '../words/meanings.ts';

const DEED_KINDS = {houses: 'street', owned: 'station', dice: 'utility'} as const;

export function kindOfSpace(board: Board, space: number): NamedKind {
	const {deed, effects} = board.spaces[space];
	if (deed) return DEED_KINDS[deed.rentBy];
	if (space === 0) return 'go';
	if (space === board.jail) return 'jail';
	const effect = effects.at(0);
	if (effect?.kind === 'draw') {
		const kind = kindOfName(board.decks[effect.deck].name);
		return kind === 'chance' || kind === 'chest' ? kind : 'card';
	}

	if (effect?.kind === 'goToJail' || effect?.kind === 'wait') return effect.kind;
	if (effect?.kind === 'roll') return 'card';
	return effect?.kind === 'pay' ? 'tax' : effect?.kind === 'jackpot' ? 'parking' : 'rest';
}

/** The spaces that stand in on a model with none of the very kind. */
const NEAREST_KINDS: Partial<Record<NamedKind, readonly NamedKind[]>> = {
	card: ['chance', 'chest'],
	chance: ['card'],
	chest: ['card'],
	fortune: ['card', 'chance'],
	parking: ['rest'],
	rest: ['parking'],
};

/** The spaces of a kind in the order that names go to them: streets from the cheapest, and others round the board. */
export function slotsOfKind(model: Board, kind: NamedKind): number[] {
	const having = (kinds: readonly NamedKind[]): number[] =>
		[...model.spaces.keys()].filter(space => kinds.includes(kindOfSpace(model, space)));
	const priceOf = (space: number): number => (kind === 'street' ? (model.spaces[space].deed?.price ?? 0) : 0);
	const exact = having([kind]);
	return (exact.length > 0 ? exact : having(NEAREST_KINDS[kind] ?? [])).sort((a, b) => priceOf(a) - priceOf(b));
}

/** Where names go when nothing says otherwise. */
export function usualSlots(model: Board): number[] {
	return Object.values(DEED_KINDS).flatMap(kind => slotsOfKind(model, kind));
}

/** The spaces of the set that a heading names, by its group or by its colour in any language. */
export function slotsOfSet(model: Board, heading: string): number[] {
	const color = meaningOfHeading(heading)?.color;
	const shade = color && colorNamedBy(color);
	return usualSlots(model).filter(space => {
		const {deed, color: own} = model.spaces[space];
		const group = deed?.group ?? '';
		if (fold(group) !== '' && fold(group) === fold(heading)) return true;
		return shade !== undefined && shade === (own ?? colorNamedBy(colorOfWord(group) ?? group));
	});
}
