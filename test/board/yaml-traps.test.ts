import {expect, test} from 'vitest';
import {problemsOf, read} from '../support/files.ts';

/** A board with these lines from line 6 on. */
const board = (lines: string) => `format: 1\nspaces:\n  - name: Go\n  - name: Elm\n  - name: Oak\n${lines}\n`;

test.each([
	['  - name: Gate #7', 'name', '"Gate #7"'],
	['  - name: Gate # 7', 'name', '"Gate # 7"'],
	['  - {name: Gate}\nplayerNames:\n  - Player #1', 'playerNames', '"Player #1"'],
	['  - {name: Gate}\ndescription: Our #1 town', 'description', '"Our #1 town"'],
])('%j gets a note of the comment', async (lines, key, cure) => {
	expect((await read(board(lines))).notes).toEqual([
		expect.stringMatching(`^line \\d: ${key}: "#.*" was read as a comment.*use quotes: ${cure}`),
	]);
});

test.each([
	'  - name: Gate # the way in',
	'  - name: "Gate #7" #7',
	'  - name: Gate#7\n    pay: 5 #fee\n    color: red #bright',
	'  - name: Gate\n    #7',
	'  - name: Gate\nplayerNames: #two\n  - Ann',
	'  - name: Gare\u00A0:\u00A0Nord\n    pay: 1\u00A0000',
	'  - name:\tGate',
	'  - name: Gate\ndescription: |\n  Our #1\n  \u00A0town',
	'  - name: Gate\n...',
])('%j is read with no remark', async lines => {
	expect((await read(`---\n${board(lines)}`)).notes).toEqual([]);
});

test.each<[string, RegExp]>([
	['  - {name: Gate #7, pay: 5}', /^line 6: name: "#7" was read as a comment.*"Gate #7"/],
	['  - name: #1 Road', /^line 6: name: .*use quotes: "#1 Road"/],
	['  - name: Gate\n    color: #ff8800', /^line 7: color: .*use quotes: "#ff8800"/],
	['  - {name: Gate, color: #ff8800}', /^line 6: color: .*use quotes: "#ff8800"/],
	['  - name:\u00A0Gate', /^line 6: found a non-breaking.*Retype/],
	['  -\u00A0name: Gate', /^line 6: found a non-breaking/],
	['\u00A0\u00A0- name: Gate', /^line 6: found a non-breaking/],
	['  - name: Gate\n  \u00A0 pay: 5', /^line 7: found a non-breaking/],
	['  - name: Gate\n    pay:\u00A05', /^line 7: found a non-breaking/],
	['  - {name: Gate,\u00A0pay: 5}', /^line 6: found a non-breaking/],
	['  - {name: Gate, jail: true\u00A0}', /^line 6: found a non-breaking/],
	['\t- name: Gate', /^line 6: found a tab.*Indent with spaces/],
	['  - name: Gate\n\tpay: 5', /^line 7: found a tab/],
	['  - name: Gate\n  \tpay: 5', /^line 7: found a tab/],
	['  - name: Gate\n---', /^line 7: found a second document.*Delete the ---/],
	['  - name: Gate: North', /^line 6: found a second colon.*in quotes/],
	['  - name: @Home', /^line 6: .*in quotes/],
])('%j is one problem, with its cure', async (lines, problem) => {
	expect(await problemsOf(board(lines))).toEqual([expect.stringMatching(problem)]);
});

test('many colours between brackets are not taken for deep nesting', async () => {
	const problems = await problemsOf(board('  - {name: Gate, color: #ff8800}\n'.repeat(15)));
	expect(problems).toEqual(Array(15).fill(expect.stringContaining('use quotes: "#ff8800"')));
});

test('a target that a comment cut short is explained', async () => {
	await expect(read(board('  - name: "Gate #7"\n  - name: Bus\n    jump: Gate #7'))).rejects.toThrow(
		'note: line 8: jump: "#7" was read as a comment',
	);
});
