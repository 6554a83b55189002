export function clamp(value: number, least: number, most: number): number {
	return Math.max(least, Math.min(most, value));
}

export function sum(values: Iterable<number>): number {
	let total = 0;
	for (const value of values) total += value;
	return total;
}

export function sumBy<Item>(items: readonly Item[], measure: (item: Item) => number): number {
	let total = 0;
	for (const item of items) total += measure(item);
	return total;
}

/** The first of the items that measure most. */
export function highest<Item>(items: readonly Item[], measure: (item: Item) => number): Item | undefined {
	const measures = items.map(measure);
	return items[measures.indexOf(measures.reduce((most, value) => Math.max(most, value), -Infinity))];
}

export function range(from: number, below: number): number[] {
	return Array.from({length: Math.max(0, below - from)}, (_, index) => from + index);
}
