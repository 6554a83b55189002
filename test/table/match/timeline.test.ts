import {expect, test} from 'vitest';
import {classic, matchOn, run} from '../../support/games.ts';

test('a move that has been made before is kept only once', () => {
	// Both players visit the jail, and then Free Parking.
	const {steps} = run(matchOn(classic, {dice: [4, 6, 4, 6, 4, 6, 4, 6]}), 'roll, roll, roll, roll');
	const [first, again] = [steps[1], steps[3]];
	expect(again.action).toBe(first.action);
	expect(again.events[0]).toBe(first.events[0]);
	expect(again.state.prompt).toBe(first.state.prompt);
	expect(again.state.position).toEqual([0, 20, 10]);
});
