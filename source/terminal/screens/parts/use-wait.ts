import {settle, type InputError} from '../../../base/errors.ts';
import {useTerminal} from '../../device/context.ts';

type Wait = <Value>(
	work: Promise<Value>,
	onDone: (value: Value) => void,
	onError: (inputError: InputError) => void,
) => void;

/** Waits for work that a key started. Keys typed meanwhile are kept for the screen that follows. */
export function useWait(): Wait {
	const {holdKeys} = useTerminal();
	return (work, onDone, onError) => holdKeys(settle(work, onDone, onError));
}
