import {useTerminal} from '../../terminal/context.ts';
import {Mistake} from '../../text/mistake.ts';

type Wait = <Value>(
	work: Promise<Value>,
	onDone: (value: Value) => void,
	onMistake: (mistake: Mistake) => void,
) => void;

/** Waits for work that a key started. Keys typed meanwhile are kept for the screen that follows. */
export function useWait(): Wait {
	const {holdKeys} = useTerminal();
	return (work, onDone, onMistake) =>
		holdKeys(
			work.then(onDone, (error: unknown) => {
				if (!(error instanceof Mistake)) throw error;
				onMistake(error);
			}),
		);
}
