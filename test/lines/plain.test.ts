import fs from 'node:fs';
import {expect, test} from 'vitest';
import {monopoly, temporaryFolder} from '../support/command.ts';
import {monopolyHere} from '../support/in-process.ts';

async function plain(args: string, ...commands: string[]): Promise<string> {
	const {stdout, status} = await monopolyHere(`${args} --plain`, commands.join('\n'));
	expect(status).toBe(0);
	return stdout;
}

test('setup asks for the board, the players and the house rules, and asks again after a bad answer', async () => {
	const text = await plain('', 'seatle', '1', '9', '3', 'Ann', 'ann', '', 'Cy', 'soon', '30', 'maybe', 'yes');
	expect(text).toMatch(
		/Did you mean seattle\?[^]*takes 2 to 6 players[^]*is taken[^]*expected a whole number[^]*yes or no/,
	);
	expect(text).toContain('Seattle, with Ann, Hat and Cy. Top net worth wins.');
});

test('a turn is told in sentences, with what it costs and what to type', async () => {
	const text = await plain('-b istanbul -p Cap,Car --dice 1', 'roll', 'BUY');
	expect(text).toContain('Cap rolled 1 and landed on Esenyurt.');
	expect(text).toContain(
		'Buy Esenyurt? Costs $16,000. Rent $800. Leaves $84,000. Risk next roll 0%. Type buy or pass.',
	);
	expect(text).toContain('Rent $800 becomes $4,000.');
});

test.each([
	['deed sisli', 'Space 11, Şişli: For sale. Price $33,000. Rent $1,500. With 1 house $8,000.'],
	['deed 99', 'a number from 0 to 19'],
	['deeds', 'Space 19, Bebek:'],
	['account', 'Cash: $84,000. Property, at cost: $16,000. Net worth: $100,000.'],
	['properties cap', 'Space 1, Esenyurt: rent $800, sells for $8,000.'],
	['board', 'Space 1, Esenyurt: $16,000, owned by Cap. Here: Cap.'],
	['status', 'Player 2, Car, has $100,000 in cash'],
	['rules', 'The last player left wins.'],
	['help', 'sell N:'],
	['rol', 'Did you mean roll?'],
])('%s is answered', async (command, answer) => {
	expect(await plain('-b istanbul -p Cap,Car --dice 1', 'roll', 'buy', command)).toContain(answer);
});

test.each([
	['mute', 'The bots will make you no offers.'],
	['unmute', 'The bots may make you offers again.'],
	['seat 2 bot:hard', 'Seat 2 is now Bo (hard bot).'],
	['seat 2 person', 'Seat 2 is now Bo, a person.'],
	['deed 1', 'Rent $2, full set $4.'],
	['review', 'The review is for when the game is over.'],
	['stop\nreview', 'Turning points'],
])('%j is answered in Classic', async (command, answer) => {
	expect(await plain('-b classic -p Ann,Bo', command)).toContain(answer);
});

test('a recap leaves out the highlights that a game has not had', async () => {
	expect(await plain('-b classic -p Ann,Bo', 'recap')).not.toMatch(/investment|payment/);
});

test('another game can follow, with the same players or new ones', async () => {
	const text = await plain('-b seattle -p Ann,Bo', 'stop', 'again', 'stop', 'new', '3', 'X', 'Y', 'Z', 'quit');
	expect(text.match(/^Seattle, with [^.]*/gm)).toEqual([
		'Seattle, with Ann and Bo',
		'Seattle, with Ann and Bo',
		'Seattle, with X, Y and Z',
	]);
	expect(text).toContain('Final standings, by net worth: Ann $1,500, Bo $1,500.');
});

test('a game with a person in it is saved, and the last line says how to go on', () => {
	const env = {MONOPOLY_HOME: temporaryFolder()};
	const {stdout} = monopoly('-b classic -p Ann,bot --dice 1,2 --plain', 'roll\nquit\n', env);
	const [, command] = /Saved\. To go on: monopoly (resume \S+ --plain)\n$/.exec(stdout)!;
	expect(monopoly(command, '', env).stdout).toContain('Buy Baltic Avenue?');
});

test.each(['-p bot,bot --plain', '-p Ann,bot --json'])('%s saves nothing unasked', args => {
	const home = temporaryFolder();
	expect(monopoly(`-b classic --rounds 2 ${args}`, 'roll\n', {MONOPOLY_HOME: home}).status).toBe(0);
	expect(fs.readdirSync(home)).toEqual([]);
});
