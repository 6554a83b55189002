import os from 'node:os';
import {defineConfig} from 'vitest/config';
import {inkPartFor} from './scripts/ink-parts.js';

export default defineConfig({
	// Ink ships source maps without their sources, and each would get a warning.
	logLevel: 'error',
	test: {
		globalSetup: ['test/support/global-setup.ts'],
		setupFiles: ['test/support/setup.ts'],
		// As in the built command, where chalk always colours and the screen decides what to keep.
		env: {FORCE_COLOR: '2'},
		maxWorkers: os.availableParallelism(),
		// Generous, because no test is about speed and machines differ.
		testTimeout: 60_000,
		projects: [
			{
				extends: true,
				plugins: [{name: 'ink-parts', enforce: 'pre', resolveId: inkPartFor}],
				test: {
					name: 'as-built',
					include: ['test/**/*.test.{ts,tsx}'],
					// Ink has to pass through the plugin above, and its components must then use that same Ink.
					server: {deps: {inline: ['ink', 'ink-select-input', 'ink-text-input']}},
				},
			},
			// The same expectations with nothing swapped, which shows that our parts draw what Ink would.
			{
				extends: true,
				test: {name: 'stock-ink', include: ['test/screens/**/*.test.{ts,tsx}', 'test/terminal/device/ink.test.tsx']},
			},
		],
	},
});
