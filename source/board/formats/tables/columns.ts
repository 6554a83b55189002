import {clean, quote} from '../../../base/clean.ts';
import {range} from '../../../base/numbers.ts';
import {list} from '../../../base/words.ts';
import {NOWHERE} from '../../file-place.ts';
import {COLUMN_ROLES, type ColumnRole, type ColumnRoles, type Doubt} from '../../questions.ts';
import {HOUSE_RENTS, meaningOfColumn, type HeadingMeaning} from '../../words/headings.ts';
import {isDeedKind, kindOfName} from '../../words/meanings.ts';
import {isErrorCell, type ReaderLog} from '../source.ts';
import {
	figuresOf,
	holdsColors,
	holdsFigures,
	holdsKinds,
	holdsLabels,
	holdsNames,
	holdsOwners,
	holdsPositions,
	holdsRentLists,
	rolesBySize,
	valuesOf,
	type Values,
} from './contents.ts';
import {columnLetters, filledCells, isGiven, widthOf, type Table} from './sheet.ts';

type Column = {
	readonly letter: string;
	readonly heading: string;
	readonly meaning: HeadingMeaning | undefined;
	readonly values: Values;
	role?: ColumnRole;
};

const SHOWN_ROWS = 60;
const NAMED_COLUMNS = 10;

/** The roles that a column's values give away under any heading. */
const PLAIN_CONTENTS: ReadonlyArray<readonly [ColumnRole, (values: Values) => boolean]> = [
	['color', holdsColors],
	['type', holdsKinds],
	['name', holdsNames],
	['rents', holdsRentLists],
];

function columnsOf({header, rows: all}: Table): Column[] {
	// Notes and totals under the table would blur what a column holds.
	const wide = all.filter(row => filledCells(row) > 1 && !/^(total|sum)/i.test(row.texts.find(Boolean) ?? ''));
	const rows = wide.length > all.length / 2 ? wide : all;
	// A few cells past the header have spilt out of their rows, and are no column.
	const outgrowsHeader = rows.filter(row => header && widthOf([row]) > widthOf([header])).length > rows.length / 3;
	return range(0, widthOf(header ? [header, ...(outgrowsHeader ? rows : [])] : all)).map(column => {
		const heading = header?.texts[column] ?? '';
		const values = valuesOf(rows.map(({texts}) => texts[column] ?? ''));
		return {letter: columnLetters(column), heading, meaning: meaningOfColumn(heading), values};
	});
}

/** Whether the values bear a heading out. "Space" heads names in one file, kinds in another and positions in a third. */
function suits(role: ColumnRole, {values, meaning}: Column): boolean {
	if (role === 'id') return meaning?.isSure === true || (holdsFigures(values) && !holdsLabels(values));
	if (role === 'type') return meaning?.isSure === true || (holdsKinds(values) && !holdsNames(values));
	if (role === 'name') return meaning?.isSure === true || (values.some(Boolean) && !holdsFigures(values));
	if (role === 'rents') return meaning?.roles.length === 1 || holdsRentLists(values);
	if (role === 'owner') return holdsFigures(values);
	return role !== 'group' || !values.every(text => /^(true|false|yes|no|)$/i.test(text));
}

function withRole(columns: readonly Column[], ...roles: ColumnRole[]): Column[] {
	return columns.filter(({role}) => role !== undefined && roles.includes(role));
}

function lacks(columns: readonly Column[], ...roles: ColumnRole[]): boolean {
	return withRole(columns, ...roles).length === 0;
}

/** The columns that have no role, have something in them, and are not known to be of no use. */
function leftOver(columns: readonly Column[]): Column[] {
	return columns.filter(
		({role, meaning, values}) =>
			!role && meaning?.roles.length !== 0 && values.some(text => isGiven(text) && !isErrorCell(text)),
	);
}

