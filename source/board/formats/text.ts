import {legacyHookDecode} from '@exodus/bytes/encoding-lite.js';
import {LONG_ACCENTS} from '../../base/clean.ts';
import {atLine, type FilePlace} from '../file-place.ts';
import {LIMITS, overLimit} from '../limits.ts';
import type {Problem} from '../problems.ts';

const NOT_UTF8 =
	'found text that is not UTF-8. In Excel, save it as "CSV UTF-8". In Notepad, choose Save As, and UTF-8 as the encoding. Retype any letter that then looks wrong.';

/** The text of a file, with its line ends made alike, or why it cannot be read. */
export function decode(bytes: Uint8Array): string | Problem {
	const text = legacyHookDecode(bytes, 'utf-8').replaceAll(/\r\r?\n|\r/g, '\n');
	const lineAt = (offset: number): FilePlace => atLine(text.slice(0, offset).split('\n').length);
	const damage = text.search(/[\0\uFFFD]/);
	if (damage !== -1) return {where: lineAt(damage), message: NOT_UTF8};
	if (text.split('\n', LIMITS.lines + 1).length > LIMITS.lines) return overLimit(LIMITS.lines, 'lines');
	const accents = text.search(LONG_ACCENTS);
	return accents === -1 ? text : {where: lineAt(accents), message: 'found hundreds of accents on one letter.'};
}

/** Refuses a table or a list that is far larger than any board, before a reader studies each of its cells. */
export function measureTable(text: string): Problem | undefined {
	let cells = 0;
	for (const [cell] of text.matchAll(/[^,;|\t\n]+/g)) {
		if (cell.length > LIMITS.cellText) return overLimit(LIMITS.cellText, 'characters in one cell or name');
		if (++cells > LIMITS.cells) return overLimit(LIMITS.cells, 'cells in use');
	}

	return text.length > LIMITS.tableText ? overLimit(LIMITS.tableText, 'characters in a table or a list') : undefined;
}
