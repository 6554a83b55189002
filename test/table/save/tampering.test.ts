import fs from 'node:fs';
import path from 'node:path';
import {expect, onTestFinished, test} from 'vitest';
import {lock} from '../../../source/table/save/lock.ts';
import {inTerminal, jsonLines, KEYS, monopoly, temporaryFolder} from '../../support/command.ts';
import {fileWith} from '../../support/files.ts';

const TAMPERING: Array<[string, (file: string) => void]> = [
	['deleted', file => fs.rmSync(file)],
	['deleted with its folder', file => fs.rmSync(path.dirname(file), {recursive: true})],
	['moved', file => fs.renameSync(file, `${file}.moved`)],
	['emptied', file => fs.truncateSync(file)],
	['cut short', file => fs.truncateSync(file, 900)],
	['added to', file => fs.appendFileSync(file, 'one\ntwo\n')],
	['overwritten', file => fs.writeFileSync(file, Buffer.alloc(fs.statSync(file).size, 'x'))],
];

async function atTheBuyPrompt() {
	const file = path.join(temporaryFolder(), 'games', 'game.jsonl');
	const session = inTerminal(`-b istanbul -p Cap,Car --dice 1 --speed instant --save ${file}`, {columns: 200});
	await session.see('Roll the dice');
	session.type(KEYS.enter);
	await session.see('Buy Esenyurt?');
	return {file, session};
}

test.each(TAMPERING)(
	'when a save is %s during play, the command given on quitting has the whole game',
	async (_, tamper) => {
		const {file, session} = await atTheBuyPrompt();
		tamper(file);
		session.type('q');
		const [, command] = /Saved. To go on: monopoly (.*)/.exec(await session.see('.jsonl'))!;
		await session.ended;
		expect(jsonLines(command, ['undo']).map(({prompt}) => prompt.kind)).toEqual(['buy', 'roll']);
	},
);

test.each(TAMPERING.slice(0, 4))('a save that was %s is locked again at the next step', async (_, tamper) => {
	const {file, session} = await atTheBuyPrompt();
	tamper(file);
	session.type(KEYS.enter);
	await session.see('Build house 1');
	expect(monopoly(`resume ${file} --json`, 'pass\n').stderr).toContain('already open');
	expect(jsonLines(`replay ${file}`).at(-1).prompt.kind).toBe('build');
});

test('a file that has been put in the place of a save is left alone', async () => {
	const {file, session} = await atTheBuyPrompt();
	fs.writeFileSync(file, 'my notes');
	session.type(KEYS.enter, 'q');
	await session.see('game-2.jsonl');
	expect(fs.readFileSync(file, 'utf8')).toBe('my notes');
});

test.runIf(process.platform === 'linux')(
	"a lock's name fills its field, so that every version of Node agrees on it",
	() => {
		const file = fileWith('game.jsonl', '');
		onTestFinished(lock(file)!.release);
		const {dev, ino} = fs.statSync(file, {bigint: true});
		const [name] = new RegExp(`@monopoly-tui-${dev}-${ino}@*$`, 'm').exec(fs.readFileSync('/proc/net/unix', 'latin1'))!;
		expect([name.length, lock(file)]).toEqual([108, undefined]);
	},
);
