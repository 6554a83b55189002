// What this browser remembers. One that refuses to store anything still plays, and finds its way back after a drop.

/** A place that someone has had at a table, and the code that leads back to it. */
export type KeptSeat = {readonly name: string; readonly code: string};

type Store = 'sessionStorage' | 'localStorage';

function read(store: Store, key: string): string | undefined {
	try {
		return window[store].getItem(`monopoly:${key}`) ?? undefined;
	} catch {
		return undefined;
	}
}

function write(store: Store, key: string, value: string): void {
	try {
		window[store].setItem(`monopoly:${key}`, value);
	} catch {}
}

/** The code of whoever plays in this tab. Two people can therefore play in two tabs. */
export function tabsCodeAt(table: string): string | undefined {
	return read('sessionStorage', table);
}

/** Everyone who has joined the table from this browser. Neither a code nor a name holds a line's end, and a code has no space. */
export function seatsAt(table: string): KeptSeat[] {
	const lines = read('localStorage', `seats:${table}`)?.split('\n') ?? [];
	return lines.map(line => ({code: line.slice(0, line.indexOf(' ')), name: line.slice(line.indexOf(' ') + 1)}));
}

export function keepSeat(table: string, seat: KeptSeat): void {
	const others = seatsAt(table).filter(({name, code}) => name !== seat.name && code !== seat.code);
	write('sessionStorage', table, seat.code);
	write('localStorage', `seats:${table}`, [...others, seat].map(({code, name}) => `${code} ${name}`).join('\n'));
}

export function wasMuted(): boolean {
	return read('localStorage', 'muted') === 'true';
}

export function keepMuted(isMuted: boolean): void {
	write('localStorage', 'muted', String(isMuted));
}
