import {spawnSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {temporaryFolder} from '../support/command.ts';
import {fileWith} from '../support/files.ts';

test.skipIf(process.platform === 'win32')('packages that have gone since the last install are installed again', () => {
	const clone = temporaryFolder();
	const files = {
		'scripts/ready.js': fs.readFileSync('scripts/ready.js', 'utf8'),
		'scripts/build.js': "import fs from 'node:fs'; fs.mkdirSync('dist'); fs.writeFileSync('dist/cli.js', '');",
		'scripts/launch/check-node.cjs': fs.readFileSync('scripts/launch/check-node.cjs', 'utf8'),
		'package.json': fs.readFileSync('package.json', 'utf8'),
		'package-lock.json': JSON.stringify({
			packages: {'node_modules/tool': {}, 'node_modules/vite': {optional: true, engines: {node: '>=20.19.0'}}},
		}),
		'source/a': '',
		'boards/a': '',
		'bin/npm': '#!/bin/sh\nmkdir -p node_modules/tool && touch node_modules/tool/package.json',
	};
	for (const [name, content] of Object.entries(files)) fs.chmodSync(fileWith(name, content, clone), 0o755);
	const env = {PATH: `${path.join(clone, 'bin')}:${process.env.PATH}`};
	const ready = (...flags: string[]) =>
		spawnSync(process.execPath, [...flags, 'scripts/ready.js'], {cwd: clone, env, encoding: 'utf8'}).stderr;
	expect([ready(), ready()]).toEqual(['Installing…\nBuilding…\n', '']);
	fs.rmSync(path.join(clone, 'node_modules/tool'), {recursive: true});
	expect(ready()).toBe('Installing…\n');
	// So are those that an earlier Node left out.
	const earlier = fileWith('as.cjs', "Object.defineProperty(process.versions, 'node', {value: '20.15.0'})");
	ready('-r', earlier);
	expect(ready()).toBe('Installing…\n');
});
