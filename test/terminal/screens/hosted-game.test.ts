import {beforeEach, describe, expect, test, vi} from 'vitest';
import {istanbul, run} from '../../support/games.ts';
import {beforeSettling, hostedGame, settleAtOnce, tap} from '../../support/hosted-screens.tsx';
import {KEYS, pasted, type TestScreen} from '../../support/screen.tsx';

const {up, down, left, right, enter, escape, tab} = KEYS;
const ORANGE = {16: 2, 18: 2, 19: 2};
/** Ann's roll takes her to visit the jail, where there is nothing to decide. */
const QUIET_TURNS = [4, 6, 4, 6];
const WITH_UNDO = {undo: true, advice: true, waitSeconds: 0};

// oxlint-disable-next-line no-control-regex -- A title is an escape sequence, and ends with the bell's character.
const TITLE = /\u001B\]2;([^\u0007]*)\u0007/g;
const titleOf = ({output}: TestScreen) => [...output.matchAll(TITLE)].at(-1)?.[1];
const bellsOf = ({output}: TestScreen) => output.replaceAll(TITLE, '').split('\u0007').length - 1;

beforeEach(settleAtOnce);

describe('playing', () => {
	test("each screen has its own player's deeds and menu, and says who is awaited", async () => {
		const {ann, bo, guest, screenOf, visits} = await hostedGame({
			columns: 120,
			rows: 36,
			situation: {owner: {1: 1, 39: 2}},
		});
		const cy = await screenOf(guest('Cy'));
		expect(await ann.see('❯ Roll the dice')).toMatch(/Your turn[^]*Ann's properties[^]*Bo's properties/);
		expect(bo.text).toMatch(/Bo you[^]*Waiting for Ann[^]*to roll[^]*Trade[^]*Bo's properties[^]*Ann's properties/);
		expect(cy.text).not.toMatch(/My account|Trade/);
		visits.ann.leave();
		await cy.see('Ann is away');
	});

	test('the bell rings once when the turn comes, and the title is put back on leaving', async () => {
		const {ann, bo} = await hostedGame({dice: QUIET_TURNS});
		expect([titleOf(bo), bellsOf(bo)]).toEqual(['Waiting for Ann - Monopoly', 0]);
		await tap(ann, 'Roll the dice');
		await bo.see('❯ Roll the dice');
		await bo.press('?', escape, 'w', escape);
		expect([titleOf(bo), bellsOf(bo)]).toEqual(['Your turn - Monopoly', 1]);
		await bo.press('q', down, down, enter);
		expect([bo.isOpen, bo.output.endsWith('\u001B[23;2t')]).toEqual([false, true]);
	});

	test('keys that were meant for the waiting menu, or for a dialog, do not answer the prompt', async () => {
		const {room, ann, bo} = await hostedGame({dice: QUIET_TURNS});
		await ann.press('?');
		await beforeSettling(async () => {
			run(room.match!, 'roll');
			await bo.press(down, up, enter);
		});
		expect(room.match!.cursor).toBe(1);
		await tap(bo, 'Roll the dice');
		expect(await ann.see('Your turn')).toContain('Help');
		await beforeSettling(() => ann.press(enter, enter));
		expect(room.match!.cursor).toBe(2);
	});

	test('an auction passes from screen to screen, by tapping alone, with one bell', async () => {
		const {room, ann, bo} = await hostedGame({dice: [1, 2]});
		await tap(ann, 'Roll the dice', 'Pass, to auction');
		const [first, second] = room.match!.state.prompt.player === 1 ? [ann, bo] : [bo, ann];
		await tap(first, 'Bid $');
		await tap(second, 'Bid $');
		expect(await second.see('Waiting for')).toContain('Auction: Baltic');
		await tap(first, 'Bid $');
		await second.see('Your bid');
		expect(bellsOf(bo)).toBe(1);
		await tap(second, 'Drop out');
		expect(room.match!.state.owner[3]).toBe(first === ann ? 1 : 2);
	});

	test('only the host runs the table, and what is not allowed is not mentioned', async () => {
		const {ann, bo} = await hostedGame({columns: 120, rows: 50});
		for (const key of [escape, '?']) {
			expect(await bo.press(key)).not.toMatch(
				/undo|advice|chance to|chances|speed|pause|Start screen|People and bots/i,
			);
			expect(await ann.press(key)).not.toMatch(/undo|advice|chance to|chances|Start screen/i);
		}

		expect(ann.text).toMatch(/Give a seat[^]*Pause[^]*speed/);
	});

	test.each([
		['u', 'Undo is turned off'],
		['r', 'Undo is turned off'],
		['f', 'cannot be played out'],
	])('%s says why it does nothing here', async (key, why) => {
		const {ann, bo} = await hostedGame({columns: 120, rows: 50});
		for (const screen of [ann, bo]) expect(await screen.press(key)).toContain(why);
	});

	test('a key takes the seat back from a bot, and does nothing else', async () => {
		const {room, ann, bo} = await hostedGame();
		room.match!.pace.set({isPaused: true});
		room.match!.standIn([1], 'hard');
		room.changed();
		await Promise.all([ann.see('Any key or tap takes'), bo.see('A bot plays for Ann')]);
		await ann.press(enter);
		await ann.see('❯ Roll the dice');
		expect([room.match!.standIns.size, room.match!.cursor]).toEqual([0, 0]);
	});
});

