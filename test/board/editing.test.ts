import fc from 'fast-check';
import {expect, test} from 'vitest';
import {BUILT_IN} from '../../source/board/built-in.ts';
import {moveSpace, removeSpace} from '../../source/board/editing/arranging.ts';
import {checkBoard} from '../../source/board/editing/check.ts';
import {addStreet, kindOf, kindsFor, withKind} from '../../source/board/editing/kinds.ts';
import {itemsOf, pasteNames} from '../../source/board/editing/pasting.ts';
import type {Board} from '../../source/game/engine/index.ts';
import {boardFields} from '../../source/view/editor/board-fields.ts';
import {spaceFields} from '../../source/view/editor/space-fields.ts';
import {describeTrial} from '../../source/view/sentences/lengths.ts';
import {cardText} from '../../source/view/sentences/spaces.ts';
import {example} from '../support/files.ts';
import {classic, istanbul} from '../support/games.ts';

const texts = (board: Board) => board.cards.map((_, card) => cardText(board, card));
const targets = (board: Board) =>
	board.cards.map(({effects}) =>
		effects.flatMap(one => ('targets' in one ? one.targets.map(at => board.spaces[at].name).sort() : [])),
	);
const write = (board: Board, space: number, id: string, text: string) =>
	spaceFields(board, space)
		.find(field => field.id === id)!
		.write(text);
const paste = (text: string, from = 1) => pasteNames(classic, from, itemsOf(text));

test('cards and the jail follow their spaces through any moves and additions', () => {
	const place = fc.integer({min: 1, max: 39});
	fc.assert(
		fc.property(fc.array(fc.tuple(place, place, fc.boolean()), {maxLength: 8}), steps => {
			const board = steps.reduce(
				(now, [from, to, adds]) => (adds ? addStreet(now, from) : moveSpace(now, from, to)),
				classic,
			);
			expect(targets(board)).toEqual(targets(classic));
			expect(board.spaces[board.jail!].name).toBe('Jail');
		}),
	);
});

test('a card goes with the only space that it leads to, and "the next railroad" follows the railroads', () => {
	expect(texts(removeSpace(classic, 39))).toEqual(texts(classic).filter(text => !text.includes('Boardwalk')));
	const stations = (board: Board) => targets(board).find(names => names.includes('Short Line'));
	expect(stations(removeSpace(classic, 15))).toEqual(['B&O Railroad', 'Reading Railroad', 'Short Line']);
	expect(stations(withKind(classic, 1, 'Station'))).toContain('Mediterranean Avenue');
	expect(stations(withKind(classic, 15, 'Street'))).not.toContain('Pennsylvania Railroad');
});

test.each([...BUILT_IN])(
	'on %s a space can become every kind, and every field takes back what it shows',
	(_, board) => {
		for (const kind of kindsFor(board)) {
			const changed = withKind(board, 3, kind);
			expect(kindOf(changed, 3)).toBe(kind);
			const needsJail = kind === 'Go to Jail' && board.jail === undefined;
			expect(checkBoard(changed).playable === undefined, kind).toBe(needsJail);
		}

		const fields = [...boardFields(board), ...[...board.spaces.keys()].flatMap(space => spaceFields(board, space))];
		for (const field of fields) {
			const {spaces, rules} = field.write(field.value);
			expect({spaces, rules}, field.label).toEqual({spaces: board.spaces, rules: board.rules});
		}
	},
);

test('a Chance that becomes a street is not for sale by that name, and new figures suit the board', () => {
	expect(withKind(classic, 7, 'Street').spaces[7]).toMatchObject({
		name: 'New street',
		deed: {group: 'light blue', price: 100},
	});
	expect(withKind(istanbul, 1, 'Station').spaces[1].deed?.price).toBe(35_000);
});

