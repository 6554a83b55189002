import {sum} from '../../../math/numbers.ts';
import type {ColumnRole} from '../../../text/board-questions.ts';
import {HOUSE_RENTS} from '../sheets/columns.ts';
import {isHalfOf} from './contents.ts';

type FigureColumn = {readonly column: number; readonly figures: readonly number[]};

/** A role for each column, with none for one that only repeats another. */
type Placing = Map<number, ColumnRole | undefined>;

const FEWEST_SURE_STEPS = 4;

/**
 * Tells columns of amounts apart by their sizes, or gives nothing if there is a doubt. The rent is the smallest,
 * the rents with houses rise beside it, and a house costs no more than its street and the same for several streets.
 */
export function placeFigures(all: readonly FigureColumn[]): Placing | undefined {
	const isSpare = ({figures}: FigureColumn, at: number): boolean =>
		all.slice(0, at).some(other => other.figures.join() === figures.join()) ||
		(all.length > 2 && all.some(other => isHalfOf(figures, other.figures)));
	const columns = all.filter((column, at) => !isSpare(column, at));
	const placing: Placing = new Map(all.map(({column}) => [column, undefined]));
	if (columns.length < 2) return columns.length === 1 ? placing.set(columns[0].column, 'price') : placing;

	const streets = columns[0].figures.flatMap((_, row) => (columns.every(({figures}) => figures[row] > 0) ? [row] : []));
	if (streets.length < 2) return undefined;
	const total = ({figures}: FigureColumn): number => sum(streets.map(row => figures[row]));
	const used = ({figures}: FigureColumn): number => figures.filter(Boolean).length;
	const variety = ({figures}: FigureColumn): number => new Set(streets.map(row => figures[row])).size;
	const isBelow = (low: FigureColumn, high: FigureColumn, gap: number): boolean =>
		streets.filter(row => low.figures[row] + gap > high.figures[row]).length <= streets.length / 25;

	const [rent] = columns.toSorted((a, b) => total(a) - total(b));
	const steps = [rent];
	for (const next of columns.length > 2 ? columns.slice(columns.indexOf(rent) + 1) : []) {
		if (steps.length > HOUSE_RENTS.length || !isBelow(steps[steps.length - 1], next, 1)) break;
		steps.push(next);
	}

	const [price, housePrice, ...others] = columns
		.filter(column => !steps.includes(column))
		.sort((a, b) => total(b) - total(a));
	const isSure =
		price !== undefined &&
		others.length === 0 &&
		total(rent) * 3 <= total(price) &&
		(steps.length === 1 || steps.length >= FEWEST_SURE_STEPS) &&
		steps.slice(1).every(step => used(step) <= used(price)) &&
		(housePrice === undefined ||
			(isBelow(housePrice, price, 0) && variety(housePrice) <= Math.ceil(variety(price) / 2)));
	if (!isSure) return undefined;
	for (const [houses, {column}] of steps.entries())
		placing.set(column, houses === 0 ? 'rent' : HOUSE_RENTS[houses - 1]);
	if (housePrice) placing.set(housePrice.column, 'housePrice');
	return placing.set(price.column, 'price');
}