/** Sure headings are served first. Gives the columns that contradict an earlier one under the same heading. */
function placeByHeadings(columns: readonly Column[]): Column[] {
	const rivals: Column[] = [];
	// Two columns may share a role if they never disagree, as "price" and "cost" do in two lists of a JSON file.
	const merged = new Map<ColumnRole, Values>();
	for (const column of columns.filter(({meaning}) => meaning?.isSure)) {
		const role = column.meaning?.roles.find(each => suits(each, column));
		if (!role) continue;
		const values = (merged.get(role) ?? column.values).map((text, row) => (isGiven(text) ? text : column.values[row]));
		if (column.values.some((text, row) => text !== values[row] && isGiven(text))) {
			rivals.push(column);
		} else {
			column.role = role;
			merged.set(role, values);
		}
	}

	for (const column of columns.filter(({meaning}) => meaning?.isSure === false))
		column.role = column.meaning?.roles.find(role => lacks(columns, role) && suits(role, column));
	return rivals;
}

/** A heading that is not understood may say anything of its numbers, so only a table with no header has those told apart. */
function placeByContents(columns: readonly Column[], hasHeader: boolean): void {
	const numbered: typeof PLAIN_CONTENTS = [
		['id', holdsPositions],
		['owner', holdsOwners],
	];
	for (const [role, holds] of [...PLAIN_CONTENTS, ...(hasHeader ? [] : numbered)]) {
		const found = lacks(columns, role) ? leftOver(columns).find(({values}) => holds(values)) : undefined;
		if (found) found.role = role;
	}

	if (hasHeader) return;
	const amounts = leftOver(columns).filter(({values}) => holdsFigures(values));
	// A lone number in front of each name may as well count them.
	if (amounts.length === 1 && amounts[0] === columns[0]) return;
	const roles = rolesBySize(amounts.map(({values}) => figuresOf(values)));
	for (const [at, column] of amounts.entries()) column.role = roles?.[at];
}

/** The columns with no role that could give a space another kind, set, price, rent or place. */
function findUnplaced(columns: readonly Column[], hasHeader: boolean): Column[] {
	const [names, prices, rents] = (['name', 'price', 'rent'] as const).map(
		role => withRole(columns, role).at(0)?.values ?? [],
	);
	const kinds = names.map(kindOfName);
	const moneyless = kinds.flatMap((kind, row) => (kind && kind !== 'tax' && !isDeedKind(kind) ? [row] : []));
	const rentRoles = lacks(columns, 'rents') ? (['rent', ...HOUSE_RENTS] as const) : [];
	const lacksMoney = (['price', 'housePrice', ...rentRoles] as const).some(role => lacks(columns, role));

	const couldBeMoney = (values: Values): boolean => {
		const given = [...values.keys()].filter(row => /^\W{0,3}\d/.test(values[row]) && isGiven(values[row]));
		if (given.length <= values.filter(isGiven).length / 2) return false;
		// A coordinate or a count stands beside Go and Jail too.
		if (moneyless.filter(row => isGiven(values[row])).length > Math.max(1, moneyless.length / 2)) return false;
		return lacksMoney || given.some(row => !isGiven(prices[row] ?? '') && !isGiven(rents[row] ?? ''));
	};

	return leftOver(columns).filter(({values}) => {
		const numbers = holdsPositions(values) ? figuresOf(values) : [];
		const isCount = (some: readonly number[]): boolean =>
			some.length > 0 && some.every((each, at) => each === some[0] + at);
		// A count of the rows says nothing, unless it is their only order.
		if (isCount(lacks(columns, 'id') ? numbers : numbers.toSorted((a, b) => a - b))) return false;
		if (numbers.length > 0 && lacks(columns, 'id')) return true;
		if (!hasHeader && holdsFigures(values)) return true;
		const couldBeKinds = lacks(columns, 'type') && !holdsFigures(values);
		return couldBeMoney(values) || (holdsLabels(values) && (couldBeKinds || lacks(columns, 'group', 'color')));
	});
}

/** Takes the role from a column whose heading means something else without its usual neighbours, and says why. */
function unplaceLone(columns: readonly Column[]): {column: Column; message: string} | undefined {
	const house = lacks(columns, 'price') ? withRole(columns, 'housePrice').at(0) : undefined;
	const hasSteps = !lacks(columns, 'rents', ...HOUSE_RENTS.slice(0, -1));
	const column = house ?? withRole(columns, 'rent5').find(({meaning}) => !meaning?.isSure && !hasSteps);
	if (!column) return undefined;
	column.role = undefined;
	const choice = house
		? 'the price of a street or of a house on it. Head it "price", or add a column of prices'
		: 'a rent or the cost of building. Head it "hotel rent" or "house price"';
	const message = `column ${describe(column)} could be ${choice}, or open the file in the full screen and say which.`;
	return {column, message};
}

