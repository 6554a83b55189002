import {setTimeout as rest} from 'node:timers/promises';
import {KEYS} from '../lib/emulator.ts';
import {CLI} from '../lib/pty.ts';
import {PLAYERS, WINDOW} from './built-host.ts';
import {HostedTable, TROUBLEMAKERS} from './hosted-table.ts';
import {inTurns, ratio, type Row} from './measure.ts';
import {Stopwatch, type FrameTimer} from './stopwatch.ts';

/** With so much cash nobody is in debt, and Enter alone plays the whole game. */
const GAME = '--board classic --seed 1 --speed instant --rule cash=100000 --rounds 30'.split(' ');
const PRESSES = 101;
const JOINS = 500;
/** Ctrl-L asks for the whole screen again, and the rest move about the board. */
const FLOOD = `\f${KEYS.right}${KEYS.down}`.repeat(1000);

/** Somewhere to press a key, once it has finished with the last. */
type Keyboard = {readonly mover: FrameTimer; readonly settle: () => Promise<void>};

function timeKeys(keys: readonly string[], keyboards: readonly Keyboard[]): Promise<number[]> {
	const measures = keyboards.map(keyboard => {
		let presses = 0;
		return async () => {
			const {milliseconds} = await keyboard.mover.press(keys[presses++ % keys.length]);
			await keyboard.settle();
			return milliseconds;
		};
	});
	return inTurns(PRESSES, ...measures);
}

/** One watcher sends keys as fast as they are taken, and another reads nothing. */
function makeTrouble({screens}: HostedTable): void {
	const [flooder, frozen] = screens.slice(-TROUBLEMAKERS);
	const flood = (): void => void flooder.channel.write(FLOOD, error => error ?? setImmediate(flood));
	flood();
	frozen.guest.socket.pause();
	// It is not dropped for as long as it sends something, here a byte that is no key.
	const timer = setInterval(() => frozen.channel.write('\0'), 5000);
	frozen.guest.socket.once('close', () => clearInterval(timer));
}

/** The same game is played in three places, with a key in each in turn. */
async function keyToPaint(calm: HostedTable): Promise<Row[]> {
	const troubled = await HostedTable.open(GAME);
	const watch = new Stopwatch([CLI, ...GAME, '--players', PLAYERS.join()], undefined, WINDOW);
	await watch.until('Roll the dice');
	makeTrouble(troubled);
	await rest(1000);
	const keyboards = [{mover: watch, settle: () => calm.settle()}, calm, troubled];
	const moves = await timeKeys([KEYS.enter], keyboards);
	const menus = await timeKeys([KEYS.down, KEYS.up], keyboards);
	// An odd number of presses has left the cursor one down.
	await calm.mover.press(KEYS.up);
	await Promise.all([watch.stop(), troubled.close()]);
	return [
		["A guest's key to paint in a menu, against local play", ratio(menus[1], menus[0]), '3×', '1.5×'],
		['The same for a move that every screen shows', ratio(moves[1], moves[0]), '3×', '1.5×'],
		[
			'A key in a menu beside a flood and a frozen guest, against a calm table',
			ratio(menus[2], menus[1]),
			'2×',
			'1.2×',
		],
		['The same for a move', ratio(moves[2], moves[1]), '2×', '1.2×'],
	];
}

async function peakOverGame(table: HostedTable): Promise<number> {
	while (!table.isOver) {
		await table.mover.press(KEYS.enter);
		await table.settle();
	}

	return (await table.host.memory()).peak;
}

/** Each newcomer joins twice: in a line mode, which they quit, and on a full screen, from which they drop. */
async function heapLeftByJoins({host}: HostedTable): Promise<number> {
	let newcomers = 0;
	const heapAfter = async (joins: number): Promise<number> => {
		for (let count = 0; count < joins; count += 2)
			(await host.openScreen((await host.register(`New ${++newcomers}`)).rejoin)).guest.drop();
		await rest(1000);
		return (await host.memory()).heap;
	};

	// The first ones compile code and fill the chat, which are not what is looked for.
	const before = await heapAfter(JOINS / 10);
	return (await heapAfter(JOINS)) - before;
}

export async function hosting(): Promise<Row[]> {
	const table = await HostedTable.open(GAME);
	const keys = await keyToPaint(table);
	const peak = await peakOverGame(table);
	const heap = await heapLeftByJoins(table);
	await table.close();
	return [
		...keys,
		["The host's peak memory over a game of 240 turns", `${Math.round(peak)} MB`, '250 MB', '180 MB'],
		[`Heap left by ${JOINS} joins and leaves`, `${heap.toFixed(1)} MB`, '5 MB', '1 MB'],
	];
}
