import {describe, expect, test, vi} from 'vitest';
import {legalActions, type Action} from '../../../source/game/engine/index.ts';
import {playJson} from '../../../source/lines/json.ts';
import {playOne} from '../../../source/lines/plain.ts';
import {moveBot} from '../../../source/table/match/bot-moves.ts';
import {commandFor, type Command} from '../../../source/table/match/commands.ts';
import {Match} from '../../../source/table/match/match.ts';
import {Viewpoint} from '../../../source/table/match/viewpoint.ts';
import {GameScreen} from '../../../source/terminal/screens/game/game-screen.tsx';
import {classic, istanbul, matchOn, run, seattle, seatViewpoint} from '../../support/games.ts';
import {KEYS, TestScreen} from '../../support/screen.tsx';

const {enter, down} = KEYS;

async function screenFor(match: Match, seat: number) {
	const game = {viewpoint: seatViewpoint(match, seat)};
	const screen = new TestScreen(<GameScreen game={game} onLeave={() => {}} onSpeed={() => {}} />);
	await screen.press();
	return screen;
}

/** A line mode on one seat. `say` gives all that it writes in answer. */
function linesFor(match: Match, seat: number, play: typeof playJson | typeof playOne) {
	const written: string[] = [];
	let [type, onWrite] = [(_line: string) => {}, () => {}];
	const write = (line: string) => {
		written.push(line);
		onWrite();
	};

	void play({viewpoint: seatViewpoint(match, seat)}, {read: () => new Promise(resolve => (type = resolve)), write});
	const say = async (line: string) => {
		const first = written.length;
		await new Promise<void>(resolve => {
			onWrite = resolve;
			type(line);
		});
		return written.slice(first).join('\n');
	};

	return {written, say};
}

async function tableOfThree(play: typeof playJson | typeof playOne, speed: 'instant' | 'fast' = 'instant') {
	const match = matchOn(seattle, {players: 4, dice: [1, 2, 1, 4, 2, 4, 1, 2]});
	match.changeSeat(4, {bot: 'greedy'});
	match.pace.set({speed});
	const lines = linesFor(match, 3, play);
	return {match, lines, ann: await screenFor(match, 1), bo: await screenFor(match, 2)};
}

describe('two full screens and a line mode on one match', () => {
	test.each(['instant', 'fast'] as const)(
		'stay in step at %s speed, and each answers for its own seat',
		async speed => {
			const {match, lines, ann, bo} = await tableOfThree(playJson, speed);
			const json = async (line: string) => JSON.parse(await lines.say(line));
			expect(await bo.press(enter, 'u', 'e', 'b')).toContain('Waiting for Ann');
			expect(await json('roll')).toMatchObject({error: 'That is for Ann to decide.', actions: []});
			expect(match.cursor).toBe(0);

			await ann.press(enter);
			await Promise.all([ann.see('Buy Engineering'), bo.see(/Ann rolled 1 \+ 2[^]*For sale/)]);
			await bo.press(enter);
			expect(match.state.owner[3]).toBe(0);
			await ann.press(down, KEYS.up, enter);
			await bo.see('❯ Roll the dice');
			await bo.press(down, KEYS.up, enter);
			await bo.see('❯ Buy property');
			await bo.press(down, enter);
			expect(JSON.parse(lines.written.at(-1)!)).toMatchObject({prompt: {player: 3}, actions: ['roll']});
			await json('roll');
			expect(await json('buy')).toMatchObject({prompt: {kind: 'roll', player: 1}, actions: []});

			await Promise.all([ann.see('❯ Roll the dice'), bo.see('Waiting for Ann')]);
			for (const screen of [ann, bo]) expect(screen.text).toMatch(/Round 2[^]*Ann.*\$1,230[^]*Cy +\$1,000/);
			const told = lines.written.flatMap(line => JSON.parse(line).events);
			expect(told).toEqual(match.steps.flatMap(({events}) => events));
		},
	);

	test('a dialog on one holds up neither the others nor the bots, and stays open', async () => {
		const {match, lines, ann, bo} = await tableOfThree(playOne);
		await ann.press(enter, enter, '?');
		await bo.press(enter, down, enter, 'l');
		expect(await lines.say('roll')).toContain('Buy');
		expect(await lines.say('pass')).toMatch(/Di paid Ann[^]*Waiting for Ann/);
		expect([match.state.round, await ann.press(), await bo.press()]).toEqual([
			2,
			expect.stringContaining('Help'),
			expect.stringContaining('Log'),
		]);
	});

	test('a line mode gets no advice for another seat, and cannot run the table', async () => {
		const {match, lines} = await tableOfThree(playOne);
		expect(await lines.say('hint')).toContain('Advice is for your own decisions.');
		for (const line of ['stop', 'undo', 'seat 1 bot']) expect(await lines.say(line)).toContain('runs the table');
		expect([match.cursor, match.seats[0].bot]).toEqual([0, undefined]);
	});
});

