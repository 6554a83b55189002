/** A wrong call or a bad file. Its message is all that the user sees, and the exit status is 2. */
export class Mistake extends Error {
	override name = 'Mistake';
}

/** The work's result, or the mistake that stopped it. Any other error is a fault of ours, and goes on up. */
export function attempt<Value>(work: () => Value): Value | Mistake {
	try {
		return work();
	} catch (error) {
		if (error instanceof Mistake) return error;
		throw error;
	}
}
