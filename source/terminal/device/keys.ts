import {asciiDigits} from '../../base/numbers.ts';

const QWERTY = 'qwertyuiop asdfghjkl zxcvbnm';

/** What other layouts type with the same keys. A dot stands where that is ASCII, which must keep its own meaning. */
const LAYOUTS = {
	russian: 'йцукенгшщз фывапролд ячсмить',
	ukrainian: '.......... .і....... .......',
	greek: '.ςερτυθιοπ ασδφγηξκλ ζχψωβνμ',
	hebrew: '..קראטוןםפ שדגכעיחלך זסבהנמצ',
	arabic: 'ضصثقفغعهخح شسيبلاتنم ئءؤر.ىة',
	persian: '.......... ..ی...... ظطز.ذدپ',
	thai: 'ๆไำพะัีรนย ฟหกดเ้่าส ผปแอิืท',
	korean: 'ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ ㅁㄴㅇㄹㅎㅗㅓㅏㅣ ㅋㅌㅊㅍㅠㅜㅡ',
	japanese: '..え...ういお. あ........ .....ん.',
};

const LATIN_KEYS = new Map([
	...Object.values(LAYOUTS).flatMap(keys =>
		keys.split('').flatMap((typed, at) => (/[. ]/.test(typed) ? [] : [[typed, QWERTY[at]] as const])),
	),
	['لا', 'b'],
	['؟', '?'],
]);

/** The key of a Latin keyboard that a character stands for, whatever its case, its width or its layout. */
function latinKey(character: string): string {
	const small = character.toLowerCase();
	return LATIN_KEYS.get(small) ?? asciiDigits(small.normalize('NFKC'));
}

/** Presses, releases and the wheel, in the SGR form, which works in a window of any size. Movement is not reported. */
export const MOUSE_ON = '\u001B[?1000h\u001B[?1006h';
export const MOUSE_OFF = '\u001B[?1000l\u001B[?1006l';

/** Counted from 0. */
export type Position = {readonly column: number; readonly row: number};

export type Click = Position & {
	/** Whether it is a later click of a double or triple click. */
	readonly isRepeat: boolean;
};

