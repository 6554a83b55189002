import {describe, expect, test} from 'vitest';
import {findRuleConflicts} from '../../source/board/rule-options.ts';
import {apply, createState, isLegal, legalActions, refusalOf} from '../../source/game/engine/index.ts';
import {landingOdds} from '../../source/game/odds/landing.ts';
import {riskOfAccepting, riskOfNextRoll} from '../../source/game/odds/risk.ts';
import {SeededSource} from '../../source/game/random/seeded-source.ts';
import {classic, matchOn, run, stacked, withRules, type Situation} from '../support/games.ts';

const [MR_MONOPOLY, BUS] = [4, 6];
const board = withRules(classic, {speedDie: true, first: 'seat'});
const deeds = board.spaces.flatMap(({deed}, space) => (deed ? [space] : []));
const allOwnedBy = (player: number) => Object.fromEntries(deeds.map(space => [space, player]));

/** Ann has had a salary. */
const after = (situation: Situation, commands = 'roll', on = board) =>
	run(matchOn(on, {salaried: {1: 1}, ...situation}), commands);
const eventsOf = (match, kind: string) => match.steps.flatMap(({events}) => events).filter(each => each.kind === kind);

describe('throwing it', () => {
	test('it needs two dice', () => {
		expect(findRuleConflicts(board.rules)).toEqual([]);
		for (const dice of [1, 3]) expect(findRuleConflicts({...board.rules, dice})[0].message).toMatch(/needs two dice/);
	});

	test('a player throws it from their first roll after a salary, and the others do not', () => {
		const match = run(matchOn(board, {position: {1: 38, 2: 7}, dice: [6, 6, 4, 5, 1, 1, 2]}), 'roll,roll,roll');
		expect(eventsOf(match, 'rolled')).toEqual([
			{kind: 'rolled', player: 1, dice: [6, 6]},
			{kind: 'rolled', player: 1, dice: [4, 5], speed: 1},
			{kind: 'rolled', player: 2, dice: [1, 2]},
		]);
		expect(eventsOf(match, 'salaried')).toEqual([{kind: 'salaried', player: 1}]);
	});

	test('the rule gives nobody more cash', () => {
		expect(matchOn(board).state.cash).toEqual([0, 1500, 1500]);
	});

	test('without the rule, a salary changes nothing and a roll draws two dice', () => {
		const plain = withRules(board, {speedDie: false});
		const match = run(matchOn(plain, {position: {1: 38}, dice: [6, 6, 4, 6]}), 'roll,roll');
		expect([match.state.salaried, match.state.position[1]]).toEqual([[0, 0, 0], 20]);
		expect(match.steps.at(-1)!.drawn[0]).toBe(4);
		expect(refusalOf(match, {kind: 'move', player: 2, steps: 3})).toEqual({kind: 'notInRules'});
	});

	test.each([1, 2, 3])('a %i adds to the move', speed => {
		expect(after({dice: [4, 6, speed]}).state.position[1]).toBe(10 + speed);
	});

	test('only the white dice make a double', () => {
		expect(after({dice: [4, 3, 3]}).state.prompt).toEqual({kind: 'roll', player: 2});
		expect(after({dice: [4, 4, 2]}).state.prompt).toEqual({kind: 'roll', player: 1});
	});

	test.each([BUS, MR_MONOPOLY, 1])('a third double goes to jail beside a %i', speed => {
		const {state} = after({dice: [4, 4, 2, 4, 4, 2, 5, 5, speed]}, 'roll,roll,roll');
		expect([state.jail[1], state.position[1], state.prompt.player]).toEqual([1, 10, 2]);
	});
});

describe('a triple', () => {
	test.each([1, 2, 3])('of %is moves forward to any other space', face => {
		const match = after({position: {1: 5}, dice: [face, face, face]});
		expect(match.state.prompt).toEqual({kind: 'anywhere', player: 1});
		expect(legalActions(match)).toHaveLength(39);
		expect(refusalOf(match, {kind: 'goto', player: 1, space: 5})?.kind).toBe('alreadyThere');
		expect(refusalOf(match, {kind: 'goto', player: 1, space: 40})?.kind).toBe('noSuchSpace');
		expect(run(match, 'goto 39').state.prompt).toEqual({kind: 'buy', player: 1, space: 39});
	});

	test.each([4, 5, 6])('of %is is only a double, since that face is a picture', face => {
		expect(after({dice: [face, face, face]}).state).toMatchObject({doubles: 1});
	});

	test('pays the salary on the way, and earns no further roll', () => {
		const {state} = after({position: {1: 20}, dice: [2, 2, 2]}, 'roll,goto 10');
		expect([state.cash[1], state.prompt]).toEqual([1700, {kind: 'roll', player: 2}]);
	});

	test('is not a third double', () => {
		const {state} = after({dice: [4, 4, 2, 4, 4, 2, 1, 1, 1]}, 'roll,roll,roll,goto 0');
		expect([state.jail[1], state.position[1], state.prompt.player]).toEqual([0, 0, 2]);
	});
});

