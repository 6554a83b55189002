import {graphemes} from '../../base/width.ts';
import {KEYS, pasted, type SendKeys} from './keyboard.ts';
import {element, onPress, type GameScreen} from './screen.ts';

/** The host takes only so many keys at once, so a dictated sentence goes as one paste. A paste loses its outer spaces. */
const LONG_RUN = /\S.{20,}\S/su;

/** The keys that turn one text into the other. */
function keysBetween(before: string, after: string): string {
	const [old, wanted] = [graphemes(before), graphemes(after)];
	let same = 0;
	while (same < old.length && old[same] === wanted[same]) same++;
	return KEYS.backspace.repeat(old.length - same) + wanted.slice(same).join('').replace(LONG_RUN, pasted);
}

/**
 * A real field for the phone's keyboard, which the game's own field follows.
 * Android tells of no keys, and rewrites a word as it is composed or corrected, so only the field's value can be trusted.
 */
export class TypingBar {
	readonly #bar = element('typing', HTMLFormElement);
	readonly #field = element('typed', HTMLInputElement);
	readonly #screen: GameScreen;
	readonly #send: SendKeys;
	#sent = '';

	constructor(screen: GameScreen, send: SendKeys) {
		this.#screen = screen;
		this.#send = send;
		const field = this.#field;
		field.addEventListener('input', () => this.#follow());
		field.addEventListener('blur', () => this.#close());
		field.addEventListener('keydown', ({key}) => {
			if (key === 'Backspace' && field.value === '') this.#erase();
		});
		this.#bar.addEventListener('mousedown', event => event.target === field || event.preventDefault());
		this.#bar.addEventListener('submit', event => {
			event.preventDefault();
			// Leaving the field settles a word that is still being composed.
			screen.terminal.focus();
			field.value = '';
			send(KEYS.enter);
		});
		onPress(element('erase', HTMLElement), () => this.#erase());
		onPress(element('hide', HTMLElement), () => screen.terminal.focus());
		screen.terminal.onWriteParsed(() => {
			// Text that was put away half written belongs to the field that it was typed for.
			if (this.#bar.hidden && screen.fieldRow === undefined) field.value = '';
			this.#keepInView();
		});
		visualViewport?.addEventListener('resize', () => this.#keepInView());
	}

	/** A phone brings up its keyboard only if this is called for a tap. */
	open(): void {
		// The game's field may hold text that this one does not, such as a bid that was refused.
		if (this.#screen.fieldRow === undefined) this.#field.value = '';
		else this.#send(KEYS.clearField + keysBetween('', this.#field.value));
		this.#sent = this.#field.value;
		this.#bar.hidden = false;
		document.body.classList.add('is-typing');
		this.#field.focus({preventScroll: true});
		this.#keepInView();
	}

	#close(): void {
		this.#bar.hidden = true;
		document.body.classList.remove('is-typing');
		this.#screen.frame.style.translate = '';
		this.#screen.fitSoon();
	}

	#follow(): void {
		this.#send(keysBetween(this.#sent, this.#field.value));
		this.#sent = this.#field.value;
	}

	/** The game's field may hold more than was typed here. */
	#erase(): void {
		if (this.#field.value === '') return this.#send(KEYS.backspace);
		this.#field.value = graphemes(this.#field.value).slice(0, -1).join('');
		this.#follow();
	}

	/** Slides the game's own field into the strip between this bar and the keyboard. */
	#keepInView(): void {
		const {fieldRow, frame, size} = this.#screen;
		if (this.#bar.hidden || fieldRow === undefined) return;
		frame.style.translate = '';
		const {top, height} = this.#screen.bounds;
		const middle = (this.#bar.offsetHeight + (visualViewport?.height ?? innerHeight)) / 2;
		frame.style.translate = `0 ${Math.round(middle - top - (height * (fieldRow + 0.5)) / size.height)}px`;
	}
}
