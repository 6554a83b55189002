import {describe, expect, test} from 'vitest';
import type {Match} from '../../source/table/match/match.ts';
import type {Visit} from '../../source/table/room/room-view.ts';
import {seenIn} from '../../source/view/pages/page.ts';
import {Reader, readerOf} from '../support/game-pages.ts';
import {classic, istanbul, matchOn, playedByBots, run, withRules} from '../support/games.ts';
import {gameOfThree} from '../support/rooms.ts';

const ORANGE = {16: 1, 18: 1, 19: 1};
const each = (spaces: number[], value: number) => Object.fromEntries(spaces.map(space => [space, value]));

test('a whole game, with an auction, a trade and a debt, is played through JSON alone', async () => {
	const match = matchOn(withRules(classic, {cash: 300}), {dice: [1, 2]});
	const reader = await readerOf(match);
	const asked = () => reader.view.scene.state.prompt;
	const endTurn = () => asked().kind === 'end' && reader.choose('End my turn');

	reader.choose('Roll the dice', 'Pass, to auction');
	expect(asked()).toMatchObject({kind: 'auction', space: 3});
	if (asked().player === 1) reader.choose('bid 0');
	reader.choose('Type a bid…').set('amount', '9999').choose('confirm');
	expect(reader.page.panel).toMatchObject({kind: 'amount', title: "Bo's bid", problem: expect.any(String)});
	reader.set('amount', '40').choose('confirm', 'Drop out');
	expect(reader.view.scene.state.owner[3]).toBe(2);
	endTurn();

	reader.choose('Trade', 'Baltic Avenue').set('get cash', '2').set('amount', '250').choose('confirm', 'offer');
	expect(reader.page.panel).toMatchObject({kind: 'offer', trade: {give: {cash: 250}, get: {deeds: [3]}}});
	reader.choose('Accept');
	expect(reader.view.scene.state).toMatchObject({cash: [0, 50, 510]});

	// From here Bo buys all that he can, and Ann nothing, until her debts are too much for her.
	const met = new Set<string>();
	for (let moves = 0; asked().kind !== 'over' && moves < 2000; moves++) {
		const {kind, player} = asked();
		const open = reader.page.choices!.filter(({whyNot}) => !whyNot).map(({id}) => id);
		const [id] = [
			'raiseDebt',
			'resign',
			...(player === 2 ? ['buy', 'buildEvenly', 'bid 0'] : []),
			'roll',
			'pass',
			'keep',
		].filter(wanted => open.includes(wanted));
		met.add(`${kind} ${id}`);
		reader.choose(id);
		if (id === 'raiseDebt' || id === 'resign' || reader.labels.includes('Raise it and buy')) reader.choose('yes');
		if (id === 'buildEvenly') reader.choose(reader.page.cursor!);
	}

	expect([...met]).toEqual(expect.arrayContaining(['debt raiseDebt', 'debt resign']));
	expect(asked()).toMatchObject({kind: 'over', ending: 'lastStanding'});
	expect(reader.choose('Recap').page.panel).toMatchObject({kind: 'recap', title: expect.stringContaining('wins')});
	expect(reader.back().choose('Rematch').requests).toEqual(['rematch']);
});

