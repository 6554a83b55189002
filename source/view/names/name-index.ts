import {usualForm} from './abbreviations.ts';

/** Words end at a space, after the mark of a cut, and where a capital or a number follows a small letter. */
function wordsOf(text: string): string[] {
	return text.split(/ +|(?<=[.…])(?=\S)|(?<=[a-z])(?=[A-Z\d])/).filter(Boolean);
}

/** A cut word ends in a point. Nobody reads an s closely enough to tell "Queen" from "Queens". */
function keyOf(word: string): string {
	return word
		.toLowerCase()
		.replace('…', '.')
		.replace(/(?<=...)['’]?s$/, '');
}

/** Which names a shortened one could stand for. It is an index so that a long board costs no more for each space. */
export class NameIndex {
	readonly #namesByKey = new Map<string, Set<string>>();

	/** An author's short name is what a space goes by, so the rest of its name is left to others. */
	constructor(named: ReadonlyArray<{readonly name: string; readonly short?: string}>) {
		for (const {name, short = name} of named) {
			for (const word of wordsOf(short)) {
				const lower = word.toLowerCase();
				for (let end = 1; end <= lower.length; end++) this.#add(`${lower.slice(0, end)}.`, name);
				this.#add(keyOf(word), name);
				this.#add(keyOf(usualForm(word)), name);
			}
		}
	}

	/** Whether some other name has every word of the label. */
	fitsAnother(label: string, own: string): boolean {
		const [fewest = [], ...others] = wordsOf(label)
			.map(word => this.#namesByKey.get(keyOf(word)) ?? new Set<string>())
			.sort((a, b) => a.size - b.size);
		for (const name of fewest) if (name !== own && others.every(names => names.has(name))) return true;
		return false;
	}

	#add(key: string, name: string): void {
		this.#namesByKey.set(key, (this.#namesByKey.get(key) ?? new Set<string>()).add(name));
	}
}
