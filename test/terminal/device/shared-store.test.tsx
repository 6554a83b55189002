import {Text} from 'ink';
import {expect, onTestFinished, test, vi} from 'vitest';
import {RemoteDevice} from '../../../source/net/remote-device.ts';
import {useKeys} from '../../../source/terminal/device/context.ts';
import {host} from '../../../source/terminal/device/host.tsx';
import {useSharedStore} from '../../../source/terminal/device/shared-store.ts';
import {roomFor} from '../../support/rooms.ts';

test('the screen that made a change is drawn first, and the others once for all that they have missed', async () => {
	const listeners = new Set<() => void>();
	const drawn: string[] = [];
	let count = 0;
	const subscribe = (listener: () => void) => {
		listeners.add(listener);
		return () => listeners.delete(listener);
	};

	function Counter({name}: {name: string}) {
		const shown = useSharedStore(subscribe, () => count);
		drawn.push(`${name}${shown}`);
		useKeys(() => {
			count++;
			for (const listener of listeners) listener();
		});
		return <Text>{shown}</Text>;
	}

	const {guest} = roomFor();
	const devices = ['a', 'b', 'c', 'd'].map(name => {
		const visit = guest(name);
		const device = new RemoteDevice({write: (_text, onSent) => onSent()}, visit);
		const options = {colors: 0, smallest: {width: 1, height: 1}, notice: () => [], until: visit.ended} as const;
		const closed = host(<Counter name={name} />, device, options);
		onTestFinished(async () => {
			visit.leave();
			await closed;
		});
		return device;
	});
	await vi.waitUntil(() => listeners.size === devices.length);
	drawn.length = 0;
	devices[3].receive('xx');
	await vi.waitUntil(() => ['a2', 'b2', 'c2'].every(frame => drawn.includes(frame)));
	expect(drawn[0]).toBe('d1');
	expect(drawn).not.toContain('c1');
});
