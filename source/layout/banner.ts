import {LOGO} from './style/palette.ts';
import {center, line, type Line} from './style/spans.ts';

// Whole blocks only, so that it still reads in ASCII.
const LETTERS = [
	'█   █  ██  █   █  ██  ███   ██  █   █   █',
	'██ ██ █  █ ██  █ █  █ █  █ █  █ █    █ █ ',
	'█ █ █ █  █ █ █ █ █  █ ███  █  █ █     █  ',
	'█   █ █  █ █  ██ █  █ █    █  █ █     █  ',
	'█   █  ██  █   █  ██  █     ██  ████  █  ',
];

export const BANNER = {width: LETTERS[0].length + 4, height: LETTERS.length + 2};

/** The logo for a large window. */
export function banner(): Line[] {
	return ['', ...LETTERS, ''].map(row => center(line(row, LOGO), BANNER.width, LOGO));
}
