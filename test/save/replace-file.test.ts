import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {temporaryFolder} from '../../scripts/lib/pty.ts';
import {replaceFile, rewriteFile} from '../../source/disk/replace-file.ts';
import {readSettings, writeSettings} from '../../source/save/settings.ts';
import {fileWith} from '../support/files.ts';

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
