import {vi} from 'vitest';
import {PATIENCE} from '../../scripts/lib/patience.ts';

// These two give up after one second, and unlike `expect.poll` they have no setting.
const {waitFor, waitUntil} = vi;
const patiently = (options?: number | {interval?: number}) => ({
	interval: typeof options === 'object' ? options.interval : undefined,
	timeout: PATIENCE,
});

vi.waitFor = (check, options) => waitFor(check, patiently(options));
vi.waitUntil = (check, options) => waitUntil(check, patiently(options));
