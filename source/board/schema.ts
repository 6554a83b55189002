import * as v from 'valibot';
import {isCurrency, LONGEST_MONEY_WORD} from '../base/money.ts';
import {DIE_FACES} from '../game/engine/index.ts';
import {COLOR_NAMES} from './colors.ts';
import {amount, described, flag, listOf, mapping, oneOf, text, wholeNumber} from './fields.ts';
import {BOARD_FORMAT, LIMITS} from './limits.ts';
import {rulesSchema} from './rule-options.ts';
import {tokensSchema} from './tokens.ts';

/** A space, by its name or its number. */
export type Target = string | number;

/** The keys that give a space, a card or a row of a roll table its effects. They happen in this order. */
export type EffectKeys = {
	pay?: number;
	collect?: number;
	payEach?: number;
	collectEach?: number;
	repairs?: {house: number; hotel: number};
	jackpot?: boolean;
	freeHouse?: boolean;
	wait?: number;
	move?: number;
	advance?: Target | Target[];
	rentTimes?: number;
	diceTimes?: number;
	jump?: Target | Target[];
	goToJail?: boolean;
	roll?: OutcomeDocument[];
	draw?: string;
};

export type OutcomeDocument = EffectKeys & {faces: number[]};

function optional<Value>(
	schema: v.GenericSchema<Value>,
	description: string,
): v.OptionalSchema<v.GenericSchema<Value>, undefined> {
	return v.optional(described(schema, description));
}

const name = text(1, LIMITS.nameLength);
const target = v.union([name, wholeNumber(0, LIMITS.mostSpaces - 1)], "a space's name or number");
const targets = v.union(
	[target, listOf(target, 1, LIMITS.mostSpaces, 'spaces')],
	"a space's name or number, or a list of them",
);
const rents = listOf(amount, 1, LIMITS.houses + 1, 'rents');
const colorExpected = `${COLOR_NAMES.join(', ')} or a code such as "#ff8800"`;
const color = v.pipe(
	v.string(colorExpected),
	v.regex(new RegExp(`^(${COLOR_NAMES.join('|')}|#[0-9a-fA-F]{6})$`), colorExpected),
);

const currency = v.pipe(
	text(0, 40),
	v.check(
		isCurrency,
		`a sign of up to 3 characters, a word of up to ${LONGEST_MONEY_WORD}, or an amount such as £1,500, 1.500 € or 1,500 hugs`,
	),
);

const effectEntries = {
	pay: optional(amount, 'Pay this to the bank.'),
	collect: optional(amount, 'Collect this from the bank.'),
	payEach: optional(amount, 'Pay this to each other player.'),
	collectEach: optional(amount, 'Collect this from each other player.'),
	repairs: optional(
		mapping({house: amount, hotel: amount}, 'amounts, such as {house: 25, hotel: 100}'),
		'Pay this for each building.',
	),
	jackpot: optional(flag, 'Collect the pot, under the jackpot rule.'),
	freeHouse: optional(flag, 'Build one house free.'),
	wait: optional(wholeNumber(1, LIMITS.wait), 'Miss this many turns.'),
	move: optional(wholeNumber(-LIMITS.mostSpaces, LIMITS.mostSpaces), 'Move this many spaces, backwards if negative.'),
	advance: optional(targets, 'Move forward to this space, or to the next of these.'),
	rentTimes: optional(wholeNumber(1, 100), 'With advance: pay this many times the rent there.'),
	diceTimes: optional(wholeNumber(1, 1_000_000), 'With advance: pay this many times a fresh roll as the rent there.'),
	goToJail: optional(flag, 'Go to jail.'),
	draw: optional(name, 'Draw a card from the deck of this name.'),
	jump: optional(targets, 'Go to the closest of these spaces, either way round, with no salary.'),
	roll: optional(
		listOf(
			v.lazy(() => outcomeSchema),
			1,
			DIE_FACES,
			'rows',
		),
		'Roll one die, and follow the row that has its face.',
	),
};

