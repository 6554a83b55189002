/** The function, worked out once for each object, which must never change. A result is kept no longer than its object. */
export function memoize<Key extends object, Result>(workOut: (key: Key) => Result): (key: Key) => Result {
	const results = new WeakMap<Key, Result>();
	return key => {
		let result = results.get(key);
		if (result === undefined) results.set(key, (result = workOut(key)));
		return result;
	};
}
