import {clean, quote} from '../../../base/clean.ts';
import {LONGEST_SIGN} from '../../../base/money.ts';
import {list} from '../../../base/words.ts';
import {isMapping} from '../../check-value.ts';
import {NOWHERE, type FilePlace} from '../../file-place.ts';
import {LIMITS} from '../../limits.ts';
import type {BoardAnswers, ColumnRole} from '../../questions.ts';
import {meaningOfColumn} from '../../words/headings.ts';
import {isDeedKind, kindOfWord} from '../../words/meanings.ts';
import {ReaderLog, TOO_MANY_SPACES, unreadable, type MoneyRule, type Source} from '../source.ts';
import {readRows} from './read-sheet.ts';
import {rowsOfTable} from './rows.ts';
import {cellText, toRows, type Table} from './sheet.ts';

type Field = readonly [heading: string, text: string];
type Item = {readonly where: FilePlace; readonly fields: ReadonlyMap<string, string>};
/** The objects under one key, with the roles that their own keys could have. */
type ItemList = {readonly key: string; readonly items: readonly Item[]; readonly roles: ReadonlySet<ColumnRole>};

const NATIVE_KEYS = ['format', 'like', 'rulesFrom', 'playerNames'];
const NATIVE_SPACE_KEYS = ['pay', 'collect', 'draw', 'goToJail', 'advance', 'jump', 'roll', 'wait', 'rentBy'];
const MOST_SHARED = 6;
/** A game's other pieces have names, colours and prices too. */
const OTHER_PIECES = /player|token|card|deck|building|house/i;
/** What stands under these keys holds for the whole board. */
const WHOLE_GAME = /^(board|game|rules|settings|config)$/i;

/** How keys that state a rule end, in lower case and without what parts their words. */
const RULE_KEYS: ReadonlyArray<readonly [MoneyRule, RegExp]> = [
	['salary', /(salary|pass(ing)?go|go(bonus|reward|money|amount))$/],
	['cash', /(^|start|starting|initial|player|rules|settings|config)(cash|money|balance|funds|capital)$/],
	['jailFine', /(jail(fine|fee|cost)|bail)$/],
];
const NO_SPACES =
	'found JSON with no list of spaces. Write one as [{"name": "Mill Lane", "price": 60}, …], or save the spaces as CSV.';

/** A value as cells: `{rent: {hotel: 250}}` is a cell under "rent hotel", and `[2, 10]` is the cell "2 / 10". */
function fieldsOf(value: unknown, heading: string): Field[] {
	if (Array.isArray(value)) {
		const given = value.slice(0, value.findLastIndex(each => each !== null) + 1);
		if (given.every(each => typeof each !== 'object')) return [[heading, given.join(' / ')]];
		// Rents that cannot be read must not pass for rents that were left out.
		return meaningOfColumn(heading)?.roles.includes('rents') ? [[heading, JSON.stringify(value)]] : [];
	}

	if (!isMapping(value))
		return [[heading, typeof value === 'string' || typeof value === 'number' ? String(value) : '']];
	return Object.entries(value).flatMap(([key, inner]) => {
		const joined = cellText(`${heading} ${key}`);
		const isWrapper = !meaningOfColumn(heading) && meaningOfColumn(key)?.isSure;
		return fieldsOf(inner, isWrapper ? key : joined);
	});
}

function rolesOf(headings: Iterable<string>): Set<ColumnRole> {
	return new Set([...headings].flatMap(heading => meaningOfColumn(heading)?.roles ?? []));
}

/** A list of objects or of one kind's names, or a mapping whose keys are the names or the positions of its objects. */
function listOf(value: object, key: string, shared: readonly Field[]): ItemList | undefined {
	const isNames = Array.isArray(value) && isDeedKind(kindOfWord(key)) && value.every(item => typeof item === 'string');
	const entries = Object.entries(isNames ? value.map(name => ({name, type: key})) : value);
	if (entries.length === 0 || !entries.every(([, item]) => isMapping(item))) return undefined;
	const own = entries.map(([, item]) => [...shared, ...fieldsOf(item, '')]);
	const roles = rolesOf(new Set(own.flat().map(([heading]) => heading)));
	const label = entries.every(([name]) => /^\d+$/.test(name)) ? 'id' : 'name';
	const isLabelled = !Array.isArray(value) && !roles.has(label);
	const items = entries.map(([name], at) => ({
		where: {unit: 'item', number: at + 1, within: key || undefined} as const,
		fields: new Map(isLabelled ? [[label, name], ...own[at]] : own[at]),
	}));
	return {key, items, roles: isLabelled ? roles.add(label) : roles};
}

function holdsSpaces({key, roles}: ItemList): boolean {
	const has = (...some: ColumnRole[]): boolean => some.some(role => roles.has(role));
	const kind = kindOfWord(key);
	if (OTHER_PIECES.test(key) || kind === 'chance' || kind === 'chest') return false;
	return has('name')
		? kind !== undefined || has('id', 'type', 'group', 'color', 'price', 'rent')
		: has('price', 'rent');
}

/** What a group, as in `{color, houseCost, streets: […]}`, says of all its spaces. Its `label` heads its name or its key. */
function sharedBy(group: object, label: Field | undefined): Field[] {
	const fields = Object.entries(group).flatMap(([heading, value]: [string, unknown]): Field[] => {
		if (typeof value !== 'string' && typeof value !== 'number') return [];
		const role = meaningOfColumn(heading)?.roles[0] ?? '';
		if (label && role === 'name') return [[label[0], String(value)]];
		return (label ? /^(color|group|price|rents?|housePrice)$/ : /^(color|group)$/).test(role)
			? [[heading, String(value)]]
			: [];
	});
	return [...(label?.[1] ? [label] : []), ...fields].slice(0, MOST_SHARED);
}

