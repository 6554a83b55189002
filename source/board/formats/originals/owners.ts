import {clean, fold, quote} from '../../../base/clean.ts';
import {BANK, NOBODY} from '../../../game/engine/index.ts';
import {parseAmount} from '../../amounts.ts';
import {wholeNumber} from '../../fields.ts';
import {describePlace} from '../../file-place.ts';
import {LIMITS} from '../../limits.ts';
import type {ColumnRole} from '../../questions.ts';
import {kindOfWord} from '../../words/meanings.ts';
import {inGivenOrder} from '../completion/order.ts';
import {ReaderLog, TOO_MANY_SPACES, unreadable, type Cell, type Source, type SpaceEntry} from '../source.ts';
import {cellText, isFigure, isGiven, type SpaceRow} from '../tables/sheet.ts';
import {entryOf} from './blocks.ts';

const CHANCE_PRIZE = 50;
const DAT_FIELDS: readonly ColumnRole[] = ['name', 'owner', 'price', 'rent'];

/** Whether the owners say what is for sale. A table with kinds or houses, or in which nothing has an owner, is another game's. */
export function isOwnerSheet(rows: readonly SpaceRow[], log: ReaderLog): boolean {
	const some = (role: ColumnRole, test: (text: string) => unknown): boolean =>
		rows.some(({cell}) => test(cell(role).text));
	return (
		log.housePrice === undefined &&
		some('owner', text => (parseAmount(text) ?? NOBODY) !== NOBODY) &&
		some('rent', isFigure) &&
		!some('type', kindOfWord) &&
		!(['rent1', 'rents', 'housePrice'] as const).some(role => some(role, isGiven))
	);
}

function readRow(row: SpaceRow, index: number, log: ReaderLog): SpaceEntry {
	const [name, ownerCell, cost, rent] = DAT_FIELDS.map(row.cell);
	const optional = (cell: Cell, field: string): number => (cell.text === '' ? 0 : (log.number(cell, field) ?? 0));
	const owner = log.number(ownerCell, 'owner', wholeNumber(NOBODY, LIMITS.players));
	const price = optional(cost, 'cost');
	if (owner === undefined || owner === NOBODY) {
		const fee = optional(rent, 'rent');
		if (index > 0 && price > 0)
			log.notes.push(`${describePlace(cost.where)}: ${quote(name.text)} cannot be owned, so its cost is ignored.`);
		return entryOf(row, fee > 0 && index > 0 ? {pay: fee} : {}, rent);
	}

	if (cost.text === '') log.refuse(cost, 'cost', 'the price of a space that can be owned');
	const deed = {price, rent: log.number(rent, 'rent') ?? 0, ...(owner > BANK && {owner})};
	if (index === 0 && price > 0)
		log.notes.push(
			`${describePlace(name.where)}: the first space is always Go, so ${quote(name.text)} is not for sale.`,
		);
	return entryOf(row, index > 0 ? deed : {}, rent);
}

/** Reads rows that play by the Seattle rules, where a space's kind follows from its owner and its name. */
export function readOwnerRows(given: readonly SpaceRow[], log: ReaderLog): Source {
	const rows = inGivenOrder(given, log);
	const entries = rows.map((row, index) => readRow(row, index, log));
	const isChance = ({space}: SpaceEntry, index: number): boolean =>
		index > 0 && space.price === undefined && fold(clean(space.name)) === 'chance';
	const rests = entries.flatMap((entry, index) =>
		(entry.space.price ?? entry.space.pay) === undefined && !isChance(entry, index) ? [index] : [],
	);
	const named = rests.filter(index => /chapel|dean/i.test(entries[index].space.name));
	const targets = named.length > 0 ? named : rests.filter(index => index > 0);

	const firstChance = entries.find(isChance);
	if (firstChance && targets.length === 0) {
		const message =
			'found a Chance with nowhere to send players, expected a Chapel, a Dean or another rest besides Go.';
		log.add({where: firstChance.places.name, message});
	}

	const roll = [
		{faces: [1, 2, 3], collect: CHANCE_PRIZE},
		...(targets.length > 0 ? [{faces: [4, 5, 6], jump: targets}] : []),
	];
	const withChance = entries.map((entry, index) => (isChance(entry, index) ? entryOf(rows[index], {roll}) : entry));
	return log.toSource(withChance, {rulesFrom: 'seattle'});
}

function isNumber(line: Cell | undefined): boolean {
	return line !== undefined && isFigure(line.text);
}

/** Three lines in four of a .dat file are bare numbers, and even a damaged one has well over half. */
export function looksLikeDat(lines: readonly Cell[]): boolean {
	const sample = lines.slice(0, 400);
	return sample.filter(isNumber).length >= Math.max(2, sample.length * 0.6 - 1);
}

/** Where the next space begins: at a line of text with a number after it. */
function nextStart(lines: readonly Cell[], from: number): number {
	let index = from;
	while (index < lines.length && (isNumber(lines[index]) || !isNumber(lines[index + 1]))) index++;
	return index;
}

/** Four lines to a space: name, owner, cost, and rent or fee. Blank lines are already gone. */
export function readDat(lines: readonly Cell[]): Source {
	const size = DAT_FIELDS.length;
	if (lines.length > LIMITS.mostSpaces * size * 2) return unreadable([TOO_MANY_SPACES]);
	const log = new ReaderLog();
	const rows: SpaceRow[] = [];
	for (let index = 0; index < lines.length;) {
		const cells = lines.slice(index, index + size).map(line => ({...line, text: cellText(line.text)}));
		const [name, ...figures] = cells;
		const next = lines.slice(index + size, index + size + 2);
		const isInStep = next.length === 0 || nextStart(next, 0) === 0;
		const isWhole = figures.every(isNumber) && (!isNumber(next[0]) || isNumber(lines[index + 2 * size - 1]));
		if (cells.length === size && (isInStep || isWhole)) {
			const cell = (role: ColumnRole): Cell => cells[DAT_FIELDS.indexOf(role)] ?? {...name, text: ''};
			rows.push({number: index, cell, remarks: () => []});
			index += size;
			continue;
		}

		// A line is missing or extra. Reading picks up at the next space, so that one slip is one problem.
		const end = nextStart(lines, index + 1);
		const message = `found ${quote(name.text)} and ${end - index - 1} more lines, expected a name and three: owner, cost and rent.`;
		log.add({where: name.where, message}, 'lines');
		index = end;
	}

	return readOwnerRows(rows, log);
}
