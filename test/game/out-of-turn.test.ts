import {describe, expect, test} from 'vitest';
import {isLegal, NOTHING, refusalOf} from '../../source/game/engine/index.ts';
import {classic, istanbul, london, matchOn, run, seattle, withRules, type Situation} from '../support/games.ts';

// Ann is asked. Bo has the orange set, and Cy has Boardwalk.
const OWNER = {1: 1, 16: 2, 18: 2, 19: 2, 39: 3};
const [TO_JAIL_VISIT, TO_BALTIC] = [
	[4, 6],
	[1, 2],
];
const table = (situation: Situation = {}, board = classic) =>
	matchOn(board, {players: 3, owner: OWNER, dice: TO_JAIL_VISIT, ...situation});
const after = (commands: string, situation?: Situation, board = classic) =>
	run(table(situation, board), commands).state;
const OFFER = 'as 2 trade 3 give $300 get 39';

describe('business out of turn', () => {
	test.each([
		['roll', 'as 2 build 16'],
		['end', 'roll,as 2 build 16'],
	])('a player builds, sells, mortgages and lifts at the prompt %s, which stays as it was', (kind, commands) => {
		const state = after(`${commands},as 2 build 18,as 2 sell 16,as 3 mortgage 39,as 3 lift 39`);
		expect(state).toMatchObject({prompt: {kind, player: 1}, mover: 1, cash: [0, 1500, 1350, 1480]});
		expect([state.houses[16], state.houses[18], state.mortgaged[39]]).toEqual([0, 1, 0]);
	});

	test.each([
		['between a throw and its settling', 'roll', {dice: TO_BALTIC}, 'Ann has bought or passed'],
		['in an auction', 'roll,pass', {dice: TO_BALTIC}, 'the auction is over'],
		['during a debt', 'roll', {dice: [1, 3], cash: {1: 190}}, "Ann's debt is settled"],
		['while an offer is asked about', 'trade 3 give $1', {}, 'Cy has answered an offer'],
	])('nobody does business %s', (_, commands, situation, until) => {
		const match = run(table(situation), commands);
		for (const command of ['build 16', 'mortgage 16', 'trade 3 give $5'])
			expect(() => run(match, `as 2 ${command}`)).toThrow(`That has to wait until ${until}.`);
	});

	test('the other rules hold as they do in turn', () => {
		expect(() => after('as 2 build 16,as 2 build 16')).toThrow('A set stays even');
		expect(() => after('as 2 build 16', {cash: {2: 99}})).toThrow('That takes $100, and Bo has $99.');
		expect(() => after('as 2 mortgage 39')).toThrow('Bo does not own Boardwalk.');
	});

	test("a deed sells to the bank, and a house goes up on arrival, only on one's own turn", () => {
		const board = withRules(istanbul, {business: 'anyTime'});
		const match = matchOn(board, {owner: {1: 2}, position: {2: 1}});
		expect((['sell', 'build'] as const).filter(kind => isLegal(match, {kind, player: 2, space: 1}))).toEqual([]);
	});

	test('as takes a number or a name, once', () => {
		expect(after('as bo build 16').houses[16]).toBe(1);
		for (const line of ['as 2 as 3 resign', 'as 4 resign', 'as 2'])
			expect(() => after(line)).toThrow("as takes a player's");
	});

	test('nothing else is open to one who is not asked, or to one who is out', () => {
		expect(() => after('as 2 roll')).toThrow('That is for Ann to decide.');
		expect(() => after('as 2 trade 1 give $5', {out: {2: 1}, owner: {}})).toThrow('Bo has left the game.');
	});

	test('Classic and its editions have anyTime, and a board without the key has ownTurn', () => {
		expect([classic, london, seattle].map(({rules}) => rules.business)).toEqual(['anyTime', 'anyTime', 'ownTurn']);
		const ownTurn = withRules(classic, {business: 'ownTurn'});
		expect(() => after('as 2 build 16', {}, ownTurn)).toThrow('Bo can do that only on their own turn.');
	});
});

