import type {GameRecord} from './record.ts';
import {isPerson} from './seat.ts';
import type {Step} from './timeline.ts';

export type UndoOrRedo = 'undo' | 'redo';

export type UndoRefusal = {readonly kind: 'undoIsOff' | 'nothingToUndo' | 'nothingToRedo'};

/** The step one person's decision away, past the bots' moves and whatever was confirmed along with it. */
export function undoTarget({board, seats, steps, cursor}: GameRecord, direction: UndoOrRedo): number | UndoRefusal {
	if (!board.rules.undo) return {kind: 'undoIsOff'};
	const asksBot = ({state: {prompt}}: Step): boolean => prompt.kind !== 'over' && !isPerson(seats[prompt.player - 1]);
	const stride = direction === 'undo' ? -1 : 1;
	let next = cursor + stride;
	while (next in steps && (asksBot(steps[next]) || steps.at(next + 1)?.isSequel)) next += stride;
	if (next in steps) return next;
	if (direction === 'undo') return {kind: 'nothingToUndo'};
	return cursor < steps.length - 1 ? steps.length - 1 : {kind: 'nothingToRedo'};
}

export function refuseUndo(record: GameRecord, direction: UndoOrRedo): UndoRefusal | undefined {
	const target = undoTarget(record, direction);
	return typeof target === 'number' ? undefined : target;
}

/** The steps that an undo or a redo from the cursor `from` has crossed, from the earliest. */
export function crossedSteps({steps, cursor}: GameRecord, from: number): Step[] {
	return steps.slice(Math.min(from, cursor) + 1, Math.max(from, cursor) + 1);
}
