// Bundles the command as one script, whose parts run only when a command needs them.
// Every library is bundled, so all are development dependencies. That also matters to a global install from a git URL,
// where npm would unpack any others into the clone while it is being built.
import {spawnSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import {build} from 'esbuild';
import {BUNDLING, LARGE_LIBRARIES, libraryPath, mustMatch, PLUGINS, withoutNativeSsh} from './bundling.js';
import {AS_ONE_FUNCTION} from './launch/code-cache.js';
import {noticesFor} from './licenses.js';

/** @type {import('esbuild').BuildOptions & {metafile: true}} */
const SCRIPT = {...BUNDLING, format: 'cjs', metafile: true, outdir: 'dist'};

fs.rmSync('dist', {recursive: true, force: true});
const bundles = await Promise.all([
	build({
		...SCRIPT,
		...AS_ONE_FUNCTION,
		define: {...SCRIPT.define, ...AS_ONE_FUNCTION.define},
		entryPoints: {main: 'source/cli.tsx'},
		plugins: PLUGINS.map(mustMatch),
	}),
	build({
		...SCRIPT,
		entryPoints: Object.fromEntries(LARGE_LIBRARIES.map(name => [libraryPath(name), name])),
		// ssh2 tells a session from a channel by the name of its class.
		keepNames: true,
		plugins: [mustMatch(withoutNativeSsh)],
	}),
	// A Node that is too old must be able to read this much, to be told so.
	build({...SCRIPT, entryPoints: ['scripts/launch/cli.js'], target: 'es2015'}),
	// As one function with no imports of its own, the simulator's calls can be resolved when it is compiled.
	build({
		...SCRIPT,
		entryPoints: {
			worker: 'source/analysis/simulation/worker.ts',
			'program-worker': 'source/commands/program-worker.ts',
		},
		format: 'iife',
	}),
	// The page for guests, which the host serves from beside its own code.
	build({
		entryPoints: ['index.html', 'icon.svg', 'page.css', 'page.tsx'].map(file => `source/web/page/${file}`),
		loader: {'.html': 'copy', '.svg': 'copy'},
		outdir: 'dist/page',
		define: BUNDLING.define,
		bundle: true,
		minify: true,
		metafile: true,
		target: ['chrome112', 'firefox125', 'safari17'],
		logLevel: 'warning',
	}),
]);
fs.writeFileSync('dist/package.json', '{"type": "commonjs"}\n');
fs.chmodSync('dist/cli.js', 0o755);

fs.writeFileSync('dist/licenses.txt', noticesFor(bundles.flatMap(({metafile}) => Object.keys(metafile.inputs))));

// Its game must stay out of the user's own saves.
const home = fs.mkdtempSync(path.resolve('dist/home-'));
const env = {...process.env, MONOPOLY_HOME: home, TERM: 'xterm-256color'};
const {status, stderr} = spawnSync(process.execPath, ['scripts/launch/warm-up.js'], {env, timeout: 60_000});
fs.rmSync(home, {recursive: true, force: true});
if (status !== 0)
	console.error(`The game will start more slowly, because no code cache was made.\n${stderr.toString()}`);
