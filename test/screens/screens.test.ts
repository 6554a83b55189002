import {expect, test} from 'vitest';
import type {Board} from '../../source/game/engine/index.ts';
import {ctrl, openEditor} from '../support/editor.ts';
import {read} from '../support/files.ts';
import {
	allButWon,
	classic,
	fortune,
	istanbul,
	london,
	matchOn,
	playedByBots,
	run,
	seattle,
	stacked,
} from '../support/games.ts';
import {loopbackLobby} from '../support/lobby.ts';
import {KEYS, openApp, openGame, openReplay, type TestScreen} from '../support/screen.tsx';
import {withStyles} from '../support/styles.ts';
import {classicTable, toText} from '../support/tables.ts';

// After a change of look that is meant, `npx vitest run test/screens --update` stores the screens again.

const {down, right, left, enter, escape, end} = KEYS;
const [MEDIUM, LARGE] = [
	{columns: 120, rows: 30},
	{columns: 160, rows: 50},
];
const ORANGE = {16: 1, 18: 1, 19: 1};

const late = (board: Board, players: number, round = 14) => playedByBots(matchOn(board, {players, seed: 3}), round);
const inDebt = () =>
	run(matchOn(classic, {cash: {1: 90}, owner: ORANGE, houses: {16: 2, 18: 2, 19: 2}, dice: [1, 3]}), 'roll');
const owing = () =>
	run(matchOn(istanbul, {cash: {1: 0}, owner: {1: 2, 3: 1, 4: 1}, houses: {1: 2}, dice: [1]}), 'roll');
const auction = () => run(matchOn(classic, {players: 4, position: {1: 36}, dice: [1, 2]}), 'roll,pass,bid 20');
const traders = () => matchOn(classic, {players: 3, owner: {16: 1, 18: 1, 19: 2, 37: 1, 39: 1}});
const receiving = () =>
	run(
		matchOn(classic, {owner: {6: 2, 8: 2, 9: 2}, mortgaged: {6: 1, 8: 1, 9: 1}}),
		'trade 2 give $10 get 6 8 9,accept',
	);

const openColumns = async (size = {}) => {
	const table = classicTable().map((row, at) => (at === 0 ? row.with(5, 'Toll').with(11, 'Bricks') : row));
	return openApp({...size, plan: {question: (await read(toText(table)).catch(error => error)).question}});
};

/** By its label, since an entry's place in the menu depends on the game. */
async function choosing(label: string, opening: Promise<TestScreen>): Promise<TestScreen> {
	const screen = await opening;
	await screen.press(screen.clickOn(label));
	return screen;
}

