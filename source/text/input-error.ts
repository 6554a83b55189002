/** A wrong call or a bad file. Its message is all that the user sees, and the exit status is 2. */
export class InputError extends Error {
	override name = 'InputError';
}

/** The work's result, or an input error that stopped it. Any other error is a bug, and goes on up. */
export function attempt<Value>(work: () => Value): Value | InputError {
	try {
		return work();
	} catch (error) {
		if (error instanceof InputError) return error;
		throw error;
	}
}
