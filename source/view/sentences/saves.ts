import {markControls} from '../../base/clean.ts';
import {count} from '../../base/words.ts';

const AGES = [
	['year', 365 * 24 * 3600],
	['day', 24 * 3600],
	['hour', 3600],
	['minute', 60],
] as const;

export function describeAge(milliseconds: number): string {
	const seconds = milliseconds / 1000;
	const age = AGES.find(([, size]) => seconds >= size);
	return age ? `${count(Math.floor(seconds / age[1]), age[0])} ago` : 'just now';
}

export function describeSaveError(error: string): string {
	return `Not saved: ${error}. The game goes on, and is saved as soon as it can be.`;
}

/** A path that can be pasted into a shell as one harmless word. */
export function shellWord(file: string, isWindows: boolean): string {
	const word = markControls(file.startsWith('-') ? `./${file}` : file);
	if (isWindows) return /^[\w.:\\/-]+$/.test(word) ? word : `"${word}"`;
	return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}
