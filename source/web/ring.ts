// Where a board's cells lie, on a page or on paper. It has no imports, so that a browser can run it.

export type Extent = {readonly width: number; readonly height: number};
export type Box = Extent & {readonly x: number; readonly y: number};

/** `inward` is the edge of the cell that faces the middle, where its colour goes. A folded board has no middle. */
export type RingSlot = Box & {
	readonly inward: 'down' | 'left' | 'up' | 'right' | 'corner' | 'none';
	/** In a folded board: which way the next cell lies. */
	readonly onward?: 'left' | 'right' | 'down';
};

export type RingTrack = Extent & {readonly slots: readonly RingSlot[]; readonly hollow?: Box};

/** The least depth of the ring's cells, and how much of the area they may take. */
const DEPTH = {ofPitch: 1.22, mostShare: 0.17};

/** The cells along the top and down a side, with the corners in both. A board that divides by four keeps its own corners. */
function sidesOf(slots: number, {width, height}: Extent): readonly [across: number, down: number] {
	const both = slots / 2 + 2;
	if (slots % 4 === 0 && width < 1.7 * height && height < 1.7 * width) return [both / 2, both / 2];
	const across = Math.min(both - 3, Math.max(3, Math.round((both * width) / (width + height))));
	return [across, both - across];
}

/** Where each of so many cells begins along a length, and then its end. */
function edgesAlong(length: number, cells: number, leastDepth: number): number[] {
	const depth = Math.max(leastDepth, Math.min((DEPTH.ofPitch * length) / cells, DEPTH.mostShare * length));
	const inner = Array.from({length: cells - 1}, (_, at) => depth + (at * (length - 2 * depth)) / (cells - 2));
	return [0, ...inner, length];
}

/** Clockwise from the top left. With an odd number of spaces, the first takes two places. There is none for fewer than seven. */
export function ringOf(count: number, area: Extent, leastDepth = 0): RingTrack | undefined {
	const places = count + (count % 2);
	if (places < 8) return undefined;
	const [across, down] = sidesOf(places, area);
	const [xs, ys] = [edgesAlong(area.width, across, leastDepth), edgesAlong(area.height, down, leastDepth)];
	const [right, bottom] = [across - 1, down - 1];
	const slotAt = (place: number): RingSlot => {
		const [column, row, inward] =
			place <= right
				? ([place, 0, 'down'] as const)
				: place <= right + bottom
					? ([right, place - right, 'left'] as const)
					: place <= 2 * right + bottom
						? ([2 * right + bottom - place, bottom, 'up'] as const)
						: ([0, places - place, 'right'] as const);
		const isCorner = column % right === 0 && row % bottom === 0;
		const size = {width: xs[column + 1] - xs[column], height: ys[row + 1] - ys[row]};
		return {x: xs[column], y: ys[row], ...size, inward: isCorner ? 'corner' : inward};
	};

	const slots = Array.from({length: count}, (_, space) => slotAt(space === 0 ? 0 : space + places - count));
	if (places > count) slots[0] = {...slots[0], width: xs[2]};
	return {...area, slots, hollow: {x: xs[1], y: ys[1], width: xs[right] - xs[1], height: ys[bottom] - ys[1]}};
}

/** Rows that run right and left by turns, as tall as they need to be. */
export function foldOf(count: number, width: number, cell: Extent): RingTrack {
	const across = Math.max(2, Math.floor(width / cell.width));
	const slots = Array.from({length: count}, (_, space): RingSlot => {
		const [row, step] = [Math.floor(space / across), space % across];
		const column = row % 2 === 0 ? step : across - 1 - step;
		return {
			x: (column * width) / across,
			y: row * cell.height,
			width: width / across,
			height: cell.height,
			inward: 'none',
			onward: step === across - 1 ? 'down' : row % 2 === 0 ? 'right' : 'left',
		};
	});
	return {width, height: Math.ceil(count / across) * cell.height, slots};
}
