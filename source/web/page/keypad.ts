import {KEYS, type SendKeys} from './keyboard.ts';
import {element, onPress, type GameScreen} from './screen.ts';
import type {TypingBar} from './typing-bar.ts';

const REPEAT_MILLISECONDS = {first: 400, later: 90};

/** An arrow repeats while it is held, as on a keyboard. */
function onPressOrHold(button: HTMLElement, action: () => void): void {
	let timer: number | undefined;
	let hasRepeated = false;
	const repeat = (): void => {
		hasRepeated = true;
		action();
		timer = setTimeout(repeat, REPEAT_MILLISECONDS.later);
	};

	button.addEventListener('pointerdown', () => {
		clearTimeout(timer);
		hasRepeated = false;
		timer = setTimeout(repeat, REPEAT_MILLISECONDS.first);
	});
	for (const type of ['pointerup', 'pointercancel', 'pointerleave'])
		button.addEventListener(type, () => clearTimeout(timer));
	button.addEventListener('contextmenu', event => event.preventDefault());
	onPress(button, () => hasRepeated || action());
}

/** A finger cannot select in xterm.js, so it gets the screen as ordinary text. */
function offerSelecting(screen: GameScreen): void {
	const sheet = element('selecting', HTMLElement);
	onPress(element('select', HTMLElement), () => {
		element('screen-text', HTMLElement).textContent = screen.text;
		sheet.hidden = false;
	});
	onPress(element('selected', HTMLElement), () => (sheet.hidden = true));
}

/** The buttons beside the screen, for fingers. */
export function connectKeypad(screen: GameScreen, typing: TypingBar, send: SendKeys): void {
	for (const key of ['up', 'down', 'left', 'right'] as const)
		onPressOrHold(element(key, HTMLElement), () => send(KEYS[key]));
	for (const key of ['enter', 'escape'] as const) onPress(element(key, HTMLElement), () => send(KEYS[key]));
	onPress(element('keyboard', HTMLElement), () => typing.open());
	onPress(element('chat', HTMLElement), () => {
		// In a field that is already open, the key would only be typed.
		if (screen.fieldRow === undefined) send(KEYS.chat);
		typing.open();
	});
	offerSelecting(screen);
}
