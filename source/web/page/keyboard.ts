import type {GameScreen} from './screen.ts';

export const CSI = '\u001B[';

/** What a terminal sends for each. */
export const KEYS = {
	up: `${CSI}A`,
	down: `${CSI}B`,
	right: `${CSI}C`,
	left: `${CSI}D`,
	enter: '\r',
	backspace: '\u007F',
	// Ctrl-E and Ctrl-U.
	clearField: '\u0005\u0015',
	// The host drops the NUL, which spares it the wait that tells Escape from the start of a sequence.
	escape: '\u001B\0',
	chat: '/',
} as const;

export type SendKeys = (text: string) => void;

/** Twice the longest line of chat. */
const LONGEST_PASTE = 400;

/** Marked, so that the host never takes it for keys. */
export function pasted(text: string): string {
	return `${CSI}200~${text.slice(0, LONGEST_PASTE).replaceAll(/\p{Cc}/gu, ' ')}${CSI}201~`;
}

const GAP_MILLISECONDS = 25;
/** As JSON, so many characters always fit in one message. */
const LONGEST_BATCH = 600;

/** Sends a key at once, and gathers those that follow closely, so that a spun wheel is never taken for a flood. */
export function inBatches(send: SendKeys): SendKeys {
	let gathered: string | undefined;
	const flush = (): void => {
		const batch = gathered;
		gathered = batch ? '' : undefined;
		if (!batch) return;
		send(batch);
		setTimeout(flush, GAP_MILLISECONDS);
	};

	return text => {
		const isIdle = gathered === undefined;
		const batch = (gathered ?? '') + text;
		if (batch.length > LONGEST_BATCH) return;
		gathered = batch;
		if (isIdle) flush();
	};
}

/** Copying, pasting, reloading, the address and the zoom. In a terminal, Ctrl-C would leave the table. */
function isForBrowser({key, ctrlKey, altKey}: KeyboardEvent): boolean {
	return /^F\d+$/.test(key) || (ctrlKey && !altKey && /^(?:[cvrl+=0-]|Insert)$/i.test(key));
}

/** Sends what is typed or pasted on a real keyboard. */
export function reportKeyboard({terminal, frame}: GameScreen, send: SendKeys): void {
	const onPaste = (event: ClipboardEvent): void => {
		event.preventDefault();
		event.stopPropagation();
		send(pasted(event.clipboardData?.getData('text/plain') ?? ''));
	};

	terminal.attachCustomKeyEventHandler(event => !isForBrowser(event));
	// Ctrl-C on a layout without Latin letters still gets here.
	terminal.onData(text => text !== '\u0003' && send(text));
	frame.addEventListener('paste', onPaste, {capture: true});
	// Each tap gives the terminal the focus, which would bring up a phone's keyboard.
	if (terminal.textarea && matchMedia('(pointer: coarse)').matches) terminal.textarea.inputMode = 'none';
}
