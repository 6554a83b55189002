import type {ReactNode} from 'react';
import {widthOf} from '../../../base/width.ts';
import {useSameTarget} from '../../device/click-targets.ts';
import {useIsDeaf, useTerminal} from '../../device/context.ts';
import type {Click, KeyName} from '../../device/keys.ts';
import {lineWidth, type Line} from '../../layout/style/spans.ts';
import {Block, type Area} from './lines.tsx';

/** Where room is short, the hints with a rank give way, from the highest down. */
export type Hint = readonly [key: string, meaning: string, rank?: number];

export const CHOOSE: Hint = ['↑↓', 'choose'];
export const CONFIRM: Hint = ['Enter', 'confirm'];
export const BACK: Hint = ['Esc', 'back'];

const GAP = '  ';

const KEY_NAMES = new Map<string, KeyName>(
	Object.entries({
		'↑': 'up',
		'↓': 'down',
		'←': 'left',
		'→': 'right',
		Enter: 'enter',
		Esc: 'escape',
		Space: ' ',
		Tab: 'tab',
		PgUp: 'pageUp',
		PgDn: 'pageDown',
		Home: 'home',
		End: 'end',
	}),
);

/** Keys as a hint names them, such as "←→" or "Home End". */
export function writeKeys(keys: readonly KeyName[]): string {
	const signs = keys.map(
		key => [...KEY_NAMES].find(([, name]) => name === key)?.[0] ?? (key === 'any' ? 'Any key' : key),
	);
	return signs.join(signs[0].length === 1 ? '' : ' ');
}

function spansOf(hints: readonly Hint[]): Line {
	return hints.flatMap(([key, meaning], index) => [
		{text: `${index > 0 ? GAP : ''}${key}`, bold: true},
		{text: ` ${meaning}`, dim: true},
	]);
}

/** Of the hints with no rank, the arrows go first, and then those just before the last two. */
function leastNeeded(hints: readonly Hint[]): number {
	const ranks = hints.map(([, , rank = -1]) => rank);
	const highest = Math.max(...ranks);
	if (highest >= 0) return ranks.indexOf(highest);
	return hints.includes(CHOOSE) ? hints.indexOf(CHOOSE) : -3;
}

function fitting(hints: readonly Hint[], width: number): readonly Hint[] {
	return lineWidth(spansOf(hints)) < width || hints.length <= 2
		? hints
		: fitting(hints.toSpliced(leastNeeded(hints), 1), width);
}

/** The key at a column of the hint line. A hint may name several, and its meaning then stands for the last. */
export function keyAt(hints: readonly Hint[], width: number, column: number): KeyName | undefined {
	let start = 0;
	for (const [keys, meaning] of fitting(hints, width)) {
		const end = start + widthOf(`${keys} ${meaning}`);
		if (column < end) {
			const word = [...keys.matchAll(/[↑↓←→]|[^ ↑↓←→]+/g)].findLast(({index}) => start + index <= column)?.[0] ?? '';
			if (/^\^[A-Z]$/.test(word)) return `ctrl-${word[1].toLowerCase()}`;
			// "0-9" and "Any key" name no one key.
			return KEY_NAMES.get(word) ?? (word.length === 1 ? word : undefined);
		}

		start = end + GAP.length;
	}

	return undefined;
}

/** The line of keys that work now. A click on a hint presses its key. */
export function Hints({at, hints: given}: {readonly at: Area; readonly hints: readonly Hint[]}): ReactNode {
	const {keyboard, quitsTo} = useTerminal();
	const hints = given.map((hint): Hint => (quitsTo && hint[1] === 'quit' ? [hint[0], quitsTo, hint[2]] : hint));
	const isSameTarget = useSameTarget();
	const isDeaf = useIsDeaf();
	const press = (click: Click): void => {
		const key = keyAt(hints, at.width, click.column);
		if (isSameTarget(click, key ?? '') && key !== undefined) keyboard.press(key);
	};

	return <Block at={at} lines={isDeaf ? [] : [spansOf(fitting(hints, at.width))]} onClick={press} />;
}
