import {expect, test} from 'vitest';
import {jsonLines} from '../support/command.ts';

test('there is one line at the start and one after each command', () => {
	const lines = jsonLines('-b istanbul -p Cap,Car --dice 1', ['roll', 'buy', '', 'stop']);
	expect(lines.map(line => line.prompt.kind)).toEqual(['roll', 'buy', 'build', 'build', 'over']);
	expect(lines[1]).toMatchObject({
		prompt: {kind: 'buy', player: 1},
		players: [
			{name: 'Cap', cash: 100_000, position: 1},
			{name: 'Car', cash: 100_000, position: 0},
		],
		actions: ['buy', 'pass'],
		events: [
			{kind: 'rolled', player: 1, dice: [1]},
			{kind: 'moved', from: 0, to: 1},
		],
	});
	expect(lines[2].spaces.slice(0, 4).map(space => space.owner)).toEqual([-1, 1, -1, 0]);
	expect(lines[2].actions).toEqual(['build', 'pass', 'sell 1']);
	expect(lines[4].prompt.winners).toEqual([1, 2]);
});

test.each(['buy', 'sell', 'sell 1', 'sell 99', 'sell -1', 'sell 1.5', 'roll 6', 'constructor', '\u001B[2J'])(
	'%j is refused and changes nothing',
	command => {
		const [before, after] = jsonLines('-b istanbul', [command]);
		expect(after).toEqual({...before, events: [], error: expect.stringMatching(/^\P{Cc}+$/u)});
	},
);

test('a seed repeats the game, and scripted dice come first', () => {
	const rolls = args =>
		jsonLines(args, Array(8).fill(['roll', 'pass']).flat()).flatMap(line =>
			line.events.flatMap(event => event.dice ?? []),
		);
	expect(rolls('--seed 5')).toEqual(rolls('--seed 5'));
	expect(rolls('--seed 5')).not.toEqual(rolls('--seed 6'));
	expect(rolls('--seed 5 --dice 6,1,6').slice(0, 3)).toEqual([6, 1, 6]);
});

test('--rounds ends the game', () => {
	expect(jsonLines('--rounds 1 --dice 2,2,2,2', ['roll', 'roll']).at(-1).prompt).toMatchObject({
		kind: 'over',
		ending: 'rounds',
	});
});