const outcomeSchema: v.GenericSchema<OutcomeDocument> = mapping(
	{faces: listOf(wholeNumber(1, DIE_FACES), 1, DIE_FACES, 'faces'), ...effectEntries},
	'a row, such as {faces: [1, 2], collect: 50}',
);

export const spaceSchema = mapping(
	{
		name,
		short: optional(name, 'The name to show in a narrow cell.'),
		id: optional(name, 'What cards and other spaces call it, so that they still find it under a new name.'),
		color: optional(color, "The colour of the cell's band."),
		price: optional(amount, 'Makes the space a property.'),
		rent: optional(
			v.union([amount, rents], 'an amount or a list of amounts'),
			'The rent, or one for each number of houses.',
		),
		rentBy: optional(
			oneOf('houses', 'owned', 'dice'),
			'What picks from the rents: houses, or the number of its group owned. With dice, that rent is multiplied by the roll.',
		),
		group: optional(name, 'The colour set, or other group, that it belongs to.'),
		jail: optional(flag, 'Makes the space the jail.'),
		housePrice: optional(amount, 'What each house costs.'),
		owner: optional(wholeNumber(0, LIMITS.players), 'The player who owns it at the start.'),
		...effectEntries,
	},
	'a space, such as {name: Main Street, price: 100, rent: 10}',
);

export type SpaceDocument = v.InferOutput<typeof spaceSchema>;

const cardSchema = mapping(
	{
		text: optional(
			text(1, LIMITS.cardText),
			'What the card says, in which {target}, {group}, {amount}, {house} and {hotel} are filled in. By default, what it does.',
		),
		release: optional(flag, 'Makes it a card that is kept, and used to leave jail.'),
		...effectEntries,
	},
	'a card, such as {text: A windfall., collect: 50}',
);

export const deckSchema = mapping(
	{
		name,
		reshuffle: optional(flag, 'Whether every draw is from the whole deck. Otherwise a used card goes under it.'),
		cards: listOf(cardSchema, 1, LIMITS.cards, 'cards'),
	},
	'a deck, with a name and cards',
);

export type DeckDocument = v.InferOutput<typeof deckSchema>;

export const boardEntries = {
	$schema: optional(v.string('a path or an address'), 'Tells an editor where this schema is.'),
	format: described(
		v.literal(BOARD_FORMAT, `${BOARD_FORMAT}, the newest that this version reads`),
		'The format version.',
	),
	name: optional(name, "The board's name. The default is the file's."),
	description: optional(text(0, 300), 'A line for the start screen.'),
	currency: optional(
		currency,
		'The sign before each amount, or an amount written as all should be, such as 1.500 € or 1,500 hugs.',
	),
	playerNames: optional(
		listOf(text(1, LIMITS.nameLength), 0, LIMITS.players, 'names'),
		'Default names for the players.',
	),
	tokens: optional(tokensSchema, "The board's own tokens, one symbol or emoji each, which the players get in order."),
	rulesFrom: optional(name, 'A built-in board whose rules to start from.'),
	rules: optional(rulesSchema, 'Rule options.'),
	decks: optional(listOf(deckSchema, 0, LIMITS.decks, 'decks'), 'Decks of cards, for spaces that draw.'),
	spaces: described(
		listOf(spaceSchema, LIMITS.fewestSpaces, LIMITS.mostSpaces, 'spaces'),
		'The spaces, from the start.',
	),
};

function names(description: string): v.OptionalSchema<v.GenericSchema<string[]>, undefined> {
	return optional(listOf(name, 0, LIMITS.mostSpaces, 'names'), description);
}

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
	rename: optional(
		v.record(v.string(), name, 'old names and new ones, such as {Luxury Tax: Super Tax}'),
		'With like: new names for spaces, groups and decks, by their old ones.',
	),
};

export const boardSchema = mapping(boardEntries, 'a board, with format and spaces');

/** A board as a native file gives it. Every other format is turned into one of these first. */
export type BoardDocument = v.InferOutput<typeof boardSchema>;

const {spaces: _, ...sharedEntries} = boardEntries;

export const editionSchema = mapping({...sharedEntries, ...editionEntries}, 'a board, with format and like');

export type EditionDocument = v.InferOutput<typeof editionSchema>;
