import process from 'node:process';
import {padEnd} from '../../base/width.ts';
import {groupDigits, percent} from '../../base/words.ts';
import {bar} from '../../terminal/layout/tabulate.ts';
import type {Flags} from '../flags/flags.ts';
import {drawingFilter} from '../output.ts';

const BAR_WIDTH = 24;
const REDRAW_MILLISECONDS = 100;

/** Draws on standard error, and only if that is a terminal. */
export function progressBar(
	total: number,
	flags: Flags,
	describe: (done: number) => string,
): {readonly update: (done: number) => void; readonly erase: () => void} {
	const began = performance.now();
	let drawnAt = began;
	const draw = (text: string): void => {
		if (process.stderr.isTTY)
			process.stderr.write(`\r${drawingFilter(flags)(text).slice(0, (process.stderr.columns || 80) - 1)}\u001B[K`);
	};

	return {
		update(done) {
			const now = performance.now();
			if (done === 0 || now - drawnAt < REDRAW_MILLISECONDS) return;
			drawnAt = now;
			const seconds = Math.ceil((((now - began) / done) * (total - done)) / 1000);
			const left = seconds < 100 ? `${seconds} s` : `${groupDigits(Math.round(seconds / 60))} min`;
			draw(
				`│${padEnd(bar(done / total, BAR_WIDTH), BAR_WIDTH)}│ ${percent(done / total)}  ${describe(done)}  ${left} left`,
			);
		},
		erase: () => draw(''),
	};
}