/** The lists of spaces anywhere in a document. */
function listsIn(value: unknown, key: string, shared: readonly Field[] = [], label?: Field): ItemList[] {
	if (typeof value !== 'object' || value === null) return [];
	const entries: Array<[string, unknown]> = Object.entries(value);
	const set = sharedBy(value, label);
	const areGroups = entries.length > 1 && entries.every(([, child]) => isMapping(child));
	const inner = entries.flatMap(([name, child]) =>
		Array.isArray(value)
			? listsIn(child, key, set, [key || 'part', ''])
			: listsIn(child, name, set, areGroups ? [key || 'part', name] : undefined),
	);
	const own = listOf(value, key, shared);
	const isOuter = own && holdsSpaces(own) && own.items.length >= inner.flatMap(({items}) => items).length;
	return isOuter ? [own] : inner;
}

function tableOf(lists: readonly ItemList[]): Table {
	const items = lists.flatMap(({key, items: some}) =>
		some.map(({where, fields}) => ({
			where,
			fields: lists.length > 1 && kindOfWord(key) ? new Map([['type', key], ...fields]) : fields,
		})),
	);
	const headings = [...new Set(items.flatMap(({fields}) => [...fields.keys()]))].slice(0, LIMITS.columns);
	return {
		header: {number: 0, texts: headings.map(cellText)},
		rows: toRows(items.map(({fields}, at) => [at + 1, headings.map(heading => fields.get(heading) ?? '')])),
		where: (row, column) => ({
			...items[row - 1]?.where,
			key: column === undefined ? undefined : (headings[column] ?? ''),
		}),
	};
}

/** A native file that lacks only its `format` is told so, and not read as someone else's. */
function isMeantAsNative(document: unknown, isJson: boolean): boolean {
	if (!isMapping(document)) return false;
	const spaces = Array.isArray(document.spaces) ? document.spaces.filter(isMapping) : [];
	return (
		NATIVE_KEYS.some(key => key in document) ||
		String(document.$schema).includes('board.schema') ||
		(!isJson && ('spaces' in document || 'streets' in document)) ||
		spaces.some(space => NATIVE_SPACE_KEYS.some(key => key in space))
	);
}

/** The title and the currency sign, where the file has them at its top. */
function headOf(document: unknown): {name?: string; currency?: string} {
	const {name, title = name, currency} = isMapping(document) ? document : {};
	const isText = (value: unknown, longest: number): value is string =>
		typeof value === 'string' && value.length <= longest && clean(value) !== '';
	return {...(isText(title, LIMITS.nameLength) && {name: title}), ...(isText(currency, LONGEST_SIGN) && {currency})};
}

/** Keeps the money that the file states outside its lists, and gives the keys that held it. */
function readRules(document: unknown, log: ReaderLog): string[] {
	return (isMapping(document) ? fieldsOf(document, '') : []).flatMap(([key, text]) => {
		const cell = {text, where: {key}};
		const rule = RULE_KEYS.find(([, ending]) => ending.test(key.toLowerCase().replaceAll(/[\W_]/g, '')))?.[0];
		const amount = rule && /\p{Nd}/u.test(text) ? log.number(cell, rule) : undefined;
		if (!rule || amount === undefined) return [];
		log.state(rule, amount, cell);
		return quote(key);
	});
}

/** Keeps the house price that the file states for the whole board, and gives the keys that held it. */
function readHousePrice(document: unknown, log: ReaderLog): string[] {
	return Object.entries(isMapping(document) ? document : {}).flatMap(([key, value]) => {
		if (WHOLE_GAME.test(key)) return readHousePrice(value, log);
		if (value === null || meaningOfColumn(key)?.roles[0] !== 'housePrice') return [];
		const cell = {text: typeof value === 'string' ? value : JSON.stringify(value), where: {key}};
		const price = log.number(cell, 'house price');
		log.housePrice ??= price;
		if (price !== undefined && price !== log.housePrice)
			log.refuse(cell, 'house price', `one figure, but the file also gives ${log.housePrice}`, ' Keep one.');
		return quote(key);
	});
}

/** Reads JSON in someone else's shape as a table, if it holds any list of spaces. */
export function readForeignJson(document: unknown, isJson: boolean, answers: BoardAnswers): Source | undefined {
	if (document === undefined || isMeantAsNative(document, isJson)) return undefined;
	const lists = listsIn(document, '');
	const couldBeNative = !isJson || (isMapping(document) && 'spaces' in document);
	if (lists.length === 0) return couldBeNative ? undefined : unreadable([{where: NOWHERE, message: NO_SPACES}]);
	if (lists.flatMap(({items}) => items).length > LIMITS.mostSpaces) return unreadable([TOO_MANY_SPACES]);
	const keys = [...new Set(lists.map(({key}) => key))];
	const named = list(keys.slice(0, 10).map(quote));
	if (keys.length > 1 && !keys.every(kindOfWord) && !lists.every(({roles}) => roles.has('id'))) {
		const message = `found spaces under ${named}, with no telling how they join. Make them one list, or give each space a position.`;
		return unreadable([{where: NOWHERE, message}]);
	}

	const log = new ReaderLog();
	const head = headOf(document);
	const parts = [
		...Object.keys(head).map(key => `the ${key}`),
		...readRules(document, log),
		...readHousePrice(document, log),
		`the spaces under ${named}`,
	];
	if (keys[0] !== '') log.clues.push(`Read ${parts.join(', ')}, and nothing else in the file.`);
	const source = readRows(rowsOfTable(tableOf(lists), answers, log), answers, log);
	return isMapping(source.document) ? {...source, document: {...source.document, ...head}} : source;
}
