import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import {afterEach, describe, expect, onTestFinished, test, vi} from 'vitest';
import {temporaryFolder} from '../../../scripts/lib/pty.ts';
import {legalActions} from '../../../source/game/engine/index.ts';
import type {Match} from '../../../source/table/match/match.ts';
import {lock} from '../../../source/table/save/lock.ts';
import {latestOfTable, resumeSave} from '../../../source/table/save/open.ts';
import {parseSave} from '../../../source/table/save/parse.ts';
import {filesOf, RELEASES} from '../../releases/releases.ts';
import {fileWith} from '../../support/files.ts';

const SAVES = RELEASES.flatMap(({home}) => filesOf(home, 'saves').map(name => path.join(home, 'saves', name)));
const textOf = (file: string) => fs.readFileSync(file, 'utf8');
const stored = (name: string) => textOf(`test/fixtures/releases/6f951f2/home/saves/${name}.jsonl`);
const OLD = stored('classic-in-auction');
const gameIn = ({board, seats, seed, hosting, steps, cursor}: Match) => ({board, seats, seed, hosting, steps, cursor});
const playOn = (match: Match) => match.act(legalActions(match)[0]);

function resume(file: string) {
	let match!: Match;
	const save = resumeSave(file, opened => (match = opened)).save!;
	let isOpen = true;
	const close = () => {
		if (isOpen) save.close();
		isOpen = false;
	};

	onTestFinished(close);
	return {match, save, close};
}

function expectSaved(file: string, match: Match) {
	const {format, damage, match: saved} = parseSave(fs.readFileSync(file));
	expect({format, damage, ...gameIn(saved)}).toEqual({format: 2, damage: undefined, ...gameIn(match)});
}

function failing(code: string) {
	return () => {
		throw Object.assign(new Error(code), {code});
	};
}

afterEach(() => void vi.restoreAllMocks());

test.each(SAVES)('%s names whoever was asked, and is the same game once rewritten', original => {
	const file = fileWith('old.jsonl', textOf(original));
	const {match} = resume(file);
	for (const [index, {action}] of match.steps.slice(1).entries()) {
		const asked = action!.kind === 'stop' ? undefined : match.steps[index].state.prompt.player;
		expect(Object(action).player).toBe(asked);
	}

	match.changeSeat(1, {mutesBots: true});
	expectSaved(file, match);
});

test('an action with no player is damage in format 2', () => {
	expect(parseSave(Buffer.from(OLD.replace('"format":1', '"format":2'))).damage).toMatchObject({line: 3});
});

describe.each([
	['a whole save', OLD],
	['a torn last line', OLD.slice(0, -20)],
	['a last line with no end', OLD.trimEnd()],
	['a header alone', `${OLD.split('\n')[0]}\n`],
])('%s', (_, text) => {
	test('is not changed by being opened', () => {
		const file = fileWith('old.jsonl', text);
		resume(file).close();
		expect(textOf(file)).toBe(text);
	});

	test('is rewritten once, and then appended to', () => {
		const file = fileWith('old.jsonl', text);
		const rename = vi.spyOn(fs, 'renameSync');
		const {match, close} = resume(file);
		playOn(match);
		expectSaved(file, match);
		playOn(match);
		close();
		expectSaved(file, match);
		expect([rename.mock.calls.length, fs.readdirSync(path.dirname(file))]).toEqual([1, ['old.jsonl']]);
	});
});

test('an undo rewrites it, with the steps that can be redone', () => {
	const file = fileWith('old.jsonl', OLD);
	const {match} = resume(file);
	match.moveTo(1);
	expect(match.steps.length).toBeGreaterThan(2);
	expectSaved(file, match);
});

test('a finished hosted save is rewritten for the name of its rematch, and is private', () => {
	const file = fileWith('old.jsonl', stored('hosted-finished'));
	const {match} = resume(file);
	match.setHosting({...match.hosting!, next: 'rematch.jsonl'});
	expectSaved(file, match);
	expect(latestOfTable(file)).toBe(path.join(path.dirname(file), 'rematch.jsonl'));
	expect(fs.statSync(file).mode & 0o777).toBe(0o600);
});

