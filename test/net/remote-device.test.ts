import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {KEYS, pasted} from '../../scripts/lib/emulator.ts';
import {NET_LIMITS} from '../../source/net/limits.ts';
import {RemoteDevice} from '../../source/net/remote-device.ts';
import {ROOM_LIMITS} from '../../source/table/room/limits.ts';
import {LEAVE} from '../../source/terminal/device/device.ts';
import {Keyboard, type Key} from '../../source/terminal/device/keyboard.ts';
import {roomFor} from '../support/rooms.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** An open device with a keyboard on it, whose guest reads nothing until `catchUp`. */
function remote() {
	const written: string[] = [];
	const unsent: Array<() => void> = [];
	const keys: Key[] = [];
	const write = (text: string, onSent: () => void) => {
		written.push(text);
		unsent.push(onSent);
	};

	const visit = roomFor().guest('Ann');
	const device = new RemoteDevice({write}, visit);
	const keyboard = new Keyboard(key => keys.push(key), device.keyLimits);
	const onReset = vi.fn<() => void>();
	device.open(input => keyboard.receive(input), onReset);
	return {visit, device, keyboard, keys, written, onReset, catchUp: () => unsent.splice(0).forEach(onSent => onSent())};
}

test('a held arrow loses nothing', () => {
	const {device, keys} = remote();
	for (let repeat = 0; repeat < 1000; repeat++) {
		device.receive(KEYS.down);
		vi.advanceTimersByTime(20);
	}

	expect(keys).toHaveLength(1000);
});

test.each([NET_LIMITS.keys.burst + 50, NET_LIMITS.message + 1])(
	'a guest is told once that %i keys were too many',
	keys => {
		const {visit, device} = remote();
		device.receive('x'.repeat(keys));
		expect(visit.view().chat.filter(({notice}) => notice)).toMatchObject([{text: expect.stringContaining('dropped')}]);
	},
);

test('a whole line of chat arrives, as a paste or as keys', () => {
	const {device, keys} = remote();
	const line = 'x'.repeat(ROOM_LIMITS.chatLetters);
	device.receive(pasted(line) + line);
	vi.runAllTimers();
	expect(keys.map(({text}) => text).join('')).toBe(line + line);
});

test('a flood of keys is dropped, and does not pile up while keys are held back', () => {
	const {device, keyboard, keys} = remote();
	keyboard.pause();
	for (let second = 0; second < 20; second++) {
		device.receive('x'.repeat(1000));
		vi.advanceTimersByTime(1000);
	}

	keyboard.resume();
	vi.runAllTimers();
	expect(keys).toHaveLength(NET_LIMITS.keys.burst);
});

test('a huge paste is cut short, and none of it becomes keys', () => {
	const {device, keys} = remote();
	for (const piece of pasted('q\r'.repeat(500_000)).match(/[^]{1,30000}/g) ?? []) device.receive(piece);
	vi.advanceTimersByTime(100);
	device.receive(KEYS.up);
	vi.runAllTimers();
	expect(keys.map(({name}) => name)).toEqual(['paste', 'up']);
	expect(keys[0].text.length).toBeLessThanOrEqual(NET_LIMITS.characters.burst);
});

test('an endless escape sequence is no key, and the next key is heard', () => {
	const {device, keys} = remote();
	device.receive('\u001B[');
	for (let piece = 0; piece < 100; piece++) {
		device.receive('1'.repeat(500));
		vi.advanceTimersByTime(500);
	}

	device.receive(`~${KEYS.up}`);
	vi.runAllTimers();
	expect(keys.map(({name}) => name)).toEqual(['up']);
});

test("slow keys get only their share of the host's time, and none is lost", () => {
	const {device} = remote();
	const [cost, count] = [100, 50];
	const times: number[] = [];
	const clock = performance.now.bind(performance);
	const now = vi.spyOn(performance, 'now').mockImplementation(() => clock() + cost * times.length);
	new Keyboard(() => times.push(performance.now()), device.keyLimits).receive('x'.repeat(count));
	vi.runAllTimers();
	now.mockRestore();
	const {burst, eachSecond} = NET_LIMITS.work;
	expect(times).toHaveLength(count);
	expect((times[count - 1] - times[0]) / 1000).toBeGreaterThan((cost * (count - 2) - burst) / eachSecond);
});

test('a window has a usual size and a largest, and a burst of resizes is drawn once', () => {
	const {device, onReset} = remote();
	device.resize(0, Number.NaN);
	expect(device.size()).toEqual({width: 80, height: 24});
	for (let size = 0; size < 5000; size++) device.resize(size, size);
	vi.runAllTimers();
	expect([device.size(), onReset.mock.calls.length]).toEqual([NET_LIMITS.window, 1]);
});

test("a frozen guest's frames are skipped, and they get a whole one when they have caught up", () => {
	const {device, written, onReset, catchUp} = remote();
	for (let frame = 0; frame < 1000; frame++) device.write('─'.repeat(1000));
	expect(Buffer.byteLength(written.join(''))).toBeLessThanOrEqual(NET_LIMITS.backlog + 3000);
	catchUp();
	onReset.mockImplementation(() => device.write('whole'));
	vi.runAllTimers();
	device.close();
	expect(written.slice(-2)).toEqual(['whole', LEAVE]);
});
