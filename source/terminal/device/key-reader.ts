import {ESCAPE, keyFor, PASTE_END, PASTE_START, splitKeys, type Keystroke} from './keys.ts';

/** In milliseconds. */
const WAITS = {
	/** A key that follows an Escape sooner than this was pressed with Alt. */
	alt: 40,
	/** A lone Escape may be the start of an arrow. The wait grows on a link that proves slower. */
	escape: 200,
	sequence: 1000,
	paste: 3000,
};
const LONGEST_PASTE = 100_000;
const LONGEST_SEQUENCE = 100;

/** How the rest of an arrow or another named key begins, and nothing that a person would type after an Escape. */
const CONTINUATIONS = new Map([
	[ESCAPE, /^(?:\[|O(?:[A-DHFM]|$))/],
	[`${ESCAPE}[`, /^[\dA-DHF<[]/],
	[`${ESCAPE}O`, /^[A-DHFMP-S]/],
]);

/** Of a paste or a sequence that goes on and on, only its start and what may be its closing mark are kept. */
function shortened(rest: string): string {
	const longest = rest.startsWith(PASTE_START) ? LONGEST_PASTE : LONGEST_SEQUENCE;
	return rest.length > 2 * longest ? rest.slice(0, longest) + rest.slice(-PASTE_END.length) : rest;
}

/** Turns input into keys, however it is cut up on its way. */
export class KeyReader {
	readonly #onKeys: (keys: readonly Keystroke[]) => void;
	#rest = '';
	#arrivedAt = 0;
	#escapeWait = WAITS.escape;
	#gaveUpOnEscape = false;
	#timer: NodeJS.Timeout | undefined;

	constructor(onKeys: (keys: readonly Keystroke[]) => void) {
		this.#onKeys = onKeys;
	}

	receive(input: string): void {
		this.stop();
		const gap = performance.now() - this.#arrivedAt;
		this.#arrivedAt += gap;
		if (this.#gaveUpOnEscape && gap < WAITS.sequence && /^[[O][A-D]/.test(input)) {
			this.#rest = ESCAPE;
			this.#escapeWait = WAITS.sequence;
		} else if (input === '\u0003' || (gap > WAITS.alt && CONTINUATIONS.get(this.#rest)?.test(input) === false)) {
			this.#settle();
		}

		this.#gaveUpOnEscape = false;
		const {keys, rest} = splitKeys(this.#rest + input);
		this.#rest = shortened(rest);
		if (rest !== '') this.#timer = setTimeout(() => this.#settle(), this.#patience());
		this.#onKeys(keys);
	}

	stop(): void {
		clearTimeout(this.#timer);
	}

	#patience(): number {
		if (this.#rest.startsWith(PASTE_START)) return WAITS.paste;
		return this.#rest.endsWith(ESCAPE) ? this.#escapeWait : WAITS.sequence;
	}

	/** Takes what has arrived for all that there is. */
	#settle(): void {
		const rest = this.#rest;
		this.#rest = '';
		this.#gaveUpOnEscape = rest === ESCAPE;
		if (rest.startsWith(PASTE_START)) return this.#onKeys(splitKeys(rest + PASTE_END).keys);
		const tokens = rest === ESCAPE + ESCAPE ? [ESCAPE, ESCAPE] : [rest];
		this.#onKeys(rest === '' ? [] : tokens.flatMap(token => keyFor(token) ?? []));
	}
}
