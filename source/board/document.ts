import {BANK, type Board, type Space} from '../engine/index.ts';
import {writeEffects} from './effects.ts';
import {BOARD_FORMAT, type BoardDocument, type SpaceDocument} from './schema.ts';

function writeSpace({name, short, color, deed, effects}: Space, names: readonly string[]): SpaceDocument {
	return {
		name,
		...(short && {short}),
		...(deed && {price: deed.price, rent: deed.rents.length === 1 ? deed.rents[0] : [...deed.rents]}),
		...(deed && (deed.rents.length > 1 || deed.housePrice > 0) && {housePrice: deed.housePrice}),
		...(deed && deed.owner !== BANK && {owner: deed.owner}),
		...writeEffects(effects, names),
		...(color && {color}),
	};
}

/** The board in the native format, with every rule spelt out so that it depends on no default and no other board. */
export function toDocument({name, description, currency, playerNames, rules, spaces}: Board): BoardDocument {
	const names = spaces.map(space => space.name);
	return {
		format: BOARD_FORMAT,
		name,
		...(description && {description}),
		currency,
		...(playerNames.length > 0 && {playerNames: [...playerNames]}),
		rules,
		spaces: spaces.map(space => writeSpace(space, names)),
	};
}