const SCREENS: Record<string, readonly [open: () => Promise<TestScreen>, ...keys: string[]]> = {
	start: [() => openApp()],
	'start-ladder': [() => openApp(), down, enter],
	'start-large': [() => openApp(LARGE)],
	'start-presets': [() => openApp({plan: {board: classic}}), enter, 'Ann\t', enter, right, enter],
	'start-names': [() => openApp({plan: {board: seattle}}), down, enter, 'Ann', enter, right],
	'start-columns': [() => openColumns()],
	'start-columns-large': [() => openColumns(LARGE)],
	'start-rules': [() => openApp({plan: {board: istanbul}}), enter, enter, down, right],
	'start-list': [async () => openApp({plan: await (await loopbackLobby()).openBoard('boards/examples/town.txt')})],
	london: [() => openGame(late(london, 4, 25))],
	'london-kronor': [() => openGame(late({...london, currency: '1 500 kr'}, 4, 25))],
	seattle: [() => openGame(late(seattle, 4, 4))],
	'seattle-medium': [() => openGame(late(seattle, 4, 4), MEDIUM)],
	'seattle-ring': [() => openGame(late(seattle, 4, 4), MEDIUM), 'v'],
	'seattle-large': [() => openGame(late(seattle, 6, 6), LARGE)],
	'seattle-look': [() => openGame(late(seattle, 4, 4)), right, right],
	'seattle-chances': [() => openGame(late(seattle, 6, 6)), '%'],
	'seattle-odds': [() => openGame(matchOn(seattle)), 'o'],
	'seattle-end': [() => openGame(run(late(seattle, 6, 6), 'stop'))],
	istanbul: [() => openGame(late(istanbul, 2, 8))],
	'istanbul-large': [() => openGame(late(istanbul, 2, 8), LARGE)],
	'istanbul-buy': [() => openGame(matchOn(istanbul, {dice: [1]})), enter, 'h'],
	'istanbul-sell': [() => openGame(owing()), enter, enter],
	'istanbul-account': [() => choosing('My account', openGame(late(istanbul, 2, 8)))],
	'istanbul-deeds': [() => choosing('Property deeds', openGame(late(istanbul, 2, 8)))],
	'istanbul-replay': [() => openReplay(late(istanbul, 2, 8)), down, down, right],
	'fortune-card': [() => openGame(matchOn(stacked(fortune, /builder/), {owner: {1: 1, 4: 1}, dice: [3]})), enter],
	classic: [() => openGame(late(classic, 4, 25))],
	'classic-medium': [() => openGame(late(classic, 4, 25), MEDIUM)],
	'classic-large': [() => openGame(late(classic, 8), LARGE)],
	'classic-eight': [() => openGame(late(classic, 8))],
	'classic-16-colors': [() => openGame(late(classic, 4, 25), {colors: 16})],
	'classic-no-color': [() => openGame(late(classic, 4, 25), {colors: 0})],
	'classic-chances': [() => openGame(late(classic, 8)), '%'],
	'classic-chances-large': [() => openGame(late(classic, 4, 25), LARGE), '%'],
	'classic-chances-no-color': [() => openGame(late(classic, 4, 25), {colors: 0}), '%'],
	'classic-decided': [() => openGame(allButWon())],
	'classic-play-out': [() => openGame(allButWon()), 'f'],
	'classic-buy': [() => openGame(matchOn(classic, {dice: [2, 4]})), enter],
	'classic-jail': [() => openGame(matchOn(classic, {position: {1: 10, 2: 10}, jail: {1: 2}}))],
	'classic-auction': [() => openGame(auction())],
	'classic-bid': [() => openGame(auction()), '75'],
	'classic-estate': [() => openGame(matchOn(classic, {owner: {...ORANGE, 1: 1}})), 'm', right, right],
	'classic-debt': [() => openGame(inDebt()), enter, left],
	'classic-trade': [() => openGame(traders()), 't', enter, down, enter, left, down, down, enter],
	'classic-offer': [() => openGame(run(traders(), 'trade 2 give 37 $50 get 19'))],
	'classic-menu': [() => openGame(late(classic, 4)), escape],
	'classic-seats': [() => openGame(late(classic, 4)), 'b', down, right],
	'classic-help': [() => openGame(late(classic, 4)), '?'],
	'classic-log': [() => openGame(late(classic, 4)), 'l'],
	'classic-recap': [() => openGame(late(classic, 8)), 'c'],
	'classic-resign': [() => openGame(inDebt()), end, enter],
	'classic-raise': [() => openGame(inDebt()), down, enter],
	'classic-mortgages': [() => openGame(receiving()), down, down, enter],
	editor: [() => openEditor(), 'Mill Lane', enter, 'Kirk'],
	'editor-large': [() => openEditor('classic', LARGE), 'Mill Lane', enter],
	'editor-grid': [() => openEditor('istanbul'), escape],
	'editor-kinds': [() => openEditor(), down, down, enter],
	'editor-problem': [() => openEditor(), down, down, down, 'railroad', enter],
	'editor-rules': [() => openEditor(), ctrl('r'), down, '1.500 €', enter],
};

test.each(Object.entries(SCREENS))('%s looks as it is stored', async (name, [open, ...keys]) => {
	const screen = await open();
	await screen.press(...keys);
	await expect(withStyles(screen)).toMatchFileSnapshot(`stored/${name}.txt`);
});