describe('business while waiting', () => {
	test('an offer rings once, waits under the log, and is accepted by tapping', async () => {
		const {room, ann, bo} = await hostedGame({situation: {owner: {19: 1, 16: 2}}});
		await bo.press('t', down, enter, left, '300', enter, 'o');
		await ann.see('Bo offers you $300');
		expect(bellsOf(ann)).toBe(2);
		await tap(ann, "Bo's offer…", 'Accept', 'Enter confirm');
		expect([room.match!.state.owner[19], room.match!.state.cash[1]]).toEqual([2, 1800]);
	});

	test('a bot names its price out of turn, and answers at once', async () => {
		const {room, bo} = await hostedGame({bots: 1, situation: {owner: {1: 3}}});
		expect(await bo.press('t', down, enter, down, enter, 'a')).toContain('would take');
		await bo.press('o');
		await bo.see('accepted');
		expect(room.match!.state).toMatchObject({owner: {1: 2}, prompt: {kind: 'roll', player: 1}});
	});

	test('an estate stays open when the turn comes, and Enter still builds', async () => {
		const {room, bo} = await hostedGame({dice: QUIET_TURNS, situation: {owner: ORANGE}});
		await bo.press('m', right, right, right);
		run(room.match!, 'roll');
		expect(await bo.see('Your turn')).toContain('Total -$300');
		await bo.press(enter);
		expect(room.match!.state.cash[2]).toBe(1200);
	});

	test('a bid that is wanted behind a dialog is called for', async () => {
		const {room, ann} = await hostedGame({bots: 1, situation: {owner: {39: 2}}});
		run(room.match!, 'as 2 trade 1 give 39');
		await tap(ann, "Bo's offer…");
		room.match!.act({kind: 'resign', player: 2});
		expect(await ann.see(text => text.trimStart().startsWith('Your bid'))).toContain('Not now');
	});

	test('a board without trades or mortgages has none', async () => {
		const {bo} = await hostedGame({board: istanbul});
		expect(await bo.press('m', 't')).not.toMatch(/estate|Trade/);
	});
});

