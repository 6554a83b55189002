import type {IUnicodeVersionProvider, Terminal} from '@xterm/xterm';

type Measures = Pick<typeof import('../../base/width.ts'), 'graphemes' | 'widthOf'>;

/** How xterm.js packs what it wants to know of a character. */
function properties(width: number, joinsLast: boolean): number {
	return (width << 1) | Number(joinsLast);
}

function providerOf({graphemes, widthOf}: Measures): IUnicodeVersionProvider {
	// A cell holds two columns at most. After anything wide, the host sets the cursor again.
	const columnsOf = (text: string): 1 | 2 => (widthOf(text) > 1 ? 2 : 1);
	let grapheme = '';
	return {
		version: 'host',
		wcwidth: codePoint => columnsOf(String.fromCodePoint(codePoint)),
		charProperties(codePoint, preceding) {
			const character = String.fromCodePoint(codePoint);
			const joinsLast = preceding !== 0 && graphemes(grapheme + character).length === 1;
			grapheme = joinsLast ? grapheme + character : character;
			return properties(Math.max(columnsOf(grapheme), joinsLast ? preceding >> 1 : 1), joinsLast);
		},
	};
}

/** Measures characters with the host's own code. The tables of xterm.js are from before emoji were wide. */
export async function measureAsHost(terminal: Terminal): Promise<void> {
	// It cannot load in an older browser, which then makes do with those tables.
	const measures = await import('../../base/width.ts').catch(() => undefined);
	if (!measures) return;
	const provider = providerOf(measures);
	terminal.unicode.register(provider);
	terminal.unicode.activeVersion = provider.version;
}
