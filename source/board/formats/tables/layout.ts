import {range} from '../../../math/numbers.ts';
import type {ColumnRole, ColumnRoles} from '../../../text/board-questions.ts';
import {median} from '../../suited-money.ts';
import {matchHeading, type HeadingMatch} from '../../words/column-headings.ts';
import {isDeedKind, kindOfName} from '../../words/meanings.ts';
import {HOUSE_RENTS, resembles, type Field} from '../sheets/columns.ts';
import {
	columnsInUse,
	figuresOf,
	filledOf,
	holdsColors,
	holdsFigures,
	holdsKinds,
	holdsNames,
	holdsOwners,
	holdsPositions,
	isHalfOf,
	valuesAt,
	type Values,
} from './contents.ts';
import {placeFigures} from './figure-columns.ts';
import type {Grid} from './header.ts';

/** What each column of a table is. */
export type Layout = {
	readonly grid: Grid;
	readonly columns: ReadonlyMap<ColumnRole, number>;
	/** The columns that were placed by what they hold, and not by a heading. */
	readonly guessed: readonly number[];
	/** The columns that may hold something that the board lacks. */
	readonly unplaced: readonly number[];
};

type Column = {readonly column: number; readonly values: Values; readonly match: HeadingMatch | undefined};

const BY_CONTENTS: ReadonlyArray<readonly [ColumnRole, (values: Values) => boolean]> = [
	['color', holdsColors],
	['type', holdsKinds],
	['name', holdsNames],
	['id', holdsPositions],
	['owner', holdsOwners],
];

/** "Space" heads names in one file, kinds in another and positions in a third. */
function suits(role: ColumnRole, values: Values, rank: number): boolean {
	const filled = filledOf(values);
	if (role === 'id') return holdsFigures(values) && (rank === 0 || new Set(filled).size > filled.length / 2);
	if (role === 'name') return rank === 0 || (!holdsFigures(values) && (holdsNames(values) || !holdsKinds(values)));
	if (role === 'owner') return holdsFigures(values);
	if (role === 'group') return !filled.every(text => /^(true|false|yes|no)$/i.test(text));
	return true;
}

/** The surest heading for each role wins. Of two for kinds or positions, one that plainly holds them does. */
function placeByHeadings(all: readonly Column[]): Map<ColumnRole, number> {
	const claims = all.flatMap(({column, values, match}) => {
		if (!match || match.role === 'unused' || !suits(match.role, values, match.rank)) return [];
		const isDoubtful =
			(match.role === 'type' && !holdsKinds(values)) ||
			(match.role === 'id' && match.rank > 2 && !holdsPositions(values));
		return [{column, role: match.role, rank: match.rank + (isDoubtful ? 100 : 0)}];
	});
	return new Map(claims.sort((a, b) => b.rank - a.rank || b.column - a.column).map(({role, column}) => [role, column]));
}

/** Amounts are whole, not tiny, and absent from Go and Jail, as a coordinate or a probability is not. */
function couldBeMoney(values: Values, names: Values): boolean {
	const figures = figuresOf(values);
	const bare = names.flatMap((name, row) => {
		const kind = kindOfName(name);
		return kind && !isDeedKind(kind) && kind !== 'tax' ? [figures[row]] : [];
	});
	const given = figures.filter(Boolean);
	return (
		holdsFigures(values) &&
		given.length > 1 &&
		given.every(Number.isInteger) &&
		median(given) > 3 &&
		bare.filter(Boolean).length <= bare.length / 2
	);
}

/** A few words that each stand beside several properties, as the names of sets do. */
function couldBeSets(values: Values, hasHeading: boolean): boolean {
	const filled = filledOf(values);
	const variety = new Set(filled).size;
	return (
		!holdsFigures(values) &&
		filled.length >= values.length / 2 &&
		variety > (hasHeading ? 2 : 1) &&
		variety <= filled.length / 2
	);
}

/** The missing column of amounts that an unknown heading looks like a slip for. */
function slipFor(heading: string, columns: ReadonlyMap<ColumnRole, number>): Field | undefined {
	const fields = ['price', 'rent', ...HOUSE_RENTS, 'housePrice'] as const;
	return matchHeading(heading) ? undefined : fields.find(field => !columns.has(field) && resembles(heading, field));
}

function lacksFigures(columns: ReadonlyMap<ColumnRole, number>): boolean {
	const rents: ColumnRole[] = columns.has('rents') ? [] : ['rent', ...HOUSE_RENTS];
	return [...rents, 'price' as const, 'housePrice' as const].some(role => !columns.has(role));
}

export function layoutOf(grid: Grid): Layout {
	// Notes under the table would blur what a column holds.
	const wide = grid.rows.filter(
		({texts}) => texts.filter(Boolean).length > 1 && !/^(total|sum)/i.test(texts.find(Boolean) ?? ''),
	);
	const rows = wide.length > 2 ? wide : grid.rows;
	const all = range(0, columnsInUse([...rows, ...(grid.header ? [grid.header] : [])])).map((column): Column => ({
		column,
		values: valuesAt(rows, column),
		match: matchHeading(grid.header?.texts[column] ?? ''),
	}));
	const columns = placeByHeadings(all);
	const guessed: number[] = [];
	const left = (): Column[] =>
		all.filter(({column, match}) => match?.role !== 'unused' && ![...columns.values()].includes(column));
	const place = (role: ColumnRole, column: number): void => {
		columns.set(role, column);
		guessed.push(column);
	};

	for (const [role, holds] of BY_CONTENTS) {
		const isSettled = columns.has(role) && (role !== 'type' || holdsKinds(all[columns.get(role) ?? 0].values));
		const found = isSettled ? undefined : left().find(({values}) => holds(values));
		if (found) place(role, found.column);
	}

	const [names, prices] = (['name', 'price'] as const).map(role => valuesAt(rows, columns.get(role)));
	const sets =
		columns.has('group') || columns.has('color')
			? []
			: left().filter(({values}) => couldBeSets(values, grid.header !== undefined));
	const amounts = left()
		.filter(({column, values}) =>
			grid.header && !slipFor(grid.header.texts[column] ?? '', columns)
				? couldBeMoney(values, names)
				: holdsFigures(values),
		)
		.map(({column, values}) => ({column, figures: figuresOf(values)}))
		.filter(({figures}) => figures.some(Boolean) && !isHalfOf(figures, figuresOf(prices)));
	// A heading that is not understood may say anything, so only a table with none has its amounts told by size.
	const placing = grid.header ? undefined : placeFigures(amounts);
	for (const [column, role] of placing ?? []) if (role) place(role, column);
	const doubts = [...(placing || !lacksFigures(columns) ? [] : amounts), ...sets];
	return {
		grid,
		columns,
		guessed: guessed.sort((a, b) => a - b),
		unplaced: doubts.map(({column}) => column).sort((a, b) => a - b),
	};
}

/** The layout that a person gave. */
export function layoutFrom(grid: Grid, roles: ColumnRoles): Layout {
	const columns = new Map(roles.flatMap((role, column) => (role ? [[role, column] as const] : [])));
	return {grid, columns, guessed: [], unplaced: []};
}
