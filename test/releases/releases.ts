import fs from 'node:fs';
import path from 'node:path';
import {gunzipSync} from 'node:zlib';
import type {Recording} from '../../scripts/release/calls.ts';

const FOLDER = 'test/fixtures/releases';

export const RELEASES = fs
	.readdirSync(FOLDER)
	.filter(name => /^[\da-f]{7}$/.test(name))
	.map(commit => ({
		commit,
		home: path.join(FOLDER, commit, 'home'),
		calls: JSON.parse(
			gunzipSync(fs.readFileSync(path.join(FOLDER, commit, 'calls.json.gz'))).toString(),
		) as Recording[],
	}));

/** One value, however it is laid out, or else one on each line. */
export function jsonIn(text: string) {
	return (text.startsWith('{\n') ? [text] : text.split('\n').filter(Boolean)).map(line => JSON.parse(line));
}
