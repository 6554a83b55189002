import {setTimeout as rest} from 'node:timers/promises';
import {build} from 'esbuild';
import type {Locator, Page} from 'playwright-core';
import {BUNDLING} from '../bundling.js';
import {launchChromium, PHONE} from '../lib/chromium.ts';
import {BuiltHost, PLAYERS} from './built-host.ts';
import {inTurns} from './measure.ts';
import {classicAt, saveFileOf} from './samples.ts';
import {SocketGuest} from './socket-guest.ts';

const TAPS = 15;
const SLOWDOWN = 4;
/** Whatever was moving has stopped by then, and a new button takes a tap. */
const CALM_MILLISECONDS = 400;
/** With so much cash the houses go up early, and nobody falls into debt while the taps last. */
const GAME = {round: 15, names: PLAYERS.slice(0, 4), rules: {cash: 20_000}};

/** The baseline: one button that shows a line. It has no styles, and asks no host. */
const BARE_PAGE = `
	import {useState} from 'react';
	import {createRoot} from 'react-dom/client';
	function Bare() {
		const [taps, setTaps] = useState(0);
		return <><button onClick={() => setTaps(taps + 1)}>Roll the dice</button><p id={'tap' + taps}>{taps}</p></>;
	}
	createRoot(document.querySelector('div')).render(<Bare />);`;

/**
 * Runs in the page, and times from the lifting of the finger to the end of the first frame with the answer in it.
 * A message that is posted as a frame begins arrives once that frame is painted.
 */
function stopwatchFor(answer: string): string {
	return `void (window.painted = new Promise((resolve, reject) => {
		const isAnswered = () => document.querySelector(${JSON.stringify(answer)});
		if (isAnswered()) reject(new Error('The answer was there before the tap.'));
		setTimeout(() => reject(new Error('The tap had no answer.')), 10000);
		let lifted;
		addEventListener('pointerup', ({timeStamp}) => (lifted = timeStamp), {capture: true, once: true});
		const {port1, port2} = new MessageChannel();
		port1.onmessage = () => resolve(performance.now() - lifted);
		new MutationObserver((changes, observer) => {
			if (!isAnswered()) return;
			observer.disconnect();
			requestAnimationFrame(() => port2.postMessage(0));
		}).observe(document.body, {subtree: true, childList: true, attributes: true});
	}))`;
}

/** `answer` is a selector for what the tap brings up. */
async function timeTap(button: Locator, answer: string): Promise<number> {
	const page = button.page();
	const box = await button.boundingBox();
	if (!box) throw new Error('The button is out of sight.');
	const session = await page.context().newCDPSession(page);
	await page.evaluate(stopwatchFor(answer));
	await rest(CALM_MILLISECONDS);
	// Chromium slows a page by keeping a core busy, even while it is idle. So only the page that is tapped is slowed.
	await session.send('Emulation.setCPUThrottlingRate', {rate: SLOWDOWN});
	await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
	const milliseconds = await page.evaluate<number>('window.painted');
	await session.send('Emulation.setCPUThrottlingRate', {rate: 1});
	await session.detach();
	return milliseconds;
}

async function loadBarePage(page: Page): Promise<void> {
	const {outputFiles} = await build({
		...BUNDLING,
		stdin: {contents: BARE_PAGE, loader: 'jsx', resolveDir: '.'},
		platform: 'browser',
		jsx: 'automatic',
		write: false,
	});
	await page.setContent('<meta name="viewport" content="width=device-width, initial-scale=1"><div></div>');
	await page.addScriptTag({content: outputFiles[0].text});
}

/** In milliseconds. The first player is on a phone in Chromium, and the others play at once between her taps. */
export async function tapToPaint(): Promise<Record<'roll' | 'tab' | 'bare', number>> {
	const save = saveFileOf(classicAt(GAME.round, GAME.names, GAME.rules));
	const host = await BuiltHost.start([save, '--speed', 'normal', '--wait', '0']);
	const [own, ...codes] = await host.registerAll(GAME.names);
	const others = await Promise.all(codes.map(code => SocketGuest.join(host.origin, code)));
	const browser = await launchChromium();
	const [phone, barePage] = [await browser.newPage(PHONE), await browser.newPage(PHONE)];
	await phone.goto(`${host.origin}/#${own}`);
	await loadBarePage(barePage);
	const tabNamed = (name: string): Locator => phone.locator('.tabs').getByRole('button', {name});
	const usual = phone.locator('.dock [data-usual]');
	const backToBoard = async (): Promise<void> => {
		await tabNamed('Board').dispatchEvent('click');
		await phone.locator('.panel').waitFor({state: 'detached'});
	};

	/** Opening a tab cuts an animation short. */
	const catchUpOnPhone = async (): Promise<void> => {
		await tabNamed('Deeds').dispatchEvent('click');
		await phone.locator('.panel').waitFor();
		await backToBoard();
	};

	const playOthers = async (): Promise<void> => {
		for (await others[0].catchUp(); others[0].asked !== 1; await others[0].catchUp()) {
			const {asked} = others[0];
			await others[asked - 2].catchUp();
			// A turn with nothing left to do ends by itself once its player has caught up.
			if (others[asked - 2].asked === asked) await others[asked - 2].choose();
		}
	};

	const playUntilOwnRoll = async (): Promise<void> => {
		for (;;) {
			await playOthers();
			await catchUpOnPhone();
			await Promise.all(others.map(other => other.catchUp()));
			if (others[0].asked !== 1) continue;
			if ((await usual.innerText()).startsWith('Roll')) return;
			await usual.tap();
		}
	};

	let bareTaps = 0;
	const [tab, bare, roll] = await inTurns(
		TAPS,
		async () => {
			await playUntilOwnRoll();
			const milliseconds = await timeTap(tabNamed('Deeds'), '.panel');
			await backToBoard();
			return milliseconds;
		},
		() => timeTap(barePage.getByRole('button'), `#tap${++bareTaps}`),
		() => timeTap(usual, '.dice.tumbling'),
	);
	await Promise.all([browser.close(), host.stop()]);
	return {roll, tab, bare};
}
