import type {Board} from '../../game/engine/index.ts';
import type {ListedName} from '../formats/source.ts';
import {isDeedKind, kindOfName, meaningOfHeading} from '../words/meanings.ts';
import {kindOfSpace, slotsOfKind, slotsOfSet, usualSlots} from './slots.ts';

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
		strangeHeadings: headings.filter(heading => !byHeading.get(heading)),
	};
}
