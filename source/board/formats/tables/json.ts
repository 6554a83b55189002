import type {ColumnRoles} from '../../../text/board-questions.ts';
import {clean, quote} from '../../../text/clean.ts';
import {LONGEST_SIGN} from '../../../text/currency.ts';
import {list as listed} from '../../../text/words.ts';
import {isMapping} from '../../check-value.ts';
import {LIMITS} from '../../limits.ts';
import {matchHeading} from '../../words/column-headings.ts';
import {isDeedKind, kindOfWord} from '../../words/meanings.ts';
import {toRows} from '../sheets/sheet.ts';
import {withClues, type Source} from '../source.ts';
import type {Grid} from './header.ts';
import {layoutFrom, layoutOf} from './layout.ts';
import {readLayout} from './read-layout.ts';

/** An item's fields as text. Each is under the role that it is known for, so that lists with different keys can be joined. */
type Item = {readonly where: string; readonly fields: ReadonlyMap<string, string>};
type Fields = ReadonlyArray<readonly [string, string]>;
type ItemList = {readonly key: string; readonly items: readonly Item[]};

const NATIVE_KEYS = ['format', 'like', 'rulesFrom', 'playerNames', '$schema'];
const NATIVE_SPACE_KEYS = ['pay', 'collect', 'draw', 'goToJail', 'advance', 'jump', 'roll', 'wait', 'rentBy'];

function fieldsOf(value: unknown, heading: string): Array<[string, string]> {
	if (Array.isArray(value)) {
		const given = value.slice(0, value.findLastIndex(each => each !== null) + 1);
		if (given.every(each => typeof each !== 'object')) return [[heading, given.join(' / ')]];
		// Rents that cannot be read must not pass for rents that were left out.
		return /^rents?$/.test(matchHeading(heading)?.role ?? '') ? [[heading, JSON.stringify(value)]] : [];
	}

	if (!isMapping(value)) return [[heading, ['string', 'number'].includes(typeof value) ? String(value) : '']];
	return Object.entries(value).flatMap(([key, inner]) => {
		const joined = `${heading} ${key}`.trim();
		return fieldsOf(inner, matchHeading(joined) || !matchHeading(key) ? joined : key);
	});
}

/** A list of items or of one kind's names, or a mapping whose keys are the names or the positions of its items. */
function itemsOf(value: object, key: string, set: Fields): Item[] {
	const isNames = Array.isArray(value) && isDeedKind(kindOfWord(key)) && value.every(item => typeof item === 'string');
	const entries = Object.entries(isNames ? value.map(name => ({name, type: key})) : value);
	if (entries.length === 0 || !entries.every(([, item]) => isMapping(item))) return [];
	return entries.map(([label, item], at) => {
		const fields = new Map([...set, ...fieldsOf(item, '')]);
		const role = /^\d+$/.test(label) ? 'id' : 'name';
		if (!Array.isArray(value) && ![...fields.keys()].some(field => matchHeading(field)?.role === role))
			fields.set(role, label);
		return {where: `item ${at + 1}${key && ` of ${quote(key)}`}`, fields};
	});
}

function has({items}: ItemList, ...roles: string[]): boolean {
	return items.some(({fields}) =>
		[...fields].some(([field, text]) => text !== '' && roles.includes(matchHeading(field)?.role ?? '')),
	);
}

/** The colour or the set that a mapping gives to the lists in it. */
function setOf(value: object): Fields {
	return Object.entries(value).filter(
		([field, text]) => typeof text === 'string' && ['color', 'group'].includes(matchHeading(field)?.role ?? ''),
	);
}

function listsIn(value: unknown, key: string, set: Fields = []): ItemList[] {
	if (typeof value !== 'object' || value === null) return [];
	const own = {key, items: itemsOf(value, key, set)};
	const inner = Object.entries(value).flatMap(([name, child]) =>
		listsIn(child, Array.isArray(value) ? key : name, setOf(value)),
	);
	const isOfSpaces =
		has(own, 'name') && (has(own, 'price', 'rent', 'rents') || has(own, 'id', 'type', 'color', 'group'));
	const size = (lists: readonly ItemList[]): number => lists.flatMap(({items}) => items).length;
	return isOfSpaces && own.items.length >= size(inner) ? [own] : inner;
}

