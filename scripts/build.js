// Bundles the command as one script, whose parts run only when a command needs them.
// Every library is bundled, so all are development dependencies. That also matters to a global install from a git URL,
// where npm would unpack any others into the clone while it is being built.
import fs from 'node:fs';
import {build} from 'esbuild';
import {BUNDLING, LARGE_LIBRARIES, libraryPath, mustMatch, PLUGINS, withoutNativeSsh} from './bundling.js';
import {buildCommand, makeCodeCache, SCRIPT} from './launch/build-command.js';
import {noticesFor} from './licenses.js';

fs.rmSync('dist', {recursive: true, force: true});
const bundles = await Promise.all([
	buildCommand('source/cli.tsx', 'dist', PLUGINS),
	build({
		...SCRIPT,
		entryPoints: Object.fromEntries(LARGE_LIBRARIES.map(name => [libraryPath(name), name])),
		outdir: 'dist',
		// ssh2 tells a session from a channel by the name of its class.
		keepNames: true,
		plugins: [mustMatch(withoutNativeSsh)],
	}),
	// As one function with no imports of its own, the simulator's calls can be resolved when it is compiled.
	build({
		...SCRIPT,
		entryPoints: {
			worker: 'source/analysis/simulation/worker.ts',
			'program-worker': 'source/commands/program-worker.ts',
		},
		outdir: 'dist',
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
fs.writeFileSync('dist/licenses.txt', noticesFor(bundles.flatMap(({metafile}) => Object.keys(metafile.inputs))));

const failure = makeCodeCache('dist');
if (failure) console.error(`The game will start more slowly. ${failure}`);
