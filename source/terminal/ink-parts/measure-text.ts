import widestLine from './widest-line.ts';

/** Ink's own remembers every text that it has ever measured, which is a leak in a long game. */
export default function measureText(text: string): {width: number; height: number} {
	return {width: widestLine(text), height: text === '' ? 0 : text.split('\n').length};
}
