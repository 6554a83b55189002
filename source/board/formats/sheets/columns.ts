import {fold} from '../../../text/clean.ts';
import {nearest} from '../../../text/suggest.ts';

function houseRent(houses: number): string[] {
	return [
		'rent with N house',
		'rent with N houses',
		'with N house',
		'with N houses',
		'rent N',
		'N house',
		'N houses',
	].map(heading => heading.replace('N', String(houses)));
}

/**
 * The headings that each column of a fixed shape goes by, best first. Any of them may have "Block" in front.
 * A new heading belongs in `board/words/`, since one added here would change which sheets have a fixed shape.
 */
const HEADINGS = {
	id: ['id', 'index'],
	name: [
		'name',
		'space name',
		'property name',
		'names',
		'street',
		'location',
		'building',
		'place',
		'property',
		'space',
	],
	type: ['type'],
	owner: ['owner'],
	price: ['price', 'cost', 'prices'],
	rent: ['rent', 'rent or fee', 'rent fee', 'rent 0', 'fee'],
	rent1: houseRent(1),
	rent2: houseRent(2),
	rent3: houseRent(3),
	rent4: houseRent(4),
	rent5: [...houseRent(5), 'rent with hotel', 'rent hotel', 'with hotel', 'hotel'],
	housePrice: ['house price', 'house cost'],
	group: ['group', 'colour set', 'color set', 'colour group', 'color group', 'set'],
	short: ['short', 'short name'],
	color: ['color', 'colour'],
} satisfies Record<string, string[]>;

export type Field = keyof typeof HEADINGS;

export const HOUSE_RENTS = ['rent1', 'rent2', 'rent3', 'rent4', 'rent5'] as const;

const KNOWN = new Map(
	Object.entries(HEADINGS).flatMap(([field, headings]) =>
		headings.flatMap((heading, rank) => [
			[fold(`block ${heading}`), {field: field as Field, rank}] as const,
			[fold(heading), {field: field as Field, rank: rank + 0.5}] as const,
		]),
	),
);

const LONGEST_HEADING = 60;

/** The column that a heading stands for, whatever its case, its spacing or a unit in brackets. A lower rank is a surer match. */
export function recognize(heading: string): {readonly field: Field; readonly rank: number} | undefined {
	return heading.length > LONGEST_HEADING ? undefined : KNOWN.get(fold(heading.replace(/[([].*[)\]]$/, '')));
}

export function headingOf(field: Field): string {
	return HEADINGS[field][0];
}

/** Whether an unknown heading looks like a slip for this column's. */
export function resembles(heading: string, field: Field): boolean {
	const bare = fold(heading).replace(/^block/, '');
	const digits = (text: string): string => text.replaceAll(/\D/g, '');
	const candidates = HEADINGS[field].slice(0, 5).filter(known => known.length > 3 && digits(known) === digits(bare));
	return bare.length > 2 && nearest(bare, candidates) !== undefined;
}
