import assert from 'node:assert';
import fs from 'node:fs';
import path from 'node:path';
import {setTimeout as rest} from 'node:timers/promises';
import {gzipSync} from 'node:zlib';
import {sumBy} from '../../source/base/numbers.ts';
import type {Speed} from '../../source/table/match/pace.ts';
import {SETTLING_MILLISECONDS} from '../../source/terminal/screens/game/use-call.ts';
import {KEYS} from '../lib/emulator.ts';
import {CLI} from '../lib/pty.ts';
import {BuiltHost, PLAYERS, WATCHERS} from './built-host.ts';
import {median, ratio, type Row} from './measure.ts';
import {classicAt, saveFileOf} from './samples.ts';
import {SocketGuest} from './socket-guest.ts';
import {tapToPaint} from './taps.ts';

/** By then most deeds are sold and houses stand, and nobody is out yet. */
const ROUND = 8;
const MOVES = 15;
/** Longer than a new prompt ignores keys for. */
const QUIET_MILLISECONDS = SETTLING_MILLISECONDS + 100;

function kilobytes(bytes: number): string {
	return `${(bytes / 1000).toFixed(1)} kB`;
}

function gzippedPage(): number {
	const folder = path.join(path.dirname(CLI), 'page');
	return sumBy(fs.readdirSync(folder), file => gzipSync(fs.readFileSync(path.join(folder, file))).length);
}

async function openTable<Guest>(
	speed: Speed,
	join: (host: BuiltHost, code: string) => Promise<Guest>,
): Promise<{host: BuiltHost; guests: Guest[]}> {
	const host = await BuiltHost.start([saveFileOf(classicAt(ROUND, PLAYERS)), '--speed', speed, '--wait', '0']);
	const codes = await host.registerAll([...PLAYERS, ...WATCHERS]);
	return {host, guests: await Promise.all(codes.map(code => join(host, code)))};
}

/** The same game on two hosts, with everyone in a browser at the first and on an ssh screen at the second. */
type Twins = {
	readonly hosts: readonly BuiltHost[];
	readonly browsers: readonly SocketGuest[];
	readonly askedSeat: () => number;
	/** A roll, with the usual answer to everything that follows until the next roll. Both tables move at once. */
	readonly move: () => Promise<void>;
};

async function openTwins(speed: Speed): Promise<Twins> {
	const [web, ssh] = await Promise.all([
		openTable(speed, ({origin}, code) => SocketGuest.join(origin, code)),
		openTable(speed, (host, code) => host.openScreen(code)),
	]);
	let drawnAt = performance.now();
	for (const {channel} of ssh.guests) channel.on('data', () => (drawnAt = performance.now()));
	const settle = async (): Promise<void> => {
		await Promise.all(web.guests.map(guest => guest.until(() => !guest.isMoving)));
		// A card is read in silence, so the quiet counts only from here.
		drawnAt = performance.now();
		do await rest(drawnAt + QUIET_MILLISECONDS - performance.now());
		while (performance.now() < drawnAt + QUIET_MILLISECONDS);
	};

	await settle();
	const askedSeat = (): number => web.guests[0].asked - 1;
	return {
		hosts: [web.host, ssh.host],
		browsers: web.guests,
		askedSeat,
		async move(): Promise<void> {
			do {
				const seat = askedSeat();
				await Promise.all([web.guests[seat].choose(), ssh.guests[seat].timer.press(KEYS.enter)]);
				await settle();
			} while (web.guests[askedSeat()].usual !== 'roll');
		},
	};
}

type Costs = {
	/** For each move, the bytes to its mover, and the most to any other guest. */
	readonly mover: readonly number[];
	readonly bystander: readonly number[];
	/** The hosts' milliseconds for a move. */
	readonly browsers: number;
	readonly ssh: number;
};

async function costOfMoves(speed: Speed): Promise<Costs> {
	const twins = await openTwins(speed);
	const times = (): Promise<number[]> => Promise.all(twins.hosts.map(host => host.processorTime()));
	const [mover, bystander]: number[][] = [[], []];
	const began = await times();
	while (mover.length < MOVES) {
		const [seat, before] = [twins.askedSeat(), twins.browsers.map(({bytes}) => bytes)];
		await twins.move();
		const sent = twins.browsers.map(({bytes}, at) => bytes - before[at]);
		mover.push(sent[seat]);
		bystander.push(Math.max(...sent.toSpliced(seat, 1)));
	}

	const [browsers, ssh] = (await times()).map((time, at) => (time - began[at]) / MOVES);
	const [one, other] = await Promise.all(twins.hosts.map(host => host.register('Scorer')));
	assert.deepEqual(one.players, other.players, 'The two tables did not play the same game.');
	await Promise.all(twins.hosts.map(host => host.stop()));
	return {mover, bystander, browsers, ssh};
}

export async function page(): Promise<Row[]> {
	const [normal, instant] = [await costOfMoves('normal'), await costOfMoves('instant')];
	const {roll, tab, bare} = await tapToPaint();
	const spread = (bytes: readonly number[]): string =>
		`${kilobytes(median(bytes))} (at most ${kilobytes(Math.max(...bytes))})`;
	return [
		['The page, gzipped', kilobytes(gzippedPage()), '130 kB', '90 kB'],
		['Bytes to the mover for a move', spread(normal.mover), '8 kB', '2 kB'],
		['The same to a bystander', spread(normal.bystander), '8 kB', '2 kB'],
		['Tap to paint for a roll, against a bare React page', ratio(roll, bare), '4×', '2×'],
		['The same for the tab that lists all the deeds', ratio(tab, bare), '4×', '2×'],
		[
			"The host's time for a move with 12 browsers, against 12 ssh screens",
			ratio(normal.browsers, normal.ssh),
			'1×',
			'0.3×',
		],
		['The same at instant speed, where nothing is animated', ratio(instant.browsers, instant.ssh), '1×', '0.3×'],
	];
}
