import process from 'node:process';
import {takesUtf8} from '../terminal/environment.ts';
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
