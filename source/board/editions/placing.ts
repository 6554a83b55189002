import {fold} from '../../base/clean.ts';
import type {Board} from '../../game/engine/index.ts';
import {colorNamedBy} from '../colors.ts';
import type {ListedName} from '../formats/source.ts';
import type {NamedKind} from '../words/language.ts';
import {colorOfWord, isDeedKind, kindOfName, meaningOfHeading} from '../words/meanings.ts';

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
function slotsOfKind(model: Board, kind: NamedKind): number[] {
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
function slotsOfSet(model: Board, heading: string): number[] {
	const color = meaningOfHeading(heading)?.color;
	const shade = color && colorNamedBy(color);
	return usualSlots(model).filter(space => {
		const {deed, color: own} = model.spaces[space];
		const group = deed?.group ?? '';
		if (fold(group) !== '' && fold(group) === fold(heading)) return true;
		return shade !== undefined && shade === (own ?? colorNamedBy(colorOfWord(group) ?? group));
	});
}

function namesMissingColor(model: Board, heading: string): boolean {
	return meaningOfHeading(heading)?.color !== undefined && slotsOfSet(model, heading).length === 0;
}

export type Placing = {
	/** The name that each space of the model gets, if it gets one. */
	readonly placed: ReadonlyMap<number, ListedName>;
	readonly leftOver: readonly ListedName[];
	/** Headings that mean nothing on this model. Their names were placed as if there were none. */
	readonly strangeHeadings: readonly string[];
};

/** The spaces that a name may go to. Claims of a lower rank are the narrower, and are met first. */
type Claim = {readonly rank: number; readonly slots: readonly number[]};

function claimOfHeading(model: Board, heading: string): Claim | undefined {
	const set = slotsOfSet(model, heading);
	if (set.length > 0) return {rank: 0, slots: set};
	const kind = meaningOfHeading(heading)?.kind;
	if (kind === undefined) return undefined;
	return {rank: 1, slots: slotsOfKind(model, kind)};
}

/** Jail and Chance are never streets, wherever the list has them. A name such as "Bus Station" may well be one. */
function claimOfName(model: Board, name: string): Claim | undefined {
	const kind = kindOfName(name);
	if (kind === undefined || isDeedKind(kind)) return undefined;
	const slots = slotsOfKind(model, kind);
	const namesakes = slots.filter(space => model.spaces[space].name === name);
	return namesakes.length > 0 ? {rank: 0, slots: [...namesakes, ...slots]} : {rank: 1, slots};
}

/** Whether there is a name for every space, in the board's order as far as any heading shows. The start may be left out. */
function firstOfEverySpace(model: Board, names: readonly ListedName[]): number | undefined {
	const first = model.spaces.length - names.length;
	const lacksStart = first === 1 && names.length > usualSlots(model).length && kindOfName(names[0].name) !== 'go';
	if (first !== 0 && !lacksStart) return undefined;
	const agrees = ({heading}: ListedName, index: number): boolean => {
		const kind = heading === undefined ? undefined : meaningOfHeading(heading)?.kind;
		const own = kindOfSpace(model, first + index);
		return kind === undefined || kind === own || (!isDeedKind(kind) && !isDeedKind(own));
	};

	return names.every(agrees) ? first : undefined;
}

/** Decides which space of the model each name goes to. */
export function placeNames(model: Board, names: readonly ListedName[]): Placing {
	const first = firstOfEverySpace(model, names);
	if (first !== undefined)
		return {placed: new Map(names.map((name, index) => [first + index, name])), leftOver: [], strangeHeadings: []};

	const headings = [...new Set(names.flatMap(({heading}) => heading ?? []))];
	const byHeading = new Map<string | undefined, Claim | undefined>(
		headings.map(heading => [heading, claimOfHeading(model, heading)]),
	);
	const usual = {rank: 2, slots: usualSlots(model)};
	const claims = names.map(listed => ({
		listed,
		...(byHeading.get(listed.heading) ?? claimOfName(model, listed.name) ?? usual),
	}));
	const placed = new Map<number, ListedName>();
	for (const {listed, slots} of claims.sort((a, b) => a.rank - b.rank)) {
		const space = slots.find(slot => !placed.has(slot));
		if (space !== undefined) placed.set(space, listed);
	}

	const used = new Set(placed.values());
	return {
		placed,
		leftOver: names.filter(name => !used.has(name)),
		strangeHeadings: headings.filter(heading => !byHeading.get(heading) || namesMissingColor(model, heading)),
	};
}
