import {describe, expect, test} from 'vitest';
import {OVERSIZED_BOARDS, slowBoards} from '../../scripts/lib/oversized-files.ts';
import {clean} from '../../source/base/clean.ts';
import {toYaml} from '../../source/board/to-yaml.ts';
import {parseSave} from '../../source/table/save/parse.ts';
import {allLines} from '../../source/table/save/writer.ts';
import {problemsOf, read} from '../support/files.ts';
import {classic, matchOn} from '../support/games.ts';

// The benchmark checks the slow ones at their full size.
test.each([...OVERSIZED_BOARDS, ...slowBoards(1 / 20)])('a file is refused for %s', async (_, make, refusal) => {
	expect((await problemsOf(make())).join('\n')).toMatch(refusal);
});

test('a long chain of merges is not nesting', async () => {
	const chain = Array.from({length: 20}, (_, at) => `- &s${at + 1} {<<: [*s${at}], name: S${at}}\n`).join('');
	const {board} = await read(`format: 1\nspaces:\n- name: Go\n- &s0 {name: Toll, pay: 5}\n${chain}`);
	expect(board.spaces[21]).toMatchObject({name: 'S19', effects: [{kind: 'pay', amount: 5}]});
});

test('a run of accents is cut only where no board could hold it', () => {
	expect([299, 100_000].map(length => clean(`q${'\u0316'.repeat(length)}`).length)).toEqual([300, 302]);
});

test.each([
	[`${'{"faces":[1],"roll":['.repeat(5000)}${']}'.repeat(5000)}`, 'nested too deeply'],
	[`${'{},'.repeat(200_000)}{}`, 'faces is missing'],
])('a save whose board is past the limits is refused (%#)', (rows, cause) => {
	const [header] = allLines(matchOn(classic));
	const damaged = header.replace('"spaces":[', `"spaces":[{"name":"A","roll":[${rows}]},`);
	expect(() => parseSave(Buffer.from(damaged))).toThrow(cause);
});

describe('text', () => {
	const names = 'Elm\nOak\nCafé\n';

	test.each([
		['a code page', Buffer.from(names, 'latin1'), 3],
		['UTF-16 with no mark', Buffer.from(names, 'utf16le'), 1],
		['UTF-16 that is cut short', Buffer.from(`\uFEFF${names}`, 'utf16le').subarray(0, -1), 3],
		['UTF-8 with a lost letter', names.replace('a', '\uFFFD'), 2],
	])('in %s gets the one message', async (_, content, line) => {
		expect(await problemsOf(content)).toEqual([expect.stringMatching(`^line ${line}: .*not UTF-8.*Excel.*Notepad`)]);
	});

	test('with a lost letter is written so that it opens again', async () => {
		const board = {...classic, name: 'Caf\uFFFD'};
		expect((await read(toYaml(board))).board.name).toBe(board.name);
	});
});
