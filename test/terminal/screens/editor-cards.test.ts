import fs from 'node:fs';
import {expect, test} from 'vitest';
import {ownBoardFiles} from '../../../source/commands/boards.ts';
import {cardText} from '../../../source/view/sentences/spaces.ts';
import {ctrl, filesIn, homeFile, openEditor, savedBoard} from '../../support/editor.ts';
import {fileWith} from '../../support/files.ts';
import {loopbackLobby} from '../../support/lobby.ts';
import {KEYS, pasted} from '../../support/screen.tsx';

const {up, down, left, right, enter, escape, end} = KEYS;

test('a card space leads to its deck, which shows whole and without blanks', async () => {
	const screen = await openEditor();
	await screen.press(right, down, down, down, enter);
	expect(screen.text).toMatch(/1 +A neighbour gives you a lift to Go\. +→ Go[^]*16 +The council/);
	expect(await screen.press(left)).toMatch(/Pay each player \$50\. +-\$50 each player/);
	expect(screen.text).not.toContain('{');
	expect(await screen.press(up, 'Luck', enter, ctrl('k'))).toContain('No problems');
	const {decks, spaces} = await savedBoard();
	expect([decks[0].name, spaces[7].name]).toEqual(['Luck', 'Luck']);
});

test('a text is marked as it is typed, and follows its amount once the two agree', async () => {
	const screen = await openEditor();
	expect(await screen.press(ctrl('k'), 'Bingo! Collect $50')).toMatch(/1 ! Bingo[^]*Chance card 1 says "Collect \$50"/);
	expect(await screen.press(enter, up, enter, 'collect', enter)).toContain('No problems');
	await screen.press('75', enter);
	expect(cardText(await savedBoard(), 0)).toBe('Bingo! Collect $75');
});

test('cards are pasted, added and removed, and undoing goes back to them', async () => {
	const screen = await openEditor();
	const size = async () => (await savedBoard()).decks[0].cards.length;
	expect(await screen.press(ctrl('k'), end, up, pasted('1. One\r\n\r\n2. Two\r\n3. Three'))).toContain('Added 2 cards');
	await screen.press(ctrl('n'), 'Four', enter, escape);
	expect(await size()).toBe(19);
	await screen.press(escape);
	expect(await screen.press('x')).not.toContain('Four');
	expect(await screen.press(ctrl('k'), ctrl('u'))).toMatch(/❯ 17 +Four/);
	await screen.press(ctrl('u'), ctrl('u'), ctrl('u'));
	expect(await size()).toBe(16);
});

test('the mouse picks a deck, opens a card and chooses its target', async () => {
	const screen = await openEditor();
	await screen.press(ctrl('k'));
	for (const text of ['Community Chest', '→ Go', 'Space ', 'Baltic Avenue']) await screen.press(screen.clickOn(text));
	expect(cardText(await savedBoard(), 16)).toBe('A neighbour gives you a lift to Baltic Avenue.');
});

test('a card that was being typed is there after a crash', async () => {
	await (await openEditor()).press(ctrl('k'), 'Half a joke');
	expect(await (await openEditor()).press(ctrl('k'))).toContain('Half a joke');
});

test('a game that is tried has no save, no place in the record and no place on the start screen', async () => {
	const lobby = await loopbackLobby({});
	const screen = await openEditor(undefined, {lobby});
	await screen.press(ctrl('p'), enter);
	const {viewpoint, save} = lobby.current()!;
	expect([save, viewpoint.contest]).toEqual([undefined, undefined]);
	expect(lobby.begin(viewpoint.board, viewpoint.seats).save).toBeUndefined();
	expect(lobby.saveFolder.list()).toEqual([]);
	expect(lobby.settings().seats).toBeUndefined();
});

test('a printout replaces only an untouched printout, and is never taken for a board', async () => {
	const screen = await openEditor();
	const print = (...keys: string[]) => screen.press(ctrl('f'), ...keys, enter);
	await screen.press('Quay', enter);
	const foreign = fileWith('boards/my-town.html', 'Mine', homeFile());
	expect(await print()).toContain('Open this in a browser');
	await screen.press('Wharf', enter);
	await print(down);
	expect(filesIn('boards')).toEqual(['my-town-2.html', 'my-town.html', 'my-town.yaml']);
	expect(fs.readFileSync(homeFile('boards', 'my-town-2.html'), 'utf8')).toContain('Wharf');
	fs.appendFileSync(homeFile('boards', 'my-town-2.html'), 'By hand');
	await print();
	expect(filesIn('boards')).toContain('my-town-3.html');
	expect(fs.readFileSync(foreign, 'utf8')).toBe('Mine');
	expect(ownBoardFiles()).toEqual([homeFile('boards', 'my-town.yaml')]);
});
