import fc from 'fast-check';
import {BUILT_IN} from '../../source/board/built-in.ts';
import {validate} from '../../source/board/validate.ts';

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

function spaceOf(size: number) {
	const targets = fc.uniqueArray(fc.nat(size - 1), {minLength: 1, maxLength: 2});
	const money = fc.record({pay: amount, collect: amount, wait: fc.integer({min: 1, max: 3})}, {requiredKeys: []});
	const movement = fc.oneof(
		fc.record({move: fc.integer({min: -9, max: 9})}),
		fc.record({advance: targets}),
		fc.record({jump: targets}),
	);
	const roll = fc.tuple(money, movement).map(([low, high]) => ({
		roll: [
			{faces: [1, 2], ...low},
			{faces: [4, 6], ...high},
		],
	}));
	const property = fc.record(
		{
			price: amount,
			rent: fc.array(amount, {minLength: 1, maxLength: 6}),
			housePrice: amount,
			owner: fc.constantFrom(0, 0, 0, 1, 2),
			color: fc.constantFrom('red', '#123abc'),
			short: name,
		},
		{requiredKeys: ['price', 'rent', 'housePrice']},
	);
	const body = fc.oneof({arbitrary: property, weight: 7}, {arbitrary: money, weight: 2}, movement, roll);
	return fc.tuple(name, body).map(([text, keys]) => ({name: text, ...keys}));
}

const rules = fc.record({
	maxPlayers: fc.constant(8),
	cash: fc.integer({min: 1, max: 3000}),
	salary: fc.nat(300),
	dice: fc.integer({min: 1, max: 4}),
	building: fc.constantFrom('none', 'arrival'),
	selling: fc.boolean(),
	outAtZero: fc.boolean(),
	ending: fc.constantFrom('lastStanding', 'firstOut'),
	winner: fc.constantFrom('cash', 'netWorth'),
	rounds: fc.constantFrom(0, 0, 1, 15),
});

/** Valid boards that use every kind of space and rule. A space that would make a loop becomes a rest. */
export function boards(mostSpaces = 40) {
	const spaces = fc
		.integer({min: 4, max: mostSpaces})
		.chain(size => fc.array(spaceOf(size), {minLength: size - 1, maxLength: size - 1}));
	return fc.record({rules, spaces, currency: fc.constantFrom('$', '₺', '', 'kr')}).map(parts => {
		const document = {format: 1, ...parts, spaces: [{name: 'Go'}, ...parts.spaces]};
		for (;;) {
			const {board, findings} = validate(document, {name: 'Generated', presets: BUILT_IN});
			if (findings.length === 0) return board;
			if (!findings[0].message.includes('loop')) throw new Error(JSON.stringify(findings));
			for (const {path} of findings) document.spaces[path[1]] = {name: 'Rest'};
		}
	});
}

export const builtInBoards = fc.constantFrom(...BUILT_IN.values());
