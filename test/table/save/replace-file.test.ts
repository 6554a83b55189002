import fs from 'node:fs';
import path from 'node:path';
import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {temporaryFolder} from '../../../scripts/lib/pty.ts';
import {moveFile, replaceFile, rewriteFile} from '../../../source/base/replace-file.ts';
import {readSettings, SettingsFile, writeSettings} from '../../../source/table/save/settings.ts';
import {inTerminal} from '../../support/command.ts';
import {fileWith} from '../../support/files.ts';

function linkTo(file: string) {
	const link = path.join(temporaryFolder(), 'link');
	fs.symlinkSync(file, link);
	return link;
}

test('a rewritten file keeps its mode, whatever the umask', () => {
	const file = fileWith('shared.yaml', 'old');
	fs.chmodSync(file, 0o666);
	rewriteFile(file, 'new');
	expect([fs.readFileSync(file, 'utf8'), fs.statSync(file).mode & 0o777]).toEqual(['new', 0o666]);
});

test('settings that are a link into a folder of dotfiles stay one', () => {
	const file = fileWith('settings.json', '{}');
	writeSettings(linkTo(file), {speed: 'fast'});
	expect(readSettings(file).speed).toBe('fast');
});

test('replacing a link leaves alone the file that it led to', () => {
	const file = fileWith('another-key', 'old');
	replaceFile(linkTo(file), 'new', 0o600);
	expect(fs.readFileSync(file, 'utf8')).toBe('old');
});

test('a write that fails leaves nothing behind', () => {
	const folder = temporaryFolder();
	fileWith('taken/inside', '', folder);
	expect(() => replaceFile(path.join(folder, 'taken'), 'new')).toThrow(/rename/);
	expect(fs.readdirSync(folder)).toEqual(['taken']);
});

/** Makes a call fail as Windows does while another program holds the file. */
function refusing(call: 'renameSync' | 'readFileSync', code: string, times = Infinity) {
	const [real, {platform}] = [fs[call] as (...args: unknown[]) => never, process];
	Object.defineProperty(process, 'platform', {value: 'win32'});
	const spy = vi.spyOn(fs, call).mockImplementation((...args: unknown[]) => {
		if (times-- > 0) throw Object.assign(new Error(code), {code});
		return real(...args);
	});
	onTestFinished(() => {
		Object.defineProperty(process, 'platform', {value: platform});
		spy.mockRestore();
	});
	return spy;
}

describe('on Windows', () => {
	test.each([
		['for a moment is replaced', 2, false],
		['all along is written in place', Infinity, true],
	])('a file that is held %s', (_, times, isSameFile) => {
		const file = fileWith('town.yaml', 'the old and longer text');
		const {ino} = fs.statSync(file);
		refusing('renameSync', 'EPERM', times);
		rewriteFile(file, 'né');
		expect([fs.readFileSync(file, 'utf8'), fs.statSync(file).ino === ino]).toEqual(['né', isSameFile]);
		expect(fs.readdirSync(path.dirname(file))).toEqual(['town.yaml']);
	});

	test('a held file reaches its new name', () => {
		const file = fileWith('town.yaml', 'text');
		refusing('renameSync', 'EBUSY');
		moveFile(file, `${file}.new`);
		expect(fs.readFileSync(`${file}.new`, 'utf8')).toBe('text');
	});

	test('a held link is not written through', () => {
		const file = fileWith('another-key', 'old');
		refusing('renameSync', 'EPERM');
		expect(() => replaceFile(linkTo(file), 'new')).toThrow('EPERM');
		expect(fs.readFileSync(file, 'utf8')).toBe('old');
	});

	test('settings that cannot be read are not written over, and the change waits for them', () => {
		const file = fileWith('settings.json', '{"mouse": false}');
		const settings = new SettingsFile(file);
		const hold = refusing('readFileSync', 'EBUSY');
		settings.remember({speed: 'fast'});
		expect([settings.read().speed, settings.secure()]).toEqual(['fast', expect.stringContaining('another program')]);
		hold.mockRestore();
		expect([settings.secure(), readSettings(file)]).toMatchObject([undefined, {mouse: false, speed: 'fast'}]);
	});
});

test('settings that could not be saved are mentioned on leaving', async () => {
	const home = temporaryFolder();
	fs.mkdirSync(path.join(home, 'settings.json'));
	const session = inTerminal('-b istanbul -p Ann,Bo', {env: {MONOPOLY_HOME: home}});
	await session.see('Roll the dice');
	session.type('q');
	expect(await session.see('Saved. To go on')).toContain('Your settings could not be saved');
});
