import {quote} from '../../base/clean.ts';
import {InputError} from '../../base/errors.ts';
import {readSeat} from '../../table/lobby/seating.ts';
import {
	LISTEN_PATTERN,
	MOST_WAIT_SECONDS,
	URL_PATTERN,
	type Address,
	type RoomOptions,
} from '../../table/match/hosting.ts';
import type {Seat} from '../../table/match/seat.ts';
import type {Flags} from '../flags/flags.ts';
import {readNumber} from '../flags/values.ts';

/** The year in which The Landlord's Game was patented. */
const USUAL_PORT = 1904;
const USUAL_OPTIONS: RoomOptions = {undo: false, advice: false, waitSeconds: 120};

function readUrl(text: string): string {
	const url = URL.canParse(text) ? new URL(text) : undefined;
	const page = url?.href.replace(/\/?$/, '/') ?? '';
	// Anything but an origin and a path, even a bare # or ?, would get in the way of the code.
	if (!url || url.href !== url.origin + url.pathname || !URL_PATTERN.test(page))
		throw new InputError(
			`--url takes a tunnel's public address, such as https://game.example.com, not ${quote(text)}.`,
		);
	return page;
}

/** Node would take an empty one, as from a variable that is not set, for every interface. */
function readListen(text: string): string {
	if (LISTEN_PATTERN.test(text)) return text;
	throw new InputError(`--listen takes an address of this machine, such as 127.0.0.1, not ${quote(text)}.`);
}

/** A flag wins over what a save remembers. */
export function readAddress({port, listen, url}: Flags, saved?: Address): Address {
	return {
		port: port === undefined ? (saved?.port ?? USUAL_PORT) : readNumber('port', port, 0, 65_535),
		listen: listen === undefined ? saved?.listen : readListen(listen),
		url: url === undefined ? saved?.url : readUrl(url),
	};
}

/** Undo and advice are on only where `--rule` asks for them in so many words, whatever the board says. */
export async function readOptions({rule = [], wait}: Flags, saved = USUAL_OPTIONS): Promise<RoomOptions> {
	const {readRuleFlag} = await import('../../board/overrides.ts');
	const asked = rule.map(readRuleFlag).reduce((all, change) => ({...all, ...change}), {});
	return {
		undo: asked.undo ?? saved.undo,
		advice: asked.advice ?? saved.advice,
		waitSeconds: wait === undefined ? saved.waitSeconds : readNumber('wait', wait, 0, MOST_WAIT_SECONDS),
	};
}

/** As for playing, and the word "guest" keeps a seat, which is then undefined. */
export function readTable(text: string, programs: readonly string[]): Array<Seat | undefined> {
	const seats: Array<Seat | undefined> = [];
	for (const word of text.split(',')) {
		const names = seats.map(seat => seat?.name ?? '');
		seats.push(word.trim().toLowerCase() === 'guest' ? undefined : readSeat(word, names, programs));
	}

	return seats;
}
