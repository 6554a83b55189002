// Records what a built checkout writes and answers: npx tsx scripts/release/index.ts CHECKOUT
import {execFileSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {fileURLToPath} from 'node:url';
import {gzipSync} from 'node:zlib';
import {KEYS} from '../lib/emulator.ts';
import {Session, temporaryFolder} from '../lib/pty.ts';
import {perform, type Recording} from './calls.ts';
import {after, commandsUntil, isOver} from './games.ts';
import {CALLS, GAMES, SAVES} from './repertoire.ts';
import {SAMPLES} from './samples.ts';

const FURTHER_COMMANDS = 20;

const checkout = process.argv.at(2);
if (checkout === undefined) throw new Error('Give the folder of a built checkout.');
const cli = path.resolve(checkout, 'dist/cli.js');
const commit = execFileSync('git', ['rev-parse', '--short=7', 'HEAD'], {cwd: checkout, encoding: 'utf8'}).trim();
const target = fileURLToPath(new URL(`../../test/fixtures/releases/${commit}`, import.meta.url));
if (fs.existsSync(target)) throw new Error(`${commit} has been recorded already.`);
const home = temporaryFolder();

function keep(name: string, content: string | Uint8Array): void {
	fs.mkdirSync(path.dirname(path.join(home, name)), {recursive: true});
	fs.writeFileSync(path.join(home, name), content);
}

function filesIn(folder: string): string[] {
	return fs.readdirSync(path.join(home, folder)).map(name => `${folder}/${name}`);
}

async function record(args: string, input: readonly string[] = []): Promise<Recording> {
	const call = {args: args.split(' '), input};
	return {...call, ...(await perform(cli, home, call))};
}

async function succeed(args: string, input?: readonly string[]): Promise<Recording> {
	const recording = await record(args, input);
	if (recording.status !== 0) throw new Error(`${args}: ${recording.stderr}`);
	return recording;
}

async function makeBoards(from: string): Promise<string[]> {
	for (const [name, content] of Object.entries(SAMPLES)) keep(`boards/${name}`, content);
	for (const file of filesIn('boards'))
		keep(`converted/${path.basename(file)}.yaml`, (await succeed(`convert ${file}`)).stdout);
	keep('converted/island.json', (await succeed('convert island --json')).stdout);
	const builtIn = fs.readdirSync(from).filter(name => name.endsWith('.yaml'));
	for (const name of builtIn) keep(`built-in/${name}`, fs.readFileSync(path.join(from, name)));
	keep('bad.yaml', 'format: 1\nspaces: [{name: Go}, {name: Hut, price: much}]\n');
	return ['boards', 'converted', 'built-in'].flatMap(filesIn);
}

async function makeSaves(): Promise<void> {
	for (const [name, [flags, until, ...last]] of Object.entries(SAVES)) {
		const commands = await commandsUntil(cli, home, `${flags} --json`.split(' '), until);
		const {added, stdout} = await succeed(`${flags} --json --save new.jsonl`, [...commands, ...last]);
		if (stdout.includes('"error":')) throw new Error(`A command of ${name} was refused.`);
		keep(`saves/${name}.jsonl`, added['new.jsonl']);
	}
}

/** Waits for each text, and then types its keys. */
async function playFullScreen(
	name: string,
	flags: string,
	script: ReadonlyArray<readonly [string, ...string[]]>,
): Promise<string> {
	const folder = temporaryFolder();
	const session = new Session(flags.split(' '), {program: [process.execPath, cli], env: {MONOPOLY_HOME: folder}});
	for (const [text, ...keys] of script) {
		await session.see(text);
		session.type(...keys);
	}

	await session.ended;
	const [save] = fs.readdirSync(path.join(folder, 'saves'));
	keep(`saves/${name}.jsonl`, fs.readFileSync(path.join(folder, 'saves', save)));
	return folder;
}

async function makeInFullScreen(): Promise<void> {
	const {down, right, enter} = KEYS;
	await playFullScreen('full-screen-classic', '-b classic -p Ann,Bo --seed 14 --dice 1,2,2,4 --speed instant', [
		['Roll the dice', enter],
		['Baltic Avenue?', enter, enter, enter],
		['Oriental Avenue?', 'u', 'u', 'r', 'q'],
	]);
	const folder = await playFullScreen('full-screen-istanbul', '--seed 15 --dice 1', [
		['Open a file', down, enter],
		['Who is playing?', 'Işıl', enter, down, enter],
		['House rules', down, right, KEYS.home, enter],
		['Roll the dice', 's', enter],
		['Buy Esenyurt?', 'q'],
	]);
	keep('settings.json', fs.readFileSync(path.join(folder, 'settings.json')));
}

const boards = await makeBoards(path.join(checkout, 'boards'));
await makeSaves();
await makeInFullScreen();

const recordings: Recording[] = [];
for (const file of boards) recordings.push(await succeed(`convert ${file} --json`));
for (const file of filesIn('saves')) {
	const args = `resume ${file} --json`;
	const commands = await commandsUntil(cli, home, args.split(' '), after(FURTHER_COMMANDS));
	recordings.push(await succeed(`replay ${file} --json`));
	recordings.push(await succeed(args, [...commands, 'undo', 'undo', 'redo']));
	// Whatever had been undone is still there to redo.
	if (fs.readFileSync(path.join(home, file), 'utf8').includes('"cursor":'))
		recordings.push(await succeed(args, ['redo', 'redo']));
}

for (const flags of GAMES) {
	const args = `${flags} --json`;
	recordings.push(await succeed(args, await commandsUntil(cli, home, args.split(' '), isOver)));
}

for (const [args, ...input] of CALLS) recordings.push(await record(args, input));

fs.cpSync(home, path.join(target, 'home'), {recursive: true});
fs.writeFileSync(path.join(target, 'calls.json.gz'), gzipSync(JSON.stringify(recordings, undefined, '\t'), {level: 9}));
console.log(`Recorded ${recordings.length} calls of ${commit}.`);
