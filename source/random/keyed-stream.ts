import process from 'node:process';

/** Like a `Stream`, but no number of its draws tells anything of the next: each is an HMAC of its own count. */
export class KeyedStream {
	drawn: number;
	readonly #key: string;
	readonly #purpose: number;

	constructor(key: string, purpose: number, drawn = 0) {
		this.#key = key;
		this.#purpose = purpose;
		this.drawn = drawn;
	}

	/** A whole number from 0 up to, but not including, the bound. */
	below(bound: number): number {
		// Not imported, since loading it would slow the start of every other game.
		const {createHmac} = process.getBuiltinModule('node:crypto');
		const digest = createHmac('sha256', this.#key).update(`${this.#purpose} ${++this.drawn}`).digest();
		return Math.floor((digest.readUIntBE(0, 6) / 2 ** 48) * bound);
	}
}
