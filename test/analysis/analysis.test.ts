import {expect, test} from 'vitest';
import {soundCourse} from '../../source/analysis/review/courses.ts';
import {findDecisions} from '../../source/analysis/review/decisions.ts';
import {Reviewer} from '../../source/analysis/review/reviewer.ts';
import {sum} from '../../source/base/numbers.ts';
import {winChances} from '../../source/bots/expert/index.ts';
import {loadExpert} from '../../source/bots/index.ts';
import {consultBot, isBotsTurn, moveBot} from '../../source/table/match/bot-moves.ts';
import type {Match} from '../../source/table/match/match.ts';
import {eventsBetween} from '../../source/table/match/record.ts';
import {parseSave} from '../../source/table/save/parse.ts';
import {allLines} from '../../source/table/save/writer.ts';
import {legendOf} from '../../source/view/review/review-page.ts';
import {topicsOf} from '../../source/view/review/topics.ts';
import {describeBetter} from '../../source/view/sentences/bots/business.ts';
import {
	describeDanger,
	describePlayed,
	describeSwing,
	describeTurningPoint,
	reviewInSentences,
} from '../../source/view/sentences/bots/review.ts';
import {
	byAsked,
	classic,
	fortune,
	istanbul,
	matchOn,
	playedByBots,
	run,
	seattle,
	seatViewpoint,
	withRules,
	type Situation,
} from '../support/games.ts';
import {givenAway, playedLike, reviewOf} from '../support/reviews.ts';

const ORANGE = {16: 1, 18: 1, 19: 1};

test('giving sets away is the costliest decision, and no bad luck', async () => {
	const match = givenAway();
	const {reports, fortunes} = await reviewOf(match);
	const [worst] = reports![0].mistakes;
	expect(worst).toMatchObject({player: 1, round: 1, cursor: 0});
	expect(describePlayed(match, worst)).toMatch(/^Ann sold St\. James Place, .* to Bo for \$1$/);
	expect(worst.cost).toBeGreaterThan(0.2);
	expect(fortunes![0].decisions).toBeLessThan(-0.2);
});

test('a heavy rent is a turning point and bad luck, even while it is still owed', async () => {
	const hotels = {owner: {...ORANGE, 37: 2, 39: 2}, houses: {16: 4, 18: 4, 19: 4, 37: 4, 39: 4}};
	const match = run(matchOn(classic, {...hotels, position: {1: 36}, cash: {1: 1000}, dice: [1, 2]}), 'roll');
	const {turningPoints, fortunes} = await reviewOf(match);
	expect(turningPoints!.map(point => describeTurningPoint(match, point))).toEqual(['Ann landed on Boardwalk, $1,700']);
	expect(fortunes![0].largestRoll.luck).toBeLessThan(-0.1);
});

test('nobody is at 0% or 100% until they are out or the game is over', async () => {
	const ruin = {
		owner: {...ORANGE, 37: 2, 39: 2},
		houses: {37: 5, 39: 5},
		position: {1: 36},
		cash: {1: 1500},
		dice: [1, 2],
	};
	const told = async (match: Match) => {
		const review = await reviewOf(match);
		const entries = topicsOf(match, review).flatMap(topic => topic.findings ?? []);
		const lines = [
			...legendOf(match, review).figures,
			...entries.flatMap(({figures}) => figures.flatMap(({from, text}) => [from, text])),
		];
		return [...reviewInSentences(match, review), ...lines, ...entries.flatMap(({story}) => story)].join('\n');
	};

	const match = run(matchOn(classic, ruin), 'roll');
	const owing = await told(match);
	expect(owing).toContain('Now: Ann under 1% and Bo 99%.');
	expect(owing).not.toMatch(/\b(0|100)%(?! of the difference)/);
	expect(await told(run(match, 'resign'))).toMatch(/At the end: Ann 0% and Bo 100%[^]*Boardwalk.* to 0%/);
});

