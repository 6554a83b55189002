/** What keeps any file, however it was made, quick to read and safe to play. */
export const LIMITS = {
	fewestSpaces: 4,
	mostSpaces: 500,
	fileBytes: 2_000_000,
	unpackedBytes: 20_000_000,
	amount: 1_000_000_000,
	nesting: 12,
	/** Values in a native file, with each alias counted as often as it is used. */
	values: 50_000,
	aliases: 1000,
	/** Files in a row, each `like` the next. */
	models: 8,
	columns: 200,
	/** Rows of a sheet that are read. It is well past what a table can hold, which is enough to refuse it. */
	rows: 1500,
	decks: 8,
	cards: 100,
	players: 8,
	dice: 4,
	houses: 5,
	wait: 100,
	rounds: 1_000_000,
	nameLength: 80,
	cardText: 200,
	/** Problems, warnings or notes that are shown. The rest are counted. */
	shown: 20,
	messageLength: 500,
	/** Problems that get a "Did you mean", which takes a search for each. */
	suggestions: 200,
} as const;
