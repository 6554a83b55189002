import {describe, expect, test} from 'vitest';
import {BOT_LEVELS} from '../../source/bots/index.ts';
import {legalActions} from '../../source/game/engine/index.ts';
import {questionIn} from '../../source/lines/questions.ts';
import {formatAction} from '../../source/lines/words.ts';
import {consultBot} from '../../source/table/match/bot-moves.ts';
import {Viewpoint} from '../../source/table/match/viewpoint.ts';
import {parseSave} from '../../source/table/save/parse.ts';
import {allLines} from '../../source/table/save/writer.ts';
import {dicePicture} from '../../source/terminal/layout/dice.ts';
import {lineWidth, plainText} from '../../source/terminal/layout/style/spans.ts';
import {describeAdvice} from '../../source/view/sentences/bots/chances.ts';
import {describePlayed, describeRemedy} from '../../source/view/sentences/bots/review.ts';
import {narrate} from '../../source/view/sentences/events.ts';
import {readerOf} from '../support/game-pages.ts';
import {classic, matchOn, playedByBots, run, withRules, type Situation} from '../support/games.ts';
import {reviewOf} from '../support/reviews.ts';

const board = withRules(classic, {speedDie: true});
const rolled = (situation: Situation) => run(matchOn(board, {salaried: {1: 1}, ...situation}), 'roll');

/** The stops are Bo's hotel, Ann's own railroad, and another hotel. */
const atBus = () =>
	rolled({
		position: {1: 10},
		dice: [1, 5, 6],
		owner: {11: 2, 13: 2, 14: 2, 15: 1, 16: 2, 18: 2, 19: 2},
		houses: {11: 5, 13: 5, 14: 5, 16: 5, 18: 5, 19: 5},
	});
/** Ann lacks one of the orange set, which is behind her, and Bo one of the red. */
const atTriple = () => rolled({position: {1: 20}, dice: [2, 2, 2], owner: {16: 1, 18: 1, 21: 2, 23: 2}});

describe('the pages', () => {
	const rows = page => page.choices.map(({label, detail}) => `${label}: ${detail}`);

	test('the bus says where each ride ends, and what is there', async () => {
		const match = atBus();
		const reader = await readerOf(match);
		expect(reader.page).toMatchObject({question: {title: 'The bus: 1, 5 or 6?'}, cursor: 'move 6'});
		expect(rows(reader.page)).toEqual([
			'St. Charles Place: pay $750',
			'Pennsylvania Railroad: yours',
			'St. James Place: pay $950',
		]);
		reader.choose('move 5');
		expect(match.state.position[1]).toBe(15);
	});

	test('a triple has the deeds that matter to a set first, and every other space once in its groups', async () => {
		const match = atTriple();
		const reader = await readerOf(match);
		expect(reader.page.choices!.slice(0, 2).map(({about}) => about)).toEqual([
			'Move 39. Completes your set. Salary $200.',
			"Move 4. Blocks Bo's set.",
		]);
		const spaces = reader.labels.slice(3).flatMap(group => {
			const {choices} = reader.choose(group).page;
			reader.back();
			return choices!.map(({space}) => space!);
		});
		expect(spaces.sort((a, b) => a - b)).toEqual([...board.spaces.keys()].filter(space => space !== 20));
		reader.choose('forSale', 'Boardwalk');
		expect(reader.page.question).toMatchObject({title: 'Buy Boardwalk?'});
	});

	test('an offer says when Mr. Monopoly has yet to move', async () => {
		expect((await readerOf(rolled({dice: [1, 2, 4]}))).page.question!.facts).toContain('Mr. Monopoly moves next');
	});
});

test('the line modes name each ride, and a few of the spaces for a triple', () => {
	expect(legalActions(atBus()).map(action => formatAction(action))).toEqual(['move 6', 'move 5', 'move 1']);
	expect(questionIn(Viewpoint.ofKeyboard(atBus()))).toContain('Type move 1 for St. Charles Place. Rent of $750 to Bo.');
	expect(questionIn(Viewpoint.ofKeyboard(atTriple())).match(/goto \w+/g)).toEqual([
		'goto 19',
		'goto 24',
		'goto 39',
		'goto N',
	]);
});

