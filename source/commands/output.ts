import process from 'node:process';
import {colorDepth, glyphsOf} from '../terminal/device/environment.ts';
import {filterFor} from '../terminal/device/glyphs.ts';
import {inDepth} from '../terminal/layout/style/look.ts';
import {plainText, toAnsi, type Line} from '../terminal/layout/style/spans.ts';
import type {Flags} from './flags/flags.ts';

export function print(text: string): void {
	process.stdout.write(`${text}\n`);
}

export function printError(text: string): void {
	process.stderr.write(`${text}\n`);
}

/** What to do to a drawing so that this terminal can show it. */
export function drawingFilter({ascii}: Flags): (drawing: string) => string {
	return filterFor(glyphsOf(process.env), ascii);
}

/** What a reader filled in or left out. It goes beside the result, and never into it. */
export function printNotes(notes: readonly string[]): void {
	for (const note of notes) printError(`note: ${note}`);
}

export function outputWidth(): number {
	return Math.max(60, process.stdout.columns || 80);
}

export function outputColors(): number {
	return process.stdout.isTTY ? colorDepth(process.env) : 0;
}

export function printDrawing(lines: readonly Line[], flags: Flags): void {
	const colors = outputColors();
	const render = (spans: Line): string => (colors > 0 ? toAnsi(inDepth(spans, colors)) : plainText(spans));
	print(drawingFilter(flags)(lines.map(spans => render(spans).trimEnd()).join('\n')));
}
