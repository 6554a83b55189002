import {expect, test, vi} from 'vitest';

vi.mock('../../source/terminal/screens/room/room-screens.tsx', () => ({GuestApp: () => null}));
vi.mock('../../source/terminal/device/host.tsx', () => ({host: vi.fn<() => Promise<void>>()}));

test('guests who come while the host is still starting are drawn once Yoga has loaded, and by the same one', async () => {
	// The set-up of the tests has loaded Yoga already.
	vi.resetModules();
	const yoga = await import('../../source/terminal/device/ink-parts/yoga.ts');
	const {host} = await import('../../source/terminal/device/host.tsx');
	const {showGuestScreen} = await import('../../source/commands/host/guest-screen.tsx');
	const drawnBy: unknown[] = [];
	vi.mocked(host).mockImplementation(async () => void drawnBy.push(yoga.default));

	const visit = {quit() {}, leave() {}};
	await Promise.all([1, 2].map(() => showGuestScreen(visit as never, {} as never, {glyphs: 'all'} as never)));
	expect(drawnBy.map(each => each !== undefined && each === yoga.default)).toEqual([true, true]);
});
