import {quote} from '../../../text/clean.ts';
import type {Cell, ReaderLog} from '../cells.ts';
import {recognize} from '../sheets/columns.ts';
import {START} from './fill-in.ts';
import {underHeadings} from './headings.ts';
import type {ListLine} from './line.ts';
import {SEPARATORS, unquote} from './prices.ts';
import {BULLET} from './shorthand.ts';

export const COMMENT = /^(#\s|#+$|##|-{3,}$|sep=.$)/;

/** Bullets and numbers go only if the whole list has them, since "7. Cadde" is a name. */
function withoutBullets(lines: readonly ListLine[]): ListLine[] {
	const isBulleted = lines.filter(({text}) => BULLET.test(text)).length >= lines.length - 1;
	return lines.map(line => ({
		...line,
		text: (isBulleted ? line.text.replace(BULLET, '') : line.text).replaceAll(/^[,;\s]+|[,;\s]+$/g, ''),
	}));
}

function isHeader({text}: Cell): boolean {
	return text
		.split(SEPARATORS)
		.filter(Boolean)
		.every(word => recognize(unquote(word)));
}

/** A first or last line that is set apart from an otherwise unbroken list is a title or a note. */
function withoutTrimmings(lines: readonly ListLine[], log: ReaderLog): readonly ListLine[] {
	const gaps = lines.flatMap((line, index) => (line.followsGap && index > 0 ? [index] : []));
	if (lines.length < 5 || gaps.some(index => index !== 1 && index !== lines.length - 1)) return lines;
	const trimmings = gaps.map(index => lines[index === 1 ? 0 : index]).filter(({text}) => !START.test(text));
	for (const {text, where} of trimmings) log.notes.push(`${where}: ${quote(text)} stands apart, and was left out.`);
	return lines.filter(line => !trimmings.includes(line));
}

/** The lines that are places, without any title, header or heading. */
export function placesOf(all: readonly ListLine[], log: ReaderLog): ListLine[] {
	const lines = underHeadings(all, log).filter(({text}) => !COMMENT.test(text));
	const header = lines.slice(0, 3).findIndex(line => line.heading === undefined && isHeader(line));
	if (header !== -1) log.notes.push(`${lines[header].where}: ${quote(lines[header].text)} was taken for a header.`);
	return withoutBullets(withoutTrimmings(lines.slice(header + 1), log)).filter(({text}) => text !== '');
}
