import {afterEach, beforeEach, describe, expect, test, vi} from 'vitest';
import {Keyboard} from '../../source/terminal/keyboard.ts';
import {splitKeys} from '../../source/terminal/keys.ts';

test.each([
	['a burst', '\u001B[B\u001B[B\u001BOB\r', ['down', 'down', 'down', 'enter']],
	['pasted lines', 'Ay\r\nş😀\n', ['A', 'y', 'enter', 'ş', '😀', 'enter']],
	['Escape before another key', '\u001B\u001B[Aq\u001Bq', ['escape', 'up', 'q', 'escape', 'q']],
	['control keys', '\u0003\u0015\u007F\u001B[3~', ['ctrl-c', 'ctrl-u', 'backspace', 'delete']],
	['Ctrl-F1', '\u001B[1;5Pa\u001BO5Pb', ['a', 'b']],
	['mouse and focus reports', '\u001B[<0;3;4M\u001B[Mqqq\u001B[Ia', ['a']],
	["a terminal's answers", '\u001B]11;rgb:00/00/00\u0007\u001BP1$r0m\u001B\\\u001B[?62;qa', ['a']],
	['paste brackets', '\u001B[200~a\u001B[201~', ['a']],
	['a broken sequence', '\u001B[12\r', ['enter']],
])('%s is split into keys', (_, input, keys) => {
	expect(splitKeys(input)).toEqual({keys, rest: ''});
});

describe('the keyboard', () => {
	let seen: string[];
	let keyboard: Keyboard;
	const after = (milliseconds: number, input: string) => {
		vi.advanceTimersByTime(milliseconds);
		keyboard.receive(input);
	};

	beforeEach(() => {
		vi.useFakeTimers();
		seen = [];
		keyboard = new Keyboard(({name, isHeld}) => seen.push(isHeld ? 'held' : name));
	});
	afterEach(() => {
		vi.useRealTimers();
	});

	test('joins a sequence that arrives in pieces, and tells it from a lone Escape', () => {
		after(0, '\u001B');
		after(10, '[');
		after(200, 'A\u001B');
		vi.runAllTimers();
		expect(seen).toEqual(['up', 'escape']);
	});

	test.each([
		[
			'marks every repeat of a held Enter, the first too',
			true,
			[0, 500, 33, 33, 900],
			['enter', 'held', 'held', 'held', 'enter'],
		],
		['lets quick presses through', true, [0, 160, 160], ['enter', 'enter', 'enter']],
		['counts every key unless it is wary', false, [0, 0, 33], ['enter', 'enter', 'enter']],
	])('%s', (_, isWary, gaps, expected) => {
		keyboard.beWary(isWary);
		for (const gap of gaps) after(gap, '\r');
		vi.runAllTimers();
		expect(seen).toEqual(expected);
	});

	test('keeps the keys that arrive while it is paused', () => {
		keyboard.pause();
		after(0, 'ab');
		vi.runAllTimers();
		expect(seen).toEqual([]);
		keyboard.resume();
		vi.runAllTimers();
		expect(seen).toEqual(['a', 'b']);
	});
});
