import {clean, quote} from '../../base/clean.ts';
import {capitalize, count, list} from '../../base/words.ts';
import type {Board} from '../../game/engine/index.ts';
import {isMapping} from '../check-value.ts';
import {toDocument} from '../document.ts';
import {describePlace, NOWHERE} from '../file-place.ts';
import type {ListedName, Source} from '../formats/source.ts';
import {kindOfSpace, placeNames, usualSlots, type Placing} from './placing.ts';
import {renameSpaces, withFollowingCards} from './rename.ts';

const MOST_NAMES_IN_A_NOTE = 40;

function some(items: readonly string[]): string {
	const rest = items.length - MOST_NAMES_IN_A_NOTE;
	return list(rest > 0 ? [...items.slice(0, MOST_NAMES_IN_A_NOTE), `${rest} more`] : items);
}

function summary(model: Board, {placed}: Placing): string {
	const kinds = [...placed.keys()].map(space => (model.spaces[space].deed ? kindOfSpace(model, space) : 'other space'));
	const counts = ['street', 'station', 'utility', 'other space'].flatMap(kind => {
		const amount = kinds.filter(each => each === kind).length;
		return amount > 0 ? count(amount, kind, kind === 'utility' ? 'utilities' : undefined) : [];
	});
	return `Like ${model.name}, with your names on ${list(counts)}.`;
}

/** A line for each set: "Brown: Mill Lane for Mediterranean Avenue and …". */
function linesBySet(model: Board, {placed}: Placing, form: 'full' | 'brief'): string[] {
	const sets = new Map<string, string[]>();
	for (const space of new Set([...usualSlots(model), ...model.spaces.keys()])) {
		const {name: old, deed} = model.spaces[space];
		const name = clean(placed.get(space)?.name ?? old);
		const label = deed ? (deed.group ?? 'properties') : 'other spaces';
		if (name !== old) sets.set(label, [...(sets.get(label) ?? []), form === 'full' ? `${name} for ${old}` : name]);
	}

	return [...sets].map(([label, changes]) => `${capitalize(label)}: ${some(changes)}.`);
}

/** What did not go as the file asks. */
export function describeMisfits(model: Board, {leftOver, strangeHeadings}: Placing): string[] {
	const lost = leftOver.map(({name, where}) =>
		where === NOWHERE ? quote(name) : `${quote(name)} (${describePlace(where)})`,
	);
	return [
		...(lost.length > 0 ? [`Left out, as ${model.name} has no more spaces of their kind: ${some(lost)}.`] : []),
		...strangeHeadings.map(
			heading => `${model.name} has no set or kind ${quote(heading)}, so the names under it went in the usual order.`,
		),
	];
}

/** Says what went where. The brief form, for a screen, leaves out the old names. */
export function describePlacing(model: Board, placing: Placing, form: 'full' | 'brief' = 'full'): string[] {
	if (placing.placed.size === 0) return describeMisfits(model, placing);
	const kept = usualSlots(model).flatMap(space => (placing.placed.has(space) ? [] : model.spaces[space].name));
	const rest = form === 'full' ? some(kept) : count(kept.length, 'property', 'properties');
	return [
		summary(model, placing),
		...describeMisfits(model, placing),
		...linesBySet(model, placing, form),
		...(kept.length > 0 ? [`Left as before: ${rest}.`] : []),
	];
}

/** A deck that was named for its spaces takes their new name, if they all have the same one. */
function withFollowingDecks(model: Board, board: Board): Board {
	const names = board.decks.map(({name}, deck) => {
		const drawers = [...model.spaces.keys()].filter(space =>
			model.spaces[space].effects.some(effect => effect.kind === 'draw' && effect.deck === deck),
		);
		const next = new Set(drawers.map(space => board.spaces[space].name));
		return next.size === 1 && drawers.every(space => model.spaces[space].name === name) ? [...next][0] : name;
	});
	if (new Set(names).size < names.length) return board;
	return {...board, decks: board.decks.map((deck, index) => ({...deck, name: names[index]}))};
}

/** The model under the names that were placed on it. */
export function withPlacedNames(model: Board, placed: Placing['placed']): Board {
	const names = new Map([...placed].map(([space, {name}]) => [space, clean(name)]));
	const board = withFollowingDecks(model, renameSpaces(withFollowingCards(model), names));
	// The model's own description may tell of its places or its money.
	return {...board, description: `An edition of ${model.name}.`};
}

/** A board as a source of names: every one if the model has as many spaces, and otherwise those of its properties. */
export function sourceOfNames(board: Board, model: Board): Source {
	const names = board.spaces.flatMap(({name, deed}, space): ListedName[] => {
		if (board.spaces.length === model.spaces.length) return [{name, where: NOWHERE}];
		return deed ? [{name, where: NOWHERE, heading: kindOfSpace(board, space)}] : [];
	});
	return {
		document: {name: board.name, currency: board.currency},
		names,
		locate: () => NOWHERE,
		problems: [],
		notes: [],
	};
}

/** The model with a source's names on it, ready to be validated. It takes the source's currency too, unless that is the default. */
export function editionOf(source: Source, model: Board): Source {
	const placing = placeNames(model, source.names ?? []);
	const own = isMapping(source.document) ? source.document : {};
	const document = {
		...toDocument(withPlacedNames(model, placing.placed)),
		name: own.name,
		...(own.currency !== undefined && own.currency !== '$' && {currency: own.currency}),
	};
	return {
		document,
		locate: ([key, space]) => (key === 'spaces' ? (placing.placed.get(Number(space))?.where ?? NOWHERE) : NOWHERE),
		// With no document, the names only fell short of a board of their own.
		problems: source.document === undefined ? [] : source.problems,
		notes: describePlacing(model, placing),
		briefNotes: describePlacing(model, placing, 'brief'),
		clues: source.clues,
	};
}
