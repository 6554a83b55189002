import {fold, quote} from '../../base/clean.ts';
import {list} from '../../base/words.ts';
import type {Board} from '../../game/engine/index.ts';
import {checkValue, isMapping} from '../check-value.ts';
import {colorNamedBy} from '../colors.ts';
import {toDocument} from '../document.ts';
import type {ListedName, Source} from '../formats/source.ts';
import {suggestionFor, type Finding} from '../problems.ts';
import {editionEntries, editionSchema, type EditionDocument} from '../schema.ts';
import {locateAll} from '../validate.ts';
import {describeMisfits, describePlacing, withPlacedNames} from './edition.ts';
import {placeNames} from './placing.ts';

/** Whether a native file gives names for a model, in place of spaces of its own. */
export function isEdition({document}: Source): boolean {
	if (!isMapping(document)) return false;
	return 'like' in document || (!('spaces' in document) && Object.keys(editionEntries).some(key => key in document));
}

/** What an edition's `like` says, if that is text. */
export function modelNameOf({document}: Source): string | undefined {
	return isMapping(document) && typeof document.like === 'string' ? document.like.trim() : undefined;
}

function listedNames(edition: EditionDocument, {locate}: Source): ListedName[] {
	return (['streets', 'stations', 'utilities', 'names'] as const).flatMap(key =>
		(edition[key] ?? []).map((name, index) => ({
			name,
			where: locate([key, index]),
			...(key !== 'names' && {heading: key}),
		})),
	);
}

type Renaming = (old: string) => string | undefined;

function readRenaming({rename = {}}: EditionDocument, model: Board, findings: Finding[]): Renaming {
	const known = [
		...model.spaces.flatMap(({name, deed}) => [name, deed?.group ?? name]),
		...model.decks.map(({name}) => name),
	];
	const keyOf = (name: string): string => fold(name) || name;
	const knownKeys = new Set(known.map(keyOf));
	for (const old of Object.keys(rename).filter(name => !knownKeys.has(keyOf(name)))) {
		const message = `rename: found ${quote(old)}, expected a space, a group or a deck of ${model.name}.`;
		findings.push({path: ['rename', old], message: message + suggestionFor(old, known, findings)});
	}

	const names = new Map(Object.entries(rename).map(([old, name]) => [keyOf(old), name]));
	return old => names.get(keyOf(old));
}

/** A set that had its colour from its name keeps it, unless the new name is a colour too. */
function withGroupsAndDecks(board: Board, renamed: Renaming): Board {
	const spaces = board.spaces.map(space => {
		const {deed, color} = space;
		const group = deed?.group && renamed(deed.group);
		if (!deed?.group || !group) return space;
		return {
			...space,
			deed: {...deed, group},
			color: color ?? (colorNamedBy(group) ? undefined : colorNamedBy(deed.group)),
		};
	});
	return {...board, spaces, decks: board.decks.map(deck => ({...deck, name: renamed(deck.name) ?? deck.name}))};
}

/** Where each deck of the board stands among the edition's own, or -1. No space could draw from a deck of any other name. */
function findOwnDecks({decks = []}: EditionDocument, board: Board, findings: Finding[]): number[] {
	const [own, known] = [decks, board.decks].map(each => each.map(({name}) => name));
	for (const [index, name] of own.entries()) {
		const expected = known.length > 0 ? list(known.map(quote), 'or') : `none, as ${board.name} has no decks`;
		const message = known.includes(name)
			? `found the deck ${quote(name)} a second time, expected each name once.`
			: `found the deck ${quote(name)}, expected ${expected}.`;
		if (!known.includes(name) || own.indexOf(name) < index) findings.push({path: ['decks', index], message});
	}

	return known.map(name => own.indexOf(name));
}

/** The whole board that an edition stands for. In place of the model, a caller that found none gives the reason. */
export function expandEdition(source: Source, model: Board | string): Source {
	const findings: Finding[] = [];
	const refused = (): Source => ({
		...source,
		document: undefined,
		problems: [...source.problems, ...locateAll(source, findings)],
	});
	if (isMapping(source.document) && 'spaces' in source.document) {
		findings.push({path: ['spaces'], message: 'found like and spaces together, expected only one of them.'});
		return refused();
	}

	const edition = checkValue(editionSchema, source.document, [], findings);
	if (typeof model === 'string' && modelNameOf(source)) findings.push({path: ['like'], message: `like: ${model}`});
	if (!edition || typeof model === 'string') return refused();

	const renamed = readRenaming(edition, model, findings);
	const placing = placeNames(model, listedNames(edition, source));
	const placed = new Map(placing.placed);
	for (const [space, {name: old}] of model.spaces.entries()) {
		const name = renamed(old);
		if (name === undefined) continue;
		const rival = placed.get(space);
		if (rival)
			findings.push({
				path: ['rename', old],
				message: `rename: found ${quote(old)}, which is ${quote(rival.name)} already.`,
			});
		placed.set(space, {name, where: source.locate(['rename', old])});
	}

	const board = withGroupsAndDecks(withPlacedNames(model, placed), renamed);
	const ownDecks = findOwnDecks(edition, board, findings);
	if (findings.length > 0) return refused();
	const whole = toDocument(board);
	const decks = whole.decks?.map((deck, index) => edition.decks?.[ownDecks[index]] ?? deck);
	const own = Object.entries(edition).filter(([key]) => !Object.hasOwn(editionEntries, key));
	const rules = {...(edition.rulesFrom === undefined && whole.rules), ...edition.rules};
	return {
		...source,
		document: {...whole, name: undefined, ...Object.fromEntries(own), rules, decks},
		locate(path) {
			const deck = path[0] === 'decks' ? ownDecks.at(Number(path[1])) : undefined;
			if (deck !== undefined) return source.locate(deck === -1 ? ['like'] : path.with(1, deck));
			const isOwn = own.some(([key]) => key === path[0]);
			const named = path[0] === 'spaces' ? placed.get(Number(path[1]))?.where : undefined;
			return named ?? source.locate(isOwn ? path : ['like']);
		},
		notes: [...source.notes, ...describePlacing(model, {...placing, placed})],
		briefNotes: [...source.notes, ...describeMisfits(model, placing)],
	};
}
