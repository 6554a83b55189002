import {expect, test} from 'vitest';
import {admit} from '../../source/table/room/visit.ts';
import type {Intent} from '../../source/view/pages/page.ts';
import type {Trail} from '../../source/web/pictures/picture.ts';
import {LONGEST_TRAIL, NO_TRAIL} from '../../source/web/protocol.ts';
import {run} from '../support/games.ts';
import {ownCode} from '../support/rooms.ts';
import {gameInBrowsers, SessionGuest} from '../support/sessions.ts';

type Table = ReturnType<typeof gameInBrowsers>;

const trailOf = (guest: SessionGuest) => guest.picture.trail ?? NO_TRAIL;
const comeBack = ({room, visits}: Table, seat: number, trail: Trail) =>
	new SessionGuest(admit(room, ownCode(visits[seat - 1])), trail);

const FILLINGS: Record<string, (table: Table) => SessionGuest> = {
	'a bid': ({ann}) => ann.choose('Roll', 'Pass', 'Type a bid').set('amount', '6').set('amount', '65'),
	'a bid that a digit began': ({ann}) => ann.choose('Roll', 'Pass').press('7'),
	'a plan': ({ann}) => ann.open('estate').set('1', 1).set('3', 1).set('5', -1),
	'a plan that was long in the making'({ann}) {
		ann.open('estate').set('1', 1).set('3', 1).set('1', 1);
		for (let tap = 0; tap < 61; tap++) ann.set('5', tap % 2 === 0 ? -1 : 1);
		return ann;
	},
	'a trade after many changes of partner'({ann}) {
		ann.open('trade');
		for (let tap = 0; tap < 30; tap++) ann.choose('Cy').back();
		return ann.choose('Bo', 'Baltic');
	},
	'a trade': ({ann}) => ann.open('trade').choose('Bo', 'Baltic', 'Boardwalk').set('give amount', '250'),
	'a trade out of turn': ({bo}) => bo.open('trade').choose('Ann', 'Reading').set('get amount', '30'),
	'a trade that was put aside and changed': ({ann}) =>
		ann
			.open('trade')
			.choose('Bo', 'Baltic', 'Boardwalk')
			.set('give amount', '250')
			.open('deeds')
			.open('trade')
			.choose('Bo', 'Baltic', 'Reading'),
	'a trade that was long in the making': ({ann}) =>
		ann.open('trade').choose('Bo', ...Array(50).fill('Baltic'), 'Reading', 'Boardwalk'),
	'a counter-offer'({ann, bo}) {
		ann.open('trade').choose('Bo', 'Baltic', 'Boardwalk', 'Make the offer');
		return bo.choose('Counter', 'Baltic', 'Reading');
	},
};

test.each(Object.entries(FILLINGS))('%s is as it was after two drops', (_, fill) => {
	const table = gameInBrowsers({dice: [2, 4]});
	let guest = fill(table);
	const [{panel}, seat] = [guest.dialog, guest.picture.game!.you!];
	expect(panel).toBeDefined();
	for (let drop = 0; drop < 2; drop++) {
		expect(trailOf(guest).intents.length).toBeLessThanOrEqual(LONGEST_TRAIL);
		guest = comeBack(table, seat, trailOf(guest));
		expect(guest.dialog.panel).toEqual(panel);
	}
});

test.each([false, true])('a plan that a waiting button opened survives a drop, with its turn come: %s', hasTurn => {
	const table = gameInBrowsers({dice: [4, 6]});
	const trail = trailOf(table.bo.choose('Build all I can'));
	if (hasTurn) run(table.match, 'roll,pass');
	expect(table.match.state.prompt.player).toBe(hasTurn ? 2 : 1);
	expect(trailOf(comeBack(table, 2, trail)).intents.at(-1)).toEqual(trail.intents.at(-1));
	expect(trail.intents.at(-1)).toMatchObject({id: 'levels', value: expect.stringContaining('39:')});
});

test("a trail's terms hold only what each side has to give", () => {
	const table = gameInBrowsers();
	const guest = table.ann.open('trade').choose('Bo').set('give items', '7 3 3 39 -1 999 x 1.5');
	expect(trailOf(guest).intents).toContainEqual({kind: 'set', id: 'give items', value: '0 3'});
});

test("a trail's levels make only a plan that the rules allow", () => {
	const ann = gameInBrowsers().ann.open('estate');
	const levelsAfter = (levels: string) => trailOf(ann.set('levels', levels)).intents.at(-1);
	expect(levelsAfter('1:1 39:1 999:1 5:-1 3:-7 x')).toMatchObject({value: '1:1 5:-1'});
	expect(levelsAfter('1:4')).toMatchObject({value: '1:1 5:-1'});
});