// oxlint-disable-next-line no-control-regex -- A report is an escape sequence.
const REPORT = /^\u001B\[<(\d+);(\d+);(\d+)([Mm])$/;
/** By button and ending. The other buttons, and any button with Shift, Alt or Ctrl, are the terminal's business. */
const BUTTON_NAMES = new Map([
	['0M', 'buttonDown'],
	['0m', 'buttonUp'],
	['64M', 'wheelUp'],
	['65M', 'wheelDown'],
]);

const DOUBLE_CLICK_MILLISECONDS = 500;
/** How far a hand slips sideways during a click. */
const SLIP_COLUMNS = 2;

function readMouseReport(token: string): Keystroke | undefined {
	const [, button, column, row, ending] = REPORT.exec(token) ?? [];
	const name = BUTTON_NAMES.get(`${button}${ending}`);
	if (name === undefined) return undefined;
	return {name, text: '', position: {column: Number(column) - 1, row: Number(row) - 1}};
}

/** Which way a key turns the wheel, with down as 1, or 0 for any other key. */
export function wheelDirection(name: string): number {
	return Number(name === 'wheelDown') - Number(name === 'wheelUp');
}

/** How far a paging key or the wheel moves through a list, or 0 for any other key. */
export function leapOf(name: string, page: number, total: number): number {
	const leaps = {pageUp: -page, pageDown: page, home: -total, end: total};
	return new Map(Object.entries(leaps)).get(name) ?? wheelDirection(name);
}

function isNear(a: Position, b: Position): boolean {
	return a.row === b.row && Math.abs(a.column - b.column) <= SLIP_COLUMNS;
}

/**
 * Makes one click of a press and its release. Acting on the press would take a drag for a click,
 * and after a click on Quit would leave the release to be typed into the shell.
 */
export class ClickReader {
	#pressed: Position | undefined;
	#last: {readonly position: Position; readonly at: number} | undefined;

	/** Any other key passes through. */
	read(key: Keystroke, at: number): Keystroke | undefined {
		const {name, position} = key;
		if (!position || !name.startsWith('button')) {
			this.#last = undefined;
			return key;
		}

		const [pressed, last] = [this.#pressed, this.#last];
		this.#pressed = name === 'buttonDown' ? position : undefined;
		if (name === 'buttonDown' || !pressed || !isNear(pressed, position)) return undefined;
		this.#last = {position: pressed, at};
		const isRepeat = last !== undefined && at - last.at < DOUBLE_CLICK_MILLISECONDS && isNear(last.position, pressed);
		return {name: 'click', text: '', position: pressed, isRepeat};
	}
}

/** A key by its name, such as "up", "ctrl-c", "alt-b", "paste", "click" or "wheelUp". A letter key goes by its small Latin letter. */
export type KeyName = string;

export type Keystroke = {
	readonly name: KeyName;
	/** What the key would put in a field: a character as it was typed, a whole paste, or nothing. */
	readonly text: string;
	/** Where on the screen the mouse was. */
	readonly position?: Position;
	/** Whether a click is a later one of a double or triple click. */
	readonly isRepeat?: boolean;
};

export const ESCAPE = '\u001B';
export const PASTE_START = `${ESCAPE}[200~`;
export const PASTE_END = `${ESCAPE}[201~`;

const ARROWS = Object.entries({A: 'up', B: 'down', C: 'right', D: 'left', H: 'home', F: 'end'});

const NAMES = new Map<string, KeyName>([
	['\r', 'enter'],
	['\n', 'enter'],
	['\r\n', 'enter'],
	['\t', 'tab'],
	['\b', 'backspace'],
	['\u007F', 'backspace'],
	[ESCAPE, 'escape'],
	...ARROWS.flatMap(([letter, name]) => [
		[`${ESCAPE}[${letter}`, name] as const,
		[`${ESCAPE}O${letter}`, name] as const,
		[`${ESCAPE}[1;3${letter}`, `alt-${name}`] as const,
		[`${ESCAPE}[1;5${letter}`, `ctrl-${name}`] as const,
	]),
	...Object.entries({1: 'home', 3: 'delete', 4: 'end', 5: 'pageUp', 6: 'pageDown', 7: 'home', 8: 'end'}).map(
		([number, name]) => [`${ESCAPE}[${number}~`, name] as const,
	),
	[`${ESCAPE}OM`, 'enter'],
]);

/* oxlint-disable no-control-regex -- Escape sequences are made of control characters. */
// A terminal's answer to a query. It holds no control key, and begins as nobody types after an Alt key.
const ANSWER = /(?:\]\d+;|P[\d>!][$+|]|_G[a-z]=)\P{Cc}*/u.source;
const WHOLE = [
	/\[M[^\0-\u001F]{1,3}/u.source, // An old-style mouse report, whose bytes may have been read as fewer characters.
	/\[\[[A-E]/.source, // A function key of the Linux console.
	/\[[0-?]*[ -/]*[@-~]/.source,
	/O\d*[@-~]/.source,
	`${ANSWER}(?:\\u0007|\\u001B\\\\)`,
];
const BEGUN = [/\[M[^\0-\u001F]{0,2}/u.source, /\[\[|\[[0-?]*[ -/]*|O\d*/.source, `${ANSWER}\\u001B?`];
const SEQUENCE = `\\u001B(?:${WHOLE.join('|')})`;
const UNFINISHED = new RegExp(`\\u001B{1,2}(?:${BEGUN.join('|')})?$`, 'uy');
const BROKEN = `\\u001B(?:\\[[0-?]+[ -/]*|${ANSWER})`;
// Alt puts an Escape before a character or, in some terminals, before an arrow.
const WITH_ALT = /\u001B(?:\u001B[[O][A-D]|[\r\t\b\u007F]|\P{Cc})/u.source;
// The Arabic layout has one key that types two letters.
const TOKEN = new RegExp([SEQUENCE, BROKEN, WITH_ALT, '\\r\\n|لا|[^]'].join('|'), 'uy');
const IS_ALT = new RegExp(`^${WITH_ALT}$`, 'u');
/* oxlint-enable no-control-regex */

function matchAt(pattern: RegExp, text: string, index: number): string | undefined {
	pattern.lastIndex = index;
	return pattern.exec(text)?.[0];
}

/** The key that one piece of input stands for, if the game has a use for it. */
export function keyFor(token: string): Keystroke | undefined {
	const name = NAMES.get(token);
	if (name) return {name, text: ''};
	if (IS_ALT.test(token)) return {name: `alt-${keyFor(token.slice(1))?.name}`, text: ''};
	const code = token.charCodeAt(0);
	if (code >= 1 && code <= 26) return {name: `ctrl-${String.fromCharCode(code + 96)}`, text: ''};
	return /^\p{Cc}/u.test(token) ? readMouseReport(token) : {name: latinKey(token), text: token};
}

/** Splits input into keys. `rest` is the start of a sequence or a paste whose end has not arrived yet. */
export function splitKeys(input: string): {keys: Keystroke[]; rest: string} {
	const keys: Keystroke[] = [];
	let index = 0;
	while (index < input.length && matchAt(UNFINISHED, input, index) === undefined) {
		if (input.startsWith(PASTE_START, index)) {
			const end = input.indexOf(PASTE_END, index);
			if (end === -1) break;
			keys.push({name: 'paste', text: input.slice(index + PASTE_START.length, end)});
			index = end + PASTE_END.length;
			continue;
		}

		const token = matchAt(TOKEN, input, index) ?? input[index];
		const key = keyFor(token);
		if (key) keys.push(key);
		index += token.length;
	}

	return {keys, rest: input.slice(index)};
}

const FOR_INK = new Map<KeyName, string>([
	['enter', '\r'],
	['up', `${ESCAPE}[A`],
	['down', `${ESCAPE}[B`],
	['j', 'j'],
	['k', 'k'],
]);

/** What to feed Ink for a key. Its input components would misread the other keys, so those go as Tab, which they ignore. */
export function bytesForInk(name: KeyName): string {
	return FOR_INK.get(name) ?? '\t';
}
