import type {ColumnRole, ColumnRoles} from '../../../text/board-questions.ts';
import {fold} from '../../../text/clean.ts';
import {parseAmount} from '../../amounts.ts';
import {BUILT_IN} from '../../built-in.ts';
import {validate} from '../../validate.ts';
import {colorOfWord, isNeverSold, kindOfName, kindOfWord} from '../../words/meanings.ts';
import {BLOCK_TYPES} from '../sheets/blocks.ts';
import {HOUSE_RENTS} from '../sheets/columns.ts';
import {findTable, type HeadedSheet, type Sheet} from '../sheets/sheet.ts';
import {readByColumns} from '../sheets/table.ts';
import type {Source} from '../source.ts';
import {columnsInUse, filledOf, holdsColors, holdsFigures, holdsKinds, holdsNames, valuesAt} from './contents.ts';
import {askAbout} from './doubts.ts';
import {findBareGrid, findHeader} from './header.ts';
import {layoutFrom, layoutOf, type Layout} from './layout.ts';
import {readLayout} from './read-layout.ts';

// A sheet in one of the fixed shapes (blocks, four columns, or a list) keeps that shape's board and rules for good.
// Only one that such a shape would refuse, or would misread, is read as a table of any spaces.

function valuesOf({grid, columns}: Layout, role: ColumnRole): string[] {
	return valuesAt(grid.rows, columns.get(role));
}

/** Whether the rows already stand in the order of their positions, with no room left between them. */
function isInOrder(layout: Layout): boolean {
	const positions = valuesOf(layout, 'id').flatMap(text => parseAmount(text) ?? []);
	const steps = positions.slice(1).map((position, at) => position - positions[at]);
	return steps.every(step => step > 0) && steps.filter(step => step !== steps[0]).length < 3;
}

function isBlocks({columns}: HeadedSheet, layout: Layout): boolean {
	const words = filledOf(valuesAt(layout.grid.rows, columns.get('type'))).map(fold);
	return (
		columns.has('rent') &&
		words.includes('start') &&
		words.every(word => BLOCK_TYPES.includes(word) || !kindOfWord(word))
	);
}

function dropsFigures(fixed: HeadedSheet, layout: Layout): boolean {
	return (['price', 'rent', 'rents', ...HOUSE_RENTS] as const).some(
		role => layout.columns.has(role) && !fixed.columns.has(role) && valuesOf(layout, role).some(Boolean),
	);
}

const HOW_TO_USE_FIGURES =
	'To use every column of figures, add a column headed Kind, with "street" beside each street.';

function isMisread(fixed: HeadedSheet, sold: readonly string[], layout: Layout): boolean {
	const kinds = valuesOf(layout, 'type');
	// Kinds that only repeat what the prices say were not missed.
	const dropsKinds = holdsKinds(kinds) && kinds.some(word => !['street', 'go', undefined].includes(kindOfWord(word)));
	const dropsOrder =
		layout.columns.has('id') && !layout.guessed.includes(layout.columns.get('id') ?? 0) && !isInOrder(layout);
	return sold.some(isNeverSold) || dropsKinds || dropsOrder || (holdsKinds(kinds) && dropsFigures(fixed, layout));
}

/** Whether there is more in the table than a fixed shape knows of. If not, it is one of those with a slip in it. */
function isBeyond(fixed: HeadedSheet, refused: Source, layout: Layout): boolean {
	const isSameHeader = layout.columns.size <= fixed.columns.size;
	if (
		isSameHeader &&
		layout.unplaced.length > 0 &&
		refused.problems.some(({message}) => message.includes('Did you mean'))
	)
		return false;
	const colors = valuesOf(layout, 'color');
	const hasOtherColors =
		holdsColors(colors) &&
		refused.problems.length === 0 &&
		colors.some(text => colorOfWord(text) ?? /^\w{6}$/.test(text));
	const lacksColumns = refused.document === undefined && refused.names === undefined;
	if (isBlocks(fixed, layout) && !lacksColumns)
		return (
			hasOtherColors ||
			valuesOf(layout, 'name').some((name, at) => fold(valuesOf(layout, 'type')[at]) === 'property' && kindOfName(name))
		);
	if (fixed.columns.has('owner') && layout.columns.has('owner') && !lacksColumns) return hasOtherColors;
	return (
		lacksColumns ||
		hasOtherColors ||
		layout.unplaced.length > 0 ||
		holdsKinds(valuesOf(layout, 'type')) ||
		[...layout.columns].some(([role, column]) => fixed.columns.get(role) !== column) ||
		valuesOf(layout, 'name').some(name => ![undefined, 'go'].includes(kindOfName(name))) ||
		(fixed.columns.has('type') &&
			!holdsKinds(valuesOf(layout, 'type')) &&
			filledOf(valuesOf(layout, 'type')).length > 0)
	);
}

function readHeaded(fixed: HeadedSheet, layout: Layout): Source {
	const source = readByColumns(fixed);
	const {board, findings} = validate(source.document, {name: '', presets: BUILT_IN});
	if (source.problems.length > 0 || findings.length > 0) {
		if (isBeyond(fixed, source, layout)) return readLayout(layout);
		return layout.unplaced.length > 0 ? {...source, columns: askAbout(layout)} : source;
	}

	// These two shapes say outright what is for sale, so only their order can have been missed.
	const isOutright = isBlocks(fixed, layout) || (fixed.columns.has('owner') && !holdsKinds(valuesOf(layout, 'type')));
	const position = layout.columns.get('id');
	if (isOutright) {
		const isOrdered =
			position === undefined ||
			layout.guessed.includes(position) ||
			isInOrder(layout) ||
			(isBlocks(fixed, layout) && fixed.columns.has('id'));
		return isOrdered ? source : readByColumns({...fixed, columns: new Map(fixed.columns).set('id', position)}, true);
	}

	const sold = board.spaces.flatMap(({name, deed}) => (deed ? [name] : []));
	if (isMisread(fixed, sold, layout)) return readLayout(layout);
	return dropsFigures(fixed, layout) ? {...source, notes: [...source.notes, HOW_TO_USE_FIGURES]} : source;
}

/** Reads a sheet that has a header. One without is not this reader's. */
export function readHeadedSheet(sheet: Sheet, roles?: ColumnRoles): Source | undefined {
	const fixed = findTable(sheet);
	const grid = findHeader(sheet) ?? (fixed && {...fixed, known: 1});
	if (!grid) return undefined;
	if (roles) return readLayout(layoutFrom(grid, roles), true);
	return fixed ? readHeaded(fixed, layoutOf(grid)) : readLayout(layoutOf(grid));
}

/** Reads a sheet with no known header by what its columns hold, unless it is a plain list. */
export function readBareSheet(sheet: Sheet, asList: Source, roles?: ColumnRoles): Source {
	const grid = findBareGrid(sheet);
	if (!grid) return asList;
	if (roles) return readLayout(layoutFrom(grid, roles), true);
	if (asList.problems.length === 0) return asList;
	const layout = layoutOf(grid);
	const width = columnsInUse(grid.rows);
	const columns = Array.from({length: width}, (_, column) => valuesAt(grid.rows, column)).filter(
		values => filledOf(values).length > values.length / 3,
	);
	// Prose has commas too, but no column of figures.
	const isTable =
		columns.some(holdsNames) &&
		columns.some(holdsFigures) &&
		(columns.length > 2 || layout.columns.has('id') || grid.header !== undefined);
	return isTable ? readLayout(layout) : asList;
}