describe('the bus', () => {
	test.each([3, 5, 8])('moves by either white die or their sum: %i', steps => {
		expect(after({dice: [3, 5, BUS]}, `roll,move ${steps}`).state.prompt).toMatchObject({kind: 'buy', space: steps});
	});

	test('goes no other distance', () => {
		const match = after({dice: [3, 5, BUS]});
		expect(match.state.prompt).toEqual({kind: 'bus', player: 1, dice: [3, 5]});
		expect(refusalOf(match, {kind: 'move', player: 1, steps: 4})).toEqual({kind: 'notABusStop', rides: [3, 5, 8]});
		expect(isLegal(match, {kind: 'goto', player: 1, space: 3})).toBe(false);
	});

	test('comes before the further roll of a double', () => {
		const match = after({dice: [5, 5, BUS]});
		expect(legalActions(match)).toHaveLength(2);
		expect(run(match, 'move 10').state.prompt).toEqual({kind: 'roll', player: 1});
	});

	test.each([[[3, 5, BUS]], [[1, 1, 1]]])('after %j there is no business and no passing', dice => {
		const match = after({dice, owner: {1: 1, 3: 1, 5: 1, 6: 2}, mortgaged: {5: 1}});
		expect(new Set(legalActions(match).map(({kind}) => kind)).size).toBe(1);
		expect(isLegal(match, {kind: 'pass', player: 1})).toBe(false);
	});
});

describe('Mr. Monopoly', () => {
	test.each([4, 5])('on a %i settles the first space, and goes on to the next deed for sale', speed => {
		const match = after({dice: [1, 2, speed], owner: {3: 2, 5: 2}});
		expect([match.state.cash[1], match.state.prompt]).toEqual([1496, {kind: 'buy', player: 1, space: 6}]);
		expect(run(match, 'pass').state.prompt).toMatchObject({kind: 'auction', space: 6});
	});

	test('waits for the first space to be bought, and for a card that moves the token', () => {
		expect(after({dice: [1, 2, MR_MONOPOLY]}, 'roll,buy').state.prompt).toMatchObject({kind: 'buy', space: 5});
		const {state} = after({dice: [3, 4, MR_MONOPOLY], owner: {39: 1}}, 'roll', stacked(board, /Boardwalk/));
		expect([state.cash[1], state.prompt]).toEqual([1700, {kind: 'buy', player: 1, space: 1}]);
	});

	test('with nothing for sale, goes to the next rent, past own and mortgaged deeds', () => {
		const {state} = after({dice: [4, 6, MR_MONOPOLY], owner: {...allOwnedBy(1), 11: 2, 14: 2}, mortgaged: {11: 1}});
		expect([state.position[1], state.cash[1]]).toEqual([14, 1488]);
	});

	test('goes a whole lap when the only such space is the one just settled', () => {
		const {state} = after({dice: [1, 2, MR_MONOPOLY], owner: {...allOwnedBy(1), 3: 2}});
		expect([state.position[1], state.cash[1]]).toEqual([3, 1500 - 4 + 200 - 4]);
	});

	test('with no rent owed either, stays', () => {
		const match = after({dice: [4, 6, MR_MONOPOLY], owner: allOwnedBy(1)});
		expect([match.state.position[1], eventsOf(match, 'speedMove')[0].reason]).toEqual([10, 'nowhere']);
	});

	test('comes before the further roll of a double', () => {
		const match = after({dice: [5, 5, MR_MONOPOLY]});
		expect(match.state.prompt).toEqual({kind: 'buy', player: 1, space: 11});
		expect(run(match, 'buy').state.prompt).toEqual({kind: 'roll', player: 1});
	});

	test('is cancelled by going to jail', () => {
		const {state} = after({position: {1: 20}, dice: [4, 6, MR_MONOPOLY]});
		expect([state.position[1], state.prompt]).toEqual([10, {kind: 'roll', player: 2}]);
	});

	test('is cancelled by going out', () => {
		const match = after({players: 3, cash: {1: 10}, dice: [1, 3, MR_MONOPOLY]});
		expect([match.state.out[1], match.state.position[1], eventsOf(match, 'speedMove')]).toEqual([1, 4, []]);
	});
});

