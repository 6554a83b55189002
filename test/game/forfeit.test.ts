import fc from 'fast-check';
import {expect, test} from 'vitest';
import {legalActions} from '../../source/game/engine/index.ts';
import {Stream} from '../../source/game/random/streams.ts';
import {parseSave} from '../../source/table/save/parse.ts';
import {allLines} from '../../source/table/save/writer.ts';
import {builtInBoards, houseRuledBoards} from '../support/boards.ts';
import {byAsked, classic, matchOn, run, seattle, type Unnamed} from '../support/games.ts';

const FORFEIT: Unnamed = {kind: 'forfeit', fault: 'slow', message: 'It took too long.'};

test('a forfeit ends a game that has no resigning, and the other player wins', () => {
	const match = matchOn(seattle, {cash: {2: 1}});
	expect(match.act(byAsked(match, {kind: 'resign'}))).toEqual({kind: 'notInRules'});
	expect(match.act(byAsked(match, FORFEIT))).toBeUndefined();
	expect(match.state.prompt).toMatchObject({kind: 'over', winners: [2]});
});

test('an auction goes on without a bidder who forfeits, and the estate is sold after it', () => {
	const match = run(matchOn(classic, {players: 3, dice: [1, 2], owner: {39: 2}}), 'roll,pass');
	while (match.state.prompt.player !== 2) run(match, 'bid 10');
	match.act(byAsked(match, FORFEIT));
	expect(match.state.prompt).toMatchObject({kind: 'auction', space: 3, bidders: [3, 1]});
	while (match.state.prompt.kind === 'auction' && match.state.prompt.space === 3) run(match, 'pass');
	expect(match.state.prompt).toMatchObject({kind: 'auction', space: 39});
});

test('one who forfeits in debt, at a counter-offer, still leaves the estate to the creditor', () => {
	const match = matchOn(classic, {players: 3, dice: [1, 2], cash: {1: 1}, owner: {3: 2, 39: 1}});
	run(match, 'roll,trade 3 give 39 get $900,counter give $300 get 39');
	match.act(byAsked(match, FORFEIT));
	expect(match.state.owner[39]).toBe(2);
});

test('after a forfeit at any prompt, the game goes on without that player, and its save opens', () => {
	const anyBoard = fc.oneof(builtInBoards, houseRuledBoards);
	fc.assert(
		fc.property(anyBoard, fc.nat(), fc.nat(150), (board, seed, moves) => {
			const match = matchOn(board, {players: Math.min(3, board.rules.maxPlayers), seed});
			const stream = new Stream(seed);
			const playOn = (most: number) => {
				for (let move = 0; move < most && !match.isOver; move++) {
					const actions = legalActions(match);
					match.act(actions[stream.below(actions.length)]);
				}
			};

			playOn(moves);
			fc.pre(!match.isOver);
			const {player} = match.state.prompt;
			match.act(byAsked(match, FORFEIT));
			playOn(20);
			match.act({kind: 'stop'});
			expect(match.state.prompt).toMatchObject({winners: expect.not.arrayContaining([player])});
			expect(parseSave(Buffer.from(allLines(match).join(''))).damage).toBeUndefined();
		}),
	);
});
