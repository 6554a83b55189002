import {expect, test} from 'vitest';
import {fileWith} from '../support/files.ts';
import {loopbackLobby} from '../support/lobby.ts';
import {KEYS, openApp} from '../support/screen.tsx';

const {up, down, left, enter, end, home} = KEYS;

async function openFile(content: string) {
	const screen = await openApp();
	await screen.press(end);
	while (!screen.text.includes('❯ Open a file')) await screen.press(up);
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
	expect(await screen.see('Which rules?')).toContain('Read 3 streets');
});

test('a cash and a salary that suit the prices are offered first', async () => {
	const screen = await openFile(
		'name,type,price,rent\nGo,start\nElm,property,60,2\nOak,property,80,4\nAsh,property,100,6',
	);
	expect(await screen.see('Which rules?')).toContain('❯ Cash to suit the prices');
	expect(await screen.press(enter, enter, enter, enter, enter)).toMatch(/\$200[^]*\$200/);
});

test('playing such a table again asks again', async () => {
	const lobby = await loopbackLobby();
	lobby.remember({board: fileWith('town.csv', 'Name,Outlay,Toll\nElm,60,5\nOak,80,7\nAsh,100,9')});
	const screen = await openApp({lobby});
	await screen.press('p');
	expect(await screen.see('What is column B?')).toContain('Outlay');
});
