import {expect, onTestFinished, test, vi} from 'vitest';
import {CLI} from '../../../scripts/lib/pty.ts';
import {markingPastes} from '../../../source/terminal/device/device.ts';
import {hearsOnlyKeys} from '../../../source/terminal/device/environment.ts';
import {KeyReader} from '../../../source/terminal/device/key-reader.ts';
import {MOUSE_OFF, MOUSE_ON} from '../../../source/terminal/device/keys.ts';
import {inTerminal} from '../../support/command.ts';
import {fileWith} from '../../support/files.ts';

/** The full screen, in a Node that has run this code first. */
function startedAfter(code: string, args: string) {
	return inTerminal(args, {program: [process.execPath, '-r', fileWith('first.cjs', code), CLI]});
}

test('only a Node before 22.17 or 24.2, and only on Windows, hears nothing but keys', () => {
	const [older, newer] = [
		['20.20.2', '22.16.0', '23.11.0', '24.1.0'],
		['22.17.0', '24.2.0', '25.0.0'],
	];
	expect([...older, ...newer].filter(version => hearsOnlyKeys('win32', version))).toEqual(older);
	expect(hearsOnlyKeys('linux', older[0])).toBe(false);
});

test.each([
	['a paste in several reads', ['Mill Lane\rHi', 'g', 'h Street'], ['paste Mill Lane\rHigh Street']],
	['a paste and then an arrow', ['Mill Lane', '\u001B[B'], ['paste Mill Lane', 'down ']],
	['quick typing', ['a', 'bc', 'd'], ['a a', 'b b', 'c c', 'd d']],
	['a held key', ['\r\r\r\r'], ['enter ', 'enter ', 'enter ', 'enter ']],
	['arrows that come together', ['\u001B[A\u001B[B\r'], ['up ', 'down ', 'enter ']],
])('without marks, %s is read as that', (_, reads, expected) => {
	vi.useFakeTimers();
	onTestFinished(() => void vi.useRealTimers());
	const heard: string[] = [];
	const reader = new KeyReader(keys => heard.push(...keys.map(({name, text}) => `${name} ${text}`)));
	const receive = markingPastes(input => reader.receive(input));
	for (const read of reads) {
		receive(read);
		vi.advanceTimersByTime(20);
	}

	vi.advanceTimersByTime(20);
	expect(heard).toEqual(expected);
});

test('such a Node leaves the mouse to the terminal, and a pasted list fills the deeds', async () => {
	const session = startedAfter(
		`Object.defineProperty(process, 'platform', {value: 'win32'});
		Object.defineProperty(process.versions, 'node', {value: '22.16.0'});`,
		'edit',
	);
	await session.see('2/40');
	session.type('Mill Lane, 125\rHigh Street\r');
	expect(await session.see('Named 2 deeds')).toContain('$125');
	expect(session.output).not.toContain(MOUSE_ON);
});

test('the mouse is turned off while input is still raw', async () => {
	const session = startedAfter(
		`const {setRawMode} = process.stdin;
		process.stdin.setRawMode = function (isRaw) {
			if (this.isRaw && !isRaw) process.stdout.write('COOKED');
			return setRawMode.call(this, isRaw);
		};`,
		'-b istanbul -p Ann,Bo',
	);
	await session.see('Roll the dice');
	session.type('q');
	await session.see('Saved');
	expect(session.output.slice(session.output.lastIndexOf(MOUSE_OFF))).toContain('COOKED');
});