describe('an open offer', () => {
	test('stays beside the game and holds nobody up', () => {
		const state = after(`${OFFER},roll,end`);
		expect(state.prompt).toEqual({kind: 'roll', player: 2});
		expect(state.offers).toEqual([{from: 2, to: 3, give: {...NOTHING, cash: 300}, get: {...NOTHING, deeds: [39]}}]);
	});

	test('is the only one of its maker, since a new one takes its place', () => {
		expect(after(`${OFFER},as 3 trade 1 give $1,as 2 trade 1 give $2`).offers).toMatchObject([
			{from: 3},
			{from: 2, to: 1},
		]);
	});

	test('is accepted between rolls, and not at another moment', () => {
		expect(after(`${OFFER},as 3 accept 2`)).toMatchObject({cash: [0, 1500, 1200, 1800], offers: [], owner: {39: 2}});
		expect(() => after(`${OFFER},roll,as 3 accept 2`, {dice: TO_BALTIC})).toThrow('That has to wait');
	});

	test('is accepted only by its receiver, on the terms that they were shown', () => {
		const match = run(table(), OFFER);
		const [offer] = match.state.offers;
		expect(refusalOf(match, {kind: 'acceptOffer', player: 1, offer})).toMatchObject({kind: 'noOffer'});
		run(match, 'as 2 trade 3 give $3 get 39');
		expect(refusalOf(match, {kind: 'acceptOffer', player: 3, offer})).toMatchObject({kind: 'offerChanged'});
	});

	test.each(['as 3 decline 2', 'as 2 withdraw'])('is closed at any prompt by "%s"', command => {
		const state = after(`${OFFER},roll,${command}`, {dice: TO_BALTIC});
		expect(state).toMatchObject({offers: [], prompt: {kind: 'buy', player: 1}, owner: {39: 3}});
	});

	test('is closed by a counter-offer, which is open the other way, even from the player who is asked', () => {
		expect(after(`${OFFER},as 3 trade 2 give 39 get $500`).offers).toMatchObject([{from: 3, to: 2}]);
		const state = after('as 2 trade 1 give $70 get 1,trade 2 give 1 get $90');
		expect(state).toMatchObject({offers: [{from: 1, to: 2}], prompt: {kind: 'roll', player: 1}});
	});

	test.each([
		['the cash is spent', 'as 2 trade 3 give $1450 get 39,as 2 build 16', {}],
		['the cash goes in rent', 'as 2 trade 1 get $1500,roll', {dice: [1, 3]}],
		['a deed changes hands', `${OFFER},trade 3 give $1 get 39,accept`, {}],
		['a deed is mortgaged', `${OFFER},as 3 mortgage 39`, {}],
		['a deed is lifted', `${OFFER},as 3 lift 39`, {mortgaged: {39: 1}}],
		['a deed is built on', 'as 3 trade 2 get 16,as 2 build 16', {}],
		['its maker leaves', `as 2 trade 3 get 39,as 2 resign`, {}],
	])('lapses as soon as %s', (_, commands, situation) => {
		const match = run(table(situation), commands);
		expect(match.state.offers).toEqual([]);
		expect(match.steps[match.cursor].events).toContainEqual(expect.objectContaining({how: 'lapsed'}));
	});

	test('outlasts business that it does not name', () => {
		expect(after(`${OFFER},as 2 build 16,mortgage 1`).offers).toHaveLength(1);
	});

	test('of a mortgaged deed needs the 10% in cash, and nobody is asked about lifting it', () => {
		const commands = `${OFFER},as 3 accept 2`;
		expect(() => after(commands, {mortgaged: {39: 1}, cash: {2: 319}})).toThrow(
			'Bo would not have the $20 of interest',
		);
		const state = after(commands, {mortgaged: {39: 1}, cash: {2: 900}});
		expect(state).toMatchObject({cash: {2: 580}, mortgaged: {39: 1}, prompt: {kind: 'roll', player: 1}});
	});

	test("is never made on one's own turn, where an offer is a prompt", () => {
		expect(after('trade 3 give $300 get 39')).toMatchObject({offers: [], prompt: {kind: 'trade', player: 3}});
	});
});

describe('leaving', () => {
	const QUICK = withRules(classic, {ending: 'firstOut'});

	test('one who is not asked leaves at once between rolls, and the prompt comes back after the auctions', () => {
		const match = run(table(), 'roll,as 3 resign');
		expect(match.state).toMatchObject({out: {3: 1}, prompt: {kind: 'auction', space: 39}});
		expect(run(match, 'bid 10,pass').state).toMatchObject({owner: {39: 1}, prompt: {kind: 'end', player: 1}});
	});

	test('at any other prompt they leave at the next one between rolls', () => {
		const match = run(table({dice: TO_BALTIC}), 'roll,as 3 resign');
		expect(match.state).toMatchObject({out: {3: 0}, leaving: [3], prompt: {kind: 'buy', player: 1}});
		expect(() => run(match, 'as 3 resign')).toThrow('Cy has resigned, and leaves');
		expect(() => run(match, 'as 3 leave')).toThrow('Cy has resigned, and leaves');
		run(match, 'buy,pass,pass');
		expect(match.state).toMatchObject({out: {3: 1}, leaving: [], prompt: {kind: 'end', player: 1}});
	});

	test('one who is asked for a bid or about an offer leaves at once', () => {
		const bidding = after('roll,pass,bid 5,resign', {dice: TO_BALTIC});
		expect(bidding).toMatchObject({out: {2: 1}, prompt: {kind: 'auction', space: 3, player: 3, leader: 1}});
		const offered = after('trade 3 give $1,resign,pass,pass');
		expect(offered).toMatchObject({out: {3: 1}, prompt: {kind: 'roll', player: 1}});
	});

	test.each(['resign', 'as 3 resign'])(
		'under ending=firstOut, "%s" is no bankruptcy, and the game goes on',
		command => {
			const match = run(table({}, QUICK), command);
			expect(match.isOver).toBe(false);
			expect(match.steps[1].events).toContainEqual(expect.objectContaining({kind: 'out', hasResigned: true}));
		},
	);

	test('with one player left, that player wins', () => {
		expect(after('as 2 resign', {players: 2, owner: {}}, QUICK).prompt).toMatchObject({
			ending: 'lastStanding',
			winners: [1],
		});
	});

	test('resigning in debt is a bankruptcy, and so is a forfeit', () => {
		expect(after('roll,resign', {dice: [1, 3], cash: {1: 190}}, QUICK).prompt).toMatchObject({ending: 'firstOut'});
		const match = table({}, QUICK);
		match.act({kind: 'forfeit', player: 1, fault: 'slow', message: ''});
		expect(match.state.prompt).toMatchObject({ending: 'firstOut'});
	});

	test('where the rules have no resigning, the seat can still go to a bot', () => {
		const match = matchOn(seattle, {players: 3});
		expect(() => run(match, 'as 2 resign')).toThrow('Nobody resigns in this game.');
		expect(run(match, 'as 2 leave').seats[1]).toMatchObject({name: 'Bo', bot: expect.any(String)});
	});
});
