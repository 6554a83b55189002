import {range} from '../../source/base/numbers.ts';
import {validate} from '../../source/board/validate.ts';
import type {Board} from '../../source/game/engine/index.ts';
import {Stream} from '../../source/game/random/streams.ts';

// Boards drawn at random. Benchmarks use seeds below 1,000, and training uses those above.

type Between = (least: number, most: number) => number;

function betweenFrom(seed: number): Between {
	const stream = new Stream(seed);
	return (least, most) => least + stream.below(most - least + 1);
}

function boardOf(document: object): Board {
	return validate({format: 1, ...document}, {name: 'Generated', presets: new Map()}).board;
}

function rollTable(between: Between): object[] {
	const stake = between(4, 30) * 10;
	return range(1, 7).map(face => ({faces: [face], [between(0, 1) === 0 ? 'pay' : 'collect']: between(10, stake)}));
}

/** Houses are built on arrival. */
export function boardWithHouses(seed: number, hasLuck = false): Board {
	const between = betweenFrom(seed);
	const spaceAt = (index: number): object => {
		const name = `Space ${index}`;
		if (index === 0) return {name};
		if (hasLuck && between(1, 8) === 1) return {name, roll: rollTable(between)};
		if (between(1, 4) === 1) return between(1, 4) === 1 ? {name, wait: between(1, 2)} : {name, pay: between(10, 80)};
		const [price, steepness] = [between(100, 600), between(60, 140) / 100];
		return {
			name,
			price,
			rent: [0.05, 0.25, 0.55, 1.4].map(share => Math.round(price * share * steepness)),
			housePrice: Math.round((price * between(40, 70)) / 100),
		};
	};

	const rules = {cash: between(800, 2000), salary: between(50, 150), dice: between(1, 2)};
	return boardOf({rules, spaces: range(0, between(12, 40)).map(spaceAt)});
}

/** Nothing is built or sold, and the first player out ends the game. */
export function boardWithoutHouses(seed: number): Board {
	const between = betweenFrom(seed);
	const [usualYield, luck] = [between(6, 20), between(6, 30)];
	const spaceAt = (index: number): object => {
		const name = `Space ${index}`;
		if (index === 0 || between(1, 12) === 1) return {name};
		if (between(1, luck) === 1) return {name, roll: rollTable(between)};
		if (between(1, 9) === 1)
			return between(1, 3) === 1 ? {name, collect: between(20, 200)} : {name, pay: between(20, 250)};
		const price = between(2, 8) * (between(1, 8) === 1 ? 120 : 50);
		return {name, price, rent: Math.round((price * usualYield * between(50, 150)) / 10_000)};
	};

	const ending = {building: 'none', selling: false, outAtZero: true, ending: 'firstOut'};
	const rules = {...ending, cash: between(1000, 2200), salary: between(100, 250), dice: between(1, 2)};
	return boardOf({rules, spaces: range(0, between(20, 56)).map(spaceAt)});
}

function setsAndGroups(between: Between): object[] {
	const sets = between(5, 10);
	const [cheapest, dearest] = [between(40, 120), between(280, 600)];
	return range(0, sets).flatMap(set => {
		const level = cheapest + ((dearest - cheapest) * set) / (sets - 1);
		const [steepness, housePrice] = [between(70, 130) / 100, Math.round((level * between(35, 80)) / 1000) * 10];
		const streets: object[] = range(0, [2, 3, 3, 3, 3, 4][between(0, 5)]).map(() => {
			const price = Math.round((level * between(92, 112)) / 1000) * 10;
			const rent = [0.08, 0.4, 1.15, 2.9, 3.8, 4.7].map(share => Math.round(price * share * steepness));
			return {group: `Set ${set}`, price, rent, housePrice};
		});
		const ferry = {group: 'Ferries', price: 200, rent: [25, 50, 100, 200, 300], rentBy: 'owned'};
		const other = [{}, {pay: between(5, 20) * 10}, {draw: 'Luck'}, {draw: 'Luck'}][between(0, 3)];
		return [...streets.toSpliced(between(1, 2), 0, other), ...(set % 2 === 0 ? [ferry] : [])];
	});
}

/** Played as Classic is, with five to ten sets of two to four streets, a group that counts by how many are held, cards and a jail. */
export function boardWithSets(seed: number): Board {
	const between = betweenFrom(seed);
	const spaces = [{}, ...setsAndGroups(between)];
	spaces.splice(between(5, 12), 0, {jail: true});
	spaces.splice(spaces.length - between(3, 10), 0, {goToJail: true});
	const deeds = spaces.flatMap((space, index) => ('price' in space ? [index] : []));
	const cards = [
		...range(0, 4).flatMap(() => [{pay: between(10, 150)}, {collect: between(10, 200)}]),
		...range(0, 3).map(() => ({advance: `Space ${deeds[between(0, deeds.length - 1)]}`})),
		{goToJail: true},
	];
	const kind = {building: 'sets', selling: false, estate: 'creditor', doubles: true, maxPlayers: 8};
	const dealings = {mortgages: true, auctions: true, trades: true, resigning: true, shortage: between(0, 1) === 1};
	return boardOf({
		rules: {...kind, ...dealings, cash: between(10, 22) * 100, salary: between(12, 25) * 10},
		spaces: [...spaces, {draw: 'Luck'}].map((space, index) => ({name: `Space ${index}`, ...space})),
		decks: [{name: 'Luck', cards}],
	});
}
