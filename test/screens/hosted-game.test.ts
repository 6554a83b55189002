import {beforeEach, expect, test} from 'vitest';
import {run, seattle} from '../support/games.ts';
import {hostedGame, settleAtOnce} from '../support/hosted-screens.tsx';
import {KEYS} from '../support/screen.tsx';
import {withStyles} from '../support/styles.ts';

const {down, left, right, enter, tab} = KEYS;
const CLASSIC = {bots: 1, dice: [1, 2, 4, 6], situation: {owner: {16: 2, 18: 2, 19: 2, 37: 1, 5: 1, 39: 2}}};
const SEATTLE = {board: seattle, dice: [1, 2]};
const LARGE = {...CLASSIC, columns: 120, rows: 36};

beforeEach(settleAtOnce);

test.each([
	['waiting', CLASSIC, 'bo', []],
	['waiting-large', LARGE, 'bo', []],
	['waiting-seattle', SEATTLE, 'bo', []],
	['chat', CLASSIC, 'bo', ['/', 'Only for the railroad']],
	['chat-large', LARGE, 'bo', ['/', 'Only for the railroad']],
	['chat-seattle', SEATTLE, 'bo', ['/', 'Never']],
	['plan', CLASSIC, 'bo', ['m', right, right]],
	['trade', CLASSIC, 'bo', ['t', enter, down, enter]],
	['table', CLASSIC, 'ann', [tab]],
	['closing', SEATTLE, 'ann', ['q']],
] as const)('hosted-%s looks as it is stored', async (name, options, who, keys) => {
	const table = await hostedGame(options);
	run(table.room.match!, 'roll');
	table.guest('Cy');
	table.visits.ann.say('Boardwalk for Park Place, Bo?');
	const screen = table[who];
	await screen.see(text => text.includes('Place, Bo?') && text.includes('❯'));
	await screen.press(...keys);
	await expect(withStyles(screen)).toMatchFileSnapshot(`stored/hosted-${name}.txt`);
});

test('an open offer, a turn that comes behind a dialog, and a request look as they are stored', async () => {
	const {room, ann, bo} = await hostedGame({...CLASSIC, dice: [4, 6]});
	await bo.press('t', enter, down, enter, left, '300', enter, 'o');
	await ann.see(text => text.includes('Bo offers you') && text.includes('❯'));
	await expect(withStyles(ann)).toMatchFileSnapshot('stored/hosted-offered.txt');
	await ann.press('a');
	await expect(withStyles(ann)).toMatchFileSnapshot('stored/hosted-open-offer.txt');
	await ann.press(enter);
	await bo.press('m', right);
	run(room.match!, 'roll');
	await bo.see('Your turn');
	await expect(withStyles(bo)).toMatchFileSnapshot('stored/hosted-call.txt');
	await bo.press(enter);
	await bo.see('❯ Roll the dice');
	await bo.press('e', down, enter);
	await ann.see('❯ Play on');
	await expect(withStyles(ann)).toMatchFileSnapshot('stored/hosted-request.txt');
});

test("an ssh guest's way back looks as it is stored", async () => {
	const {guest, newcomersScreen} = await hostedGame();
	const cy = await newcomersScreen(guest('Cy'));
	await expect(withStyles(cy)).toMatchFileSnapshot('stored/hosted-way-back.txt');
});
