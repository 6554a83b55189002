import {padEnd, widest, widthOf, wrap} from '../../../base/width.ts';
import type {Invitation} from '../../../table/room/room-view.ts';
import {ACCENT} from '../style/palette.ts';
import {DIM, line, type Line} from '../style/spans.ts';

const GAP = 2;

/** A way into the room, to be copied exactly. */
export type WayIn = {readonly label: string; readonly text: string};

/** `wayBack` is a guest's own link or ssh command. */
export function addressesOf({url, ssh}: Invitation, wayBack?: string): WayIn[] {
	return [
		{label: 'In a browser', text: url},
		{label: 'In a terminal', text: ssh},
		...(wayBack === undefined ? [] : [{label: 'Your way back', text: wayBack}]),
	];
}

/** A link that must be broken is broken before its code, which is read whatever spaces a copy puts in it. */
function rowsOf(text: string, width: number): string[] {
	return widthOf(text) <= width ? [text] : text.split(/(?<=#)/).flatMap(part => wrap(part, width));
}

/** Each beside its label, or under it if that keeps it whole. Nothing is ever cut off. */
export function addressLines(addresses: readonly WayIn[], width: number): Line[] {
	const column = widest(addresses.map(({label}) => label)) + GAP;
	return addresses.flatMap(({label, text}) =>
		column + widthOf(text) <= width
			? [[...line(padEnd(label, column), DIM), ...line(text, ACCENT)]]
			: [line(label, DIM), ...rowsOf(text, width).map(row => line(row, ACCENT))],
	);
}
