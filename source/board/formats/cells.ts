import {quote} from '../../text/clean.ts';
import {parseAmount} from '../amounts.ts';
import {checkValue} from '../check-value.ts';
import {amount, type wholeNumber} from '../fields.ts';
import {BOARD_FORMAT} from '../format.ts';
import type {Finding, Path, Problem} from '../problems.ts';
import type {BoardDocument, SpaceDocument} from '../schema.ts';
import {describeErrorCell, isErrorCell} from './sheets/error-cells.ts';
import type {Source} from './source.ts';

/** A value of a sheet or a line of a file, and where it stands. */
export type Cell = {readonly text: string; readonly where: string};

/** A space made of cells. `places` says where each of its keys came from, with `rent1` for the rent with one house. */
export type SpaceEntry = {
	readonly space: SpaceDocument;
	readonly heading?: string;
	readonly places: {readonly name: string} & Readonly<Record<string, string>>;
};

/** The keys that any kind of sheet can add to a space, and their cells. */
export type Extras = {
	readonly keys: Pick<SpaceDocument, 'short' | 'color' | 'group'>;
	readonly places: Readonly<Record<string, string>>;
};

/** Collects what a reader has to say while it turns cells into spaces. */
export class ReaderLog {
	readonly problems: Problem[] = [];
	readonly notes: string[] = [];

	addProblem({text, where}: Cell, field: string, expected: string, hint = ''): void {
		if (this.refuseError({text, where}, field)) return;
		this.problems.push({
			where,
			message: `${field}: found ${text === '' ? 'nothing' : quote(text)}, expected ${expected}.${hint}`,
		});
	}

	/** Complains if the cell holds an error in place of a value, and says whether it does. */
	refuseError({text, where}: Cell, field: string): boolean {
		if (isErrorCell(text)) this.problems.push({where, message: `${field}: ${describeErrorCell(text)}`});
		return isErrorCell(text);
	}

	/** The cell's number, or 0 after a problem, so that reading can go on and find the other problems. */
	number(cell: Cell, field: string, schema: ReturnType<typeof wholeNumber> = amount): number {
		if (this.refuseError(cell, field)) return 0;
		const findings: Finding[] = [];
		const value = checkValue(schema, parseAmount(cell.text) ?? cell.text, [field], findings);
		this.problems.push(...findings.map(({message}) => ({where: cell.where, message})));
		return value ?? 0;
	}

	/** As `number`, but an empty cell is 0. */
	optionalNumber(cell: Cell, field: string): number {
		return cell.text === '' ? 0 : this.number(cell, field);
	}

	toSource(entries: readonly SpaceEntry[], head: Omit<BoardDocument, 'format' | 'spaces'>): Source {
		const locate = ([part, index, key, step]: Path): string => {
			const places = part === 'spaces' && typeof index === 'number' ? entries.at(index)?.places : undefined;
			return places?.[`${key}${step ?? ''}`] ?? places?.[key] ?? places?.name ?? '';
		};

		const document: BoardDocument = {
			format: BOARD_FORMAT,
			...head,
			spaces: entries.map(({space: {group, ...space}}) =>
				group !== undefined && space.price !== undefined ? {...space, group} : space,
			),
		};
		for (const [index, space] of document.spaces.entries()) {
			for (const key of ['name', 'short', 'group'] as const)
				this.refuseError({text: space[key] ?? '', where: locate(['spaces', index, key])}, key);
		}

		const names = entries.flatMap(({space: {name}, places, heading}) =>
			places.name === '' ? [] : [{name, where: places.name, ...(heading && {heading})}],
		);
		return {document, locate, names, problems: this.problems, notes: this.notes};
	}
}
