import {setTimeout as wait} from 'node:timers';
import {vi} from 'vitest';
import {KEYS} from '../../scripts/lib/emulator.ts';
import {RUNGS} from '../../source/bots/bot.ts';
import {createLobby} from '../../source/commands/lobby.ts';
import type {Visit} from '../../source/table/room/room-view.ts';
import {SETTLING_MILLISECONDS} from '../../source/terminal/screens/game/use-call.ts';
import {HostScreens} from '../../source/terminal/screens/room/host-screens.tsx';
import {GuestApp} from '../../source/terminal/screens/room/room-screens.tsx';
import type {Situation} from './games.ts';
import {roomFor} from './rooms.ts';
import {TestScreen} from './screen.tsx';

type Window = {columns?: number; rows?: number};
type Options = Parameters<typeof roomFor>[0] & Window & {situation?: Situation; bots?: number};

/** A game that has begun between the host Ann, the guest Bo and any bots, with a screen for each person. */
export async function hostedGame({situation = {}, bots = 0, columns, rows, ...setup}: Options = {}) {
	const table = roomFor(setup);
	const {room, steward} = table;
	const visits = {ann: table.host('Ann'), bo: table.guest('Bo')};
	for (let bot = 0; bot < bots; bot++) steward.addBot(RUNGS[(bot + 6) % RUNGS.length]);
	steward.start();
	for (const [key, values] of Object.entries(situation)) Object.assign(room.match!.state[key], values);

	const opened = async (visit: Visit, app) => {
		// With its adviser at hand, the screen answers each key in full before the next.
		await visit.view().viewpoint!.loadAdviser();
		const screen = new TestScreen(app, {columns, rows});
		await screen.press();
		return screen;
	};

	const newcomersScreen = (visit: Visit) => opened(visit, <GuestApp visit={visit} />);
	/** Past the way back, which a guest is shown first. */
	const screenOf = async (visit: Visit) => {
		const screen = await newcomersScreen(visit);
		await screen.press(KEYS.escape);
		return screen;
	};

	const hosted = {visit: visits.ann, steward, save: () => undefined, notes: [], close: async () => room.close()};
	const onClosed = vi.fn<() => void>();
	const ann = await opened(visits.ann, <HostScreens lobby={await createLobby({})} room={hosted} onClosed={onClosed} />);
	return {...table, visits, newcomersScreen, screenOf, onClosed, ann, bo: await screenOf(visits.bo)};
}

/** Waits until the menu takes keys, and then clicks on each text in turn. */
export async function tap(screen: TestScreen, ...texts: string[]): Promise<string> {
	for (const text of texts) {
		await screen.see(shown => shown.includes('❯') && shown.includes(text));
		await screen.press(screen.clickOn(text));
	}

	return screen.text;
}

/** Has each new question wait on `isSettled`, and not on the clock, before it takes keys. */
function settleWhen(isSettled: () => boolean) {
	return vi.spyOn(globalThis, 'setTimeout').mockImplementation((work: () => void, milliseconds, ...rest) => {
		if (milliseconds !== SETTLING_MILLISECONDS) return wait(work, milliseconds, ...rest);
		const timer: NodeJS.Timeout = wait(() => (isSettled() ? work() : timer.refresh()), 1);
		return timer;
	});
}

/** For the rest of a test that is not about the time that a question takes to settle. */
export function settleAtOnce(): void {
	settleWhen(() => true);
}

/** No question that comes during the work settles before its end, however slow the machine is. */
export async function beforeSettling(work: () => Promise<unknown>): Promise<void> {
	let isDone = false;
	const spy = settleWhen(() => isDone);
	await work();
	isDone = true;
	spy.mockRestore();
}
