import fc from 'fast-check';
import {expect, test} from 'vitest';
import {isLegal, legalActions, play, type Action, type Game} from '../../source/game/engine/index.ts';
import {riskOfNextRoll} from '../../source/game/odds/risk.ts';
import {SeededSource} from '../../source/game/random/seeded-source.ts';
import {describePromptInFull} from '../../source/view/sentences/prompts.ts';
import {boards, builtInBoards, houseRuledBoards} from '../support/boards.ts';
import {boardOf, classic, istanbul, matchOn, run, seattle} from '../support/games.ts';

const riskOf = (game: Game, player = 1) => riskOfNextRoll(game, player, new SeededSource({number: 0, dice: []}));
const riskShown = match => describePromptInFull(match).facts.find(fact => fact.startsWith('Risk'));
const rests = (length: number) => Array.from({length}, () => ({name: 'Rest'}));

class Fork extends Error {
	choices = 0;
}

/** The risk by brute force: the game's own `play`, once for each run of dice and cards. */
function playedOut(game: Game, player: number, action: Action, picks: number[] = []): number {
	let used = 0;
	const pick = (choices: number) => {
		if (used < picks.length) return picks[used++];
		throw Object.assign(new Fork(), {choices});
	};

	let result;
	try {
		result = play(game, action, {die: () => pick(6) + 1, card: (_, choices) => pick(choices), deed: pick});
	} catch (error) {
		if (!(error instanceof Fork)) throw error;
		const risks = Array.from({length: error.choices}, (_, next) => playedOut(game, player, action, [...picks, next]));
		return risks.reduce((sum, risk) => sum + risk) / error.choices;
	}

	if (result.events.some(event => ['short', 'out'].includes(event.kind) && event.player === player)) return 1;
	const after = {board: game.board, state: result.state};
	if (['roll', 'end', 'over'].includes(after.state.prompt.kind)) return 0;
	const pass = {kind: 'pass', player: after.state.prompt.player} as const;
	return playedOut(after, player, isLegal(after, pass) ? pass : legalActions(after)[0]);
}

test.each([
	['built-in', builtInBoards],
	['house-ruled', houseRuledBoards],
	['generated', boards(16)],
])('on %s boards the risk is that of every roll played out', (_, anyBoard) => {
	const plain = anyBoard.filter(({rules}) => rules.dice <= 2);
	fc.assert(
		fc.property(plain, fc.nat(), fc.nat(300), fc.integer({min: 1, max: 400}), (board, seed, steps, cash) => {
			const match = matchOn(board, {seed, players: Math.min(3, board.rules.maxPlayers)});
			while (!match.isOver && (match.cursor < steps || match.state.prompt.kind !== 'roll'))
				match.act(legalActions(match)[0]);
			const state = match.steps.findLast(step => step.state.prompt.kind === 'roll')!.state;
			const {player} = state.prompt;
			const poor = {...state, cash: state.cash.with(player, cash)};
			// As at an offer, the roll that is to come waits among the tasks.
			const {chance, isExact} = riskOf({board, state: {...poor, tasks: [...state.tasks, state.prompt]}}, player);
			fc.pre(isExact);
			expect(chance).toBeCloseTo(playedOut({board, state: poor}, player, {kind: 'roll', player}), 10);
		}),
		{numRuns: 40},
	);
});

test.each([
	['two taxes and a rent', istanbul, {position: {1: 6}, owner: {9: 2}}, 1300, 4 / 6],
	['only what costs more than the cash', istanbul, {position: {1: 6}}, 2000, 1 / 6],
	['the salary on the way', istanbul, {position: {1: 19}}, 0, 0],
	['exactly $0 where that is out', seattle, {}, 400, 5 / 36],
])('the risk counts %s', (_, board, situation, cash, risk) => {
	expect(riskOf(matchOn(board, {...situation, cash: {1: cash}})).chance).toBeCloseTo(risk, 12);
});

const withCard = (card: object) =>
	boardOf({
		rules: {cash: 200, dice: 1},
		spaces: [
			{name: 'Go'},
			{name: 'Kiosk', price: 100, rent: [5, 9], housePrice: 20},
			{name: 'Luck', draw: 'Luck'},
			...rests(6),
			{name: 'Ferry', price: 100, rent: 60, owner: 2},
		],
		decks: [{name: 'Luck', cards: [card]}],
	});

test.each([
	['a multiple of the rent', {advance: 'Ferry', rentTimes: 2}, 'roll', '17%'],
	['a multiple of a fresh roll', {advance: 'Ferry', diceTimes: 30}, 'roll', '8%'],
	['the plain rent', {advance: 'Ferry'}, 'roll', '0%'],
	['repairs to the house on offer', {repairs: {house: 90, hotel: 0}}, 'roll,buy', '17%'],
])('the prompt counts a card that charges %s', (_, card, commands, shown) => {
	expect(riskShown(run(matchOn(withCard(card), {dice: [1]}), commands))).toBe(`Risk next roll ${shown}`);
});

test('a third double goes to jail for nothing, but only in the same turn', () => {
	const situation = {cash: {1: 61}, position: {1: 37}, owner: {5: 2}};
	const riskAfter = (dice: number[]) => {
		const match = run(matchOn(classic, {...situation, dice}), 'roll');
		Object.assign(match.state, {doubles: 2});
		match.state.cash[1] = 61;
		return riskShown(match);
	};

	// Both land on space 1. From there, 2 + 2 is one of the ways to the railroad.
	expect(riskAfter([2, 2])).not.toBe(riskAfter([1, 3]));
});

test('the cards to come make no difference', () => {
	const shown = [1, 2, 3, 4].map(seed => riskShown(run(matchOn(classic, {seed, cash: {1: 70}, dice: [1, 2]}), 'roll')));
	expect(new Set(shown).size).toBe(1);
});

/** Chutes that each roll twice to send a token on to another, and then a toll that nobody can pay on one exit of two. */
function chutes(length: number, toll: (chute: number, face: number) => object = () => ({})) {
	const chute = (_, index: number) => {
		const onward = [1, 2].map(move => ({faces: [move, move + 2, move + 4], move, ...toll(index, move)}));
		return {name: 'Chute', roll: [1, 2, 3].map(face => ({faces: [face, face + 3], roll: onward}))};
	};

	return boardOf({
		rules: {cash: 100_000_000, dice: 1},
		spaces: [
			{name: 'Go'},
			{name: 'Kiosk', price: 1, rent: 1},
			...Array.from({length}, chute),
			{name: 'Toll', pay: 1_000_000_000},
			...rests(1),
		],
	});
}

test('a long chain of chancy moves is followed exactly, to its end', () => {
	// Steps of one or two meet a distant space two times in three.
	const {chance, isExact} = riskOf(matchOn(chutes(40), {position: {1: 1}}));
	expect([chance.toFixed(6), isExact]).toEqual(['0.666667', true]);
});

test('where no two ways are alike, a sample stands for them, and is marked', () => {
	const board = chutes(60, (chute, face) => ({pay: (chute * 7919 * face) ** 2 % 100_003}));
	expect(riskShown(run(matchOn(board, {dice: [1]}), 'roll'))).toMatch(/^Risk next roll ~6[4-9]%$/);
});

test('the longest chain that a board can hold is no trouble', () => {
	expect(riskShown(run(matchOn(chutes(490), {dice: [1]}), 'roll'))).toMatch(/^Risk next roll ~[67]\d%$/);
});