test('building that is put off turn after turn is told once', async () => {
	const owner = {...ORANGE, 21: 2, 23: 2, 24: 2};
	const match = matchOn(withRules(classic, {trades: false}), {owner, cash: {1: 1500, 2: 900}, seed: 2});
	match.changeSeat(2, {bot: 'hard'});
	while (!match.isOver && match.state.round < 9) {
		const {kind, player} = match.state.prompt;
		run(match, player === 1 && kind === 'roll' ? 'roll' : kind === 'debt' ? 'resign' : 'pass');
	}

	const missed = (await reviewOf(match)).reports![0].mistakes.filter(mistake => mistake.untilRound);
	expect(missed).toHaveLength(1);
	expect(describePlayed(match, missed[0])).toMatch(/^Ann missed chances to build through round \d/);
	expect(describeBetter(match, missed[0])).toMatch(/build \d+ houses on the orange set/);
});

test('a whole auction is one decision for each bidder, and so is a run of business', () => {
	const match = matchOn(classic, {owner: {...ORANGE, 1: 1}, dice: [2, 4]});
	run(match, 'roll,pass');
	run(match, 'bid 10,bid 20,bid 30,bid 40,pass');
	const sold = match.cursor;
	run(match, 'mortgage 1,build 16,build 18,pass');
	expect(findDecisions(match).map(({player, to}) => [player, to])).toEqual([
		[1, sold],
		[1, match.cursor],
		[2, sold],
	]);
});

test("what a bot played at a person's seat is not theirs, and what they played before a bot took over is", async () => {
	expect((await reviewOf(playedByBots(matchOn(classic), 8))).reports).toEqual([]);
	const match = givenAway(1);
	match.changeSeat(1, {bot: 'hard'});
	const {reports} = await reviewOf(playedLike('hard', match, 5));
	expect(reports![0]).toMatchObject({player: 1, decisions: 1, mistakes: [{cursor: 0}]});
});

test('a game that the expert played out for a person holds no decisions of theirs', () => {
	const match = matchOn(classic);
	match.standIn([1, 2], 'expert');
	expect(findDecisions(playedLike('hard', match, 8))).toEqual([]);
});

test('a person who plays as the expert does makes no mistake', async () => {
	const match = matchOn(classic, {players: 3, seed: 4});
	for (const player of [2, 3]) match.changeSeat(player, {bot: 'hard'});
	expect((await reviewOf(playedLike('expert', match, 15))).reports).toMatchObject([{player: 1, mistakes: []}]);
});

const reportOn = async (match: Match) => (await reviewOf(match)).reports!.find(({player}) => player === 1)!;

test.each([2, 4])('$340 for Baltic Avenue is found at a table of %i', async players => {
	const match = run(matchOn(classic, {players, dice: [1, 2]}), 'roll,pass');
	while (match.state.prompt.kind === 'auction') run(match, match.state.prompt.player === 1 ? 'bid 340' : 'pass');
	const {mistakes} = await reportOn(match);
	expect(mistakes.map(mistake => describePlayed(match, mistake))).toEqual([
		'Ann won Baltic Avenue at auction for $340',
	]);
});

test('declining the deed that completes a set is found', async () => {
	const match = matchOn(classic, {owner: {16: 1, 18: 1}, position: {1: 12}, dice: [3, 4]});
	run(match, 'roll,pass');
	while (match.state.prompt.kind === 'auction') run(match, match.state.prompt.player === 2 ? 'bid 200' : 'pass');
	const {mistakes} = await reportOn(match);
	expect(mistakes.map(mistake => describeBetter(match, mistake))).toEqual(['buy New York Avenue for $200']);
});

test("selling the deed that completes a rival's set cheaply is found", async () => {
	const match = run(matchOn(classic, {owner: {16: 2, 18: 2, 19: 1}}), 'trade 2 give 19 get $200,accept,roll');
	expect((await reportOn(match)).mistakes).toMatchObject([{cursor: 0}]);
});