/** A column by its letter and its heading, or else by its first values. */
function describe({letter, heading, values}: Column): string {
	return `${letter} (${heading ? quote(heading) : values.filter(isGiven).slice(0, 2).map(quote).join(', ')})`;
}

function findFault(columns: readonly Column[], unplaced: readonly Column[], hasHeader: boolean): string | undefined {
	if (unplaced.length > 0) {
		const names = list(unplaced.slice(0, NAMED_COLUMNS).map(describe));
		const wanted = (['name', 'type', 'group', 'price', 'rent', 'rent1', 'rent5', 'housePrice', 'id'] as const)
			.filter(role => lacks(columns, role))
			.map(role => COLUMN_ROLES[role]);
		const cure = hasHeader ? 'Use headings' : 'Add a header row, with headings';
		return `could not place ${unplaced.length > 1 ? 'columns' : 'column'} ${names}. ${cure} such as ${list([...wanted, 'notes'], 'or')}, each once, or open the file in the full screen and say what each column is.`;
	}

	if (lacks(columns, 'name')) return 'found no column of names, expected one with the heading "name".';
	if (!lacks(columns, ...HOUSE_RENTS) && lacks(columns, 'rent', 'rents'))
		return 'found rents with houses, expected a column for the rent without any too.';
	return undefined;
}

function doubtAbout(columns: readonly Column[], unplaced: readonly Column[]): Doubt {
	return {
		kind: 'columns',
		columns: columns.map(column => ({
			letter: column.letter,
			heading: clean(column.heading),
			values: column.values.slice(0, SHOWN_ROWS).map(clean),
			role: column.role,
			isUnplaced: unplaced.includes(column),
		})),
	};
}

function noteColumns(columns: readonly Column[], isAnswered: boolean, log: ReaderLog): void {
	const told = columns.flatMap(({role, meaning, letter, heading}) =>
		role && !isAnswered && !meaning?.roles.includes(role)
			? `${letter}${heading && ` (${quote(heading)})`} for the ${COLUMN_ROLES[role]}`
			: [],
	);
	if (told.length > 0) log.notes.push(`By what they hold, took column ${list(told)}.`);
	const unused = columns.filter(({role, values}) => !role && values.some(Boolean)).slice(0, NAMED_COLUMNS);
	const worded = unused.filter(({values}) => !holdsFigures(values) && values.some(text => /[\s\p{Sc}]\d/u.test(text)));
	const note = (lead: string, some: readonly Column[]): void => {
		const names = some.map(({heading, letter}) => (heading ? quote(heading) : letter));
		if (names.length > 0) log.notes.push(`${lead}: ${list(names)}.`);
	};

	note(
		'Columns not used',
		unused.filter(column => !worded.includes(column)),
	);
	note('Columns searched only for a tax or a salary', worded);
}

/** The role of each column, as a person gave them or else as the table tells. If any is in doubt, the log asks. */
export function placeColumns(table: Table, answered: ColumnRoles | undefined, log: ReaderLog): ColumnRoles {
	const hasHeader = table.header !== undefined;
	const columns = columnsOf(table).map((column, at): Column => ({...column, role: answered?.[at]}));
	const rivals = answered ? [] : placeByHeadings(columns);
	if (!answered) placeByContents(columns, hasHeader);
	const doubtful = new Set(answered ? [] : [...rivals, ...findUnplaced(columns, hasHeader)]);
	const unknown = columns.filter(column => doubtful.has(column) && !column.role);
	const lone = answered || unknown.length > 0 ? undefined : unplaceLone(columns);
	const unplaced = lone ? [lone.column] : unknown;
	const message = lone?.message ?? findFault(columns, unplaced, hasHeader);
	if (message === undefined) noteColumns(columns, answered !== undefined, log);
	else
		log.ask({where: table.header ? table.where(table.header.number) : NOWHERE, message}, doubtAbout(columns, unplaced));
	return columns.map(({role}) => role);
}
