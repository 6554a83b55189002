import process from 'node:process';

const GOLDEN_RATIO = 0x9e_37_79_b9 | 0;

/** MurmurHash3's finalizer: every bit of the input changes every bit of the output. */
function scramble(input: number): number {
	let bits = Math.imul(input ^ (input >>> 16), 0x85_eb_ca_6b);
	bits = Math.imul(bits ^ (bits >>> 13), 0xc2_b2_ae_35);
	return bits ^ (bits >>> 16);
}

/** An unrelated seed for each purpose, or for each game of many. */
export function deriveSeed(seed: number, purpose: number): number {
	const high = Math.floor(seed / 2 ** 32);
	return scramble((scramble(seed ^ scramble(high)) + Math.imul(purpose + 1, GOLDEN_RATIO)) | 0);
}

/**
 * Random numbers in which each draw depends only on the seed and on how many came before.
 * A save therefore needs just that count, and no library's upgrade can change the dice of a saved game.
 */
export class Stream {
	drawn: number;
	readonly #seed: number;

	constructor(seed: number, drawn = 0) {
		this.#seed = seed | 0;
		this.drawn = drawn;
	}

	/** A whole number from 0 up to, but not including, the bound. */
	below(bound: number): number {
		const bits = scramble(scramble(Math.imul(++this.drawn, GOLDEN_RATIO)) ^ this.#seed);
		return (((bits >>> 0) / 2 ** 32) * bound) | 0;
	}
}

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
