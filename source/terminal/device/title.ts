import {clean} from '../../base/clean.ts';

const KEEP_TITLE = '\u001B[22;2t';
const RESTORE_TITLE = '\u001B[23;2t';

function titled(text: string): string {
	return `\u001B]2;${clean(text)}\u0007`;
}

/** The title of a terminal's window or tab, which is only borrowed. */
export class Title {
	readonly #write: (output: string) => void;
	#text: string | undefined;
	#isBorrowed = false;

	constructor(write: (output: string) => void) {
		this.#write = write;
	}

	set(text: string | undefined): void {
		this.#text = text;
		if (text === undefined) this.giveBack();
		else this.show();
	}

	/** Also for when the terminal may have lost it. */
	show(): void {
		if (this.#text === undefined) return;
		this.#write((this.#isBorrowed ? '' : KEEP_TITLE) + titled(this.#text));
		this.#isBorrowed = true;
	}

	/** A terminal that keeps no earlier title is left with an empty one, which most show as their usual. */
	giveBack(): void {
		if (this.#isBorrowed) this.#write(titled('') + RESTORE_TITLE);
		this.#isBorrowed = false;
	}
}
