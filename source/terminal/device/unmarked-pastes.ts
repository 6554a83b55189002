import {PASTE_END, PASTE_START} from './keys.ts';

/** Nobody presses so many different keys between two reads, and a key that is held down repeats only itself. */
const FEWEST_DIFFERENT_KEYS = 4;
/** A long paste comes in several reads, with less than this many milliseconds between them. */
const LONGEST_GAP = 30;
const TEXT = /^[\P{Cc}\r\n\t]+$/u;

/** Puts the marks round a paste where the terminal cannot, by telling it from typing, so that it is not taken for keys. */
export function markingPastes(onInput: (input: string) => void): (input: string) => void {
	let ending: NodeJS.Timeout | undefined;
	const end = (): void => {
		clearTimeout(ending);
		ending = undefined;
		onInput(PASTE_END);
	};

	return input => {
		const isText = TEXT.test(input);
		if (ending && !isText) end();
		if (ending) ending.refresh();
		else if (isText && new Set(input).size >= FEWEST_DIFFERENT_KEYS) {
			ending = setTimeout(end, LONGEST_GAP).unref();
			onInput(PASTE_START);
		}

		onInput(input);
	};
}
