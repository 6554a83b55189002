// Bundles the command. A bundle starts in half the time, and its chunks load only when a command needs them.
// Every library is bundled, so all are development dependencies. That also matters to a global install from a git URL,
// where npm would unpack any others into the clone while it is being built.
import fs from 'node:fs';
import {build} from 'esbuild';
import {BUNDLING, mustMatch, PLUGINS} from './bundling.js';

fs.rmSync('dist', {recursive: true, force: true});
const {metafile} = await build({
	...BUNDLING,
	metafile: true,
	entryPoints: {cli: 'source/cli.tsx'},
	outdir: 'dist',
	plugins: PLUGINS.map(mustMatch),
});
// As one function with no imports of its own, the simulator's calls can be resolved when it is compiled.
await build({
	...BUNDLING,
	entryPoints: ['source/simulation/worker.ts', 'source/simulation/program-worker.ts'],
	outdir: 'dist',
	format: 'iife',
	splitting: false,
});
// The page for guests, which the host serves from beside its own code.
const page = await build({
	entryPoints: ['index.html', 'icon.svg', 'page.css', 'page.ts'].map(file => `source/page/${file}`),
	loader: {'.html': 'copy', '.svg': 'copy'},
	outdir: 'dist/page',
	bundle: true,
	minify: true,
	metafile: true,
	target: ['chrome104', 'firefox112', 'safari16'],
	logLevel: 'warning',
});
fs.chmodSync('dist/cli.js', 0o755);

// The bundle holds other people's code, and their licences ask that their notices go with it.
const packages = new Set(
	Object.keys({...metafile.inputs, ...page.metafile.inputs}).flatMap(
		file => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
	),
);
const notices = [...packages].sort().map(folder => {
	const {name, license} = JSON.parse(fs.readFileSync(`${folder}/package.json`, 'utf8'));
	const file = fs.readdirSync(folder).find(entry => /^licen[cs]e/i.test(entry));
	return `${name} (${license})\n\n${file ? fs.readFileSync(`${folder}/${file}`, 'utf8') : ''}`;
});
fs.writeFileSync('dist/licenses.txt', notices.join('\n----\n\n'));
