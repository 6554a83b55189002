import fs from 'node:fs';
import {expect, onTestFinished, test} from 'vitest';
import type {Flags} from '../../../source/commands/flags/flags.ts';
import {createLobby} from '../../../source/commands/lobby.ts';
import {playOne, playPlain} from '../../../source/lines/plain.ts';
import type {Lobby, OpenGame} from '../../../source/table/lobby/lobby.ts';
import {FIRST_RATING} from '../../../source/table/lobby/rating.ts';
import {isAtStake} from '../../../source/table/match/contest.ts';
import {LadderRecord} from '../../../source/table/save/ladder-record.ts';
import {firstGame} from '../../../source/view/start/ready-game.ts';
import {jsonLines, monopoly} from '../../support/command.ts';

async function open(flags: Flags = {plain: true}): Promise<Lobby> {
	const lobby = await createLobby(flags);
	onTestFinished(() => lobby.adopt(undefined));
	return lobby;
}

function playNow(lobby: Lobby): OpenGame {
	const {board, seats} = firstGame(lobby);
	return lobby.begin(board, seats);
}

function script(lines: string[]) {
	const said: string[] = [];
	return {said, read: () => Promise.resolve(lines.shift()), write: (line: string) => void said.push(line)};
}

/** Types the lines as in `--plain`, and then leaves the game. */
async function type(lobby: Lobby, game: OpenGame, ...lines: string[]): Promise<string> {
	const channel = script(lines);
	await playOne({...lobby.adopt(game), record: lobby.record}, channel);
	lobby.adopt(undefined);
	return channel.said.join('\n');
}

function copyOf({save}: OpenGame): string {
	fs.copyFileSync(save!.file, `${save!.file}.copy`);
	return `${save!.file}.copy`;
}

const RATED_LOSS = {games: 1, wins: 0, ratedGames: 1, rating: FIRST_RATING - 120};
const UNRATED = {games: 1, ratedGames: 0, rating: FIRST_RATING};

test('a game has one result, however it is resumed, undone or copied', async () => {
	const lobby = await open();
	const game = playNow(lobby);
	const copy = copyOf(game);
	expect(await type(lobby, game, 'resign', 'undo', 'resign')).toMatch(/A rated game[^]*Rating \d+ becomes \d+/);
	await type(lobby, await lobby.saveFolder.resume(game.save!.file), 'undo', 'stop');
	expect(await type(lobby, await lobby.saveFolder.resume(copy), 'resign')).not.toMatch(/rated|Rating/);
	expect(lobby.record.standing()).toMatchObject(RATED_LOSS);
});

test.each(['hint', 'advice', 'chances', 'seat 2 bot:2', 'finish', 'stop'])('%s is warned of once', async line => {
	const lobby = await open();
	const game = playNow(lobby);
	const warned = await type(lobby, game, line);
	expect(warned).toContain('makes this game unrated');
	expect([game.viewpoint.cursor, warned.includes('%')]).toEqual([0, false]);
	const again = await lobby.saveFolder.resume(game.save!.file);
	expect(isAtStake(again.viewpoint.contest)).toBe(true);
	const said = await type(lobby, again, line, line, line, 'resign');
	expect(said.match(/makes this game unrated/g)).toHaveLength(1);
	expect(lobby.record.standing()).toMatchObject(UNRATED);
});

test('a rematch of a resumed game is rated too', async () => {
	const lobby = await open();
	const game = playNow(lobby);
	await type(lobby, game);
	const {board, seats} = (await lobby.saveFolder.read(game.save!.file)).viewpoint;
	expect(lobby.wouldRate(board, seats)).toBe(true);
});

test('a rated game tells nothing of the expert unasked, nor does its replay', async () => {
	const {viewpoint} = playNow(await open());
	const [adviser, replayed] = [await viewpoint.loadAdviser(), await viewpoint.replay().loadAdviser()];
	const {state, steps} = viewpoint;
	expect([adviser.chances(state), adviser.advice(steps[0]), replayed.chances(state)]).toEqual(Array(3).fill(undefined));
	expect(viewpoint.replay().contest).toBeUndefined();
});

test('advice in one copy unrates the other, and so does going back to an earlier one', async () => {
	const lobby = await open();
	const first = playNow(lobby);
	const firstCopy = copyOf(first);
	await type(lobby, first, 'hint', 'hint');
	expect(await type(lobby, await lobby.saveFolder.resume(firstCopy))).toContain('has made this game unrated');

	const second = playNow(lobby);
	const secondCopy = copyOf(second);
	await type(lobby, second, 'roll');
	expect(await type(lobby, await lobby.saveFolder.resume(secondCopy), 'resign')).toContain('an earlier copy');
	expect(lobby.record.standing()).toMatchObject(UNRATED);
});

test("what the record tells a copy stays in the copy's save", async () => {
	const lobby = await open();
	const stored = async (game: OpenGame, ...lines: string[]) => {
		const copy = copyOf(game);
		await type(lobby, game, ...lines);
		await type(lobby, await lobby.saveFolder.resume(copy));
		return (await lobby.saveFolder.read(copy)).viewpoint.contest;
	};

	expect(await stored(playNow(lobby), 'hint', 'hint')).toMatchObject({aids: ['advice']});
	expect(await stored(await lobby.beginDaily('2027-01-02'), 'resign')).toBeUndefined();
});