test("a turning point gives the only person's chance by name, and calls a salary one", () => {
	const match = run(matchOn(classic, {position: {1: 39}, owner: {5: 1}, dice: [2, 4]}), 'roll');
	match.changeSeat(1, {bot: 'hard'});
	expect(describeSwing(match, rollTo(match, 0.4))).toBe('Bo 50% to 60%');
	expect(describeTurningPoint(match, rollTo(match, 0.4))).toMatch(/Reading Railroad, with a salary of \$200$/);
});

test.each(['easy', 'normal'] as const)('a price that only %s would take is no missed chance', async bot => {
	const match = matchOn(classic, {owner: {16: 1, 18: 1, 19: 2}, dice: [4, 6]});
	match.changeSeat(2, {bot});
	match.act({kind: 'roll', player: 1});
	await loadExpert();
	match.act({kind: 'pass', player: 1});
	const work = soundCourse({game: match, levels: [undefined, undefined, bot], player: 1, from: 1, to: 2});
	let next = work.next();
	while (!next.done) next = work.next();
	expect(next.value.chance).toBeCloseTo(winChances(match)[1], 1);
});

test('doing nothing scores nothing, however long the game or however lost', async () => {
	const skillAfter = async (rounds: number, situation: Situation) => {
		const match = matchOn(withRules(classic, {trades: false}), situation);
		match.changeSeat(2, {bot: 'greedy'});
		while (!match.isOver && match.state.round < rounds) {
			const {kind} = match.state.prompt;
			run(match, kind === 'roll' ? 'roll' : kind === 'debt' ? 'resign' : 'pass');
		}

		return (await reportOn(match)).skill;
	};

	expect(await skillAfter(25, {})).toBe(0);
	expect((await skillAfter(6, {cash: {1: 300, 2: 9000}, owner: {37: 2, 39: 2}, houses: {37: 5, 39: 5}})) ?? 0).toBe(0);
});

test.each([
	['eight at Classic', classic, 8, 4],
	['Seattle, to its last round', withRules(seattle, {rounds: 6}), 4, 9],
	['Istanbul', istanbul, 2, 20],
	['Fortune', fortune, 2, 20],
	['a game that has not begun', classic, 2, 1],
])('%s has chances for each round, and luck and decisions that add up', async (_name, board, players, round) => {
	const match = playedLike('easy', matchOn(board, {players}), round);
	const review = await reviewOf(match);
	expect(review.rounds.map(each => each.round)).toEqual(Array.from({length: match.state.round}, (_, at) => at + 1));
	for (const {chances} of review.rounds) expect(sum(chances)).toBeCloseTo(1);
	for (const {start, dice, decisions, end} of review.fortunes!) expect(start + dice + decisions).toBeCloseTo(end);
	expect(sum(review.fortunes!.map(({dice}) => dice))).toBeCloseTo(0);
	expect(reviewInSentences(match, review).join('\n')).not.toMatch(/undefined|NaN/);
});

test('the viewpoints of a match share one review, which is the same however often it is stopped', async () => {
	const match = givenAway();
	const reviewer = Reviewer.of(seatViewpoint(match, 1));
	expect(Reviewer.of(seatViewpoint(match, 2))).toBe(reviewer);
	const stop = new AbortController();
	await reviewer.run(stop.signal, () => stop.abort());
	expect(reviewer.review.progress).toBeLessThan(1);
	expect(await reviewOf(match)).toEqual(await reviewOf(givenAway()));
});

