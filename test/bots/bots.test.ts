import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {BOT_LEVELS, type BotLevel} from '../../source/bots/index.ts';
import {legalActions, type Board} from '../../source/game/engine/index.ts';
import {consultBot, isBotsTurn, moveBot} from '../../source/table/match/bot-moves.ts';
import {pastSteps} from '../../source/table/match/record.ts';
import {Viewpoint} from '../../source/table/match/viewpoint.ts';
import {parseSave} from '../../source/table/save/parse.ts';
import {allLines} from '../../source/table/save/writer.ts';
import {describeAdvice} from '../../source/view/sentences/bots/chances.ts';
import {narrate} from '../../source/view/sentences/events.ts';
import {boards, builtInBoards, houseRuledBoards} from '../support/boards.ts';
import {jsonLines, monopoly} from '../support/command.ts';
import {istanbul, matchOn, run, seattle, withRules} from '../support/games.ts';

test('every bot plays any board under any rules, legally, with reasons that read and save', () => {
	const seats = fc.array(fc.constantFrom(...BOT_LEVELS), {minLength: 2, maxLength: 8});
	fc.assert(
		fc.property(
			fc.oneof(builtInBoards, houseRuledBoards, {arbitrary: boards(), weight: 4}),
			seats,
			fc.nat(),
			(board, levels, seed) => {
				const match = matchOn(board, {seed, players: Math.min(levels.length, board.rules.maxPlayers)});
				for (const player of match.seats.keys()) match.changeSeat(player + 1, {bot: levels[player]});
				while (isBotsTurn(match) && match.cursor < 500) moveBot(match);
				expect(match.isOver || match.state.turns > 5).toBe(true);
				expect(JSON.stringify(pastSteps(match).map(step => narrate(match, step)))).not.toMatch(/undefined|NaN/);
				expect(parseSave(Buffer.from(allLines(match).join(''))).damage).toBeUndefined();
			},
		),
		{numRuns: 80},
	);
});

test('the dice to come make no difference to a choice', () => {
	const choose = (dice: number[]) => consultBot(run(matchOn(istanbul, {dice: [4, ...dice]}), 'roll'), 'hard');
	expect(choose([1, 1, 1])).toEqual(choose([6, 6, 6]));
});

test('greedy buys and builds whenever it can pay, and sells in board order', () => {
	const rich = run(matchOn(istanbul, {cash: {1: 26_000}, dice: [1]}), 'roll');
	expect([consultBot(rich, 'greedy').action.kind, consultBot(run(rich, 'buy'), 'greedy').action.kind]).toEqual([
		'buy',
		'build',
	]);
	const poor = run(matchOn(istanbul, {cash: {1: 0}, owner: {19: 1, 6: 1}, dice: [2]}), 'roll');
	expect(consultBot(poor, 'greedy').action).toEqual({kind: 'sell', player: 1, space: 6});
});

describe('bots play to win by the rules in force', () => {
	const choice = (board: Board, level: BotLevel, situation = {}) =>
		consultBot(run(matchOn(board, {dice: [1, 2], ...situation}), 'roll'), level);

	test.each<BotLevel>(['normal', 'hard'])('%s hoards where only cash counts, and buys where net worth does', level => {
		expect(choice(seattle, level).reason?.kind).toBe('onlyCashCounts');
		expect(choice(withRules(seattle, {rounds: 30}), level).action.kind).toBe('buy');
	});

	test('hard spends its last dollar only if that wins', () => {
		const board = withRules(seattle, {winner: 'netWorth'});
		expect(choice(board, 'hard', {cash: {1: 300, 2: 200}}).reason?.kind).toBe('winsAtOnce');
		expect(choice(board, 'hard', {cash: {1: 300}}).action.kind).toBe('pass');
	});
});

test('advice gives a reason, and disturbs nothing', async () => {
	const [asked, unasked] = [1, 2].map(() => run(matchOn(istanbul, {dice: [4]}), 'roll'));
	const adviser = await Viewpoint.ofKeyboard(asked).loadAdviser();
	expect(describeAdvice(asked, adviser.advice(asked.steps[1]))).toMatch(/^Advice: (buy Arnavutköy|pass), since .*\d%/);
	for (const match of [asked, unasked]) while (!match.isOver) match.act(legalActions(match)[0]);
	expect(asked.state).toEqual(unasked.state);
});

describe('in the line modes', () => {
	test("a person is never asked a bot's question, and undo goes back to their last decision", () => {
		const lines = jsonLines('-b istanbul -p bot:hard,Ann --seed 2 --dice 1,2', ['roll', 'undo', 'undo', 'redo']);
		expect(lines.map(({prompt}) => prompt.player)).toEqual([2, 2, 2, 2, 2]);
		expect(lines[0].players[0]).toMatchObject({name: 'Bot 1', bot: 'hard', position: 1});
		expect([lines[2].players, lines[3].error, lines[4].players]).toEqual([
			lines[0].players,
			'There is nothing to undo.',
			lines[1].players,
		]);
	});

	test('bots alone stop at 1,000 rounds', () => {
		const [line] = jsonLines('-b seattle -p bot,bot --seed 1 --rule salary=900');
		expect(line.prompt.kind).toBe('over');
		expect(line.events.filter(({kind}) => kind === 'rolled').length).toBeGreaterThan(2000);
	});

	test('a bot can take over a seat, and the log gives its reasons', () => {
		expect(monopoly('--plain -b istanbul -p Ann,Bo --dice 1', 'seat 1 bot:greedy\n').stdout).toContain(
			'Ann bought Esenyurt for $16,000: the cash was there.',
		);
	});
});
