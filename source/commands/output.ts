import process from 'node:process';
import {plainText, toAnsi, type Line} from '../layout/spans.ts';
import {takesUtf8, wantsColor} from '../terminal/environment.ts';
import {toAscii} from '../text/ascii.ts';
import type {Flags} from './flags.ts';

export function print(text: string): void {
	process.stdout.write(`${text}\n`);
}

export function printError(text: string): void {
	process.stderr.write(`${text}\n`);
}

/** What to do to a drawing so that this terminal can show it. */
export function drawingFilter({ascii}: Flags): (drawing: string) => string {
	const isUtf8 = takesUtf8(process.env);
	return drawing => (ascii || !isUtf8 ? toAscii(drawing, isUtf8) : drawing);
}

/** What a reader filled in or left out. It goes beside the result, and never into it. */
export function printNotes(notes: readonly string[]): void {
	for (const note of notes) printError(`note: ${note}`);
}

export function outputWidth(): number {
	return Math.max(60, process.stdout.columns || 80);
}

export function printDrawing(lines: readonly Line[], flags: Flags): void {
	const render = process.stdout.isTTY && wantsColor(process.env) ? toAnsi : plainText;
	print(drawingFilter(flags)(lines.map(spans => render(spans).trimEnd()).join('\n')));
}
