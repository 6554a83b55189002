import {resolve} from 'node:path';
import {inspect} from 'node:util';
import {tsImport} from 'tsx/esm/api';
import {INK_PARTS, inkPartFor} from './ink-parts.js';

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
		// A hook for each, so that `mustMatch` can tell which one was never used.
		for (const specifier of INK_PARTS.keys()) {
			bundler.onResolve({filter: new RegExp(`^${specifier.replaceAll('.', '\\.')}$`)}, ({path, importer}) => {
				const part = inkPartFor(path, importer);
				return part ? {path: part} : undefined;
			});
		}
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
const withLazyStringWidth = {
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
export const withReactWrappedOnce = {
	name: 'with-react-wrapped-once',
	setup(bundler) {
		// React is CommonJS, so each file that imports it would otherwise copy all of its exports at start-up.
		bundler.onResolve({filter: /^react(\/jsx-runtime)?$/}, ({path, kind}) =>
			kind === 'import-statement' ? {path, namespace: 'wrapped'} : undefined,
		);
		bundler.onLoad({filter: /./, namespace: 'wrapped'}, async ({path}) => {
			const names = Object.keys((await import(path)).default).join();
			const contents = `const all = require('${path}'); export default all; export const {${names}} = all;`;
			return {contents, resolveDir: '.'};
		});
	},
};

/** What nearly every command needs. */
const CORE = [
	'commands/play',
	'lobby/lobby',
	'layout/style/spans',
	'layout/tabulate',
	'odds/every-outcome',
	'text/game/events',
	'text/game/rules',
	'text/colors',
	'text/digits',
	'text/bots/programs',
	'text/game/recap',
	'text/game/refusals',
];

/**
 * What a lazy import asks for besides itself. A screen that loads late is shown in the full screen, and so loses nothing
 * by asking for all of that, which is then not cut into the parts that each such screen shares.
 * @param {string} path
 */
function companionsOf(path) {
	const core = CORE.map(file => `${file}.ts`);
	return path.endsWith('.tsx') ? [...core, 'commands/full-screen.tsx'] : core;
}

/** @type {import('esbuild').Plugin} */
const withOneCoreChunk = {
	name: 'with-one-core-chunk',
	setup(bundler) {
		// esbuild makes a chunk for each set of lazy imports that share some code, and each takes a millisecond to open.
		// If every one of them asks for the whole core, that is a single chunk.
		bundler.onResolve({filter: /^\..*\.tsx?$/}, ({path, kind, resolveDir}) =>
			kind === 'dynamic-import' ? {path: resolve(resolveDir, path), namespace: 'with-core'} : undefined,
		);
		bundler.onLoad({filter: /./, namespace: 'with-core'}, ({path}) => {
			const imports = companionsOf(path).map(file => `import './source/${file}';`);
			return {contents: `${imports.join('')} export * from ${JSON.stringify(path)};`, resolveDir: '.'};
		});
	},
};

/** @type {import('esbuild').Plugin} */
const withoutNativeSsh = {
	name: 'without-native-ssh',
	setup(bundler) {
		// ssh2 tries two native addons, and uses Node's own ciphers if they throw. A bundle must run on any machine.
		bundler.onResolve({filter: /^cpu-features$/}, ({path}) => ({path, namespace: 'native'}));
		bundler.onResolve({filter: /\/sshcrypto\.node$/}, ({path}) => ({path, namespace: 'native'}));
		bundler.onLoad({filter: /./, namespace: 'native'}, () => ({contents: "throw new Error('Not bundled');"}));
		// It also works out paths as it loads, to files that a server never opens.
		bundler.initialOptions.define = {...bundler.initialOptions.define, __dirname: '"."'};
	},
};

/** Those that the command is built with. */
export const PLUGINS = [
	withInkParts,
	withBoardsReadAhead,
	withLazyStringWidth,
	withOneCoreChunk,
	withReactWrappedOnce,
	withoutNativeSsh,
];

/**
 * The plugin, made to fail the build if one of its hooks changes nothing, as when a file that it looks for is renamed.
 * @param {import('esbuild').Plugin} plugin
 * @returns {import('esbuild').Plugin}
 */
export function mustMatch({name, setup}) {
	return {
		name,
		setup(bundler) {
			/** @type {Set<{filter: RegExp}>} */
			const unused = new Set();
			/**
			 * @template Input, Result
			 * @param {{filter: RegExp}} options
			 * @param {(input: Input) => Result | Promise<Result>} hook
			 * @returns {(input: Input) => Promise<Result>}
			 */
			const watched = (options, hook) => {
				unused.add(options);
				return async input => {
					const result = await hook(input);
					if (result) unused.delete(options);
					return result;
				};
			};

			bundler.onEnd(() => ({errors: [...unused].map(({filter}) => ({text: `${name}: nothing matched ${filter}`}))}));
			return setup({
				...bundler,
				onResolve: (options, hook) => bundler.onResolve(options, watched(options, hook)),
				onLoad: (options, hook) => bundler.onLoad(options, watched(options, hook)),
			});
		},
	};
}
