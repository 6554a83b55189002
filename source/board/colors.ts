import {fold} from '../base/clean.ts';

/** The colours that a board file can name, as codes of the 256-colour palette. Black text reads on all of them. */
export const NAMED_COLORS: Readonly<Record<string, number>> = {
	brown: 137,
	sky: 117,
	pink: 212,
	orange: 215,
	red: 203,
	yellow: 221,
	green: 77,
	blue: 69,
	purple: 141,
	teal: 80,
	grey: 250,
};

const GROUP_COLORS: Readonly<Record<string, string>> = {lightblue: 'sky', darkblue: 'blue', gray: 'grey'};

/** The colour of a group that is named for one, such as "Light Blue". */
export function colorNamedBy(group: string): string | undefined {
	const word = fold(group);
	return [NAMED_COLORS, GROUP_COLORS].some(colors => Object.hasOwn(colors, word))
		? (GROUP_COLORS[word] ?? word)
		: undefined;
}

export const COLOR_NAMES = Object.keys(NAMED_COLORS);
