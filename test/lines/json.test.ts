import {PassThrough, Readable} from 'node:stream';
import {text} from 'node:stream/consumers';
import {expect, onTestFinished, test, vi} from 'vitest';
import {playInLines} from '../../source/commands/line-modes.ts';
import {createLobby} from '../../source/commands/lobby.ts';
import {jsonLines} from '../support/command.ts';
import {seattle} from '../support/games.ts';
import {jsonLinesHere, monopolyHere} from '../support/in-process.ts';

test('there is one line at the start and one after each command', () => {
	const lines = jsonLines('-b istanbul -p Cap,Car --dice 1', ['roll', 'buy', '', 'stop']);
	expect(lines.map(line => line.prompt.kind)).toEqual(['roll', 'buy', 'build', 'build', 'over']);
	expect(lines[1]).toMatchObject({
		prompt: {kind: 'buy', player: 1},
		players: [
			{name: 'Cap', cash: 100_000, position: 1},
			{name: 'Car', cash: 100_000, position: 0},
		],
		actions: ['buy', 'pass'],
		events: [
			{kind: 'rolled', player: 1, dice: [1]},
			{kind: 'moved', from: 0, to: 1},
		],
	});
	expect(lines[2].spaces.slice(0, 4).map(space => space.owner)).toEqual([-1, 1, -1, 0]);
	expect(lines[2].actions).toEqual(['build', 'pass', 'sell 1']);
	expect(lines[4].prompt.winners).toEqual([1, 2]);
});

test.each(['buy', 'sell', 'sell 1', 'sell 99', 'sell -1', 'sell 1.5', 'roll 6', 'constructor', '\u001B[2J'])(
	'%j is refused and changes nothing',
	async command => {
		const [before, after] = await jsonLinesHere('-b istanbul', [command]);
		expect(after).toEqual({...before, events: [], error: expect.stringMatching(/^\P{Cc}+$/u)});
	},
);

test('a line says whose seat it is for, and what each property charges', () => {
	const lines = jsonLines('-b classic -p Ann,Bo --dice 1,2', ['roll', 'buy', 'end']);
	expect(lines.map(line => line.you)).toEqual([1, 1, 1, 2]);
	const {spaces} = lines[0];
	expect([0, 3, 5, 12].map(space => spaces[space].rent)).toEqual([undefined, 4, 25, 28]);
	expect(lines[3].spaces[3]).toMatchObject({owner: 1, rent: 4, housePrice: 50});
	expect(jsonLines('-p bot,bot --rounds 1')[0].you).toBe(0);
});

test('a seed repeats the game, and scripted dice come first', () => {
	const rolls = args =>
		jsonLines(args, Array(8).fill(['roll', 'pass']).flat()).flatMap(line =>
			line.events.flatMap(event => event.dice ?? []),
		);
	expect(rolls('--seed 5')).toEqual(rolls('--seed 5'));
	expect(rolls('--seed 5')).not.toEqual(rolls('--seed 6'));
	expect(rolls('--seed 5 --dice 6,1,6').slice(0, 3)).toEqual([6, 1, 6]);
});

test('--rounds ends the game', () => {
	expect(jsonLines('--rounds 1 --dice 2,2,2,2', ['roll', 'roll']).at(-1).prompt).toMatchObject({
		kind: 'over',
		ending: 'rounds',
	});
});

test.each([
	'seat 0x2 person',
	'seat 2.0 bot',
	'seat 2e0 bot',
	'seat +2 bot',
	'mute 2 foo',
	'unmute 1',
	'trade 2 give $1,,0',
])('%j is refused as it stands, and not read as something near it', async command => {
	const [before, after] = await jsonLinesHere('-b classic', [command]);
	expect(after).toEqual({...before, events: [], error: expect.any(String)});
});

test('a bid has its commas between thousands, or none', () => {
	const lines = jsonLines('-b classic --dice 1,2', ['roll', 'pass', 'bid 1,0', 'bid $1,000']);
	expect([lines[3].error, lines[4].prompt.bid]).toEqual([expect.stringContaining('whole amount'), 1000]);
});

test.each(['--json', '--plain'])('%s refuses a huge line by its limit, and goes on', async mode => {
	const {status, stdout, stderr} = await monopolyHere(
		`-b istanbul -p A,B --dice 1 ${mode}`,
		`trade 2 give ${'1 '.repeat(5e6)}\r\nroll`,
	);
	expect([status, stderr, stdout]).toEqual([0, '', expect.stringMatching(/limit of 10,000 characters[^]*(rolled)/)]);
});

test('no command is taken while the answers wait for a reader', async () => {
	const stdout = Object.assign(new PassThrough(), {isTTY: false});
	const stdin = Readable.from(['roll\npass\n'.repeat(200)], {objectMode: false});
	vi.spyOn(process, 'stdout', 'get').mockReturnValue(stdout as never);
	vi.spyOn(process, 'stdin', 'get').mockReturnValue(stdin as never);
	onTestFinished(() => void vi.restoreAllMocks());
	const isWaiting = new Promise(resolve => stdout.on('newListener', event => event === 'drain' && resolve('waiting')));
	const played = playInLines(await createLobby({json: true, seed: '1'}), {kind: 'new', plan: {board: seattle}}, 'json');
	expect(await Promise.race([isWaiting, played])).toBe('waiting');
	expect(stdout.writableLength).toBeLessThan(2 * stdout.writableHighWaterMark);
	const output = text(stdout);
	await played;
	stdout.end();
	expect((await output).trimEnd().split('\n')).toHaveLength(401);
});
