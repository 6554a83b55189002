import {clamp} from '../../../base/numbers.ts';
import {padEnd, widest, widthOf, wrap} from '../../../base/width.ts';
import type {Choice} from '../../../view/pages/page.ts';
import type {WayIn} from '../../../view/pages/room-panels.ts';
import type {Rect} from '../geometry.ts';
import {ACCENT, playerBadge} from '../style/palette.ts';
import {DIM, line, spread, type Line} from '../style/spans.ts';

/** From this size the whole invitation has a column of its own, with the board under it. */
const ROOMY = {width: 112, height: 32};
/** The usual link's QR code, with all of its quiet zone. */
const USUAL_CODE = {width: 37, height: 19};
const SIDE = {narrowest: 44, widest: 56};
const GAP = 3;
const LABEL_GAP = 2;

/** A link that must be broken is broken before its code, which is read whatever spaces a copy puts in it. */
function rowsOf(text: string, width: number): string[] {
	return widthOf(text) <= width ? [text] : text.split(/(?<=#)/).flatMap(part => wrap(part, width));
}

/** Each beside its label, or under it if that keeps it whole. Nothing is ever cut off. */
export function addressLines(addresses: readonly WayIn[], width: number): Line[] {
	const column = widest(addresses.map(({label}) => label)) + LABEL_GAP;
	return addresses.flatMap(({label, text}) =>
		column + widthOf(text) <= width
			? [[...line(padEnd(label, column), DIM), ...line(text, ACCENT)]]
			: [line(label, DIM), ...rowsOf(text, width).map(row => line(row, ACCENT))],
	);
}

/** A person's name stands after their token, or after the room for one. */
export function choiceLabel({label, player, isFeatured}: Choice, tokens: readonly string[]): Line {
	if (player === undefined) return [{text: label, ...(isFeatured && {bold: true, ...ACCENT})}];
	if (player === 0) return line(`    ${label}`);
	const token = tokens[player - 1];
	if (!token) return line(` ·  ${label}`, DIM);
	// The name is beside it, so a terminal that lacks the token shows the seat's number.
	const standIn = widthOf(token) > 1 && {withFewGlyphs: ` ${player}  `};
	return [{text: ` ${token} `, ...standIn, ...playerBadge(player)}, {text: ` ${label}`}];
}

/** Where there are too many, the last line counts the rest. */
export function rosterLines(
	people: readonly Choice[],
	tokens: readonly string[],
	width: number,
	height: number,
): Line[] {
	const lines = people.map(person => spread(choiceLabel(person, tokens), line(person.detail ?? '', DIM), width));
	if (lines.length <= height) return lines;
	return [...lines.slice(0, height - 1), line(`    and ${lines.length - height + 1} more`, DIM)];
}

export type WaitingRegions = {
	readonly isRoomy: boolean;
	/** The heading, the people and the chat. */
	readonly side: Rect;
	readonly code: Rect;
	readonly addresses: Rect;
	/** In a small window it has no height. */
	readonly board: Rect;
};

/** In a small window the addresses run along the bottom, since only the full width keeps them in one piece. */
export function waitingRegions(whole: Rect, addresses: readonly WayIn[]): WaitingRegions {
	const isRoomy = whole.width >= ROOMY.width && whole.height >= ROOMY.height;
	const [top, bottom] = [whole.y + 1, whole.y + whole.height - 2];
	const rest = isRoomy ? Math.floor(whole.width / 3) : whole.width - GAP - USUAL_CODE.width;
	const sideWidth = clamp(rest, isRoomy ? SIDE.narrowest : 0, SIDE.widest);
	const right = {x: whole.x + sideWidth + GAP, width: whole.width - sideWidth - GAP};
	const {x, width} = isRoomy ? right : whole;
	const {length: height} = addressLines(addresses, width);
	const y = isRoomy ? Math.min(top + USUAL_CODE.height + 1, bottom - height) : bottom - height;
	const below = y + height + 1;
	return {
		isRoomy,
		side: {x: whole.x, y: top, width: sideWidth, height: (isRoomy ? bottom : y - 1) - top},
		code: {...right, y: top, height: y - 1 - top},
		addresses: {x, y, width, height},
		board: {...right, y: below, height: Math.max(0, bottom - below)},
	};
}
