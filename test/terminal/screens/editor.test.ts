import fs from 'node:fs';
import {expect, test, vi} from 'vitest';
import {clicked, WHEEL} from '../../../scripts/lib/emulator.ts';
import {toYaml} from '../../../source/board/to-yaml.ts';
import {Stream} from '../../../source/game/random/streams.ts';
import {Editor} from '../../../source/terminal/screens/editor/editor.tsx';
import {cardText} from '../../../source/view/sentences/spaces.ts';
import {ctrl, filesIn, homeFile, openEditor, savedBoard} from '../../support/editor.ts';
import {example, fileWith} from '../../support/files.ts';
import {classic} from '../../support/games.ts';
import {loopbackLobby} from '../../support/lobby.ts';
import {expectSoundFrame} from '../../support/random-input.ts';
import {KEYS, openApp, pasted, WINDOW_SIZES} from '../../support/screen.tsx';

const {up, down, left, right, enter, escape, end, backspace} = KEYS;
const NAMES = Array.from({length: 28}, (_, at) => `Kq${at + 1}`);
const deedNames = async () => (await savedBoard()).spaces.flatMap(({name, deed}) => (deed ? name : []));

test('28 names and 28 Enters make a town, whose cards and short names follow', async () => {
	const screen = await openEditor();
	expect(await screen.press(...NAMES.map(name => name + enter))).toContain('That was the last deed');
	expect(await deedNames()).toEqual(NAMES);
	await screen.press(ctrl('r'), 'Little Snoring', enter, '1.500 €', enter, down.repeat(3), '2.000', enter);
	expect(filesIn('boards')).toEqual(['little-snoring.yaml']);
	const board = await savedBoard('little-snoring.yaml');
	expect(board.rules).toEqual({...classic.rules, cash: 2000});
	const cards = board.cards.map((_, card) => cardText(board, card)).join(' ');
	expect(cards).toMatch(/Stroll to Kq28\..*Collect 150 €/);
	expect(screen.text).not.toMatch(/Medit|\$/);
});

test('letters that arrive together are saved as one, and nothing shows before it is saved', async () => {
	const lobby = await loopbackLobby();
	const draft = await lobby.workbench.open(undefined);
	const screen = await openApp({lobby, editing: {Editor, draft}});
	const kept: string[] = [];
	vi.spyOn(draft, 'keep').mockImplementation(({spaces: [, {name}]}) => {
		expect(screen.frame.join('')).not.toContain(`Name     ${name}`);
		kept.push(name);
	});
	expect(await screen.press('Whiteladies Rod', left, 'a')).toMatch(/┃Whit\.[^]*Name +Whiteladies Road/);
	expect(kept).toEqual(['W', 'Whiteladies Road']);
});

test('figures say what they are, and no round limit is none', async () => {
	const screen = await openEditor();
	expect(screen.text).toMatch(/Price +\$60[^]*Building \$50 a house[^]*Rent +\$2/);
	expect(await screen.press(right.repeat(11))).toMatch(/1 owned +4× dice/);
	expect(await screen.press(ctrl('r'), down.repeat(7))).toMatch(/❯ Round limit +none/);
	await screen.press('30', enter);
	expect((await savedBoard()).rules.rounds).toBe(30);
	await screen.press(up, 'none', enter);
	expect((await savedBoard()).rules.rounds).toBe(0);
});

test('a pasted list fills the deeds in order, and is one step to undo', async () => {
	const screen = await openEditor();
	await screen.press('Half typed', pasted(NAMES.join('\r')));
	expect(await deedNames()).toEqual(NAMES);
	await screen.press(ctrl('u'));
	expect((await savedBoard()).spaces).toEqual(classic.spaces);
	await screen.press(ctrl('y'));
	expect(await deedNames()).toEqual(NAMES);
});

test('the mouse alone chooses a space, changes its kind and moves it', async () => {
	const screen = await openEditor();
	for (const text of ['Boardwalk', 'Kind', 'Station', 'Spaces…', 'Move space', 'Baltic'])
		await screen.press(screen.clickOn(text));
	expect((await savedBoard()).spaces[3]).toMatchObject({name: 'Boardwalk', deed: {rentBy: 'owned', group: 'railroad'}});
});