test('a warning about one aid does not let another through', async () => {
	const lobby = await open();
	const game = playNow(lobby);
	const said = await type(lobby, game, 'hint', 'finish', 'hint');
	expect(said.match(/makes this game unrated/g)).toHaveLength(3);
	expect(isAtStake(game.viewpoint.contest)).toBe(true);
});

test.each([{seed: '1'}, {dice: '1,2'}])('a game with %o counts, but is not rated', async flags => {
	const lobby = await open({plain: true, ...flags});
	expect(await type(lobby, playNow(lobby), 'hint', 'resign')).toMatch(/Advice: [^]*An unrated loss/);
	expect(lobby.record.standing()).toMatchObject(UNRATED);
});

test('a shared win is said not to count as a win', async () => {
	const lobby = await open();
	const {board, seats} = firstGame(lobby);
	const even = {...board, rules: {...board.rules, dealtDeeds: 0}};
	expect(await type(lobby, lobby.begin(even, seats), 'stop', 'stop')).toMatch(
		/share the win[^]*A shared win does not count as a win[^]*An unrated loss/,
	);
});

test('deleting an unfinished rated game is a loss until it is brought back, and deleting any other is nothing', async () => {
	const lobby = await open();
	const {bin} = lobby.saveFolder;
	const helped = playNow(lobby);
	await type(lobby, helped, 'hint', 'hint');
	const rated = playNow(lobby);
	await type(lobby, rated, 'roll');
	for (const {save} of [helped, rated]) bin.remove(save!.file);
	expect(lobby.record.standing()).toMatchObject(RATED_LOSS);
	const back = bin.restore();
	expect([lobby.record.standing().games, bin.isLoss(back)]).toEqual([0, true]);
});

test('damaged and torn lines lose nothing else, and two processes share the file', async () => {
	const {file} = (await open()).record;
	const [one, other] = [new LadderRecord(file), new LadderRecord(file)];
	one.forfeit('a', ['1']);
	fs.appendFileSync(file, '\0\0junk\n{"kind":"result","game":"b","rungs":["9"],"isWin":true}\n{"kind":"res');
	other.forfeit('c', ['2']);
	one.forfeit('c', ['2']);
	expect([one.standing().games, other.standing().games, one.damagedLines()]).toEqual([2, 2, [2, 3, 4]]);
});

test('a result that cannot be written is reported, and written once it can be', async () => {
	const lobby = await open();
	fs.mkdirSync(lobby.record.file);
	await type(lobby, playNow(lobby), 'resign');
	expect(lobby.record.secure()).toContain('could not be saved');
	fs.rmdirSync(lobby.record.file);
	expect(lobby.record.secure()).toBeUndefined();
	expect(new LadderRecord(lobby.record.file).standing()).toMatchObject(RATED_LOSS);
});

test('in plain lines, play starts on the ladder, and again follows the rating', async () => {
	const lobby = await open();
	const win = id => `${JSON.stringify({kind: 'result', game: id, rungs: ['expert'], isWin: true, isRated: true})}\n`;
	fs.writeFileSync(lobby.record.file, win('a') + win('b'));
	const before = lobby.record.standing().next;
	const channel = script(['play', 'resign', 'again', 'resign', 'again']);
	await playPlain(lobby, {kind: 'new', plan: {}}, channel);
	const {next} = lobby.record.standing();
	expect([lobby.current()!.viewpoint.seats[1].bot, next === before]).toEqual([next, false]);
	expect(channel.said.join('\n')).toContain('Type again to play');
});

test('an unfinished game of the day goes on, and its line owns up to help and to a second try', async () => {
	const lobby = await open();
	const daily = async (...lines: string[]) => type(lobby, await lobby.beginDaily('2027-01-02'), ...lines);
	await daily('hint', 'roll');
	expect(await daily('undo', 'resign')).toMatch(/^Monopoly 2027-01-02: lost to \w+ in round 1, .* \(advice, undo\)$/m);
	expect(await daily('resign')).toMatch(/\(try 2\)$/m);
	expect(lobby.record.standing()).toMatchObject({...UNRATED, games: 2});
});

test('--json writes no record, and neither it nor a review can open a rated game', async () => {
	const lobby = await open();
	await type(lobby, playNow(lobby));
	const env = {MONOPOLY_HOME: process.env.MONOPOLY_HOME!};
	for (const call of ['resume --json', 'review --plain']) {
		const {status, stderr} = monopoly(call, '', env);
		expect([status, stderr]).toEqual([2, expect.stringContaining('That game is')]);
	}

	expect(jsonLines('daily --date 2027-01-02', ['resign'], env)[1].daily).toMatch(/lost to .*\(no help\)$/);
	const [{rungs, ...totals}] = jsonLines('record', [], env);
	expect(totals).toEqual({games: 0, wins: 0, rating: FIRST_RATING, next: 1});
	expect([rungs.length, rungs[7]]).toEqual([8, {rung: 8, name: 'Owl', games: 0, wins: 0}]);
});
