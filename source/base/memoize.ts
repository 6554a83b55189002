/** The function, worked out once for each object, which must never change. A result is kept no longer than its object. */
export function memoize<Key extends object, Result>(workOut: (key: Key) => Result): (key: Key) => Result {
	const results = new WeakMap<Key, Result>();
	return key => {
		let result = results.get(key);
		if (result === undefined) results.set(key, (result = workOut(key)));
		return result;
	};
}

/** Gives the last result again for as long as its causes are the same, so that what is made from it need not be made again. */
export function lastResult<Result>(): (causes: readonly unknown[], workOut: () => Result) => Result {
	let last: {readonly causes: readonly unknown[]; readonly result: Result} | undefined;
	return (causes, workOut) => {
		if (!last?.causes.every((cause, index) => cause === causes[index])) last = {causes, result: workOut()};
		return last.result;
	};
}