test('the arrows alone reach the commands', async () => {
	const screen = await openEditor();
	await screen.press(
		up,
		down.repeat(4),
		enter,
		enter,
		'Extra',
		enter,
		left,
		left,
		ctrl('g'),
		right,
		right,
		enter,
		end,
		ctrl('x'),
	);
	const {spaces} = await savedBoard();
	expect(spaces.slice(1, 5).map(({name}) => name)).toEqual([
		'Mediterranean Avenue',
		'Community Chest',
		'Baltic Avenue',
		'Extra',
	]);
	expect(spaces.at(-1)?.name).toBe('Luxury Tax');
});

test('letters are commands after Escape, but a name after a stray arrow', async () => {
	const screen = await openEditor();
	await screen.press(up, 'knox', enter, escape, 'x');
	expect((await deedNames()).slice(0, 2)).toEqual(['knox', 'Reading Railroad']);
});

test('problems show before Enter, and bad text changes nothing', async () => {
	const screen = await openEditor();
	expect(await screen.press('Boardwalk')).toContain('has the same name');
	expect(await screen.press(escape, down, down, down, down, '6o6')).toContain('"6o6" is not a whole number');
	await screen.press(enter, ctrl('p'));
	expect(screen.text).toContain('"6o6" is not a whole number');
	await screen.press(ctrl('q'));
	expect(screen.isOpen).toBe(false);
	expect([...filesIn('boards'), ...filesIn('drafts')]).toEqual([]);
});

test('"Make a board" opens the editor, which plays the board, comes back, and leaves it on the start screen', async () => {
	const screen = await openApp();
	await screen.press(screen.clickOn('Make a board'));
	expect(await screen.press('Quay', ctrl('p'))).toMatch(/Quay[^]*Roll the dice/);
	expect(await screen.resize(160, 48)).toContain('q editor');
	await screen.resize(80, 24);
	expect(await screen.press(escape)).toMatch(/Back to the editor +q/);
	expect(await screen.press('q', ctrl('u'))).toContain('Mediterranean Avenue');
	expect(await screen.press(ctrl('p'), escape, end, up, enter, end, up, enter)).toContain('No problems');
	expect(await screen.press(ctrl('q'))).toMatch(/Choose a board[^]*4 My town/);
});

test('a read-only board is copied, and any other keeps its mode', async () => {
	const [locked, secret] = (['locked', 'secret'] as const).map(name =>
		fileWith(`boards/${name}.yaml`, toYaml({...classic, name}), homeFile()),
	);
	fs.chmodSync(locked, 0o444);
	fs.chmodSync(secret, 0o600);
	for (const name of ['locked', 'secret']) await (await openEditor(name)).press('Quay', enter);
	expect([locked, secret].map(file => fs.readFileSync(file, 'utf8').includes('Quay'))).toEqual([false, true]);
	expect(fs.statSync(secret).mode & 0o777).toBe(0o600);
});

test('a draft says so when its file has changed since', async () => {
	await (await openEditor()).press('Quay', enter, right.repeat(7), ctrl('x'), ctrl('q'));
	fs.appendFileSync(homeFile('boards', 'my-town.yaml'), '# Mine\n');
	expect((await openEditor('my-town')).text).toContain('my-town.yaml has changed since');
});

test('playing the board seats a person, even after a game between bots', async () => {
	const lobby = await loopbackLobby({seed: '1'});
	lobby.remember({
		seats: [
			{name: '', bot: 'hard'},
			{name: '', bot: 'easy'},
		],
	});
	const screen = await openEditor(undefined, {lobby});
	expect(await screen.press(ctrl('p'))).toContain('Roll the dice');
});

