import * as v from 'valibot';
import {described, listOf, mapping, text} from '../fields.ts';
import {LIMITS} from '../limits.ts';
import {boardEntries} from '../schema.ts';

const name = text(1, LIMITS.nameLength);
const names = (description: string): v.OptionalSchema<v.GenericSchema<string[]>, undefined> =>
	v.optional(described(listOf(name, 0, LIMITS.mostSpaces, 'names'), description));

/** The keys that stand in for `spaces` in a board that is another under new names. */
export const editionEntries = {
	like: described(
		text(1, 1000),
		'The board whose spaces, figures, cards and rules to keep: a built-in name, or a file beside this one.',
	),
	streets: names('With like: names for the streets, from the cheapest.'),
	stations: names('With like: names for the stations, in order round the board.'),
	utilities: names('With like: names for the utilities, in order round the board.'),
	names: names('With like: names for the streets, stations and utilities in turn, or one for every space.'),
	rename: v.optional(
		described(
			v.record(v.string(), name, 'old names and new ones, such as {Luxury Tax: Super Tax}'),
			'With like: new names for spaces, groups and decks, by their old ones.',
		),
	),
};

const {spaces: _, ...sharedEntries} = boardEntries;

export const editionSchema = mapping({...sharedEntries, ...editionEntries}, 'a board, with format and like');

export type EditionDocument = v.InferOutput<typeof editionSchema>;
