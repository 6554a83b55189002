import {expect, test} from 'vitest';
import {lastGame} from '../../../source/view/start/ready-game.ts';
import {monopoly, temporaryFolder} from '../../support/command.ts';
import {example, fileWith} from '../../support/files.ts';
import {loopbackLobby} from '../../support/lobby.ts';
import {KEYS, openApp} from '../../support/screen.tsx';

const {down, enter} = KEYS;
const TOWN = 'boards/examples/town.txt';

async function startList(keys: string[], flags = {}) {
	const lobby = await loopbackLobby({seed: '1', ...flags});
	const screen = await openApp({lobby, plan: await lobby.openBoard(TOWN)});
	await screen.press(...keys);
	for (let presses = 0; presses < 10 && !lobby.current(); presses++) await screen.press(enter);
	const next = await loopbackLobby();
	return (await lastGame(next, next.settings())).board;
}

test('the start screen offers Classic first for a list, and Play again remembers it', async () => {
	const {spaces} = await startList([]);
	expect([spaces.length, spaces[39].name]).toEqual([40, 'The Promenade']);
	expect((await startList([down])).spaces).toHaveLength(29);
});

test("a list's own board rolls for the first turn, unless a flag says otherwise", async () => {
	expect((await startList([down])).rules.first).toBe('roll');
	expect((await startList([down], {rule: ['first=seat']})).rules.first).toBe('seat');
});

test.each(['show', 'check', 'convert', 'analyze --json', '--json -p Ann,Bob -b', 'simulate --games 2 -b'])(
	'monopoly %s takes --like',
	command => {
		const {status, stdout, stderr} = monopoly(`${command} ${TOWN} --like london`);
		expect([status, stdout + stderr]).toEqual([0, expect.stringMatching(/Super Tax|Like London/)]);
	},
);

test("london is the built-in board, and a user's own opens by its file's name", () => {
	const home = temporaryFolder();
	fileWith('boards/London.yaml', example('village.yaml'), home);
	const output = (command: string) => monopoly(command, '', {MONOPOLY_HOME: home}).stdout;
	expect(output('check london')).toContain('40 spaces');
	expect(output('check london.yaml')).toContain('The Village');
	expect(output('boards')).toMatch(/london .*40 spaces[^]*London\.yaml .*12 spaces/);
});
