import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {widthOf} from '../../source/base/width.ts';
import {labelsFor} from '../../source/view/labels.ts';
import {boards, builtInBoards} from '../support/boards.ts';
import {boardOf} from '../support/games.ts';

function townOf(names: readonly string[]) {
	return boardOf({spaces: [{name: 'Go'}, ...names.map(name => ({name, price: 1, rent: 1}))]});
}

describe('labels', () => {
	test('fit, and differ for every property', () => {
		fc.assert(
			fc.property(fc.oneof(builtInBoards, boards(200)), fc.integer({min: 6, max: 28}), ({spaces}, width) => {
				const labels = labelsFor(spaces, width);
				expect(labels.filter(label => widthOf(label) > width || label === '')).toEqual([]);
				const properties = labels.filter((_, space) => spaces[space].deed);
				expect(new Set(properties).size).toBe(properties.length);
			}),
		);
	});

	test('never mean one space in one window and another in the next', () => {
		const word = fc.constantFrom(...'Park Parkway Queen Queens North Whitehall Whitechapel Row Road Street'.split(' '));
		const name = fc.array(word, {minLength: 1, maxLength: 3}).map(words => words.join(' '));
		const towns = fc.uniqueArray(name, {minLength: 3, maxLength: 28}).map(townOf);
		fc.assert(
			fc.property(fc.oneof(builtInBoards, towns), ({spaces}) => {
				const meanings = new Map<string, string>();
				for (let width = 6; width <= 16; width++) {
					for (const [space, label] of labelsFor(spaces, width).entries()) {
						expect(meanings.get(label) ?? spaces[space].name, label).toBe(spaces[space].name);
						meanings.set(label, spaces[space].name);
					}
				}
			}),
		);
	});

	test('keep as many whole words as fit', () => {
		const {spaces} = townOf(['Royal York Crescent', 'Avon Power Company', 'Stokes Croft Road']);
		expect(labelsFor(spaces, 12).slice(1)).toEqual(['Royal York', 'Avon Power', 'Stokes Croft']);
	});

	test.each([
		[
			['Bannan Engineering Building', 'Bannan Science Building', 'Lynn Building'],
			['Engin.', 'Scien.', 'Lynn'],
		],
		[
			['Street 1', 'Street 2', 'Street 312'],
			['St 1', 'St 2', 'St 312'],
		],
		[
			['Boardwalk', 'Parking', 'Reading', 'Connecticut', 'Москворечье'],
			['Board.', 'Park.', 'Read.', 'Conn.', 'Москв…'],
		],
		[
			['Park Street', 'Park Row', 'Parkway', 'Queen Square', 'Queens Road', 'North Street', "St Michael's Hill"],
			['ParkSt', 'P.Row', 'Parkw.', 'Que.Sq', 'Que.Rd', 'North', 'Mich.'],
		],
		[
			['Casey', 'Casey', 'The Mall'],
			['Casey', 'Casey2', 'Mall'],
		],
	])('are derived from %j', (names, labels) => {
		const {spaces} = townOf(names);
		expect(labelsFor(spaces, 6).slice(1)).toEqual(labels);
	});

	test.each([
		['Our First Flat', 'First Flat', 'Flat'],
		['Our First Date', 'First Date', 'Date'],
		["Granny's Kitchen", 'Kitchen', 'Kitchen'],
		["Granny's Garden", 'Garden', 'Garden'],
		["Uncle Bob's Boat", "Bob's Boat", 'Boat'],
		["Mum & Dad's House", "Mum & Dad's", 'Mum&Dad'],
		['The Dog and Duck', 'Dog & Duck', 'Duck'],
		['Camping in Wales', 'Camping', 'Camping'],
		["Christopher's Den", 'Den', 'Den'],
		["King's Cross Station", "King's", "King's"],
		['New York Avenue', 'New York', 'NewYork'],
		['Rue de la Paix', 'Paix', 'Paix'],
		['Gare Saint-Lazare', 'St-Lazare', 'Lazare'],
		["Compagnie d'électricité", 'Électricité', 'Élect.'],
		['Unter den Linden', 'Linden', 'Linden'],
		['La casa de la abuela', 'Abuela', 'Abuela'],
		['🎂 Birthday Party', '🎂 Birthday', 'Party'],
		['東京 スカイツリー', '東京', '東京'],
	])('lose whole words of %s before any is cut', (name, wide, narrow) => {
		const {spaces} = townOf([name, 'Our First Car', "Granny's Shed"]);
		expect([11, 7].map(width => labelsFor(spaces, width)[1])).toEqual([wide, narrow]);
	});

	test("tell a family's places apart without numbers or stray commas", () => {
		const names = ["St Mary's Church", "St Mary's School", 'Café René, Paris', 'The Number 42 Bus', "Granny's Garden"];
		const {spaces} = townOf([...names, "Granny's Shed", 'Kew Gardens', 'Paris', 'Café Nero']);
		expect(labelsFor(spaces, 6).slice(1, 6)).toEqual(['Church', 'School', 'René', '42 Bus', 'Gr.Ga.']);
	});

	test('go by the thing, and not by the word before it', () => {
		const {spaces} = townOf(['Our First Flat', 'The Little Church', 'Home']);
		expect(labelsFor(spaces, 6).slice(1)).toEqual(['Flat', 'Church', 'Home']);
	});

	test("keep an author's short name, and grow around it", () => {
		const flat = {name: 'Our First Flat', short: 'First', price: 1, rent: 1};
		const {spaces} = boardOf({spaces: [{name: 'Go'}, flat, {name: 'Shed'}, {name: 'Pond'}]});
		expect([7, 11].map(width => labelsFor(spaces, width)[1])).toEqual(['First', 'First Flat']);
	});

	test('fit and differ whatever the names are made of', () => {
		const word = fc.constantFrom(
			..."the de l' d'Or & - and St. Rue Old 7 12 Jo's 🎂 東京 Saint-Michel Kitchen".split(' '),
		);
		const name = fc.array(word, {minLength: 1, maxLength: 3}).map(words => words.join(' '));
		fc.assert(
			fc.property(fc.array(name, {minLength: 3, maxLength: 20}), fc.integer({min: 4, max: 16}), (names, width) => {
				const labels = labelsFor(townOf(names).spaces, width);
				expect(labels.filter(label => widthOf(label) > width || label === '')).toEqual([]);
				expect(new Set(labels).size).toBe(labels.length);
			}),
		);
	});
});
