import {afterEach, beforeEach, describe, expect, test, vi} from 'vitest';
import {pasted} from '../../../scripts/lib/emulator.ts';
import {Keyboard} from '../../../source/terminal/device/keyboard.ts';
import {splitKeys} from '../../../source/terminal/device/keys.ts';

test.each([
	['a burst', '\u001B[B\u001B[B\u001BOB\r', ['down', 'down', 'down', 'enter']],
	['typed lines', 'Ay\r\nş😀\n', ['a', 'y', 'enter', 'ş', '😀', 'enter']],
	[
		'Alt keys',
		'\u001Bq\u001BB\u001B\u007F\u001B\u001B[D\u001B[1;3C',
		['alt-q', 'alt-b', 'alt-backspace', 'alt-left', 'alt-right'],
	],
	[
		'Alt keys that begin as answers do',
		'\u001B]ab\u001BPa\u001B_a\u001B^a\u001BXa',
		'alt-] a b alt-p a alt-_ a alt-^ a alt-x a'.split(' '),
	],
	['control keys', '\u0003\u0015\u007F\u001B[3~', ['ctrl-c', 'ctrl-u', 'backspace', 'delete']],
	['Ctrl-F1', '\u001B[1;5Pa\u001BO5Pb', ['a', 'b']],
	['mouse and focus reports', '\u001B[<0;3;4M\u001B[Mqqq\u001B[Ia', ['buttonDown', 'a']],
	["a terminal's answers", '\u001B]11;rgb:00/00/00\u0007\u001BP1$r0m\u001B\\\u001B[?62;qa', ['a']],
	['a paste', `${pasted('d\u001B[B\r\u0003q')}a`, ['paste', 'a']],
	['a broken sequence', '\u001B[12\r', ['enter']],
	['the T of each layout', 'TеЕτאفะㅅｔＴ', Array(10).fill('t')],
	['the digits of input methods', '１٢۳४๕', ['1', '2', '3', '4', '5']],
])('%s is split into keys', (_, input, names) => {
	const {keys, rest} = splitKeys(input);
	expect([keys.map(({name}) => name), rest]).toEqual([names, '']);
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

	test.each([
		['an arrow split by a slow link', ['\u001B', 150, '[B'], ['down']],
		['an arrow split twice', ['\u001B', 150, 'O', 600, 'A'], ['up']],
		[
			'a slower link, once it has shown itself',
			['\u001B', 400, '[B', 900, '\u001B', 400, '[B'],
			['escape', 'down', 'down'],
		],
		['Escape and then a letter', ['\u001B', 80, 'q'], ['escape', 'q']],
		['Escape twice', ['\u001B', 80, '\u001B', 300, '\u001B\u001B'], Array(4).fill('escape')],
		['Alt-[ and then a letter', ['\u001B[', 80, 'q'], ['alt-[', 'q']],
		['a paste in pieces', ['\u001B[20', 100, '0~a\r', 900, 'q\u001B[2', 100, '01~x'], ['paste', 'x']],
		['a paste that never ends', ['\u001B[200~a', 5000, 'x'], ['paste', 'x']],
	])('reads %s', (_, script, expected) => {
		for (const part of script) {
			if (typeof part === 'number') vi.advanceTimersByTime(part);
			else keyboard.receive(part);
		}

		vi.runAllTimers();
		expect(seen).toEqual(expected);
	});

	test.each(['', '\u001B', '\u001B]', '\u001B]11;', '\u001BP1$', '\u001B[', '\u001B[M', '\u001BO', '\u001B[200~a'])(
		'lets Ctrl-C through after %j, even while it is paused',
		before => {
			keyboard.pause();
			after(0, `x${before}`);
			after(0, '\u0003');
			expect(seen).toEqual(['ctrl-c']);
		},
	);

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
