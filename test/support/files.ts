import fs from 'node:fs';
import path from 'node:path';
import {strToU8, zipSync} from 'fflate';
import {temporaryFolder} from '../../scripts/lib/pty.ts';
import {parseBoard} from '../../source/board/load.ts';
import {BadBoard, formatProblem} from '../../source/board/problems.ts';

export function example(name: string): string {
	return fs.readFileSync(`boards/examples/${name}`, 'utf8');
}

export function read(content: string | Uint8Array, file = 'board') {
	return parseBoard(typeof content === 'string' ? Buffer.from(content) : content, file);
}

/** The problems of a file that must be refused, a line for each. */
export async function problemsOf(content: string | Uint8Array): Promise<string[]> {
	const outcome = await read(content).catch(error => error);
	if (outcome instanceof BadBoard) return outcome.problems.map(formatProblem);
	throw outcome instanceof Error ? outcome : new Error('The file was accepted');
}

export function fileWith(name: string, content: string | Uint8Array, folder = temporaryFolder()): string {
	const file = path.join(folder, name);
	fs.mkdirSync(path.dirname(file), {recursive: true});
	fs.writeFileSync(file, content);
	return file;
}

export function rowsOf(csv: string): string[][] {
	return csv
		.trimEnd()
		.split('\n')
		.map(row => row.split(','));
}

function cellXml(value: string, place: string): string {
	if (value === '') return `<c r="${place}" s="0"/>`;
	if (value.startsWith('#')) return `<c r="${place}" t="e"><f>Z9</f><v>${value}</v></c>`;
	if (value.startsWith('=')) return `<c r="${place}"><f>1+1</f>${value === '=' ? '' : `<v>${value.slice(1)}</v>`}</c>`;
	if (/^-?[\d.]+$/.test(value)) return `<c r="${place}"><v>${value}</v></c>`;
	return `<c r="${place}" t="inlineStr"><is><t>${value.replace(/^'/, '')}</t></is></c>`;
}

/**
 * A workbook. In a cell, "=5" is a formula whose stored value is 5, "'5" is a number stored as text, and "#REF!" is an error.
 * A sheet whose name ends in "hidden", "veryHidden" or "chart" is one.
 */
export function workbook(sheets: Record<string, string[][]>, extraRows = ''): Uint8Array {
	const names = Object.keys(sheets);
	const relation = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
	const sheetXml = (rows: string[][]) =>
		rows.map(
			(cells, row) =>
				`<row r="${row + 1}">${cells.map((value, column) => cellXml(value, String.fromCharCode(65 + column) + (row + 1))).join('')}</row>`,
		);
	const files = {
		'xl/workbook.xml': `<workbook xmlns:r="${relation}"><sheets>${names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" state="${/(?:veryH|h)idden$/.exec(name)?.[0] ?? 'visible'}" r:id="r${at}"/>`).join('')}</sheets></workbook>`,
		'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((name, at) => `<Relationship Id="r${at}" Type="${relation}/${name.endsWith('chart') ? 'chartsheet' : 'worksheet'}" Target="worksheets/s${at}.xml"/>`).join('')}</Relationships>`,
		...Object.fromEntries(
			names.map((name, at) => [
				`xl/worksheets/s${at}.xml`,
				`<worksheet><sheetData>${sheetXml(sheets[name]).join('')}${extraRows}</sheetData></worksheet>`,
			]),
		),
	};
	return zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])), {
		mtime: '2020-01-01',
	});
}
