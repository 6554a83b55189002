/** Keys whose values are text, however much they look like numbers. */
export const TEXT_KEYS: ReadonlySet<string> = new Set([
	'name',
	'short',
	'description',
	'currency',
	'playerNames',
	'rulesFrom',
	'group',
	'draw',
	'text',
	'id',
	'like',
	'streets',
	'stations',
	'utilities',
	'names',
	'rename',
]);

/** Keys that take a space's name or its number. */
export const TARGET_KEYS: ReadonlySet<string> = new Set(['advance', 'jump']);
