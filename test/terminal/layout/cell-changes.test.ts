import fc from 'fast-check';
import {expect, test} from 'vitest';
import {legalActions} from '../../../source/game/engine/index.ts';
import {Stream} from '../../../source/game/random/streams.ts';
import {cellLines, isCellUnchanged} from '../../../source/terminal/layout/board/cell-lines.ts';
import {lookFor} from '../../../source/terminal/layout/style/look.ts';
import {houseRuledBoards} from '../../support/boards.ts';
import {matchOn} from '../../support/games.ts';

test('a cell that is taken to be unchanged would be drawn just as it was', () => {
	const options = {...lookFor(256), showsRent: true, isNameABorder: false};
	let skipped = 0;
	const property = fc.property(houseRuledBoards, fc.nat(), (board, seed) => {
		const [match, choices] = [matchOn(board, {seed}), new Stream(seed)];
		const picture = () => {
			const game = {board, seats: match.seats, state: match.state};
			const cells = board.spaces.map((_, space) => cellLines(game, space, {width: 12, height: 4}, options));
			return {game, cells: cells.map(cell => JSON.stringify(cell))};
		};

		for (let before = picture(); match.cursor < 150 && !match.isOver;) {
			const actions = legalActions(match).filter(({kind}) => kind !== 'resign');
			match.act(actions[choices.below(actions.length)]);
			const after = picture();
			const kept = [...board.spaces.keys()].filter(space => isCellUnchanged(before.game, after.game, space));
			expect(kept.filter(space => before.cells[space] !== after.cells[space])).toEqual([]);
			skipped += kept.length;
			before = after;
		}
	});
	fc.assert(property, {numRuns: 20});
	expect(skipped).toBeGreaterThan(10_000);
});