describe('a view', () => {
	test('has nothing secret, and only the end of a long log', async () => {
		const reader = await readerOf(playedByBots(matchOn(classic, {players: 4}), 20));
		expect(JSON.stringify(reader.view)).not.toMatch(/"(seed|drawn|steps)":[[{]/);
		expect(reader.view.scene.log.flat().length).toBeLessThan(100);
		const {panel} = reader.choose('Log').page;
		expect(panel?.kind === 'log' && panel.entries.length).toBeGreaterThan(150);
	});

	test('is the same until something changes, and a cursor does not change its scene', async () => {
		const {presenter} = await readerOf(matchOn(classic));
		const before = presenter.view();
		expect(presenter.view()).toBe(before);
		presenter.take({kind: 'point', id: 'trade'}, seenIn(before));
		expect(presenter.view().pages[0].cursor).toBe('trade');
		expect(presenter.view().scene).toBe(before.scene);
	});

	test.each([
		[classic, ['Help', 'next', 'next'], 'text'],
		[classic, ['Who owns what'], 'deeds'],
		[classic, ['Chart and recap'], 'recap'],
		[istanbul, ['My account', 'next'], 'figures'],
		[istanbul, ['My properties'], 'deeds'],
	])('of a page to read survives JSON (%#)', async (board, path, kind) => {
		const reader = await readerOf(playedByBots(matchOn(board), 3));
		expect(reader.choose(...path).page.panel?.kind).toBe(kind);
		expect(reader.back().view.pages).toHaveLength(1);
	});
});

describe('an intent', () => {
	test('for an earlier step answers no prompt and opens no question', async () => {
		const match = matchOn(classic, {dice: [5, 5]});
		const reader = await readerOf(match);
		const seen = seenIn(reader.view);
		reader.choose('roll').take({kind: 'choose', id: 'roll'}, seen).take({kind: 'choose', id: 'trade'}, seen);
		expect([match.cursor, reader.view.pages.length]).toEqual([1, 1]);
		expect(reader.view.notice?.text).toBe('The game has moved on since then.');
	});

	test('for a page that has closed, or for what is not offered, does nothing', async () => {
		const match = matchOn(classic);
		const reader = await readerOf(match);
		const seen = seenIn(reader.choose('End the game').view);
		reader.back().take({kind: 'choose', id: 'yes'}, seen).take({kind: 'choose', id: 'buy'}).set('toString', 1);
		expect([match.cursor, reader.view.pages.length]).toEqual([0, 1]);
	});
});

describe('a half-made trade', () => {
	const traders = () => matchOn(classic, {owner: {1: 1, 6: 2}});
	const ticked = (reader: Reader) => reader.page.choices!.filter(({isTicked}) => isTicked).map(({label}) => label);

	test('is forgotten when it is discarded', async () => {
		const reader = await readerOf(traders());
		expect(ticked(reader.choose('Trade', 'Oriental Avenue').back().choose('Trade'))).toEqual(['Oriental Avenue']);
		expect(ticked(reader.choose('discard', 'Trade'))).toEqual([]);
	});

	test('begins with a choice of partner only among several, or to let muted bots make offers again', async () => {
		const titleFor = async (match: Match) => (await readerOf(match)).choose('Trade').page.question?.title;
		const muted = traders();
		muted.changeSeat(1, {mutesBots: true});
		expect(await titleFor(traders())).toBeUndefined();
		expect(await titleFor(matchOn(classic, {players: 3}))).toBe('Trade with whom?');
		expect(await titleFor(muted)).toBe('Trade with whom?');
	});

	test('is kept if it is a counter-offer too', async () => {
		const reader = await readerOf(run(traders(), 'trade 2 get 6'));
		reader.choose('Counter…', 'Mediterranean Avenue').back();
		expect(reader.page.choices).toContainEqual({id: 'counter', label: 'Counter…', detail: 'begun'});
		expect(ticked(reader.choose('counter'))).toEqual(['Oriental Avenue', 'Mediterranean Avenue']);
	});

	test("loses an amount's refusal when the amount changes, and only the amount on going back", async () => {
		const reader = await readerOf(traders());
		reader.choose('Trade').set('get cash', '9999').choose('confirm');
		expect(reader.page.panel).toMatchObject({amount: {problem: 'Bo has only $1,500.'}});
		expect(reader.set('amount', '999').page.panel).not.toHaveProperty('amount.problem');
		expect(reader.back().page.panel).toMatchObject({kind: 'trade', trade: {get: {cash: 0}}});
		expect(reader.page.panel).not.toHaveProperty('amount');
	});
});

describe('the estate', () => {
	test('plans by steps, says why one is refused, and is done as one decision', async () => {
		const match = matchOn(classic, {cash: {1: 250}, owner: ORANGE});
		const reader = await readerOf(match);
		reader.choose('estate').set('16', 1).set('16', 1).set('16', 1);
		expect(reader.page.panel).toMatchObject({
			cashChange: -200,
			rows: [{houses: 1}, {houses: 1}, {houses: 0, isChanged: false}],
			remark: {text: 'There is not enough cash for that.', isWarning: true},
		});
		expect(reader.choose('16').view.scene.state.cash[1]).toBe(50);
		expect(reader.choose('undo').view.scene.state.cash[1]).toBe(250);
	});

	test('out of debt, with nothing planned, says what to do', async () => {
		const reader = await readerOf(matchOn(classic, {owner: ORANGE}));
		expect(reader.choose('estate', '16').page.panel).toHaveProperty(
			'remark.text',
			expect.stringMatching(/^Nothing is/),
		);
	});

	test.each([{owner: {16: 1}}, {owner: ORANGE, cash: {1: 99}}, {owner: ORANGE, mortgaged: {16: 1}}])(
		'is not offered with all the building planned for %j',
		async situation => expect((await readerOf(matchOn(classic, situation))).labels).not.toContain('Build all I can…'),
	);
});

test('received mortgages are ticked, and lifted together', async () => {
	const match = matchOn(classic, {owner: each([6, 8, 9], 2), mortgaged: each([6, 8, 9], 1)});
	const reader = await readerOf(run(match, 'trade 2 give $10 get 6 8 9,accept'));
	reader.choose('6', '8', '9', '8').take({kind: 'point', id: 'ticked'});
	expect(reader.page.panel).toHaveProperty('outcome.text', expect.stringMatching(/^Costs \$110/));
	reader.choose('ticked');
	expect([6, 8, 9].map(space => match.state.mortgaged[space])).toEqual([0, 1, 0]);
});

describe('at a hosted table', () => {
	const sit = (visit: Visit, reopen?: () => void) => new Reader(visit.view().viewpoint!, {visit, reopen});

	test('each person is offered what the table allows them', () => {
		const {ann, bo, di, steward} = gameOfThree();
		const [host, guest, watcher] = [sit(ann, steward.reopen), sit(bo), sit(di)];
		expect([host.page.call, guest.page.question?.title]).toEqual(['Your turn', 'Waiting for Ann']);
		expect(watcher.labels).toEqual(['Property deeds', 'Chat', 'Table']);
		const common = ['Back to the game', 'Chat', 'Table', 'Look up…', 'Settings…', 'Help'];
		expect(host.back().labels).toEqual([...common, 'End or leave…', 'Close the table']);
		expect(guest.back().labels).toEqual([...common, 'End or leave…', 'Leave the table']);
		expect(watcher.back().labels).toEqual([...common, 'Leave the table']);
		expect(guest.choose('Chat').requests).toEqual(['chat']);
	});

	test('chat leaves the view as it is, and a request to stop calls the others', () => {
		const {ann, bo, cy, steward} = gameOfThree();
		const [host, asker, other] = [sit(ann, steward.reopen), sit(bo), sit(cy)];
		const before = other.presenter.view();
		bo.say('Shall we stop?');
		expect(other.presenter.view()).toBe(before);
		asker.choose('End the game', 'yes');
		expect(other.page).toMatchObject({call: expect.stringMatching(/^Bo asks to/), cursor: 'refuse'});
		for (const reader of [host, other]) reader.choose('agree');
		expect(host.labels).toContain('Waiting room');
		expect(asker.labels).toEqual(['Recap', 'Review the game', 'Watch the replay', 'Rematch', 'Chat', 'Table', 'Quit']);
	});
});
