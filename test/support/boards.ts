import fc from 'fast-check';
import {BUILT_IN} from '../../source/board/built-in.ts';
import {validate} from '../../source/board/validate.ts';
import type {Board} from '../../source/game/engine/index.ts';

const WORDS = [
	'Main',
	'Street',
	'Şişli',
	'Park',
	'North',
	'Hall',
	'東京',
	'Old',
	'12',
	'no',
	'A: b',
	'#1',
	'🎲',
	"O'Neil",
	'Internationale',
];

const name = fc.array(fc.constantFrom(...WORDS), {minLength: 1, maxLength: 3}).map(words => words.join(' '));
const amount = fc.oneof({arbitrary: fc.nat(600), weight: 12}, fc.nat(1_000_000_000));

const money = fc.oneof(
	{
		arbitrary: fc.record({pay: amount, collect: amount, wait: fc.integer({min: 1, max: 3})}, {requiredKeys: []}),
		weight: 3,
	},
	fc.record({payEach: amount}),
	fc.record({collectEach: amount}),
	fc.constantFrom({repairs: {house: 20, hotel: 90}}, {jackpot: true}, {freeHouse: true}),
);

function effectsOf(size: number) {
	const targets = fc.uniqueArray(fc.nat(size - 1), {minLength: 1, maxLength: 2});
	const movement = fc.oneof(
		fc.record({move: fc.integer({min: -9, max: 9})}),
		fc
			.tuple(targets, fc.constantFrom({}, {rentTimes: 2}, {diceTimes: 10}))
			.map(([advance, surcharge]) => ({advance, ...surcharge})),
		fc.record({jump: targets}),
		fc.constant({goToJail: true}),
	);
	const roll = fc.tuple(money, movement).map(([low, high]) => ({
		roll: [
			{faces: [1, 2], ...low},
			{faces: [4, 6], ...high},
		],
	}));
	return fc.oneof({arbitrary: money, weight: 3}, movement, roll);
}

function propertyOf(rents: number | undefined, keys = {}) {
	const rent = fc.array(amount, {minLength: rents ?? 1, maxLength: rents ?? 6});
	const fields = {
		price: amount,
		rent,
		housePrice: amount,
		owner: fc.constantFrom(0, 0, 1, 1, 2),
		color: fc.constantFrom('red', '#123abc'),
		short: name,
	};
	return fc.record(fields, {requiredKeys: ['price', 'rent', 'housePrice']}).map(deed => ({...deed, ...keys}));
}

function spaceOf(size: number) {
	const grouped = [
		propertyOf(6, {group: 'red'}),
		propertyOf(6, {group: 'Docks'}),
		propertyOf(3, {group: 'x'}),
		propertyOf(2, {group: 'y', rentBy: 'owned'}),
		propertyOf(2, {group: 'z', rentBy: 'dice'}),
	];
	const body = fc.oneof(
		{arbitrary: propertyOf(undefined), weight: 4},
		...grouped,
		{arbitrary: effectsOf(size), weight: 4},
		fc.constant({draw: 'Deck'}),
	);
	return fc.tuple(name, body).map(([text, keys]) => ({name: text, ...keys}));
}

const anyRules = fc.record({
	maxPlayers: fc.constant(8),
	cash: fc.integer({min: 1, max: 3000}),
	salary: fc.nat(300),
	dice: fc.integer({min: 1, max: 4}),
	building: fc.constantFrom('none', 'arrival', 'sets'),
	...Object.fromEntries(
		['doubles', 'auctions', 'mortgages', 'trades', 'resigning', 'jailRent', 'shortage', 'jackpot', 'doubleSalary'].map(
			key => [key, fc.boolean()],
		),
	),
	business: fc.constantFrom('ownTurn', 'anyTime'),
	estate: fc.constantFrom('bank', 'creditor'),
	houses: fc.nat(12),
	hotels: fc.nat(2),
	dealtDeeds: fc.nat(3),
	selling: fc.boolean(),
	outAtZero: fc.boolean(),
	ending: fc.constantFrom('lastStanding', 'firstOut'),
	winner: fc.constantFrom('cash', 'netWorth'),
	rounds: fc.constantFrom(0, 0, 1, 15),
	first: fc.constantFrom('seat', 'roll'),
	creditBids: fc.boolean(),
});

/** Valid boards that use every kind of space, card and rule. A space that would make a loop becomes a rest. */
export function boards(mostSpaces = 40) {
	const contents = fc
		.integer({min: 4, max: mostSpaces})
		.chain(size =>
			fc.record({
				spaces: fc.array(spaceOf(size), {minLength: size - 2, maxLength: size - 2}),
				cards: fc.array(fc.oneof(effectsOf(size), fc.constant({release: true, text: 'Out: free'})), {
					minLength: 1,
					maxLength: 5,
				}),
			}),
		);
	return fc
		.tuple(anyRules, contents, fc.boolean(), fc.constantFrom('$', '₺', '', 'kr'))
		.map(([rules, {spaces, cards}, reshuffle, currency]) => {
			const document = {
				format: 1,
				currency,
				rules,
				spaces: [{name: 'Go'}, ...spaces, {name: 'Jail', jail: true}],
				decks: [{name: 'Deck', reshuffle, cards}],
			};
			for (;;) {
				const {board, findings} = validate(document, {name: 'Generated', presets: BUILT_IN});
				if (findings.length === 0) return board;
				if (!findings[0].message.includes('loop')) throw new Error(JSON.stringify(findings));
				for (const {path} of findings) document.spaces[path[1]] = {name: 'Rest'};
			}
		});
}

export const builtInBoards = fc.constantFrom(...BUILT_IN.values());

/** The built-in boards under any house rules. */
export const houseRuledBoards = fc.tuple(builtInBoards, anyRules, fc.nat()).map(([board, rules, mask]): Board => {
	const some = Object.entries(rules).filter(
		([key], index) => (mask >> index) % 2 === 1 && !['cash', 'salary'].includes(key),
	);
	return {...board, rules: {...board.rules, ...Object.fromEntries(some)}};
});
