import {quote} from '../base/clean.ts';
import {money} from '../base/money.ts';
import {allEffects, DIE_FACES, type Board, type Effect, type Space} from '../game/engine/index.ts';
import {findMismatches} from './editions/mismatches.ts';
import type {Finding, Path} from './problems.ts';
import {median, pricesOf, suitedMeans} from './suited-money.ts';
import {isNeverSold} from './words/meanings.ts';

/** A price is out of reach if the starting cash and this many salaries do not cover it. */
const LAPS_OF_SAVING = 3;

type Doubt = readonly [key: string | Path, message: string | false];

function doubtDeed(board: Board, {deed}: Space): Doubt[] {
	if (!deed) return [];
	const {cash, salary, building, minPlayers} = board.rules;
	const {price, rents, rentBy, housePrice, owner, group, set} = deed;
	const hasHouses = rentBy === 'houses' && rents.length > 1;
	const amount = (value: number): string => money(board, value);
	const means = `players start with ${amount(cash)} and earn ${amount(salary)} a lap`;
	const fall = rents.findIndex((rent, houses) => houses > 0 && rent < rents[houses - 1]);
	const reach = cash + LAPS_OF_SAVING * salary;
	return [
		['price', price > reach && `costs ${amount(price)}, which nobody is likely to afford: ${means}.`],
		[
			'group',
			group !== undefined &&
				set.length === 1 &&
				// A small board may have only one station.
				(rentBy === 'houses' || board.spaces.filter(other => other.deed?.rentBy === rentBy).length > 1) &&
				`is alone in the group ${quote(group)}. Is that spelt as the others are?`,
		],
		['price', price === 0 && 'costs nothing.'],
		['rent', rents.every(rent => rent === 0) && 'never earns any rent.'],
		[
			'rent',
			price > 0 &&
				rents[0] > price &&
				`rents for ${amount(rents[0])}, which is more than its price. Are the two swapped?`,
		],
		[
			['rent', fall],
			fall > 0 && `has a rent that falls from ${amount(rents[fall - 1])} to ${amount(rents[fall])} at step ${fall}.`,
		],
		['rent', hasHouses && building === 'none' && 'has rents for houses, but the rules allow no building.'],
		['housePrice', !hasHouses && housePrice > 0 && 'has a house price, but no rents for houses.'],
		['housePrice', hasHouses && housePrice === 0 && 'has houses that cost nothing.'],
		[
			'housePrice',
			housePrice > reach && `has houses at ${amount(housePrice)}, which nobody is likely to afford: ${means}.`,
		],
		[
			'owner',
			owner > minPlayers && `starts out owned by player ${owner}, so the board needs at least ${owner} players.`,
		],
	];
}

function doubtEffect(board: Board, effect: Effect): Doubt[] {
	if (effect.kind === 'pay') {
		return [
			[
				'pay',
				effect.amount >= board.rules.cash &&
					`charges ${money(board, effect.amount)}, which is all of a player's starting cash.`,
			],
		];
	}

	if (effect.kind !== 'roll') return [];
	const faces = effect.outcomes.flatMap(outcome => outcome.faces).length;
	return [
		['roll', faces < DIE_FACES && `has a roll table that does nothing for ${DIE_FACES - faces} of the faces.`],
		...effect.outcomes.flatMap(outcome => outcome.effects.flatMap(inner => doubtEffect(board, inner))),
	];
}

/** The spaces that are for sale although their names say that they should not be. */
export function wronglySold({spaces}: Board): string[] {
	return spaces.flatMap(({name, deed}) => (deed && isNeverSold(name) ? [name] : []));
}

function doubtRules(board: Board): Finding[] {
	const {cash, salary, building} = board.rules;
	const amount = (value: number): string => money(board, value);
	const means = suitedMeans(board);
	const streets = board.spaces.flatMap(({deed}) => (deed?.rentBy === 'houses' ? [deed] : []));
	const doubts: Doubt[] = [
		[
			'cash',
			means !== undefined &&
				`${amount(cash)} to start and a salary of ${amount(salary)} do not suit prices of about ${amount(median(pricesOf(board)))}. ${amount(means.cash)} and ${amount(means.salary)} would: add --rule cash=${means.cash} --rule salary=${means.salary}, or choose them on the start screen.`,
		],
		[
			'building',
			building === 'sets' &&
				streets.length > 0 &&
				streets.every(({set}) => set.length === 1) &&
				'The rules build on colour sets, but there are none, so every street stands alone. Give the streets colours, or add --rule building=arrival.',
		],
	];
	return doubts.flatMap(([key, message]) => (message ? [{path: ['rules', ...[key].flat()], message}] : []));
}

/** What is legal but probably not meant. `landing` is each space's share of the rolls. */
export function findWarnings(board: Board, landing: readonly number[]): Finding[] {
	const names = board.spaces.map(({name, deed}) => deed && name);
	const bySpace = board.spaces.flatMap((space, index) => {
		const doubts: Doubt[] = [
			...doubtDeed(board, space),
			...space.effects.flatMap(effect => doubtEffect(board, effect)),
			[
				'name',
				space.deed !== undefined && names.indexOf(space.name) < index && 'has the same name as an earlier property.',
			],
			[
				'name',
				space.deed !== undefined && isNeverSold(space.name) && 'is for sale, which its name says it should not be.',
			],
			['name', space.deed !== undefined && landing[index] < 1e-9 && 'is never landed on once the game is under way.'],
		];
		return doubts.flatMap(([key, message]) =>
			message ? [{path: ['spaces', index, ...[key].flat()], message: `${quote(space.name)} ${message}`}] : [],
		);
	});
	const drawn = new Set(allEffects(board).flatMap(effect => (effect.kind === 'draw' ? [effect.deck] : [])));
	const idle = board.decks.flatMap(({name}, deck) =>
		drawn.has(deck) ? [] : [{path: ['decks', deck], message: `No space draws from the deck ${quote(name)}.`}],
	);
	const isBare = board.spaces.every(({deed}) => !deed);
	return [
		...(isBare ? [{path: ['spaces'], message: 'There is no property to buy.'}] : []),
		...doubtRules(board),
		...bySpace,
		...idle,
		...findMismatches(board),
	];
}