test("another file is never written without a yes, be it the board's own source or one changed meanwhile", async () => {
	const office = fileWith('boards/office.yaml', example('office.yaml'), homeFile());
	const screen = await openEditor('office');
	await screen.press('Loft', enter, ctrl('s'), enter);
	expect(screen.text).toContain('Replace that file?');
	await screen.press(enter);
	expect(fs.readFileSync(office, 'utf8')).toBe(example('office.yaml'));

	await screen.press(ctrl('s'), enter, down, enter);
	expect(filesIn('boards')).toEqual(['office.yaml']);
	expect(fs.readFileSync(office, 'utf8')).toContain('Loft');

	fs.writeFileSync(office, 'by another hand');
	await screen.press('Cellar', enter);
	expect(fs.readFileSync(office, 'utf8')).toBe('by another hand');
	expect(JSON.stringify(await savedBoard(filesIn('boards').find(name => name !== 'office.yaml')))).toMatch(
		/Loft.*Cellar/,
	);
});

test("a second board gets a file of its own, and the editor's own file is changed in place", async () => {
	for (const [board, name] of [
		['classic', 'One'],
		['classic', 'Two'],
		['my-town', 'Three'],
	]) {
		const lobby = await loopbackLobby();
		await (await openEditor(board, {lobby})).press(name, enter, ctrl('q'));
		expect(lobby.workbench.close()).toContain('Saved as');
	}

	expect(filesIn('boards')).toEqual(['my-town-2.yaml', 'my-town.yaml']);
	expect((await savedBoard()).spaces[1].name).toBe('Three');
	expect(filesIn('drafts')).toEqual([]);
});

test('a draft with problems can be thrown away, and a folder that cannot be written is told of', async () => {
	const screen = await openEditor();
	await screen.press(down, down, down, 'railroad', enter, ctrl('o'), end, enter, down, enter);
	expect(screen.text).toContain('No problems');
	expect(filesIn('drafts')).toEqual([]);
	fs.writeFileSync(homeFile('boards'), '');
	expect(await screen.press('Quay', enter)).toContain('Your changes cannot be saved');
	expect(await screen.press(ctrl('q'))).toContain('Leave without saving?');
});

const KEYBOARD = [
	...Array(4).fill([enter, up, down, down, left, right, escape]).flat(),
	...Object.values(KEYS),
	...Object.values(WHEEL),
	...'rnngxxuyesovp'.split('').map(ctrl),
	...'gjstu-#{ 0159€ş東'.split(''),
	'😀',
	backspace.repeat(3),
	pasted('Ash, 12\nStations:\n\u001B[31mBirch: "x"\n東京'),
	pasted('n'.repeat(90)),
	pasted('\n'),
];
const firstSeed = Number(process.env.SEED ?? 1);

test.each(
	['classic', 'classic', 'istanbul', 'seattle', 'fortune'].map((name, at) => [name, firstSeed * 100 + at] as const),
)(
	'random keys, clicks, pastes and resizes on %s, seed %i, never crash, overflow or spoil a file',
	async (name, seed) => {
		const stream = new Stream(seed);
		const pick = <Item>(items: readonly Item[]) => items[stream.below(items.length)];
		const lobby = await loopbackLobby({seed: '1'});
		// Threads start only from the built command.
		const launch = () =>
			openEditor(name, {lobby: {...lobby, workbench: {...lobby.workbench, trial: async () => undefined}}});
		let screen = await launch();
		// With some seeds no key would make a change that leaves a board to save.
		await screen.press('Quay', enter);
		for (let turn = 0; turn < 250; turn++) {
			const {cols, rows} = screen.terminal;
			if (stream.below(25) === 0) await screen.resize(...(pick(WINDOW_SIZES) as [number, number]));
			else await screen.press(stream.below(4) === 0 ? clicked(stream.below(cols), stream.below(rows)) : pick(KEYBOARD));
			if (!screen.isOpen) screen = await screen.closed.then(launch);
			await expectSoundFrame(screen);
			if (screen.text.includes('q quit')) await screen.press('q');
		}

		expect(filesIn('boards')).not.toEqual([]);
		// A printed game is written beside its board.
		await Promise.all(
			filesIn('boards')
				.filter(file => !file.endsWith('.html'))
				.map(savedBoard),
		);
		await lobby.workbench.openAfresh('classic');
		expect(await lobby.workbench.unfinished()).toHaveLength(filesIn('drafts').length);
	},
);