describe('chat', () => {
	test('typing reaches no game key and outlasts a prompt', async () => {
		const {room, ann, bo} = await hostedGame({dice: QUIET_TURNS});
		await bo.press('/', 'quit me');
		await tap(ann, 'Roll the dice');
		expect(await bo.see('Your turn')).toContain('Say: quit me');
		await beforeSettling(() => bo.press(pasted('?\n1/2'), enter, enter));
		await ann.see('Bo: quit me? 1/2');
		expect([room.match!.cursor, bo.isOpen]).toEqual([1, true]);
	});

	test('it opens over an amount that is being typed, and leaves it as it was', async () => {
		const {bo} = await hostedGame();
		await bo.press('t', '12', '/', '34', enter, '5', enter);
		expect(bo.text).toMatch(/\$125[^]*Bo: 34/);
	});

	test('the latest share the log, and the rest are in the history', async () => {
		const {room, ann, visits} = await hostedGame({dice: [1, 2]});
		run(room.match!, 'roll');
		for (const word of ['one', 'two', 'three', 'four', 'five']) visits.bo.say(word);
		expect(await ann.see('Bo: five')).toMatch(/Ann rolled/);
		expect(ann.text).not.toContain('Bo: one');
		expect(await ann.press('/', tab)).toMatch(/Bo has joined[^]*Bo: one/);
	});

	test("a message or a watcher's arrival makes no page again", async () => {
		const {ann, visits, guest} = await hostedGame();
		await ann.see('❯ Roll the dice');
		const asked = vi.spyOn(visits.ann.view().viewpoint!, 'may');
		visits.bo.say('hello');
		guest('Cy');
		await ann.see(/Bo: hello[^]*Cy is watching/);
		expect(asked).not.toHaveBeenCalled();
	});
});

describe('agreeing', () => {
	test('ending needs everyone, and no stray Enter agrees', async () => {
		const {room, ann, bo} = await hostedGame();
		await bo.press('e', down, enter);
		await bo.see('Ann must agree to end the game.');
		await ann.see('❯ Play on');
		await ann.press(enter);
		await bo.see('Ann does not want to end the game.');
		await bo.press('e', down, enter);
		await tap(ann, 'Yes, I agree');
		expect(room.match!.isOver).toBe(false);
		await tap(ann, 'Enter confirm');
		await bo.see('Standings');
	});

	test('so does an undo, where it is allowed, and the asker can take the request back', async () => {
		const {room, ann, bo} = await hostedGame({dice: [1, 2], options: WITH_UNDO});
		await tap(ann, 'Roll the dice');
		await ann.press('u');
		await bo.see('Ann asks to undo');
		await ann.press(escape, down, enter);
		await bo.see('❯ My account');
		await ann.press('u');
		await tap(bo, 'Yes, I agree', 'Enter confirm');
		expect(room.match!.cursor).toBe(0);
	});
});

describe('the end', () => {
	test('a rematch brings every screen to the new game, whatever page it was on', async () => {
		const {room, ann, bo, guest, screenOf} = await hostedGame({dice: QUIET_TURNS});
		const cy = await screenOf(guest('Cy'));
		run(room.match!, 'roll,roll,stop');
		expect(await cy.see('Review the game')).not.toMatch(/Rematch|Waiting room|Another board/);
		await tap(cy, 'Review the game');
		await tap(bo, 'Rematch', 'Watch the replay');
		await bo.see('Replay, paused');
		expect(await bo.press('q')).toContain('Leave the table?');
		await bo.press(escape);
		await tap(ann, 'Yes, I agree', 'Enter confirm');
		await Promise.all([ann.see('Your turn'), bo.see('Waiting for Ann'), cy.see('Waiting for Ann')]);
	});

	test.each([
		['Review the game', 'Turning points'],
		['Watch the replay', 'Replay, paused'],
	])('someone who chose "%s" is asked about a rematch, and goes back on refusing', async (choice, shown) => {
		const {room, bo, guest, screenOf, steward} = await hostedGame({bots: 1, dice: QUIET_TURNS});
		const cy = guest('Cy');
		steward.giveSeat(cy.view().you!.id, 3);
		await screenOf(cy);
		run(room.match!, 'roll,roll,stop');
		await tap(bo, choice);
		await bo.see(shown);
		const bells = bellsOf(bo);
		cy.askForRematch();
		await bo.see('❯ Not now');
		await bo.press(enter);
		await bo.see(shown);
		expect([cy.view().proposal, bellsOf(bo)]).toEqual([undefined, bells + 1]);
	});

	test('the host can go back to the waiting room', async () => {
		const {room, ann, bo} = await hostedGame();
		run(room.match!, 'stop');
		await tap(ann, 'Waiting room', 'Enter confirm');
		await bo.see(text => !text.includes('Standings'));
		expect(room.match).toBeUndefined();
	});
});
