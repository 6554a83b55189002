import process from 'node:process';

type Environment = Readonly<Record<string, string | undefined>>;

export function wantsColor({NO_COLOR, FORCE_COLOR, TERM}: Environment): boolean {
	return !NO_COLOR && FORCE_COLOR !== '0' && FORCE_COLOR !== 'false' && TERM !== 'dumb';
}

/** With no locale set, as on Windows and in many containers, the terminal is taken to be a modern one. */
export function takesUtf8({LC_ALL, LC_CTYPE, LANG}: Environment): boolean {
	const locale = LC_ALL || LC_CTYPE || LANG;
	return !locale || /utf-?8/i.test(locale);
}

/** Ink and chalk read the environment once, as they load, and would take these variables as orders. */
export function prepareForInk(): void {
	for (const name of ['CI', 'CONTINUOUS_INTEGRATION', 'DEV', 'INK_SCREEN_READER', 'NO_COLOR', 'NODE_DISABLE_COLORS'])
		delete process.env[name];
	// Colour is dropped on its way to the screen instead, which keeps bold and inverse. Node would warn of both settings together.
	process.env.FORCE_COLOR = '2';
	// Given fetch, Yoga loads a whole HTTP client just to read its own code from a data URL. The game uses no network.
	Reflect.deleteProperty(globalThis, 'fetch');
}
