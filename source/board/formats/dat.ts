import {quote} from '../../text/clean.ts';
import {parseAmount} from '../amounts.ts';
import {LIMITS} from '../limits.ts';
import {ReaderLog, type Cell} from './cells.ts';
import {readOwnerRows, type OwnerRow} from './owner-rows.ts';
import {tooManySpaces, type Source} from './source.ts';

const FIELDS = 4;

function isNumber(cell: Cell | undefined): boolean {
	return cell !== undefined && parseAmount(cell.text) !== undefined;
}

/** Three lines in four of a .dat file are bare numbers. Even a badly damaged one has far more of them than a list. */
export function looksLikeDat(lines: readonly Cell[]): boolean {
	const sample = lines.slice(0, 400);
	return sample.filter(isNumber).length >= Math.max(2, sample.length / 3);
}

/** Where the next space begins: at a line of text with a number after it. */
function nextStart(lines: readonly Cell[], from: number): number {
	let index = from;
	while (index < lines.length && (isNumber(lines[index]) || !isNumber(lines[index + 1]))) index++;
	return index;
}

/** Four lines to a space: name, owner, cost, and rent or fee. Blank lines are already gone. */
export function readDat(lines: readonly Cell[]): Source {
	if (lines.length > LIMITS.mostSpaces * FIELDS * 2) return tooManySpaces();
	const log = new ReaderLog();
	const rows: OwnerRow[] = [];
	for (let index = 0; index < lines.length;) {
		const [name, owner, cost, rent] = lines.slice(index, index + FIELDS);
		const next = lines.slice(index + FIELDS, index + FIELDS + 2);
		const isInStep = next.length === 0 || nextStart(next, 0) === 0;
		const isWhole =
			[owner, cost, rent].every(isNumber) && (!isNumber(next[0]) || isNumber(lines[index + 2 * FIELDS - 1]));
		if (rent && (isInStep || isWhole)) {
			rows.push({name, owner, cost, rent});
			index += FIELDS;
			continue;
		}

		// A line is missing or extra. Reading picks up at the next space, so that one slip is one problem.
		const end = nextStart(lines, index + 1);
		const message = `found ${quote(name.text)} and ${end - index - 1} more lines, expected a name and three: owner, cost and rent.`;
		log.problems.push({where: name.where, message});
		index = end;
	}

	return readOwnerRows(rows, log);
}
