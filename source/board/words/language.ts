import type {SpaceKind} from '../questions.ts';

/** What a space can be. A `card` is from either deck, a `wait` misses turns, and a `fortune` draws from Fortune's deck. */
export type NamedKind = SpaceKind | 'card' | 'wait' | 'fortune';

/** The colour of a set, as the name of a group that takes that colour. */
export type SetColor =
	| 'brown'
	| 'light blue'
	| 'pink'
	| 'orange'
	| 'red'
	| 'yellow'
	| 'green'
	| 'dark blue'
	| 'blue'
	| 'purple'
	| 'teal'
	| 'grey';

/** What one word of a heading speaks of. A `filler` adds nothing, and an `unused` word marks a column that no game needs. */
export type HeadingTopic =
	| 'name'
	| 'title'
	| 'space'
	| 'position'
	| 'number'
	| 'kind'
	| 'set'
	| 'color'
	| 'price'
	| 'sale'
	| 'value'
	| 'rent'
	| 'fee'
	| 'house'
	| 'hotel'
	| 'levels'
	| 'tax'
	| 'owner'
	| 'short'
	| 'unused'
	| 'filler';

/**
 * Words that give something away. `nothing` is an empty cell in words, a `neutral` colour is seldom a set's,
 * `anyDeed` is said of stations as well as of streets, and a `cardVerb` speaks to a player, as a name does not.
 */
export type NameClue = 'nothing' | 'neutral' | 'anyDeed' | 'cardVerb';

/** Each entry is phrases with commas between. Case, accents and spacing do not matter. */
type Phrases<Key extends string> = Readonly<Partial<Record<Key, string>>>;

export type Language = {
	/** What a column of kinds, or a heading in a list, calls each kind. */
	readonly kinds: Phrases<NamedKind>;
	/** Whole names that tell a space's kind. A `*` stands for any words, or for the start of one. */
	readonly names: Phrases<NamedKind>;
	readonly colors: Phrases<SetColor>;
	/** The single words that the headings of columns are made of. */
	readonly headings: Phrases<HeadingTopic>;
	readonly hints: Phrases<NameClue>;
};