test('it keeps its mode, a symbolic link follows it, and a hard link keeps the old game', () => {
	const file = fileWith('old.jsonl', OLD);
	const [soft, hard] = ['soft', 'hard'].map(name => path.join(temporaryFolder(), name));
	fs.chmodSync(file, 0o660);
	fs.symlinkSync(file, soft);
	fs.linkSync(file, hard);
	const {match} = resume(soft);
	playOn(match);
	playOn(match);
	expectSaved(file, match);
	expect([fs.statSync(file).mode & 0o777, fs.readlinkSync(soft), textOf(hard)]).toEqual([0o660, file, OLD]);
});

test.runIf(process.getuid?.() === 0)('it keeps its owner when root plays it', () => {
	const file = fileWith('old.jsonl', OLD);
	fs.chownSync(file, 1234, 1234);
	playOn(resume(file).match);
	expect(fs.statSync(file)).toMatchObject({uid: 1234, gid: 1234});
});

test('it is rewritten on a disk that has no owners to set', () => {
	const file = fileWith('old.jsonl', OLD);
	const {match, save} = resume(file);
	vi.spyOn(fs, 'chownSync').mockImplementation(failing('EPERM'));
	playOn(match);
	expect(save.error).toBeUndefined();
	expectSaved(file, match);
});

test('a folder that is read-only is named as the cause', () => {
	const file = fileWith('old.jsonl', OLD);
	const {match, save} = resume(file);
	vi.spyOn(fs, 'accessSync').mockImplementation(target => (target === file ? undefined : failing('EACCES')()));
	playOn(match);
	expect([save.error, textOf(file)]).toEqual([expect.stringContaining('folder is read-only'), OLD]);
});

test('it is locked at every moment until it is closed', () => {
	const file = fileWith('old.jsonl', OLD);
	const {match, close} = resume(file);
	const claims: unknown[] = [];
	const {renameSync} = fs;
	vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
		claims.push(lock(file));
		renameSync(from, to);
		claims.push(lock(file));
	});
	playOn(match);
	expect([...claims, lock(file)]).toEqual([undefined, undefined, undefined]);
	close();
	expect(resume(file).match.cursor).toBe(match.cursor);
});

test.each([
	['accessSync', 'EACCES'],
	['writeFileSync', 'ENOSPC'],
	['renameSync', 'EPERM'],
] as const)('if %s fails, the old save stays whole and locked, and nothing is lost', (call, code) => {
	const file = fileWith('old.jsonl', OLD);
	const {match, save} = resume(file);
	const spy = vi.spyOn(fs, call).mockImplementation(failing(code));
	playOn(match);
	playOn(match);
	expect(save.error).toBeDefined();
	expect([textOf(file), lock(file), fs.readdirSync(path.dirname(file))]).toEqual([OLD, undefined, ['old.jsonl']]);
	spy.mockRestore();
	save.secure();
	expect(save.error).toBeUndefined();
	expectSaved(file, match);
});

test('on Windows it is closed before the rename, and never written in place while it is held', () => {
	const file = fileWith('old.jsonl', OLD);
	const open = vi.spyOn(fs, 'openSync');
	const {match, save} = resume(file);
	const descriptor = open.mock.results[0].value;
	const close = vi.spyOn(fs, 'closeSync');
	const {ino} = fs.statSync(file);
	// The new file's lock would be a named pipe, which here would be a file in the working folder.
	vi.spyOn(net.Server.prototype, 'listen').mockReturnThis();
	const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
	let wasClosed = false;
	const rename = vi.spyOn(fs, 'renameSync').mockImplementation(() => {
		wasClosed = close.mock.calls.some(([closed]) => closed === descriptor);
		failing('EPERM')();
	});
	playOn(match);
	expect([wasClosed, textOf(file), fs.statSync(file).ino]).toEqual([true, OLD, ino]);
	platform.mockRestore();
	rename.mockRestore();
	save.secure();
	expectSaved(file, match);
});

test('one that someone has edited meanwhile is left as it is, even at the same size', () => {
	const file = fileWith('old.jsonl', OLD);
	const {match, save} = resume(file);
	const edited = OLD.replace('Boardwalk', 'Broadwalk');
	fs.writeFileSync(file, edited);
	playOn(match);
	expect([textOf(file), path.basename(save.file)]).toEqual([edited, 'old-2.jsonl']);
	expectSaved(save.file, match);
});