describe('rolls without it', () => {
	const jailed = {position: {1: 10}, jail: {1: 1}};

	test('a try for a double in jail', () => {
		expect(after({...jailed, dice: [2, 2, 2]}).state.position[1]).toBe(14);
		expect(after({...jailed, jail: {1: 3}, dice: [1, 2, 3]}).state.position[1]).toBe(13);
	});

	test('but not the roll after bail or a release card', () => {
		const card = board.cards.findIndex(({isRelease}) => isRelease);
		for (const way of ['bail', 'release'])
			expect(after({...jailed, cardHolder: {[card]: 1}, dice: [1, 2, 3]}, `${way},roll`).state.position[1]).toBe(16);
	});

	test('the rolls for the start', () => {
		const match = matchOn(withRules(board, {first: 'roll'}), {dice: [1, 2, 5, 6]});
		expect([match.state.first, match.steps[0].drawn[0]]).toEqual([2, 4]);
	});

	test("a card's fresh roll", () => {
		const match = after({dice: [2, 4, 1, 3, 5, 3], owner: {12: 2}}, 'roll', stacked(board, /utility/i));
		expect(match.state.cash[1]).toBe(1500 - 80);
	});
});

test.each([
	['a number', 0, [4, 5, 3], 'roll', 12],
	['Mr. Monopoly', 3, [4, 5, MR_MONOPOLY], 'roll', 9],
	['the bus', 8, [4, 5, BUS], 'roll,move 4', 9],
	['a triple', 0, [2, 2, 2], 'roll,goto 12', 6],
])('a utility counts all three dice, and a picture as 0: %s', (_, from, dice, commands, total) => {
	expect(after({position: {1: from}, dice, owner: {12: 2}}, commands).state.cash[1]).toBe(1500 - 4 * total);
});

test('the odds agree with a million rolls', () => {
	// The odds draw with replacement. With no property on the board, Mr. Monopoly has nowhere to go.
	const endless = {
		...withRules(board, {trades: false, mortgages: false, building: 'none'}),
		spaces: board.spaces.map(space => ({...space, deed: undefined})),
		decks: board.decks.map(deck => ({...deck, reshuffle: true})),
		cards: board.cards.map(card => ({...card, isRelease: false})),
	};
	const state = createState(endless, 1);
	Object.assign(state, {mover: 1, salaried: [0, 1], cash: [0, 1e12]});
	const random = new SeededSource({number: 1, dice: []});
	const game = {board: endless, state, random, events: undefined, ledger: undefined};
	const rolls = 1_000_000;
	const counts = endless.spaces.map(() => 0);
	for (let roll = 0; roll < rolls; roll++) {
		if (state.jail[1] > 0) apply(game, {kind: 'bail', player: 1});
		apply(game, {kind: 'roll', player: 1});
		if (state.prompt.kind === 'bus') apply(game, {kind: 'move', player: 1, steps: state.roll});
		else if (state.prompt.kind === 'anywhere')
			apply(game, {kind: 'goto', player: 1, space: (state.position[1] + state.roll) % 40});
		while (state.prompt.kind !== 'roll') apply(game, {kind: 'pass', player: 1});
		counts[state.position[1]]++;
	}

	const gaps = landingOdds(board).map((share, space) => Math.abs(share - counts[space] / rolls));
	// Four standard errors of the jail's share, which is the largest.
	expect(Math.max(...gaps)).toBeLessThan(0.001);
	// The odds of two dice would not have passed.
	const plain = landingOdds(classic);
	expect(Math.max(...counts.map((times, space) => Math.abs(plain[space] - times / rolls)))).toBeGreaterThan(0.001);
});

describe('the risk of a roll', () => {
	const noCards = {...board, spaces: board.spaces.map(space => ({...space, effects: []}))};
	const sampling = new SeededSource({number: 1, dice: []});
	const risk = (situation: Situation) => riskOfNextRoll(matchOn(noCards, {cash: {1: 1}, ...situation}), 1, sampling);

	test('counts the third die, and takes the safest stop of the bus and of a triple', () => {
		// White dice of 8, 7 or 6 with a number, less the triple of threes, and of 9 with Mr. Monopoly.
		expect(risk({owner: {9: 2}, salaried: {1: 1}}).chance).toBeCloseTo((5 + 6 + 5 - 1 + 2 * 4) / 216, 12);
		expect(risk({owner: {9: 2}}).chance).toBeCloseTo(4 / 36, 12);
	});

	test("begins with a move of Mr. Monopoly's that is still due", () => {
		const owner = {...allOwnedBy(1), 3: 0, 39: 2};
		const riskWith = (cash: number) =>
			riskOfAccepting(after({cash: {1: cash}, owner, dice: [1, 2, MR_MONOPOLY]}, 'roll', noCards), sampling).chance;
		// The deed costs $60 and Boardwalk $50, and any roll from there brings a salary.
		expect([riskWith(109), riskWith(110)]).toEqual([1, 0]);
	});

	test("counts the rent of Mr. Monopoly's move", () => {
		const {chance, isExact} = risk({owner: {...allOwnedBy(1), 39: 2}, salaried: {1: 1}});
		expect([chance, isExact]).toEqual([expect.closeTo(1 / 3, 12), true]);
	});
});
