import {pasted, type SendKeys} from './keys.ts';
import type {GameScreen} from './screen.ts';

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
