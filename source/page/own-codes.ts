/** A tab's own code comes first, so that two people can play in two tabs. A new tab takes the browser's latest. */
const STORES = ['sessionStorage', 'localStorage'] as const;

/** For a browser that refuses to store anything. It still finds its way back after a drop. */
const remembered = new Map<string, string>();

function inEachStore<Result>(use: (store: Storage) => Result): Result[] {
	return STORES.flatMap(name => {
		try {
			return [use(window[name])];
		} catch {
			return [];
		}
	});
}

function keyFor(table: string): string {
	return `monopoly:${table}`;
}

/** The code that leads back to this guest's seat at the table. */
export function ownCodeAt(table: string): string | undefined {
	return remembered.get(table) ?? inEachStore(store => store.getItem(keyFor(table))).find(code => code !== null);
}

export function keepOwnCode(table: string, code: string): void {
	remembered.set(table, code);
	inEachStore(store => store.setItem(keyFor(table), code));
}
