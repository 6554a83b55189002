import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import {defineConfig, type Plugin, type TestProjectInlineConfiguration as Project} from 'vitest/config';
import {inkPartFor} from './scripts/ink-parts.js';
import {PATIENCE} from './scripts/lib/patience.ts';

const FILES = fs
	.readdirSync(new URL('test', import.meta.url), {recursive: true, encoding: 'utf8'})
	.filter(file => /\.test\.tsx?$/.test(file))
	.map(file => `test/${file.replaceAll(path.sep, '/')}`);

/** A module that is loaded can no longer be mocked, and only React's development build has a profiler. */
function needsOwnWorker(file: string): boolean {
	return /vi\.mock\(|<Profiler/.test(fs.readFileSync(new URL(file, import.meta.url), 'utf8'));
}

/**
 * Loading and warming up the source takes longer than most files' tests, so a worker does it once for all of its files.
 * The few files that cannot share get a fresh worker each, without the settings of `options.test.env`.
 */
function projectsFor(name: string, files: string[], options: Project): Project[] {
	return [false, true].map(isolate => ({
		...options,
		extends: true,
		test: {
			...options.test,
			name: isolate ? `${name}-alone` : name,
			include: files.filter(file => needsOwnWorker(file) === isolate),
			env: isolate ? {} : options.test?.env,
			isolate,
		},
	}));
}

/**
 * Vitest makes each export a getter on an object that V8 keeps as a dictionary, and each use of an import looks it up.
 * No export of ours changes once its file has run, so it becomes a plain value. Being a prototype makes the object fast.
 * Ink's parts are left alone, since theirs are set later.
 */
const PLAIN_EXPORTS = `
{
	const exported = __vite_ssr_exports__;
	for (const [name, value] of Object.entries(exported)) Object.defineProperty(exported, name, {value, writable: true});
	const heir = Object.create(exported);
	for (let use = 0; use < 20; use++) for (const _ in heir) break;
}`;

const plainExports: Plugin = {
	name: 'plain-exports',
	enforce: 'post',
	transform: (code, file) =>
		/\/(source|scripts)\/.*\.tsx?$/.test(file) && !file.includes('/ink-parts/')
			? {code: code + PLAIN_EXPORTS, map: null}
			: undefined,
};

export default defineConfig({
	// Ink ships source maps without their sources, and each would get a warning.
	logLevel: 'error',
	plugins: [plainExports],
	// React's production build has no `jsxDEV`.
	oxc: {jsx: {development: false}},
	test: {
		globalSetup: ['test/support/global-setup.ts'],
		setupFiles: ['test/support/setup.ts'],
		restoreMocks: true,
		// Each project would otherwise compile all of the source again on every run.
		experimental: {fsModuleCache: true},
		// Libraries are imported as Node does it. The default wraps each in a proxy, which every call to React goes through.
		deps: {interopDefault: false},
		// As in the built command, where chalk always colours and the screen decides what to keep.
		env: {FORCE_COLOR: '2'},
		// The one more keeps the cores busy while a test waits for a timer or a socket.
		maxWorkers: os.availableParallelism() + 1,
		// Drawing makes much short-lived garbage, and no core is free to help collect it.
		execArgv: ['--min-semi-space-size=64', '--max-semi-space-size=64', '--single-threaded-gc'],
		// Generous, because no test is about speed and machines differ.
		testTimeout: 5 * PATIENCE,
		hookTimeout: 2 * PATIENCE,
		teardownTimeout: PATIENCE,
		expect: {poll: {timeout: PATIENCE}},
		projects: [
			...projectsFor('as-built', FILES, {
				plugins: [{name: 'ink-parts', enforce: 'pre', resolveId: inkPartFor}],
				test: {
					env: {NODE_ENV: 'production'},
					// Ink has to pass through the plugin above, and its components must then use that same Ink.
					server: {deps: {inline: ['ink', 'ink-select-input', 'ink-text-input']}},
				},
			}),
			// The same expectations with nothing swapped, which shows that our parts draw what Ink would.
			...projectsFor(
				'stock-ink',
				FILES.filter(file => file.startsWith('test/screens/') || file === 'test/terminal/device/ink.test.tsx'),
				{},
			),
		],
	},
});
