import {useCallback, useSyncExternalStore} from 'react';
import {useTerminal} from './context.ts';

type Subscribe = (onChange: () => void) => () => void;

/** The screens that are behind, longest first. One that falls further behind meanwhile is still drawn only once. */
const waiting = new Set<() => void>();
let nextTurn: NodeJS.Immediate | undefined;
let guestsListening = 0;

/** One for each turn of the event loop, so that a key never waits for more than one of them. */
function drawInTurns(): void {
	if (waiting.size === 0) return;
	nextTurn ??= setImmediate(() => {
		const [onChange] = waiting;
		nextTurn = undefined;
		if (waiting.delete(onChange)) onChange();
		drawInTurns();
	});
}

/**
 * `useSyncExternalStore` for what many screens show. React would draw them all at once, in the order of their joining.
 * Here the screen whose key made the change is drawn first, and the others take turns.
 */
export function useSharedStore<Snapshot>(subscribe: Subscribe, snapshot: () => Snapshot): Snapshot {
	const {keyboard} = useTerminal();
	const subscribeInTurn = useCallback<Subscribe>(
		onChange => {
			const unsubscribe = subscribe(() => {
				if (guestsListening === 0 || keyboard.isDelivering) return onChange();
				waiting.add(onChange);
				drawInTurns();
			});
			guestsListening += Number(keyboard.isLimited);
			return () => {
				guestsListening -= Number(keyboard.isLimited);
				waiting.delete(onChange);
				unsubscribe();
			};
		},
		[subscribe, keyboard],
	);
	return useSyncExternalStore(subscribeInTurn, snapshot);
}
