import type {Cell} from '../cells.ts';

/** A line of a list, with whether a blank one came before it. In a sheet, it ends in another cell than it starts in. */
export type ListLine = Cell & {
	readonly followsGap: boolean;
	readonly endsAt?: string;
	readonly heading?: string;
	readonly color?: string;
};