test('rents are typed one at a time or all together', () => {
	const rents = (id: string, text: string) => write(classic, 1, id, text).spaces[1].deed?.rents;
	expect(rents('rent2', '$1,200')).toEqual([2, 10, 1200, 90, 160, 250]);
	for (const text of ['3/15/45', '3 15 45', '3, 15, 45', '3,15,45']) expect(rents('rent0', text)).toEqual([3, 15, 45]);
	expect(rents('rent4', '')).toEqual([2, 10, 30, 90]);
	expect(() => rents('rent0', '1 2 3 4 5 6 7')).toThrow('at most 6 rents');
	for (const text of ['cheap', '-5', '2.5', '5x5'])
		expect(() => write(classic, 1, 'price', text)).toThrow('not a whole number');
});

test('a pasted list may have numbers, prices, headings and too many names', () => {
	const {board} = paste('* Mill Lane, £75\r\n\r\n- 5th Avenue\rStreets:\nKirkgate\nStations:\nCentral');
	expect([1, 3, 5, 6].map(space => board.spaces[space].name)).toEqual([
		'Mill Lane',
		'5th Avenue',
		'Central',
		'Kirkgate',
	]);
	expect(board.spaces[1].deed?.price).toBe(75);
	expect(paste('Ash, Birch, Cedar', 37).summary).toContain('No deed was left for 1 more, from Cedar on.');
	expect(itemsOf('Hope Street, North')).toHaveLength(1);
});

test.each([
	['[Stations]\nCentral\n**Streets**\nMill Lane,75\n#1 Row', 'Mill Lane 75,#1 Row 60'],
	['Mill Lane - 75\n"Kirkgate, North" = 80', 'Mill Lane 75,Kirkgate, North 80'],
	['1\tMill Lane\t75\t10\n2\tKirkgate\t90\t12\n3\tQuay\t120\t15', 'Mill Lane 75,Kirkgate 90'],
	['Rent\tCost to buy\tName\n5\t75\tMill Lane\n6\t80\tRoom 101', 'Mill Lane 75,Room 101 80'],
	['# My town\nMill Lane\nHall, Green', 'Mill Lane 60,Hall, Green 60'],
	['Ideas:\nMill Lane\nKirkgate', 'Mill Lane 60,Kirkgate 60'],
	['Mill Lane\nHotel\nKirkgate', 'Mill Lane 60,Hotel 60'],
])('the paste %j gives %s', (text, deeds) => {
	const {spaces} = paste(text).board;
	expect([1, 3].map(at => `${spaces[at].name} ${spaces[at].deed?.price}`).join(',')).toBe(deeds);
});

test.each(['Mill Lane, 75, 10\nRoom 101', 'Elm/street/60\nOak/street/80'])(
	'the paste %j is refused, as a file is',
	text => {
		expect(() => paste(text)).toThrow(/Nothing was pasted: line 1: .*several fields/);
	},
);

test('a pasted list with its stations at the end is placed as an edition is', () => {
	const {board, summary} = paste(example('town.txt'));
	expect([5, 6, 12, 39].map(space => board.spaces[space].name)).toEqual([
		'Town Station',
		'Canal Walk',
		'Solar Farm',
		'The Promenade',
	]);
	expect(summary).toContain('streets first');
	const round = classic.spaces.flatMap(({name, deed}) => (deed ? name : []));
	expect(paste(round.join('\n')).board.spaces).toEqual(classic.spaces);
});

test('a trial tells of games that never end, and of a favoured seat', () => {
	const trial = {games: 3000, unfinished: 600, rounds: [20, 40, 90], shares: [0.6, 0.4], favoured: 1};
	expect(describeTrial(trial)).toBe(
		'3,000 games of 2 bots last about 40 rounds, mostly 20 to 90, but 20% never end. Unfair, favours seat 1: the seats win 60%, 40%.',
	);
	expect(describeTrial({...trial, unfinished: 3000})).toContain('100% never end, so fairness cannot be told');
});

test('pasted names above a heading leave that kind to the names under it', () => {
	const {board} = paste('Elm\nOak\nAsh\nStations:\nNorth');
	expect([1, 3, 5, 6].map(space => board.spaces[space].name)).toEqual(['Elm', 'Oak', 'North', 'Ash']);
});
