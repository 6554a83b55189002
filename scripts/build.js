// Bundles the command. A bundle starts in half the time, and its chunks load only when a command needs them.
// Every library is bundled, so all are development dependencies. That also matters to a global install from a git URL,
// where npm would unpack any others into the clone while it is being built.
import fs from 'node:fs';
import {inspect} from 'node:util';
import {build} from 'esbuild';
import {tsImport} from 'tsx/esm/api';
import {inkPartFor} from './ink-parts.js';

/** @type {import('esbuild').Plugin} */
const withInkParts = {
	name: 'with-ink-parts',
	setup(bundler) {
		bundler.onResolve({filter: /./}, ({path, importer}) => {
			const part = inkPartFor(path, importer);
			return part ? {path: part} : undefined;
		});
	},
};

/** @type {import('esbuild').Plugin} */
const withBoardsReadAhead = {
	name: 'with-boards-read-ahead',
	setup(bundler) {
		bundler.onLoad({filter: /source[\\/]board[\\/]built-in\.ts$/}, async () => {
			const {BUILT_IN} = await tsImport('../source/board/built-in.ts', import.meta.url);
			// JSON would drop the undefined fields, and spaces of one shape are quicker to play on.
			const entries = inspect([...BUILT_IN], {depth: null, maxArrayLength: null, maxStringLength: null});
			return {contents: `export const BUILT_IN = new Map(${entries});`};
		});
	},
};

fs.rmSync('dist', {recursive: true, force: true});
const {metafile} = await build({
	metafile: true,
	entryPoints: {cli: 'source/cli.tsx', worker: 'source/simulation/worker.ts'},
	outdir: 'dist',
	bundle: true,
	splitting: true,
	minify: true,
	format: 'esm',
	platform: 'node',
	target: 'node20',
	// Development React leaks memory with every frame.
	define: {'process.env.NODE_ENV': '"production"'},
	// Some dependencies are CommonJS, and call require().
	banner: {js: 'import {createRequire as __require} from "node:module"; const require = __require(import.meta.url);'},
	plugins: [withInkParts, withBoardsReadAhead],
	logLevel: 'warning',
});
fs.chmodSync('dist/cli.js', 0o755);

// The bundle holds other people's code, and their licences ask that their notices go with it.
const packages = new Set(
	Object.keys(metafile.inputs).flatMap(file => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []),
);
const notices = [...packages].sort().map(folder => {
	const {name, license} = JSON.parse(fs.readFileSync(`${folder}/package.json`, 'utf8'));
	const file = fs.readdirSync(folder).find(entry => /^licen[cs]e/i.test(entry));
	return `${name} (${license})\n\n${file ? fs.readFileSync(`${folder}/${file}`, 'utf8') : ''}`;
});
fs.writeFileSync('dist/licenses.txt', notices.join('\n----\n\n'));
