import {apply} from 'json-merge-patch';
import {expect, test, vi} from 'vitest';
import {consultBot} from '../../source/table/match/bot-moves.ts';
import {Match} from '../../source/table/match/match.ts';
import type {RoomSetup} from '../../source/table/room/room.ts';
import {cardText} from '../../source/view/sentences/spaces.ts';
import {TAB_IDS} from '../../source/web/pictures/picture.ts';
import {BrowserSession} from '../../source/web/session.ts';
import {browserTable} from '../net/browser-table.ts';
import {admittedClient} from '../net/page-client.ts';
import {classic, withRules} from '../support/games.ts';
import {ownCode, TABLE_CODE} from '../support/rooms.ts';
import {gameInBrowsers, SessionGuest, sightOf} from '../support/sessions.ts';

const SEED = {number: 918_273_645, key: 'c0ffee42'.repeat(8)};

function dealtFrom(seed: typeof SEED, dice: number[] = []): Partial<RoomSetup> {
	return {
		options: {undo: false, advice: true, waitSeconds: 0},
		begin(board, seats, hosting) {
			const match = Match.begin({board, seats, hosting, seed: {...seed, dice}});
			match.pace.set({speed: 'instant'});
			return match;
		},
	};
}

test('the messages of a whole game hold no secret, and their patches add up to each picture', async () => {
	const drawing = vi.spyOn(BrowserSession.prototype, 'picture');
	const board = withRules(classic, {cash: 500, salary: 0});
	const {port, visits, steward, room, guest} = await browserTable({board, ...dealtFrom(SEED)});
	const [player, watcher] = [await admittedClient(port, TABLE_CODE), await admittedClient(port, TABLE_CODE)];
	await player.join('Ann');
	const others = [guest('Bo'), guest('Cy')];
	steward.start();
	await watcher.join('Di');
	const match = room.match!;
	while (!match.isOver) {
		match.act(consultBot(match, 'hard').action);
		await new Promise(setImmediate);
	}

	expect(match.cursor).toBeGreaterThan(50);
	const drawn = match.steps.flatMap(({events}) => events.flatMap(event => (event.kind === 'drew' ? event.card : [])));
	const [shown, hidden] = [true, false].map(isDrawn =>
		board.cards.flatMap((_, card) => (drawn.includes(card) === isDrawn ? cardText(board, card) : [])),
	);
	const undrawn = hidden.filter(text => !shown.some(other => other.includes(text)));
	expect(Math.min(shown.length, undrawn.length)).toBeGreaterThan(0);
	const sessions = [...new Set(drawing.mock.contexts)];
	for (const [index, client] of [player, watcher].entries()) {
		for (const tab of [...TAB_IDS, 'board'] as const) await client.request({kind: 'tab', tab});
		for (const key of ['l', 'l', 'c']) await client.request({kind: 'key', key, seen: sightOf(await client.see())});
		const text = JSON.stringify(client.messages);
		const codes = [visits[1 - index], ...others].map(ownCode);
		expect([SEED.key, `${SEED.number}`, ...codes, ...undrawn].filter(secret => text.includes(secret))).toEqual([]);
		expect([ownCode(visits[index]), ...shown].filter(known => !text.includes(known))).toEqual([]);
		expect(text).not.toMatch(/"(seed|key|state|decks?Order|decks|cards|bidLimits?|advice|steps)":/);

		const meant = drawing.mock.results
			.flatMap(({value}, call) => (drawing.mock.contexts[call] === sessions[index] ? JSON.stringify(value) : []))
			.filter((picture, at, all) => picture !== all[at - 1]);
		const patches = client.messages.flatMap(message => (message.kind === 'picture' ? message.patch : []));
		let picture = {};
		expect(patches).toHaveLength(meant.length);
		for (const [at, patch] of patches.entries())
			expect((picture = apply(picture, patch))).toEqual(JSON.parse(meant[at]));
	}
});

/** All that Cy and a watcher can look at, while Ann and Bo do things that are their own business. */
async function seenByOthers(seed: typeof SEED, secrets: {deed: string; cash: string; limit: string; asks: boolean}) {
	const {ann, bo, cy, guest, visits} = gameInBrowsers(dealtFrom(seed, [2, 4]));
	const others = [cy, new SessionGuest(guest('Di'))];
	const pictures: unknown[] = [];
	const look = () => {
		for (const other of others) {
			pictures.push(other.session.board, ...TAB_IDS.map(tab => other.open(tab).picture));
			pictures.push(...['l', 'c', 'a'].map(key => other.open('board').press(key).picture));
		}
	};

	await visits[0].view().viewpoint!.loadAdviser();
	bo.open('trade').choose('Ann', secrets.deed).set('get amount', secrets.cash).choose('Make the offer');
	expect(ann.picture.game?.notice?.text).toContain(secrets.cash);
	look();
	ann.choose('Roll');
	const usual = ann.picture.game?.notice;
	if (secrets.asks) ann.press('h');
	expect(ann.picture.game?.notice?.text !== usual?.text).toBe(secrets.asks);
	look();
	ann.choose('Pass', 'Bid for me').set('amount', secrets.limit).choose('Bid up to');
	await vi.waitFor(() => expect(bo.picture.call).toBe('Your bid'));
	look();
	return pictures;
}

test("what others see is the same whatever the seed, the cards' order, an open offer's terms, a bid limit and advice", async () => {
	const first = await seenByOthers(SEED, {deed: 'Boardwalk', cash: '437', limit: '311', asks: true});
	const other = {number: 5, key: '1'.repeat(64)};
	expect(await seenByOthers(other, {deed: 'Park', cash: '12', limit: '955', asks: false})).toEqual(first);
});
