import {markControls} from './clean.ts';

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

/** Like `attempt`, for work that takes a while. It hands on the result or the input error. */
export async function settle<Value>(
	work: Promise<Value>,
	onDone: (value: Value) => unknown,
	onError: (error: InputError) => unknown,
): Promise<void> {
	await work.then(onDone, (error: unknown) => {
		if (!(error instanceof InputError)) throw error;
		return onError(error);
	});
}

const REASONS = new Map([
	['ENOENT', 'there is no such file or folder'],
	['EISDIR', 'it is a folder'],
	['ENOTDIR', 'a file is in the way of its folder'],
	['EEXIST', 'a file is in the way'],
	['EACCES', 'permission is denied'],
	['EPERM', 'permission is denied'],
	['EBUSY', 'another program is using it'],
	['EROFS', 'the disk is read-only'],
	['ENOSPC', 'the disk is full'],
	['EDQUOT', 'the disk quota is used up'],
	['EFBIG', 'the file cannot grow any larger'],
	['ENAMETOOLONG', 'the name is too long'],
]);

export function errorCode(error: unknown): string | undefined {
	return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

export function explainFileError(error: unknown): string {
	return REASONS.get(errorCode(error) ?? '') ?? markControls(error instanceof Error ? error.message : String(error));
}