/** The longest list with prices, and those that hold other kinds of space, as "railroads" does beside "properties". */
function spaceLists(document: unknown): ItemList[] {
	const lists = listsIn(document, '');
	const weight = (list: ItemList): number => list.items.length + (has(list, 'price') ? LIMITS.rows : 0);
	const main = lists.toSorted((a, b) => weight(b) - weight(a)).at(0);
	if (!main) return [];
	const names = new Set(main.items.flatMap(({fields}) => [...fields.values()]));
	const isPlaced = (list: ItemList): boolean =>
		list.items.every(({fields}) =>
			[...fields.keys()].some(field => matchHeading(field)?.role === 'id' && matchHeading(field)?.rank === 0),
		);
	const isBeside = (list: ItemList): boolean =>
		!/player|card|deck/i.test(list.key) &&
		(list.key === main.key ||
			has(list, 'rent', 'rents', 'color', 'group') ||
			isPlaced(list) ||
			isDeedKind(kindOfWord(list.key)) ||
			kindOfWord(list.key) === 'tax') &&
		!list.items.some(({fields}) => names.has(fields.get('name') ?? '\n'));
	return lists.filter(list => list === main || isBeside(list));
}

function gridOf(lists: readonly ItemList[]): Grid {
	const items = lists
		.flatMap(({key, items: some}) =>
			some.map(({where, fields}) => ({
				where,
				fields: lists.length > 1 && kindOfWord(key) ? new Map([['type', key], ...fields]) : fields,
			})),
		)
		.slice(0, LIMITS.rows);
	const headings = [...new Set(items.flatMap(({fields}) => [...fields.keys()]))].slice(0, LIMITS.columns);
	const rows = toRows(items.map(({fields}, at) => [at + 1, headings.map(heading => fields.get(heading) ?? '')]));
	const where = (row: number, column?: number): string =>
		[items[row - 1]?.where, column === undefined ? '' : `key ${quote(headings[column] ?? '')}`]
			.filter(Boolean)
			.join(', ');
	return {
		sheet: {rows, where},
		header: {number: 0, texts: headings},
		rows,
		known: headings.filter(matchHeading).length,
	};
}

/** A native file that lacks only its `format` is told so, and not read as someone else's. */
function isMeantAsNative(document: unknown, isJson: boolean): boolean {
	if (!isMapping(document)) return false;
	const spaces = Array.isArray(document.spaces) ? document.spaces.filter(isMapping) : [];
	return (
		NATIVE_KEYS.some(key => key in document && (key !== '$schema' || String(document[key]).includes('board.schema'))) ||
		(!isJson && ('spaces' in document || 'streets' in document)) ||
		spaces.some(space => NATIVE_SPACE_KEYS.some(key => key in space))
	);
}

/** The title and the currency sign, where the file has them at its top. */
function headOf(document: unknown): {name?: string; currency?: string} {
	const {name, title = name, currency} = isMapping(document) ? document : {};
	const isText = (value: unknown, longest: number): value is string =>
		typeof value === 'string' && clean(value) !== '' && value.length <= longest;
	return {...(isText(title, LIMITS.nameLength) && {name: title}), ...(isText(currency, LONGEST_SIGN) && {currency})};
}

/** Reads JSON in someone else's shape, if it holds a list of spaces. */
export function readForeignJson({document}: Source, isJson: boolean, roles?: ColumnRoles): Source | undefined {
	const lists = isMeantAsNative(document, isJson) ? [] : spaceLists(document);
	if (lists.length === 0) return undefined;
	const grid = gridOf(lists);
	const keys = [...new Set(lists.flatMap(({key}) => (key === '' ? [] : [quote(key)])))].slice(0, 10);
	const source = roles ? readLayout(layoutFrom(grid, roles), true) : readLayout(layoutOf(grid));
	const head = headOf(document);
	const read = [...Object.keys(head).map(key => `the ${key}`), `the spaces under ${keys.join(', ')}`];
	return withClues(
		isMapping(source.document) ? {...source, document: {...source.document, ...head}} : source,
		keys.length > 0 ? [`Read ${listed(read)}, and nothing else in the file.`] : [],
	);
}
