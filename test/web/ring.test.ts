import {expect, test} from 'vitest';
import {foldOf, ringOf, type Box} from '../../source/web/ring.ts';

const COUNTS = Array.from({length: 497}, (_, at) => at + 4);
const AREAS = [
	{width: 352, height: 352},
	{width: 560, height: 280},
	{width: 1000, height: 700},
];
const SLACK = 1e-6;

const sizeOf = ({width, height}: Omit<Box, 'x' | 'y'>) => width * height;
/** How far two boxes overlap each way. It is 0 where they touch. */
const overlapOf = (a: Box, b: Box) => [
	Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x),
	Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y),
];
const overlap = (a: Box, b: Box) =>
	a.x + SLACK < b.x + b.width &&
	b.x + SLACK < a.x + a.width &&
	a.y + SLACK < b.y + b.height &&
	b.y + SLACK < a.y + a.height;

function shareAnEdge(a: Box, b: Box): boolean {
	const lengths = overlapOf(a, b);
	return Math.abs(Math.min(...lengths)) < SLACK && Math.max(...lengths) > SLACK;
}

/** What is wrong with boxes that should lie within the area, clear of one another. */
function flawsOf(boxes: readonly Box[], area: Omit<Box, 'x' | 'y'>): string[] {
	return boxes.flatMap((box, at) => {
		const [across, down] = overlapOf(box, {x: 0, y: 0, width: area.width, height: area.height});
		if (!(across > 0 && down > 0 && sizeOf(box) - across * down < SLACK)) return `${at} is outside`;
		for (let other = 0; other < at; other++) if (overlap(box, boxes[other])) return `${at} covers ${other}`;
		return [];
	});
}

test.each(AREAS)('every ring fills $width×$height, with each cell beside the next', area => {
	for (const count of COUNTS) {
		const ring = ringOf(count, area, 36);
		expect(ring?.slots.length, `${count}`).toBe(count < 7 ? undefined : count);
		if (!ring) continue;
		const {slots} = ring;
		const boxes = [...slots, ring.hollow!];
		expect({
			count,
			flaws: flawsOf(boxes, area),
			covered: Math.round(boxes.reduce((sum, box) => sum + sizeOf(box), 0)),
			gaps: slots.filter((slot, at) => !shareAnEdge(slot, slots[(at + 1) % count])),
			corners: slots.filter(({inward}) => inward === 'corner').length,
			turnedAway: slots.filter(slot => slot.inward !== 'corner' && !shareAnEdge(slot, ring.hollow!)),
			start: [slots[0].x, slots[0].y, slots[1].y],
		}).toEqual({count, flaws: [], covered: sizeOf(area), gaps: [], corners: 4, turnedAway: [], start: [0, 0, 0]});
	}
});

test('a board of forty keeps its own corners, and each side faces the middle', () => {
	const {slots} = ringOf(40, AREAS[0])!;
	expect([0, 5, 10, 15, 20, 25, 30, 35].map(space => slots[space].inward).join(' ')).toBe(
		'corner down corner left corner up corner right',
	);
});

test('every folded board winds down a phone, in cells that are large enough', () => {
	const cell = {width: 58, height: 52};
	for (const count of COUNTS) {
		const track = foldOf(count, 352, cell);
		const {slots} = track;
		expect({
			count: slots.length,
			flaws: flawsOf(slots, track),
			gaps: slots.slice(1).filter((slot, at) => !shareAnEdge(slot, slots[at])),
			small: slots.filter(slot => slot.width < cell.width || slot.height < cell.height),
		}).toEqual({count, flaws: [], gaps: [], small: []});
	}
});
