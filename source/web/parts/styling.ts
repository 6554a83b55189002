import type {CSSProperties} from 'react';

/** The class names that apply. */
export function classes(...names: ReadonlyArray<string | false | undefined>): string {
	return names.filter(Boolean).join(' ');
}

/** The class that gives an element this player's colour. */
export function colorOf(player: number | undefined): string {
	return player ? `p${player}` : 'p0';
}

/** Custom properties for a style, which React's types leave out. */
export function variables(values: Readonly<Record<`--${string}`, string | number | undefined>>): CSSProperties {
	return values;
}
