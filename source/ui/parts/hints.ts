import {lineWidth, type Line} from '../../layout/spans.ts';

export type Hint = readonly [key: string, meaning: string];

export const CHOOSE: Hint = ['↑↓', 'choose'];
export const BACK: Hint = ['Esc', 'back'];

/** The keys that work now. When they do not all fit, those just before the last two go first. */
export function hintLine(hints: readonly Hint[], width: number): Line {
	const spans = hints.flatMap(([key, meaning], index) => [
		{text: `${index > 0 ? '  ' : ''}${key}`, bold: true},
		{text: ` ${meaning}`, dim: true},
	]);
	return lineWidth(spans) < width || hints.length <= 2 ? spans : hintLine(hints.toSpliced(-3, 1), width);
}
