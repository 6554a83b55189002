import {describe, expect, test} from 'vitest';
import {playBatch} from '../../source/analysis/simulation/batch.ts';
import {isLegal} from '../../source/game/engine/index.ts';
import {legalCommands} from '../../source/lines/commands.ts';
import {questionIn} from '../../source/lines/questions.ts';
import {consultBot} from '../../source/table/match/bot-moves.ts';
import {pastEvents} from '../../source/table/match/record.ts';
import {Viewpoint} from '../../source/table/match/viewpoint.ts';
import {parseSave} from '../../source/table/save/parse.ts';
import {allLines} from '../../source/table/save/writer.ts';
import {narrate} from '../../source/view/sentences/events.ts';
import {explainRules} from '../../source/view/sentences/rules.ts';
import {byAsked, classic, istanbul, matchOn, run, seattle, withRules, type Unnamed} from '../support/games.ts';

const turnsOf = match =>
	[...pastEvents(match)].flatMap(event => (event.kind === 'turn' ? `${event.round}:${event.player}` : []));

describe('first=roll', () => {
	const board = withRules(seattle, {first: 'roll', rounds: 2, cash: 100_000});
	const SECOND_WINS = [1, 2, 6, 5, 2, 2];
	const finished = match => {
		while (!match.isOver) run(match, legalCommands(match)[0]);
		return match;
	};

	test('only those who tie for the highest roll again, and nobody moves', () => {
		const match = matchOn(board, {players: 3, dice: [4, 4, 1, 1, 5, 3, 1, 2, 3, 3]});
		expect(narrate(match, match.steps[match.cursor]).map(({text}) => text)).toEqual([
			'Ann rolled 4 + 4.',
			'Bo rolled 1 + 1.',
			'Cy rolled 5 + 3.',
			'Ann and Cy tied, and roll again.',
			'Ann rolled 1 + 2.',
			'Cy rolled 3 + 3.',
			'Cy rolled highest, and goes first.',
		]);
		expect(match.state).toMatchObject({prompt: {kind: 'roll', player: 3}, position: [0, 0, 0, 0], doubles: 0});
	});

	test('rounds begin with the starter, so a limit gives everyone as many turns', () => {
		const match = finished(matchOn(board, {players: 3, dice: SECOND_WINS}));
		expect(turnsOf(match)).toEqual(['1:2', '1:3', '1:1', '2:2', '2:3', '2:1']);
	});

	test('and still begin at that seat when its player is out, or waiting', () => {
		const rules = {resigning: true, ending: 'lastStanding'} as const;
		const out = run(matchOn(withRules(board, rules), {players: 3, dice: SECOND_WINS}), 'resign');
		expect(turnsOf(finished(out))).toEqual(['1:2', '1:3', '1:1', '2:3', '2:1']);
		const waiting = matchOn(board, {players: 3, dice: SECOND_WINS, waits: {2: 1}});
		expect(turnsOf(finished(waiting))).toEqual(['1:2', '1:3', '1:1', '2:3', '2:1']);
	});

	test('a save keeps the starter', () => {
		const saved = allLines(run(matchOn(board, {players: 3, dice: SECOND_WINS}), 'roll')).join('');
		expect(turnsOf(finished(parseSave(Buffer.from(saved)).match)).at(-1)).toBe('2:1');
	});

	test('the simulator plays whole rounds', () => {
		expect(playBatch({board, levels: ['greedy', 'greedy', 'greedy'], seed: 1}, 0, 50).turns).toBe(50 * 3 * 2);
	});

	test('without it no die is thrown', () => {
		expect(matchOn(seattle).steps.at(-1)!.drawn).toEqual([0]);
	});
});

describe('creditBids=true', () => {
	const board = withRules(classic, {creditBids: true});
	// Ann lands on Baltic Avenue. Bo has $10, a railroad worth $100, and the dark blues with a house worth $100.
	const situation = {dice: [1, 2], cash: {2: 10}, owner: {5: 2, 37: 2, 39: 2}, houses: {39: 1}};
	const POWER = 10 + 100 + 100 + 175 + 200;
	const bidding = (amount: number, on = board) => run(matchOn(on, situation), `roll,pass,bid ${amount}`);

	test('a bidder mortgages and sells buildings, and then bids from the cash', () => {
		const match = bidding(150);
		expect(questionIn(Viewpoint.ofKeyboard(match))).toMatch(/You can raise \$575\. Type pass, mortgage N or sell N/);
		expect(() => run(match, 'bid 151')).toThrow('That takes $151, and Bo has $10.');
		expect(run(match, 'mortgage 5,sell 39,bid 200,pass').state).toMatchObject({
			cash: [0, 1500, 10],
			owner: {3: 2},
			prompt: {kind: 'end', player: 1},
		});
	});

	test('a bidder is passed over only when even that could not raise the bid', () => {
		expect(bidding(POWER - 1).state.prompt).toMatchObject({kind: 'auction', player: 2});
		expect(bidding(POWER).state.owner[3]).toBe(1);
		expect(bidding(10, classic).state.owner[3]).toBe(1);
	});

	test('no other business is open to a bidder', () => {
		const match = run(bidding(5, withRules(board, {selling: true})), 'mortgage 5,sell 39,mortgage 39');
		const actions: Unnamed[] = [
			{kind: 'lift', space: 5},
			{kind: 'build', space: 37},
			{kind: 'sell', space: 37},
		];
		expect(actions.filter(action => isLegal(match, byAsked(match, action)))).toEqual([]);
		expect(() => run(match, 'trade 1 give 37')).toThrow('must first bid or pass');
		expect(() => run(bidding(5, classic), 'mortgage 5')).toThrow('must first bid or pass');
	});

	test('deeds that can only be sold whole are no credit', () => {
		const sold = withRules(istanbul, {auctions: true, creditBids: true});
		const match = run(matchOn(sold, {dice: [1], cash: {2: 10}, owner: {4: 2}}), 'roll,pass,bid 10');
		expect(match.state.owner[1]).toBe(1);
	});

	test.each([
		['hard', ['mortgage', 'bid']],
		['normal', ['pass']],
	] as const)('a %s bot short of cash answers with %j', (level, kinds) => {
		const match = run(matchOn(board, {dice: [1, 2], cash: {2: 10}, owner: {1: 2, 5: 2}}), 'roll,pass');
		match.changeSeat(2, {bot: level});
		const steps = run(match, 'bid 30').steps.filter(({thought}) => thought);
		expect(steps.map(({action}) => action?.kind)).toEqual(kinds);
		expect(match.state.mortgaged[1]).toBe(0);
	});

	test('the hard bot does not count on a cheap auction against a rival with credit', () => {
		const advice = [classic, board].map(on => consultBot(run(matchOn(on, situation), 'roll'), 'hard').action.kind);
		expect(advice).toEqual(['pass', 'buy']);
	});
});

test('the rules in force tell of both', () => {
	const both = /Everyone rolls to start[^]*A bidder may first mortgage/;
	expect(explainRules(withRules(classic, {first: 'roll', creditBids: true})).join(' ')).toMatch(both);
	expect(explainRules(classic).join(' ')).not.toMatch(/rolls to start|A bidder/);
});
