// Installs and builds, but only what is missing or stale, so that `npm start` and `npm test` work on a bare clone.
// It runs before anything is installed, so it is plain JavaScript and imports no package.
import {execSync} from 'node:child_process';
import {createHash} from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {fileURLToPath} from 'node:url';
import {isNodeIn, requireNode} from './launch/check-node.cjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

/**
 * @param {string} entry
 * @returns {string[]}
 */
function filesUnder(entry) {
	if (!fs.statSync(entry).isDirectory()) return [entry];
	return fs
		.readdirSync(entry)
		.sort()
		.flatMap(name => filesUnder(path.join(entry, name)));
}

/**
 * Does the work unless the stamp shows that it was done for these very inputs.
 * Contents are compared, because a checkout or a copy changes times without changing files.
 * @param {string} stamp
 * @param {string[]} inputs
 * @param {string} setting Whatever else the work depends on.
 * @param {() => void} work
 */
function refresh(stamp, inputs, setting, work) {
	const hash = createHash('sha256').update(setting);
	for (const file of inputs.flatMap(filesUnder)) hash.update(file).update(fs.readFileSync(file));
	const digest = hash.digest('hex');
	if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === digest) return;
	work();
	fs.writeFileSync(stamp, digest);
}

/**
 * Standard input and output belong to the game, which may be about to speak JSON on them.
 * @param {string} message
 * @param {string} command
 */
function run(message, command) {
	console.error(message);
	execSync(command, {stdio: ['ignore', process.stderr, process.stderr]});
}

/** @type {{packages: Record<string, {optional?: boolean, engines: {node: string}}>}} */
const {packages} = JSON.parse(fs.readFileSync('package-lock.json', 'utf8'));
// The test runner is built on Vite, which needs a later Node than the game does.
const nodeForTests = packages['node_modules/vite'].engines.node;
if (process.env.npm_lifecycle_event === 'pretest') requireNode('npm test', nodeForTests);

// A stamp can outlive what it stands for: a production install, say, removes the packages and leaves the rest.
const hasTools = Object.entries(packages).every(
	([folder, {optional}]) => optional || fs.existsSync(path.join(folder, 'package.json')),
);
const isInstalledByNpm = process.env.npm_lifecycle_event === 'prepare' && hasTools;
if (!hasTools) fs.rmSync('node_modules/.installed-from', {force: true});

// An earlier Node goes without the test runner's native parts, so an upgrade has to install again.
refresh('node_modules/.installed-from', ['package-lock.json'], isNodeIn(nodeForTests) ? '' : 'without tests', () => {
	if (isInstalledByNpm) return;
	// The last flags undo the settings inherited from a surrounding `npm install --global`.
	run('Installing…', 'npm ci --ignore-scripts --include=dev --global=false --location=project --prefix=.');
});

if (!fs.existsSync('dist/cli.js')) fs.rmSync('dist', {recursive: true, force: true});
// The code cache serves only the Node that made it.
refresh(
	'dist/.built-from',
	['source', 'boards', 'scripts', 'package.json', 'package-lock.json'],
	process.version,
	() => {
		run('Building…', 'node scripts/build.js');
	},
);
