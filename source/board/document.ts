import {quote} from '../base/clean.ts';
import {BANK, type Board, type Card, type Deck, type Deed, type Space} from '../game/engine/index.ts';
import {readEffects, writeEffects, type Scope} from './effects.ts';
import {BOARD_FORMAT} from './limits.ts';
import type {BoardDocument, DeckDocument, SpaceDocument} from './schema.ts';

export function readSpaces(documents: readonly SpaceDocument[], scope: Scope): Space[] {
	const sets = new Map<string, number[]>();
	for (const [space, {group, price}] of documents.entries()) {
		if (group !== undefined && price !== undefined) sets.set(group, [...(sets.get(group) ?? []), space]);
	}

	return documents.map((document, index) => {
		const path = ['spaces', index];
		const addProblem = (message: string, key?: string): void => {
			scope.findings.push({path: key ? [...path, key] : path, message});
		};

		const set = (document.group === undefined ? undefined : sets.get(document.group)) ?? [index];
		const deed = readDeed(document, set, addProblem);
		const effects = readEffects(document, path, scope);
		const role = document.jail ? 'jail' : effects.at(0)?.kind;
		if (deed && index === 0) addProblem(`found the property ${quote(document.name)} first, expected the start there.`);
		else if (deed && role) addProblem(`found both price and ${role}, expected a property or an effect.`);
		if (document.jail && documents.findIndex(({jail}) => jail) < index)
			addProblem('jail: found a second jail, expected one at most.', 'jail');
		if (deed && kindOf(document) !== kindOf(documents[set[0]])) {
			addProblem(
				`found ${kindOf(document)}, expected ${kindOf(documents[set[0]])}, as for ${quote(documents[set[0]].name)} in the same group.`,
				'group',
			);
		}

		return {name: document.name, short: document.short, color: document.color, deed, effects};
	});
}

/** The members of a set must be alike in this, or it could not be built on evenly. */
function kindOf({rentBy = 'houses', rent}: SpaceDocument): string {
	return rentBy === 'houses' ? `rents for ${[rent].flat().length - 1} houses` : `rentBy: ${rentBy}`;
}

function readDeed(
	document: SpaceDocument,
	set: readonly number[],
	addProblem: (message: string, key: string) => void,
): Deed | undefined {
	const {price, rent, rentBy, housePrice, owner, group} = document;
	const missing = (key: string, reason: string): void => addProblem(`${key} is missing, and ${reason} needs it.`, key);
	if (price === undefined) {
		if ((rent ?? rentBy ?? housePrice ?? owner ?? group) !== undefined)
			missing('price', 'a space with a rent, a housePrice, a group or an owner');
		return undefined;
	}

	const rents = [rent ?? 0].flat();
	if (rent === undefined) missing('rent', 'a space with a price');
	if (rents.length > 1 && (rentBy ?? 'houses') === 'houses' && housePrice === undefined)
		missing('housePrice', 'a property with rents for houses');
	return {price, rents, rentBy: rentBy ?? 'houses', housePrice: housePrice ?? 0, owner: owner ?? BANK, group, set};
}

export function readDecks(documents: readonly DeckDocument[], scope: Scope): Pick<Board, 'decks' | 'cards'> {
	const cards: Card[] = [];
	const decks = documents.map((document, index): Deck => {
		const path = ['decks', index];
		if (documents.findIndex(({name}) => name === document.name) < index) {
			scope.findings.push({
				path,
				message: `found the deck ${quote(document.name)} a second time, expected each name once.`,
			});
		}

		const numbers = document.cards.map(({text, release = false, ...keys}, at) => {
			const effects = readEffects(keys, [...path, 'cards', at], {...scope, decks: undefined});
			return cards.push({text, isRelease: release, effects}) - 1;
		});
		return {name: document.name, reshuffle: document.reshuffle ?? false, cards: numbers};
	});
	return {decks, cards};
}

export function writeDecks({spaces, decks, cards}: Board): DeckDocument[] {
	const names = spaces.map(space => space.name);
	return decks.map(deck => ({
		name: deck.name,
		...(deck.reshuffle && {reshuffle: true}),
		cards: deck.cards.map(card => {
			const {text, isRelease, effects} = cards[card];
			return {...(text && {text}), ...(isRelease && {release: true}), ...writeEffects(effects, names, decks)};
		}),
	}));
}

function writeDeed({price, rents, rentBy, housePrice, owner, group}: Deed): Omit<SpaceDocument, 'name'> {
	return {
		...(group && {group}),
		price,
		rent: rents.length === 1 ? rents[0] : [...rents],
		...(rentBy !== 'houses' && {rentBy}),
		...(((rentBy === 'houses' && rents.length > 1) || housePrice > 0) && {housePrice}),
		...(owner !== BANK && {owner}),
	};
}

/** The board in the native format, with every rule spelt out so that it depends on no default and no other board. */
export function toDocument(board: Board): BoardDocument {
	const {name, description, currency, playerNames, tokens, rules, spaces, decks} = board;
	const names = spaces.map(space => space.name);
	const writeSpace = ({short, color, deed, effects}: Space, space: number): SpaceDocument => ({
		name: names[space],
		...(short && {short}),
		...(space === board.jail && {jail: true}),
		...(deed && writeDeed(deed)),
		...writeEffects(effects, names, decks),
		...(color && {color}),
	});
	return {
		format: BOARD_FORMAT,
		name,
		...(description && {description}),
		currency,
		...(playerNames.length > 0 && {playerNames: [...playerNames]}),
		...(tokens.length > 0 && {tokens: [...tokens]}),
		rules,
		spaces: spaces.map(writeSpace),
		...(decks.length > 0 && {decks: writeDecks(board)}),
	};
}

/** The document for a person to edit. A space that a card leads to keeps its name as an id, so that only `name` need change. */
export function toEditableDocument(board: Board): BoardDocument {
	const document = toDocument(board);
	const cards = document.decks?.flatMap(deck => deck.cards) ?? [];
	const targets = new Set(cards.flatMap(({advance = [], jump = []}) => [advance, jump].flat()));
	return {
		...document,
		spaces: document.spaces.map(space => (targets.has(space.name) ? {...space, id: space.name} : space)),
	};
}