test("a trade that was put aside is there after a drop, and is nobody else's", () => {
	const table = gameInBrowsers();
	const {panel} = table.ann.open('trade').choose('Bo', 'Baltic', 'Boardwalk').set('give amount', '250').dialog;
	const ann = comeBack(table, 1, trailOf(table.ann.open('board'))).open('trade');
	expect(ann.dialog.buttons[0]).toMatchObject({label: 'Bo', detail: 'begun'});
	expect(ann.choose('Bo').dialog.panel).toEqual(panel);
	expect(table.visits[1].begunTrades()?.size).toBe(0);
});

test('a dialog that was opened again can be finished', () => {
	const table = gameInBrowsers({dice: [2, 4]});
	comeBack(table, 1, trailOf(FILLINGS['a bid'](table))).choose('Bid $65');
	expect(table.match.state.prompt).toMatchObject({kind: 'auction', bid: 65});
});

test('there is no trail at a prompt, and one whose moment has passed leads to the new prompt', () => {
	const table = gameInBrowsers({dice: [2, 4]});
	expect(table.ann.picture.trail).toBeUndefined();
	const trail = trailOf(FILLINGS['a bid'](table));
	run(table.match, 'pass,bid 10,pass');
	expect(comeBack(table, 1, trail).dialog.isPrompt).toBe(true);
});

test('a plan that was carried out does not come back, and nor does a bid in a later auction', () => {
	const table = gameInBrowsers({dice: [2, 4, 3, 5]});
	const plan = trailOf(FILLINGS['a plan'](table));
	table.ann.choose('Confirm');
	expect(comeBack(table, 1, plan).dialog.isPrompt).toBe(true);

	const later = gameInBrowsers({dice: [2, 4, 3, 5]}, {});
	const bid = trailOf(FILLINGS['a bid'](later));
	run(later.match, 'pass,pass,pass,roll,pass,pass,pass');
	expect(later.match.state.prompt).toMatchObject({kind: 'auction', space: 8, player: 1});
	expect(comeBack(later, 1, bid).dialog.isPrompt).toBe(true);
});

const stop = ({ann, bo, cy}: Table) => [ann, bo, cy].forEach(guest => agreeTo(guest, ann));
function agreeTo(guest: SessionGuest, asker: SessionGuest): void {
	if (guest === asker) guest.press('e').choose('End the game');
	else guest.take({kind: 'choose', id: guest.dialog.buttons[1].id});
}

const MOMENTS: Record<string, (table: Table) => unknown> = {
	'a purchase': ({ann}) => ann.choose('Roll'),
	'an auction': ({ann}) => ann.choose('Roll', 'Pass'),
	'an open offer': ({bo}) => bo.open('trade').choose('Ann', 'Boardwalk', 'Make the offer'),
	'a request to stop': ({bo}) => agreeTo(bo, bo),
	'the end': stop,
};

test.each(Object.entries(MOMENTS))('at %s, no trail of buttons changes anything at the table', (_, reach) => {
	const table = gameInBrowsers({dice: [2, 4]});
	reach(table);
	const {room, match} = table;
	const facts = ({people, proposal} = table.visits[0].view()) => [
		[room.match === match, match.steps.length, JSON.stringify([match.seats, match.bidLimits, match.standIns])],
		[proposal, people.map(({isMuted, isPresent}) => [isMuted, isPresent])],
	];
	const before = structuredClone(facts());
	const lastMove = match.steps.findLastIndex(({action}) => action && 'player' in action && action.player === 1);
	const follow = (trail: Intent[]): void => {
		const visit = admit(room, ownCode(table.visits[0]));
		const guest = new SessionGuest(visit, {lastMove, intents: trail});
		const {buttons, isPrompt} = guest.dialog;
		guest.session.close();
		expect(facts(visit.view()), JSON.stringify(trail)).toEqual(before);
		if (trail.length === 4 || (isPrompt && trail.length > 0) || seen.has(JSON.stringify(buttons))) return;
		seen.add(JSON.stringify(buttons));
		for (const {id} of buttons) follow([...trail, {kind: 'choose', id}]);
	};

	const seen = new Set<string>();
	for (const trail of [[], [{kind: 'back'}], [{kind: 'choose', id: 'trade'}]] as Intent[][]) follow(trail);
	expect(seen.size).toBeGreaterThan(3);
});
