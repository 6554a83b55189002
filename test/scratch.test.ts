import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {temporaryFolder} from '../scripts/lib/pty.ts';

const inherited = process.env.MONOPOLY_SCRATCH;

test('temporary folders lie in one that the run made before this worker, and so will remove', () => {
	const folder = temporaryFolder();
	expect(path.dirname(folder)).toBe(inherited);
	expect(fs.readdirSync(folder)).toEqual([]);
});
