import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {inTerminal, KEYS, monopoly, temporaryFolder} from '../support/command.ts';
import {ctrl} from '../support/editor.ts';
import {example, fileWith} from '../support/files.ts';

/** What npm tells a script, which it runs in the package's folder wherever it was typed. */
function npmStart(root: string, typedIn = root) {
	return {
		npm_lifecycle_event: 'start',
		npm_package_name: 'monopoly-tui',
		npm_package_json: path.join(root, 'package.json'),
		INIT_CWD: typedIn,
	};
}

test('paths are meant from where it was typed, and the farewell works from there', async () => {
	const root = temporaryFolder();
	const towns = path.dirname(fileWith('towns/town.txt', example('town.txt'), root));
	const env = npmStart(root, towns);
	const session = inTerminal('--board town.txt --like classic --players Ann,Bo --save ours.jsonl', {env});
	await session.see('Roll the dice');
	session.type('q');
	await session.see('To go on: npm start -- resume ours.jsonl');
	expect(fs.readdirSync(towns)).toContain('ours.jsonl');
	expect(monopoly('resume ours.jsonl --json', '', env).status).toBe(0);
});

test("the editor's farewell names it too", async () => {
	const session = inTerminal('edit', {env: npmStart(temporaryFolder())});
	await session.see('2/40');
	session.type('Mill Lane', KEYS.enter, ctrl('q'));
	expect(await session.see('To change it')).toMatch(/npm start -- --board my-town[^]*npm start -- edit my-town/);
});

test('advice names the command as it was launched', () => {
	const [root, elsewhere] = [temporaryFolder(), temporaryFolder()];
	const usage = (env: Record<string, string>) => monopoly('check', '', env).stderr;
	expect(usage(npmStart(root))).toContain('Usage: npm start -- check BOARD');
	expect(usage(npmStart(root, elsewhere))).toContain(`Usage: npm start --prefix ${root} -- check BOARD`);
	expect(usage({...npmStart(root), npm_package_name: 'another'})).toContain('Usage: monopoly check BOARD');
	expect(monopoly('--help', '', npmStart(root)).stdout).toContain('In place of monopoly, type npm start --');
});
