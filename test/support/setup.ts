import fc from 'fast-check';
import {beforeEach, vi} from 'vitest';
import {temporaryFolder} from '../../scripts/lib/pty.ts';
import {prepareYoga} from '../../source/terminal/device/ink-parts/yoga.ts';
import './patient-waits.ts';

await prepareYoga();

beforeEach(() => {
	// Files share a worker, and so its clock.
	vi.useRealTimers();
	process.env.MONOPOLY_HOME = temporaryFolder();
});

// The same cases on every run. Set SEED to try others.
fc.configureGlobal({seed: Number(process.env.SEED ?? 1)});
