import {BANK, type Board, type Deed, type Space} from '../game/engine/index.ts';
import {writeDecks} from './decks.ts';
import {writeEffects} from './effects.ts';
import {BOARD_FORMAT} from './limits.ts';
import type {BoardDocument, SpaceDocument} from './schema.ts';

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
	const {name, description, currency, playerNames, rules, spaces, decks} = board;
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