test('a confirmation closes when its prompt passes', async () => {
	const match = matchOn(istanbul, {owner: {1: 1}, dice: [2, 2]});
	match.pace.set({speed: 'instant'});
	const ann = await screenFor(match, 1);
	expect(await ann.press(KEYS.end, enter, enter, down)).toContain('❯ Sell it');
	run(match, 'roll,roll');
	await ann.see(text => text.includes('Round 2') && !text.includes('Sell it'));
	await ann.press(enter);
	expect(match.state.owner[1]).toBe(1);
});

test.each<Command>([commandFor({kind: 'pass', player: 1}), {kind: 'bidUpTo', limit: 50}, {kind: 'undo'}])(
	'%j is refused for a step that has passed, even one with the same number',
	command => {
		const match = run(matchOn(classic, {dice: [1, 2]}), 'roll,pass');
		const late = match.steps[match.cursor];
		run(match, 'undo,pass');
		expect(Viewpoint.ofKeyboard(match).send(late, command)).toEqual({kind: 'promptPassed'});
	},
);

test("a run of actions stops where it would answer another seat's prompt", () => {
	const match = matchOn(istanbul, {dice: [2, 2]});
	const refusal = seatViewpoint(match, 1).send(
		match.steps[0],
		commandFor({kind: 'roll', player: 1}, {kind: 'roll', player: 2}),
	);
	expect([refusal, match.cursor]).toEqual([{kind: 'notYourSeat'}, 1]);
});

test('an action is refused from a seat that it does not name, and from a player who is not asked', () => {
	const match = matchOn(classic, {owner: {39: 2}});
	const send = (seat: number, action: Action) =>
		seatViewpoint(match, seat).send(match.steps[0], {kind: 'act', actions: [action]})?.kind;
	expect([
		send(2, {kind: 'roll', player: 1}),
		send(1, {kind: 'roll', player: 2}),
		send(1, {kind: 'stop'}),
		send(2, {kind: 'roll', player: 2}),
		send(1, {kind: 'mortgage', player: 2, space: 39}),
		send(1, {kind: 'resign', player: 2}),
		send(2, {kind: 'forfeit', player: 2, fault: 'slow', message: ''}),
		match.cursor,
	]).toEqual(['notYourSeat', 'notYourSeat', 'notYourTable', 'notAsked', 'notYourSeat', 'notYourSeat', 'notAsked', 0]);
});

test('nothing that a viewpoint offers leads to the seed, a bid limit or the match', async () => {
	const [seed, limit] = [987_654_321, 1234];
	const match = run(matchOn(classic, {seed, dice: [1, 2]}), 'roll,pass');
	match.bidUpTo(limit);
	moveBot(match);
	const viewpoint = seatViewpoint(match, 2);
	const adviser = await viewpoint.loadAdviser();
	const found = new Set<unknown>([viewpoint, viewpoint.replay(), adviser.advice(match.steps[match.cursor])]);
	for (const value of found) {
		if (typeof value !== 'object' || value === null) continue;
		const inherited = Object.getOwnPropertyNames(Object.getPrototypeOf(value) ?? {});
		for (const key of [...Object.keys(value), ...inherited]) found.add(value[key]);
	}

	expect(found).toContain('Boardwalk');
	expect([...found].filter(value => value === seed || value === limit || value instanceof Match)).toEqual([]);
});

test("a seat's answer can come at any later time, and the bots go on when it does", async () => {
	const match = matchOn(istanbul, {dice: [2, 2]});
	match.changeSeat(2, {bot: 'greedy'});
	match.pace.set({speed: 'instant'});
	const program = seatViewpoint(match, 1);
	const answer = () => program.send(match.steps[match.cursor], commandFor(legalActions(program)[0]));
	const onlooker = await screenFor(match, 0);
	expect(await onlooker.press('?')).toContain('Help');
	answer();
	await vi.waitUntil(() => match.state.round === 2);
	expect(await onlooker.press(KEYS.escape)).toMatch(/Round 2[^]*Waiting for Ann/);
});

test('a replay is a viewpoint with no seats, and leaves the match as it is', () => {
	const match = run(matchOn(istanbul, {dice: [2, 2]}), 'roll,roll');
	const replay = Viewpoint.ofKeyboard(match).replay();
	expect(replay.send(replay.steps[0], commandFor({kind: 'roll', player: 1}))).toEqual({kind: 'notYourTable'});
	replay.send(replay.steps[0], {kind: 'seek', cursor: 1});
	expect([replay.cursor, match.cursor]).toEqual([1, 2]);
});
