import type {Board} from '../../source/game/engine/index.ts';
import {classic} from './games.ts';

const KINDS = {houses: 'Street', owned: 'Railroad', dice: 'Utility'};

/** Classic as a table: position, name, kind, colour, price, six rents and the house price, under a header. */
export function classicTable(): string[][] {
	const header = 'Position,Name,Type,Color,Price,Rent,1 House,2 Houses,3 Houses,4 Houses,Hotel,House Cost'.split(',');
	const rows = classic.spaces.map(({name, deed, effects: [effect]}, space) => {
		const kind = deed ? KINDS[deed.rentBy] : effect?.kind === 'pay' ? 'Tax' : name;
		const figures =
			deed?.rentBy === 'houses'
				? [deed.group, deed.price, ...deed.rents, deed.housePrice]
				: ['', deed?.price ?? (effect?.kind === 'pay' ? effect.amount : '')];
		return header.map((_, column) => String([space, name, kind, ...figures][column] ?? ''));
	});
	return [header, ...rows];
}

export function toText(rows: readonly string[][], separator = ','): string {
	return rows.map(row => row.map(cell => (cell.includes(separator) ? `"${cell}"` : cell)).join(separator)).join('\n');
}

/** All of a board that decides how it plays. */
export function gameOf({spaces, rules, jail, decks, cards}: Board) {
	return {
		rules,
		jail,
		decks,
		cards,
		spaces: spaces.map(({name, deed, effects}) => ({name, effects, deed: deed && {...deed, group: undefined}})),
	};
}
