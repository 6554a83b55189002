/** What a space can be. A `card` is from either deck, a `wait` misses turns, and a `fortune` draws from Fortune's deck. */
export type SpaceKind =
	| 'go'
	| 'street'
	| 'station'
	| 'utility'
	| 'tax'
	| 'chance'
	| 'chest'
	| 'card'
	| 'jail'
	| 'goToJail'
	| 'parking'
	| 'rest'
	| 'wait'
	| 'fortune';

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

/** What a column can hold. `houses` stands for the rent with any number of them, and `rents` for all the rents in one cell. */
export type Topic =
	| 'position'
	| 'name'
	| 'kind'
	| 'set'
	| 'color'
	| 'price'
	| 'rent'
	| 'houses'
	| 'hotel'
	| 'rents'
	| 'housePrice'
	| 'amount'
	| 'owner'
	| 'short'
	| 'unused';

/** Each entry is phrases with commas between. Case, accents and spacing do not matter. */
type Phrases<Key extends string> = Readonly<Partial<Record<Key, string>>>;

export type Language = {
	/** What a column of kinds, or a heading in a list, calls each kind. */
	readonly kinds: Phrases<SpaceKind>;
	/** Whole names that tell a space's kind. A `*` stands for any words, or for the start of one. */
	readonly names: Phrases<SpaceKind>;
	readonly colors: Phrases<SetColor>;
	/** The headings of columns, the surest first. `N` stands for a number of houses. */
	readonly headings: Phrases<Topic>;
	/** What a cell says when it has no value. */
	readonly nothing: string;
};
