import type {Game} from '../../engine/index.ts';
import type {Table} from '../../text/game/table.ts';

/** What any cell may show of a state, whoever stands on it. Steps share the lists that they leave as they were. */
const SHOWN = ['owner', 'houses', 'mortgaged', 'jail', 'pot'] as const;

/** Whether a cell is sure to look as it did. Most moves change only the two cells that a token leaves and enters. */
export function isCellUnchanged(before: Game & Table, after: Game & Table, space: number): boolean {
	if (before === after) return true;
	const isEmpty = ({state}: Game): boolean => !state.position.includes(space, 1);
	const isSameTable = before.board === after.board && before.seats === after.seats;
	return isSameTable && isEmpty(before) && isEmpty(after) && SHOWN.every(key => before.state[key] === after.state[key]);
}
