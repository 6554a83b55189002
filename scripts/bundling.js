import fs from 'node:fs';
import {inspect} from 'node:util';
import {tsImport} from 'tsx/esm/api';
import {INK_PARTS, inkPartFor} from './ink-parts.js';

/** @type {import('esbuild').BuildOptions} */
export const BUNDLING = {
	bundle: true,
	minify: true,
	platform: 'node',
	target: 'node20',
	// Development React leaks memory with every frame.
	define: {'process.env.NODE_ENV': '"production"'},
	logLevel: 'warning',
};

/**
 * Bundles a library's file with some of its text replaced. If that text is gone, so is the match that `mustMatch` wants.
 * @param {import('esbuild').PluginBuild} bundler
 * @param {RegExp} filter
 * @param {RegExp} text
 * @param {string} replacement
 */
function rewrite(bundler, filter, text, replacement) {
	bundler.onLoad({filter}, ({path}) => {
		const original = fs.readFileSync(path, 'utf8');
		const contents = original.replace(text, replacement);
		return contents === original ? undefined : {contents};
	});
}

/**
 * @param {Iterable<string>} specifiers Those of `INK_PARTS` to replace.
 * @returns {import('esbuild').Plugin}
 */
export function withInkParts(specifiers) {
	return {
		name: 'with-ink-parts',
		setup(bundler) {
			// A hook for each, so that `mustMatch` can tell which one was never used.
			for (const specifier of specifiers) {
				bundler.onResolve({filter: new RegExp(`^${specifier.replaceAll('.', '\\.')}$`)}, ({path, importer}) => {
					const part = inkPartFor(path, importer);
					return part ? {path: part} : undefined;
				});
			}

			// Ink waits at its top level for React's developer tools, which a script cannot do.
			rewrite(bundler, /ink[\\/]build[\\/]reconciler\.js$/, /isDev\(\)/g, 'false');
		},
	};
}

/** @type {import('esbuild').Plugin} */
const withYogaGivenItsCode = {
	name: 'with-yoga-given-its-code',
	setup(bundler) {
		// Left to itself, Yoga loads a whole HTTP client to read its own code from a data URL.
		const settingsAndUrl = /loadYoga \|\| \{\}(.*?base64,)([\w+/=]{1000,})/s;
		rewrite(bundler, /yoga-wasm-base64-esm\.js$/, settingsAndUrl, "{wasmBinary: Buffer.from('$2', 'base64')}$1");
	},
};

/** @type {import('esbuild').Plugin} */
const withoutManifestReader = {
	name: 'without-manifest-reader',
	setup(bundler) {
		// meow is given its manifest, and would still load the code to parse and tidy one, which sorts a list of licences.
		const loads = /require(?:Normalize|Lib\$1)\(\)(?=;)|^promisify\(execFile\)/gm;
		rewrite(bundler, /meow[\\/]build[\\/]dependencies\.js$/, loads, 'undefined');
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
export const withCommonJsWrappedOnce = {
	name: 'with-common-js-wrapped-once',
	setup(bundler) {
		// React and Node's modules are CommonJS, so each file that imports one would otherwise copy all of its exports.
		bundler.onResolve({filter: /^(react(\/jsx-runtime)?|node:.*)$/}, ({path, kind}) =>
			kind === 'import-statement' ? {path, namespace: 'wrapped', sideEffects: false} : undefined,
		);
		bundler.onLoad({filter: /./, namespace: 'wrapped'}, async ({path}) => {
			// Reading some of Node's exports loads more code, so those that nothing imports must be left out.
			const named = Object.keys((await import(path)).default).map(
				name => `export const ${name} = /* @__PURE__ */ (() => all.${name})();`,
			);
			return {contents: `const all = require('${path}'); export default all; ${named.join('')}`, resolveDir: '.'};
		});
	},
};

/**
 * Large, and seldom needed. Each is built as a file of its own, so that a start need not read it.
 * That file is CommonJS, so none can be an ES module whose default export is imported.
 */
export const LARGE_LIBRARIES = [
	'@exodus/bytes/encoding-lite.js',
	'csv-parse/sync',
	'react-dom/server',
	'ssh2',
	'ws',
	'yaml',
];

/**
 * Where a large library is built to, without the extension.
 * @param {string} name
 */
export function libraryPath(name) {
	return `libraries/${name.replace(/\.js$/, '')}`;
}

/** @type {import('esbuild').Plugin} */
const withLargeLibrariesApart = {
	name: 'with-large-libraries-apart',
	setup(bundler) {
		for (const name of LARGE_LIBRARIES)
			bundler.onResolve({filter: new RegExp(`^${name}$`)}, () => ({path: `./${libraryPath(name)}.js`, external: true}));
	},
};

/** @type {import('esbuild').Plugin} */
export const withoutNativeSsh = {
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
	withInkParts([...INK_PARTS.keys()]),
	withYogaGivenItsCode,
	withoutManifestReader,
	withBoardsReadAhead,
	withLazyStringWidth,
	withLargeLibrariesApart,
	withCommonJsWrappedOnce,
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
