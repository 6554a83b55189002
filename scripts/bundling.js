import {inspect} from 'node:util';
import {tsImport} from 'tsx/esm/api';
import {inkPartFor} from './ink-parts.js';

/** @type {import('esbuild').BuildOptions} */
export const BUNDLING = {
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
	logLevel: 'warning',
};

/** @type {import('esbuild').Plugin} */
export const withInkParts = {
	name: 'with-ink-parts',
	setup(bundler) {
		bundler.onResolve({filter: /./}, ({path, importer}) => {
			const part = inkPartFor(path, importer);
			return part ? {path: part} : undefined;
		});
	},
};

/** @type {import('esbuild').Plugin} */
export const withBoardsReadAhead = {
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
