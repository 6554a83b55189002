import {expect, test} from 'vitest';
import {readPrograms} from '../../../source/commands/flags/program-flags.ts';
import {readSeats} from '../../../source/commands/flags/values.ts';
import {handedTo, nextOccupant} from '../../../source/table/lobby/seating.ts';
import {completeSeats, withCharacters} from '../../../source/table/lobby/start-seats.ts';
import {describePlay} from '../../../source/view/sentences/table.ts';
import {classic, seattle} from '../../support/games.ts';

test('bot:8 is bot:expert, and a program wins over a rung of its name', () => {
	expect(readSeats('bot:1,bot:8,bot:expert')).toEqual([
		{name: 'Bot 1', bot: '1'},
		{name: 'Bot 2', bot: 'expert'},
		{name: 'Bot 3', bot: 'expert'},
	]);
	const programs = readPrograms({program: ['3=mine', '8=mine']}).map(({name}) => name);
	expect(readSeats('bot:3,bot:8,bot:expert', programs).map(({program}) => program)).toEqual(['3', '8', undefined]);
	expect(() => readPrograms({program: ['expert=mine']})).toThrow('built-in');
	expect(() => readSeats('bot:9')).toThrow('unknownBot');
});

test('a rung is its character, and a second of one has a number', () => {
	const seats = withCharacters(readSeats('Owl,bot:2,bot:2,bot:8,bot:hard'));
	expect(seats.map(({name}) => name)).toEqual(['Owl', 'Goose', 'Goose 2', 'Owl 2', 'Bot 5']);
});

test('an older seat keeps its voice and its rule level until it is changed', () => {
	const [, old] = completeSeats(classic, [{name: ''}, {name: '', bot: 'hard', voice: 'fox'}]);
	expect(old).toEqual({name: 'Fox', bot: 'hard', voice: 'fox'});
	expect([nextOccupant(old, -1), nextOccupant(old, 1)]).toEqual([{}, {bot: '1'}]);
});

test("a seat that changes hands takes its new character's name, unless someone chose its own", () => {
	const seats = withCharacters(readSeats('Ann,bot:2,bot:3'));
	expect(handedTo(seats, 1, {bot: '4'})).toEqual({bot: '4', voice: 'parrot'});
	expect(handedTo(seats, 2, {bot: '3'})).toEqual({bot: '3', voice: 'magpie', name: 'Magpie 2'});
});

test('a board without sets is promised no styles', () => {
	expect(describePlay(classic, '5')).toContain('Hoards');
	expect(describePlay(seattle, '5')).toContain('much alike');
});
