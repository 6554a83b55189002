import os from 'node:os';
import process from 'node:process';

type Environment = Readonly<Record<string, string | undefined>>;

/** How many colours a terminal has. With 8, text can still be bright but backgrounds cannot, as on the Linux console. */
export type ColorDepth = 0 | 8 | 16 | 256;

/** What a terminal can draw: anything, only what the fonts of consoles have, or only ASCII. */
export type Glyphs = 'all' | 'console' | 'ascii';

const CONSOLE = /^(?:linux|cons\d|vt\d|ansi|cygwin|sun|wsvt)/;
const BASIC_TERMINAL = /^(?:xterm|rxvt|screen|tmux|putty|Eterm)$|-(?:8|16)?color$/;

/** A terminal that is not known is taken to be a modern one. Node's own guess gives those no colour at all. */
export function colorDepth({NO_COLOR, FORCE_COLOR = '', TERM = '', COLORTERM}: Environment): ColorDepth {
	if (NO_COLOR || ['0', 'false'].includes(FORCE_COLOR) || TERM === 'dumb') return 0;
	if (['2', '3'].includes(FORCE_COLOR) || TERM.includes('256')) return 256;
	if (CONSOLE.test(TERM)) return 8;
	return BASIC_TERMINAL.test(TERM) && !COLORTERM ? 16 : 256;
}

/** Windows 11 opens every shell in Windows Terminal from this build on, and a shell opened that way has no `WT_SESSION`. */
function opensWindowsTerminal(release: string): boolean {
	return Number(release.split('.')[2]) >= 22_621;
}

/** With no locale set, as on Windows and in many containers, the terminal is taken to be a modern one. */
export function glyphsOf(
	environment: Environment,
	platform: string = process.platform,
	release = os.release(),
): Glyphs {
	const {LC_ALL, LC_CTYPE, LANG, TERM = '', WT_SESSION, TERM_PROGRAM} = environment;
	const locale = LC_ALL || LC_CTYPE || LANG;
	if (locale && !/utf-?8/i.test(locale)) return 'ascii';
	// The old console of Windows draws with Consolas alone, and borrows from no other font.
	const isWindowsConsole = platform === 'win32' && !WT_SESSION && !TERM_PROGRAM && !opensWindowsTerminal(release);
	return CONSOLE.test(TERM) || isWindowsConsole ? 'console' : 'all';
}

/** On Windows, a Node before 22.17 or 24.2 reads only keys from the console: no mouse, and no marks round a paste. */
export function hearsOnlyKeys(platform: string = process.platform, version = process.versions.node): boolean {
	const [major, minor] = version.split('.').map(Number);
	const hearsAll = major === 22 ? minor >= 17 : major === 24 ? minor >= 2 : major > 24;
	return platform === 'win32' && !hearsAll;
}

/** Ink and chalk read the environment once, as they load, and would take these variables as orders. */
export async function prepareForInk(): Promise<void> {
	for (const name of ['CI', 'CONTINUOUS_INTEGRATION', 'DEV', 'INK_SCREEN_READER', 'NO_COLOR', 'NODE_DISABLE_COLORS'])
		delete process.env[name];
	// Colour is dropped on its way to the screen instead, which keeps bold and inverse. Node would warn of both settings together.
	process.env.FORCE_COLOR = '2';
	await (await import('./ink-parts/yoga.ts')).prepareYoga();
}
