// Records the files that a built checkout writes, and its JSON fields: npx tsx scripts/release/index.ts CHECKOUT
import {execFileSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {fileURLToPath} from 'node:url';
import {temporaryFolder} from '../lib/pty.ts';
import {HOME_MARK, run, type Build} from './command.ts';
import {fieldsIn, OUTPUTS} from './fields.ts';
import {makeDrafts, makeSettings} from './full-screen.ts';
import {SAMPLES} from './samples.ts';
import {makeSaves} from './saves.ts';

const checkout = process.argv.at(2);
if (checkout === undefined) throw new Error('Give the folder of a built checkout.');
const commit = execFileSync('git', ['rev-parse', '--short=7', 'HEAD'], {cwd: checkout, encoding: 'utf8'}).trim();
const target = fileURLToPath(new URL(`../../test/fixtures/releases/${commit}`, import.meta.url));
if (fs.existsSync(target)) throw new Error(`${commit} has been recorded already.`);
const build: Build = {cli: path.resolve(checkout, 'dist/cli.js'), home: fs.realpathSync(temporaryFolder())};

function write(file: string, content: string): void {
	fs.mkdirSync(path.dirname(file), {recursive: true});
	fs.writeFileSync(file, content);
}

function filesIn(folder: string): string[] {
	return fs.readdirSync(path.join(build.home, folder)).map(name => `${folder}/${name}`);
}

/** The release's built-in boards, and each of its examples as `convert` writes it. */
async function makeBoards(from: string): Promise<void> {
	const keep = (name: string, content: string): void => write(path.join(build.home, name), content);
	for (const [name, content] of Object.entries(SAMPLES)) keep(`boards/${name}`, content);
	for (const name of fs.readdirSync(from).filter(entry => entry.endsWith('.yaml')))
		keep(`built-in/${name}`, fs.readFileSync(path.join(from, name), 'utf8'));
	for (const name of fs.readdirSync(path.join(from, 'examples')))
		keep(`converted/${name}.yaml`, await run(build, ['convert', path.join(from, 'examples', name)]));
	keep('converted/island.json', await run(build, 'convert island --json'));
}

await makeBoards(path.resolve(checkout, 'boards'));
await makeSaves(build);
await makeDrafts(build);
await makeSettings(build);

const boards = ['boards', 'built-in', 'converted'].flatMap(filesIn).filter(file => /\.(yaml|json)$/.test(file));
for (const file of [...['boards', 'built-in', 'converted', 'saves', 'drafts'].flatMap(filesIn), 'settings.json'])
	write(
		path.join(target, 'home', file),
		fs.readFileSync(path.join(build.home, file), 'utf8').replaceAll(build.home, HOME_MARK),
	);

const readings: string[] = [];
for (const file of boards)
	readings.push(JSON.stringify({file, board: JSON.parse(await run(build, `convert ${file} --json`)) as unknown}));
write(path.join(target, 'boards.jsonl'), `${readings.join('\n')}\n`);

const fields: Record<string, string[]> = {};
for (const [name, sample] of Object.entries(OUTPUTS)) fields[name] = fieldsIn(await sample(build));
write(path.join(target, 'fields.json'), `${JSON.stringify(fields, undefined, '\t')}\n`);
console.log(`Recorded ${commit}.`);
