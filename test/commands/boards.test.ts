import {expect, test} from 'vitest';
import {jsonLines, monopoly, temporaryFolder} from '../support/command.ts';
import {example, fileWith} from '../support/files.ts';
import {jsonLinesHere, monopolyHere} from '../support/in-process.ts';

test("boards lists the built-in ones and the user's own, which can then be named", () => {
	const env = {MONOPOLY_HOME: temporaryFolder()};
	fileWith('boards/island.csv', example('starter.csv'), env.MONOPOLY_HOME);
	fileWith('boards/\u001B[2Jbroken.yaml', '{', env.MONOPOLY_HOME);
	const {stdout} = monopoly('boards', '', env);
	expect(stdout).toMatch(/seattle[^]*istanbul[^]*broken.yaml +cannot be played[^]*island.csv +2 players · 12 spaces/);
	expect(stdout).not.toContain('\u001B');
	expect(jsonLines('-b island', [], env)[0].spaces[1].name).toBe('Fish Market');
});

test('show prints the grid and every deed', async () => {
	expect((await monopolyHere('show istanbul')).stdout).toMatch(/│ +Esenyurt +│[^]*19 +Bebek +\$70,000 +Rent \$3,500/);
	expect((await monopolyHere('show istanbul --ascii')).stdout).not.toMatch(/\P{ASCII}/u);
});

test('check passes the built-in boards, and warns of what is probably unmeant', async () => {
	for (const name of ['seattle', 'istanbul', 'fortune', 'classic'])
		expect((await monopolyHere(`check ${name}`)).stdout).toContain('Ready to play.');
	const file = fileWith('odd.csv', example('starter.csv').replace('27000', '2700').replace('65000', '650000'));
	const {status, stdout} = await monopolyHere(['check', file]);
	expect(status).toBe(0);
	expect(stdout).toMatch(
		/line 3, column H: "Fish Market" has a rent that falls[^]*line 13, column D: .* nobody is likely to afford/,
	);
});

test.each(['check', 'show', 'convert', 'analyze', '--board'])(
	'%s gives status 2 for a bad file, with no control characters',
	async command => {
		const {status, stdout, stderr} = await monopolyHere([
			command,
			fileWith('\u001B]0;x\u0007.dat', 'Go\n-1\n0\n\u001B[2J\n'),
		]);
		expect({status, stdout}).toEqual({status: 2, stdout: ''});
		expect(stderr).toContain('line 4: rent: found');
		expect(stderr).not.toMatch(/[^\P{Cc}\n]|\n +at /u);
	},
);

test.each([
	['check', /BOARD is missing/],
	['check nowhere.csv', /nowhere.csv cannot be read: there is no such file/],
	['check test', /it is a folder/],
	['chek seattle', /Did you mean check\?/],
	['show seattle --seed 1', /monopoly show has no flag "--seed"/],
	['--rule salry=1', /Did you mean salary\? The rules are minPlayers, /],
	['--rule cash', /needs a value, as in cash=1500/],
	['--rule dice=9', /found 9, expected a whole number from 1 to 4/],
	['-b istanbul --rule minPlayers=3', /no more than maxPlayers/],
])('monopoly %s is a wrong call', async (args, message) => {
	expect(await monopolyHere(args)).toMatchObject({status: 2, stderr: expect.stringMatching(message)});
});

test('check shows the first warnings, and counts them all', async () => {
	const spaces = Array.from({length: 50}, (_, index) => ({name: `S${index}`, price: 0, rent: 1}));
	const file = fileWith('free.json', JSON.stringify({format: 1, spaces: [{name: 'Go'}, ...spaces]}));
	const {stdout} = await monopolyHere(['check', file]);
	expect(stdout.match(/^warning:/gm)).toHaveLength(20);
	expect(stdout).toContain('… and 30 more warnings.\nReady to play, with 50 warnings.');
});

test('a preset owner must be at the table', async () => {
	const file = fileWith('campus.csv', example('campus.csv').replace('Gym,0', 'Gym,3'));
	expect(await monopolyHere(`--json -b ${file} -p A,B`)).toMatchObject({
		status: 2,
		stderr: expect.stringContaining('Gym starts out owned by player 3'),
	});
	expect((await jsonLinesHere(`-b ${file}`))[0].players).toHaveLength(3);
});

test('convert does not depend on the folder, the encoding or the separator', async () => {
	const other = Buffer.from(`\uFEFF${example('starter.csv').replaceAll(',', '\t')}`, 'utf16le');
	const {stdout} = await monopolyHere('convert boards/examples/starter.csv');
	expect(stdout).toContain('  - {name: Harbour Dues, pay: 2000}\n');
	expect((await monopolyHere(['convert', fileWith('starter.tsv', other)])).stdout).toBe(stdout);
});

test('analyze draws bars, or prints JSON', async () => {
	expect((await monopolyHere('analyze istanbul')).stdout).toMatch(/Esenyurt +5.00% +█+ +400 +130 +80 +37/);
	expect(JSON.parse((await monopolyHere('analyze istanbul --json')).stdout).spaces[1]).toMatchObject({
		name: 'Esenyurt',
		landing: expect.closeTo(0.05, 9),
	});
});

test('--rule overrides any option, however it is spelt', () => {
	const [first] = jsonLines(
		'-b istanbul -p A,B,C --rule max-players=3 --rule cash=$5,000 --rule winner=net-worth --rule selling=off',
	);
	expect(first.players.map(({cash}) => cash)).toEqual([5000, 5000, 5000]);
});
