/** Work that pauses every few milliseconds, saying what share of it is done, so that whoever runs it can let keys through. */
export type Work<Result> = Generator<number, Result, void>;

/** The work as the part of a larger one that goes from one share to another. */
export function* asPart<Result>(work: Work<Result>, from: number, to: number): Work<Result> {
	for (let next = work.next(); ; next = work.next()) {
		if (next.done) return next.value;
		yield from + next.value * (to - from);
	}
}

/** Does a piece of work for each item, and gathers the results that there are. */
export function* gather<Item, Result>(
	items: readonly Item[],
	workOn: (item: Item) => Work<Result | undefined>,
): Work<Result[]> {
	const results: Result[] = [];
	for (const [index, item] of items.entries()) {
		const result = yield* asPart(workOn(item), index / items.length, (index + 1) / items.length);
		if (result !== undefined) results.push(result);
	}

	return results;
}
