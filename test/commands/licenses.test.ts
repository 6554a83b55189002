import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {noticesFor} from '../../scripts/licenses.js';
import {temporaryFolder} from '../support/command.ts';
import {fileWith} from '../support/files.ts';

/** The notices for a bundle of the first of these files, which are under node_modules. */
function noticesOf(files: Record<string, string>): string {
	const folder = path.join(temporaryFolder(), 'node_modules');
	const [bundled] = Object.entries(files).map(([name, text]) => fileWith(name, text, folder));
	return noticesFor([bundled.replaceAll(path.sep, '/')]);
}

const BARE = {'a/lib/b/index.js': '', 'a/package.json': '{"name": "a", "license": "MIT"}'};

test.each([
	['no text', BARE, 'a comes with no licence text'],
	['an empty text', {...BARE, 'a/LICENSE': '\n'}, 'a comes with no licence text'],
	['no licence', {...BARE, 'a/package.json': '{"name": "a"}', 'a/LICENSE': 'Text'}, 'a does not name its licence'],
	[
		'a copy of a package with no text',
		{
			...BARE,
			'a/package.json': '{"name": "a", "license": "MIT", "dependencies": {"b": "1"}}',
			'a/LICENSE': 'Text',
			'b/package.json': '{"name": "b", "license": "ISC"}',
		},
		'b comes with no licence text',
	],
])('a package with %s fails the build', (_, files, message) => {
	expect(() => noticesOf(files)).toThrow(message);
});

test.each([
	['yoga-layout (MIT)', /Meta Platforms[^]*Permission is hereby granted/],
	['meow (MIT)', /yargs-parser[^]*Permission to use/],
	['saxen (MIT)', /Nico Rehwaldt/],
	['es-toolkit (MIT)', /Lodash/],
	['ssh2 (MIT)', /Brian White/],
])('the build has the notice of %s', (heading, text) => {
	const notices = fs.readFileSync('dist/licenses.txt', 'utf8').split('\n----\n\n');
	expect(notices.find(notice => notice.startsWith(heading))).toMatch(text);
});
