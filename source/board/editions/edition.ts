import {clean} from '../../base/clean.ts';
import type {Board} from '../../game/engine/index.ts';
import {isMapping} from '../check-value.ts';
import {toDocument} from '../document.ts';
import {NOWHERE} from '../file-place.ts';
import type {ListedName, Source} from '../formats/source.ts';
import {describePlacing} from './placing-notes.ts';
import {placeNames, type Placing} from './placing.ts';
import {renameSpaces, withFollowingCards} from './rename.ts';
import {kindOfSpace} from './slots.ts';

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
