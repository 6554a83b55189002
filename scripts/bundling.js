import fs from 'node:fs';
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
	banner: {
		js: 'import {createRequire as createBundleRequire} from "node:module"; const require = createBundleRequire(import.meta.url);',
	},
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

/** @type {import('esbuild').Plugin} */
export const withLazyStringWidth = {
	name: 'with-lazy-string-width',
	setup(bundler) {
		// Its Unicode tables take longer to load than the first frame takes to draw, and Latin text never needs them.
		bundler.onResolve({filter: /^string-width$/}, ({namespace}) =>
			namespace === 'lazy' ? undefined : {path: 'string-width', namespace: 'lazy'},
		);
		bundler.onLoad({filter: /./, namespace: 'lazy'}, () => ({
			contents: "export default text => require('string-width').default(text);",
			resolveDir: '.',
		}));
	},
};

/** @type {import('esbuild').Plugin} */
export const withoutManifestTidying = {
	name: 'without-manifest-tidying',
	setup(bundler) {
		// meow loads and sorts every known licence in order to tidy a package.json that the command never asks it for.
		bundler.onLoad({filter: /meow[\\/]build[\\/]dependencies\.js$/}, ({path}) => ({
			contents: fs.readFileSync(path, 'utf8').replace('= requireNormalize();', '= () => {};'),
		}));
	},
};
