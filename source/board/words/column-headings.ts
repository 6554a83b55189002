import type {ColumnRole} from '../../text/board-questions.ts';
import type {Topic} from './language.ts';
import {foldWord, phrasesOf} from './meanings.ts';

/** What a heading says of its column. A lower rank is a surer match. */
export type HeadingMatch = {readonly role: ColumnRole | 'unused'; readonly rank: number};

const ROLES: Readonly<Record<Exclude<Topic, 'houses'>, HeadingMatch['role']>> = {
	position: 'id',
	name: 'name',
	kind: 'type',
	set: 'group',
	color: 'color',
	price: 'price',
	rent: 'rent',
	hotel: 'rent5',
	rents: 'rents',
	housePrice: 'housePrice',
	amount: 'amount',
	owner: 'owner',
	short: 'short',
	unused: 'unused',
};

function keyOf(heading: string): string {
	return heading.trim() === '#' ? '#' : foldWord(heading).replace(/^block(?=.)/, '');
}

const KNOWN = new Map(
	phrasesOf<Topic>(({headings}) => headings)
		.flatMap(([phrase, topic, rank]): Array<[string, HeadingMatch]> =>
			topic === 'houses'
				? ([1, 2, 3, 4, 5] as const).map(houses => [
						keyOf(phrase.replace('N', String(houses))),
						{role: `rent${houses}`, rank},
					])
				: [[keyOf(phrase), {role: ROLES[topic], rank}]],
		)
		.reverse(),
);

/** What is in brackets may be part of the heading, as in "Rent (1 house)", or only a unit or a remark. */
export function matchHeading(heading: string): HeadingMatch | undefined {
	const key = keyOf(heading);
	if (key === '') return undefined;
	return KNOWN.get(key) ?? KNOWN.get(keyOf(heading.replace(/[([][^()[\]]*[)\]]$/, '')));
}
