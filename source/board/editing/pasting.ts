import {clean} from '../../base/clean.ts';
import {InputError} from '../../base/errors.ts';
import {range} from '../../base/numbers.ts';
import {count} from '../../base/words.ts';
import type {Board, Deed} from '../../game/engine/index.ts';
import {kindOfSpace, usualSlots} from '../editions/placing.ts';
import {renameSpaces} from '../editions/rename.ts';
import {ReaderLog} from '../formats/source.ts';
import {rowsOfText} from '../formats/tables/csv.ts';
import {formatProblem} from '../problems.ts';
import type {NamedKind} from '../words/language.ts';
import {kindOfName, meaningOfHeading} from '../words/meanings.ts';
import {nextDeed, replaceSpace} from './arranging.ts';
import {readName} from './field.ts';

/** On one line, fewer than this may be one name with a comma in it. */
const FEWEST_IN_A_LINE = 3;

/** The items of a paste: its lines, or else the cells or the commas of its one line. */
export function itemsOf(paste: string): string[] {
	const split = (separator: RegExp): string[] => paste.split(separator).filter(item => clean(item) !== '');
	const [lines, cells] = [split(/[\r\n]+/), split(/\t|;|,(?!\d)/)];
	return lines.length === 1 && cells.length >= FEWEST_IN_A_LINE ? cells : lines;
}

type Entry = {readonly name: string; readonly price: number | undefined; readonly rentBy: Deed['rentBy'] | undefined};

const RENT_BY: Partial<Record<NamedKind, Deed['rentBy']>> = {street: 'houses', station: 'owned', utility: 'dice'};

/** A paste is read as a file is, but only its names, its prices and the kinds that it states are used. */
function entriesOf(items: readonly string[]): Entry[] {
	const log = new ReaderLog();
	const entries = rowsOfText(items.join('\n'), {}, log).map(({cell}) => {
		const kind = meaningOfHeading(cell('type').text)?.kind;
		const price = cell('price').text === '' ? undefined : log.number(cell('price'), 'price');
		return {name: readName(cell('name').text), price, kind, rentBy: kind && RENT_BY[kind]};
	});
	if (log.hasProblems) throw new InputError(`Nothing was pasted: ${formatProblem(log.problems[0])}`);
	return entries.filter(({kind, rentBy}) => kind === undefined || rentBy !== undefined);
}

/** Whether the names read as a list for an edition: the streets first, and the stations and utilities after them. */
function isListedByKind(board: Board, entries: readonly Entry[], deeds: readonly number[]): boolean {
	const fitting = (slots: readonly number[]): number =>
		slots.filter((space, at) => at < entries.length && kindOfName(entries[at].name) === kindOfSpace(board, space))
			.length;
	const byKind = usualSlots(board);
	return byKind.length === deeds.length && entries.every(({rentBy}) => !rentBy) && fitting(byKind) > fitting(deeds);
}

type Pasted = {readonly board: Board; readonly space: number; readonly summary: string};

/** Puts names on the deeds from `from` on. Under a heading such as "Stations:", they go to deeds of that kind. */
export function pasteNames(board: Board, from: number, items: readonly string[]): Pasted {
	const entries = entriesOf(items);
	const isEverySpace = entries.length === board.spaces.length && entries.every(({rentBy}) => !rentBy);
	const round = range(isEverySpace ? 0 : from, board.spaces.length).filter(
		space => isEverySpace || board.spaces[space].deed,
	);
	const isByKind = isListedByKind(board, entries, round);
	const free = isByKind ? usualSlots(board) : round;
	const placed = new Map<number, Entry>();
	// Names above the first heading leave the stations and utilities to the headings that are there for them.
	const headed = new Set<Entry['rentBy']>(entries.flatMap(({rentBy}) => (rentBy && rentBy !== 'houses' ? rentBy : [])));
	const suits = ({rentBy}: Entry, kind: Entry['rentBy']): boolean => (rentBy ? kind === rentBy : !headed.has(kind));
	const leftOver = entries.filter(entry => {
		const at = free.findIndex(space => suits(entry, board.spaces[space].deed?.rentBy));
		if (at !== -1) placed.set(free.splice(at, 1)[0], entry);
		return at === -1;
	});
	if (placed.size === 0) throw new InputError('There is no deed from here on for any of those names.');

	let result = renameSpaces(board, new Map([...placed].map(([space, {name}]) => [space, name])));
	for (const [at, {price}] of placed) {
		const {deed, ...space} = result.spaces[at];
		if (deed && price !== undefined) result = replaceSpace(result, at, {...space, deed: {...deed, price}});
	}

	const rest = leftOver.length > 0 ? ` No deed was left for ${leftOver.length} more, from ${leftOver[0].name} on.` : '';
	const order = isByKind ? 'streets first, then stations and utilities' : 'in order round the board';
	const summary = `Named ${count(placed.size, isEverySpace ? 'space' : 'deed')}, ${order}.${rest}`;
	return {board: result, space: free.at(0) ?? nextDeed(result, Math.max(...placed.keys())), summary};
}