test("a program's moves are not a person's decisions, whoever holds the seat before or after", () => {
	const match = run(matchOn(classic, {dice: [1, 2, 2, 3, 1, 2, 1, 3]}), 'roll,buy,pass,roll,buy,pass');
	run(match, 'roll,buy,pass');
	match.programs = {names: ['mine'], prepare: () => undefined, take: () => consultBot(match, 'greedy').action};
	match.changeSeat(2, {program: 'mine'});
	while (isBotsTurn(match)) moveBot(match);
	const decisionsInSave = () =>
		findDecisions(parseSave(Buffer.from(allLines(match).join(''))).match).filter(({player}) => player === 2);
	const ownPurchase = [{player: 2, from: 4, to: 5}];
	expect(decisionsInSave()).toEqual(ownPurchase);
	match.changeSeat(2, {program: undefined});
	expect(decisionsInSave()).toEqual(ownPurchase);
});

test("in a save that marks no step as a program's, the program's seat is left out", () => {
	const match = run(matchOn(classic, {dice: [1, 2, 2, 3]}), 'roll,buy,pass,roll,buy,pass');
	match.changeSeat(2, {program: 'mine'});
	expect(new Set(findDecisions(match).map(({player}) => player))).toEqual(new Set([1]));
});

test('a forfeit is the turning point of whoever forfeited, and not of those who bid for the estate', async () => {
	const match = matchOn(classic, {players: 3, owner: ORANGE});
	match.act(byAsked(match, {kind: 'forfeit', fault: 'dead', message: ''}));
	while (match.state.prompt.kind === 'auction') run(match, match.state.prompt.bid === 0 ? 'bid 10' : 'pass');
	expect((await reviewOf(match)).turningPoints).toMatchObject([{player: 1}]);
});

/** Ann's first roll and all that followed it, as a turning point from an even chance to this one. */
function rollTo(match: Match, chance: number) {
	const events = eventsBetween(match, 0, match.cursor);
	return {
		kind: 'roll',
		round: 1,
		from: 0,
		to: match.cursor,
		cursor: 1,
		player: 1,
		events,
		before: [0, 0.5, 0.5],
		after: [0, chance, 1 - chance],
	} as const;
}

test('a landing on a deed that is for sale is not told as a rent that was missed', () => {
	const match = run(matchOn(classic, {dice: [1, 2]}), 'roll');
	expect(describeTurningPoint(match, rollTo(match, 0.6))).toBe('Ann landed on Baltic Avenue, which was for sale');
});

test.each([
	['escaped $800 at New York Avenue', {position: {1: 12}, dice: [3, 5]}, 0.6],
	['put $800 at New York Avenue within a roll', {position: {1: 1}, dice: [4, 5]}, 0.4],
	['', {position: {1: 21}, dice: [3, 4]}, 0.6],
])('a quiet landing that moved the chances has its cause: %s', (cause, situation, chance) => {
	const match = run(matchOn(classic, {...situation, owner: {19: 2}, houses: {19: 4}}), 'roll');
	expect(describeDanger(match, rollTo(match, chance))).toBe(cause && `That ${cause}.`);
});

test('the luck of a game that was stopped says where it was measured to', async () => {
	const match = run(givenAway(2), 'stop');
	expect(reviewInSentences(match, await reviewOf(match)).at(-1)).toMatch(/% before the game was stopped: dice/);
});

test('a purchase is its own cause, whatever rent the roll passed', () => {
	const match = run(matchOn(classic, {position: {1: 12}, owner: {19: 2}, houses: {19: 4}, dice: [4, 5]}), 'roll,buy');
	expect(describeDanger(match, rollTo(match, 0.6))).toBe('');
});

test.each([
	['a rent of a few dollars', {position: {1: 12}, owner: {19: 2}, dice: [3, 5]}, 0.6],
	['a rent beside a salary', {position: {1: 35}, owner: {37: 2}, houses: {37: 1}, dice: [2, 3]}, 0.6],
	['the road from jail', {position: {1: 25}, owner: {19: 2}, houses: {19: 4}, dice: [2, 3]}, 0.4],
])('%s is not given as the cause of a swing', (_, situation, chance) => {
	const match = run(matchOn(classic, situation), 'roll');
	expect(describeDanger(match, rollTo(match, chance))).toBe('');
});