test.each([
	[[4, 6, 1], 'roll', 'Ann rolled 4 + 6 + 1 and landed on St. Charles Place.'],
	[[4, 6, 6], 'roll,move 10', 'Ann rolled 4 + 6 with the bus. Ann took the bus 10 spaces to Jail.'],
	[[1, 1, 1], 'roll,goto 20', 'Ann rolled a triple, 1 + 1 + 1. Ann chose to go to Free Parking.'],
	[
		[4, 6, 5],
		'roll',
		'Ann rolled 4 + 6 with Mr. Monopoly and landed on Jail. Mr. Monopoly took Ann on to St. Charles Place, the next deed for sale.',
	],
])('the log tells %j', (dice, commands, told) => {
	const match = run(matchOn(board, {salaried: {1: 1}, dice}), commands);
	expect(match.steps.flatMap(step => narrate(match, step).map(({text}) => text)).join(' ')).toBe(told);
});

test('the third die is drawn and explained in any room, and never overflows it', () => {
	const draw = (speed: number, width: number, height: number) =>
		dicePicture({player: 1, dice: [3, 5], speed}, {width, height}, {});
	expect(draw(6, 23, 7).map(plainText).slice(3, 6)).toEqual([
		'│    ●│ │●   ●│ │ Bus │',
		'╰─────╯ ╰─────╯ ╰─────╯',
		'Bus: either die or both',
	]);
	for (const [width, height] of [
		[9, 13],
		[12, 5],
		[20, 7],
		[29, 7],
		[50, 13],
	]) {
		const lines = draw(4, width, height);
		expect(lines.map(plainText).join(' ')).toContain('Mr. M');
		expect([Math.max(...lines.map(lineWidth)) <= width, lines.length <= height]).toEqual([true, true]);
	}
});

test.each(BOT_LEVELS)('bot:%s dodges a hotel by bus, and completes its set on a triple', level => {
	expect(consultBot(atBus(), level)).toMatchObject({action: {kind: 'move', steps: 5}, reason: {kind: 'stopIsFree'}});
	expect(consultBot(atTriple(), level)).toMatchObject({action: {space: 19}, reason: {kind: 'stopCompletesSet'}});
});

test('the advice names the stop, and the next best', async () => {
	const viewpoint = Viewpoint.ofKeyboard(atBus());
	await viewpoint.loadAdviser();
	expect(describeAdvice(viewpoint, viewpoint.adviser!.advice(viewpoint.steps[viewpoint.cursor]))).toMatch(
		/^Advice: take the bus 5 spaces to Pennsylvania Railroad, since nothing is owed there\..* if you take the bus 1 space /,
	);
});

test('the review blames a bad stop on the decision, and not on the dice', async () => {
	const orange = {16: 2, 18: 2, 19: 2};
	const situation = {position: {1: 10}, dice: [1, 5, 6], houses: {16: 3, 18: 3, 19: 3}};
	const reviewAfter = async (ride: string) => {
		const match = run(rolled({...situation, owner: {...orange, 21: 1, 23: 1, 24: 1, 15: 1}}), ride);
		return {match, ...(await reviewOf(match))};
	};

	const [bad, good] = [await reviewAfter('move 6'), await reviewAfter('move 5')];
	const [mistake] = bad.reports![0].mistakes;
	expect(describePlayed(bad.match, mistake)).toBe('Ann took the bus to St. James Place');
	expect(describeRemedy(bad.match, mistake)).toMatch(/^Better: take the bus to /);
	expect(bad.fortunes![0].dice).toBe(good.fortunes![0].dice);
	expect(bad.fortunes![0].decisions).toBeLessThan(good.fortunes![0].decisions - 0.05);
});

test('a save opens at the bus and at a triple, and an undo comes back to each', () => {
	// Ann laps the board, and then throws the bus, Mr. Monopoly and a triple.
	const dice = [5, 5, 5, 5, 5, 6, 4, 6, 4, 5, 4, 6, 3, 5, 6, 4, 6, 1, 1, 4, 2, 2, 2];
	const match = playedByBots(matchOn(board, {dice}), 6);
	for (const kind of ['bus', 'anywhere']) {
		const cursor = match.steps.findIndex(({state}) => state.prompt.kind === kind);
		const lines = [...allLines(match), JSON.stringify({cursor})].map(line => `${line.trimEnd()}\n`);
		const {match: loaded, damage} = parseSave(Buffer.from(lines.join('')));
		expect([damage, loaded.steps]).toEqual([undefined, match.steps]);
		run(loaded, `${formatAction(legalActions(loaded)[0])},undo`);
		expect(loaded.state).toEqual(match.steps[cursor].state);
	}
});
