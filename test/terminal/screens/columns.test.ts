import {expect, test} from 'vitest';
import {fileWith} from '../../support/files.ts';
import {loopbackLobby} from '../../support/lobby.ts';
import {KEYS, openApp} from '../../support/screen.tsx';

const {up, down, left, enter, end, home} = KEYS;

async function openFile(content: string) {
	const screen = await openApp();
	await screen.press(screen.clickOn('More boards'), end);
	await screen.press(enter, fileWith('town.csv', content), enter);
	return screen;
}

test('a person says what the columns are, and is told in place if that cannot be right', async () => {
	const screen = await openFile('Name,Outlay,Toll\nElm,60,5\nOak,80,7\nAsh,100,9');
	expect(await screen.see('What is column B?')).toMatch(/name +\? +\?[^]*A Name +B Outlay +C Toll[^]*Elm +60 +5/);
	expect(await screen.press(enter)).toContain('What is column C?');
	await screen.press(down, enter, enter);
	await screen.see('found rents with houses');
	await screen.press(left, left, KEYS.right, KEYS.right, up, enter, home, enter);
	expect(await screen.see('Keep this board?')).toContain('Read 3 streets');
	expect(await screen.press(down, enter)).toContain('Which rules?');
});

test('a cash and a salary that suit the prices are offered first', async () => {
	const screen = await openFile(
		'name,type,price,rent\nGo,start\nElm,property,60,2\nOak,property,80,4\nAsh,property,100,6',
	);
	expect(await screen.see('Which rules?')).toContain('❯ Cash to suit the prices');
	expect(await screen.press(enter, enter, enter, enter, enter)).toMatch(/\$200[^]*\$200/);
});

const FERRIES =
	'name,type,price,rent,amount\nGo,go\nElm,street,60,2\nPier,ferry,200,25\nDues,tax,75,,150\nOak,street,80,4\nQuay,ferry,200,25';

test('unknown kinds and a tax with two figures are asked about, and a board that is kept asks no more', async () => {
	const screen = await openFile(FERRIES);
	expect(await screen.see('What is "ferry"?')).toMatch(/Pier and[^]*Quay/);
	await screen.press(down, enter);
	expect(await screen.see('Which is the tax?')).toMatch(/150 +amount[^]*75 +price/);
	expect(await screen.press(KEYS.escape)).toContain('What is "ferry"?');
	await screen.press(down, enter, down, enter);
	await screen.see('Keep this board?');
	await screen.press(enter);
	await screen.see('--board town');

	const lobby = await loopbackLobby();
	await expect(lobby.openBoard(fileWith('town.csv', `${FERRIES}0`))).rejects.toThrow('ferry');
	const {board, file} = await lobby.openBoard(fileWith('town.csv', FERRIES));
	expect(file).toMatch(/town\.yaml$/);
	expect(board.spaces.find(({name}) => name === 'Pier')?.deed).toMatchObject({price: 200, rentBy: 'owned'});
	expect(board.spaces.find(({name}) => name === 'Dues')?.effects).toMatchObject([{amount: 75}]);
});
