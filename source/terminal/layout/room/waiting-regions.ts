import {clamp} from '../../../base/numbers.ts';
import type {Rect} from '../geometry.ts';
import {addressLines, type WayIn} from './addresses.ts';

/** From this size the whole invitation has a column of its own, with the board under it. */
const ROOMY = {width: 112, height: 32};
/** The usual link's QR code, with all of its quiet zone. */
const USUAL_CODE = {width: 37, height: 19};
const SIDE = {narrowest: 44, widest: 56};
const GAP = 3;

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
