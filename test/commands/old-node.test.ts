import {spawnSync} from 'node:child_process';
import fs from 'node:fs';
import {transformSync} from 'esbuild';
import {expect, test} from 'vitest';
import lock from '../../package-lock.json' with {type: 'json'};
import manifest from '../../package.json' with {type: 'json'};
import {cleanEnvironment, CLI} from '../../scripts/lib/pty.ts';
import {fileWith} from '../support/files.ts';

const readme = fs.readFileSync('readme.md', 'utf8');

function asNode(version: string, args: string[], env = {}) {
	const disguise = fileWith('as.cjs', `Object.defineProperty(process.versions, 'node', {value: '${version}'})`);
	return spawnSync(process.execPath, ['-r', disguise, ...args], {encoding: 'utf8', env: cleanEnvironment(env)});
}

test.each(['8.17.0', '18.20.5', '20.9.0', '20.14.0', '21.7.3', '22.1.0'])('Node %s gets one sentence', version => {
	const stderr = `Monopoly needs Node 22.2 or later, or Node 20 from 20.15 on, but this is Node ${version}.\n`;
	for (const args of [[CLI, '--version'], manifest.scripts.prestart.split(' ').slice(1)])
		expect(asNode(version, args)).toMatchObject({status: 1, stdout: '', stderr});
});

test.each(['20.15.0', '22.2.0', '23.0.0', '100.0.0'])('Node %s runs the command', version => {
	expect(asNode(version, [CLI, '--version']).stdout).toBe(`${manifest.version}\n`);
});

test('the readme gives the floors of the game and of its tests, and the lock file agrees', () => {
	const floorOn = (version: string) =>
		/needs (.*), but/.exec(asNode(version, ['scripts/ready.js'], {npm_lifecycle_event: 'pretest'}).stderr)?.[1];
	expect(readme).toContain(`It needs ${floorOn('18.0.0')}.`);
	expect(readme).toContain(`the tests, which need ${floorOn('20.15.0')}.`);
	expect(lock.packages[''].engines).toEqual(manifest.engines);
});

test.each([CLI, 'scripts/launch/check-node.cjs'])('%s has no syntax that an old Node would stop at', file => {
	const inSyntaxOf = (target: string) => transformSync(fs.readFileSync(file, 'utf8'), {target}).code;
	expect(inSyntaxOf('es2015')).toBe(inSyntaxOf('esnext'));
});
