import {once} from 'node:events';
import net from 'node:net';
import {afterAll, describe, expect, onTestFinished, test} from 'vitest';
import {clicked, KEYS, pasted, WHEEL} from '../../scripts/lib/emulator.ts';
import {MOUSE_ON} from '../../source/terminal/device/keys.ts';
import {PARTINGS} from '../../source/view/sentences/room.ts';
import {browserTable} from '../net/browser-table.ts';
import {browserOn, closeBrowser, DESKTOP, phone, skipsBrowser} from '../support/browsers.ts';
import {TABLE_CODE} from '../support/rooms.ts';

afterAll(closeBrowser, 30_000);

const PATIENCE = {timeout: 30_000};
const at = (column: number, row: number) => `\u001B[${row + 1};${column + 1}H`;

/** A page in a real browser, on whose screen the test itself draws. */
async function pageOn(device: Parameters<typeof browserOn>[0]) {
	const table = await browserTable();
	const browser = await browserOn(device);
	const link = `${table.origin}/#${TABLE_CODE}`;
	const tab = await browser.open(link);
	const nextScreen = async (index: number) => {
		await expect.poll(() => table.screens.length, PATIENCE).toBe(index + 1);
		return table.screens[index];
	};

	const screen = await nextScreen(0);
	screen.device.write(`${MOUSE_ON}${at(10, 5)}Roll the dice`);
	await tab.see('Roll the dice');
	const expectInput = async (input: string) => {
		await expect.poll(() => screen.input, PATIENCE).toBe(input);
		screen.input = '';
	};

	return {...table, browser, link, tab, page: tab.page, screen, nextScreen, expectInput};
}

/** A tunnel on the loopback address that takes its prefix off and rewrites Host. */
async function tunnelTo(target: () => number) {
	const server = net.createServer(outer => {
		outer.once('data', request => {
			const inner = net.connect(target(), '127.0.0.1');
			inner.write(
				request
					.toString()
					.replace(' /play/', ' /')
					.replace(/^Host: .*/m, 'Host: localhost'),
			);
			outer.pipe(inner).pipe(outer);
			inner.on('error', () => outer.destroy());
			outer.on('close', () => inner.destroy());
		});
		outer.on('error', () => {});
	});
	await once(server.listen(0, '127.0.0.1'), 'listening');
	onTestFinished(() => void server.close());
	return `http://127.0.0.1:${(server.address() as net.AddressInfo).port}/play/`;
}

describe.skipIf(skipsBrowser)('the page', {timeout: 120_000}, () => {
	test("asks for a code that is missing or wrong, and works under a tunnel's prefix", async () => {
		const url = await tunnelTo(() => port);
		const {port, screens} = await browserTable({url});
		const tab = await (await browserOn(DESKTOP)).open(url);
		await tab.seeNotice('Type the code');
		await tab.page.keyboard.type('otter lamp\n');
		await tab.seeNotice('That is not the code');
		await tab.page.getByLabel('Code').fill('Otter Lamp Maple River');
		await tab.press('Join');
		await tab.page.waitForURL(`${url}#${TABLE_CODE}`);
		expect(screens).toHaveLength(1);
	});

	test('on a desktop takes keys, clicks and the wheel, copies a selection, and shows the title and the bell', async () => {
		const {tab, page, screen, expectInput, browser} = await pageOn({...DESKTOP, permissions: ['clipboard-read']});
		const {width, height} = screen.device.size();
		expect(Math.min(width - 120, height - 36)).toBeGreaterThanOrEqual(0);
		for (const key of ['a', 'Control+c', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
		await page.mouse.click(...(await tab.placeOf('Roll')));
		await expectInput(`a${KEYS.up}\r${clicked(10, 5)}`);
		await page.mouse.wheel(0, 100);
		await expectInput(WHEEL.down.replace('1;1M', '11;6M'));

		await page.mouse.move(...(await tab.placeOf('Roll', -0.3)));
		await page.mouse.down();
		await page.mouse.move(...(await tab.placeOf('dice', 3.3)));
		await page.mouse.up();
		await page.keyboard.press('Control+c');
		await page.keyboard.press('Control+v');
		await expectInput(pasted('Roll the dice'));

		await page.evaluate('navigator.vibrate = () => (window.hasBuzzed = true); undefined');
		screen.device.write('\u001B]2;<b>Your turn</b>\u0007\u0007');
		await expect
			.poll(() => page.evaluate('[document.title, window.hasBuzzed]'), PATIENCE)
			.toEqual(['<b>Your turn</b>', true]);
		expect(browser.errors).toEqual([]);
	});

	test('gives characters the widths that the host does', async () => {
		const {tab, screen} = await pageOn(DESKTOP);
		const samples = ['東', '🎲', '🦖', '❤️', '👩‍👩‍👧', '🇹🇷', '👍🏽'];
		// The mark lands just after each only if that took two columns.
		screen.device.write(samples.map((sample, row) => `${at(0, 10 + row)}${sample}${at(2, 10 + row)}|`).join(''));
		await tab.see('👍🏽');
		expect(await tab.text()).toContain(samples.map(sample => `${sample}|`).join('\n'));
	});

	test('keeps the seat through a reload and a second tab, and never puts its own code in the address', async () => {
		const {tab, page, screen, browser, link, nextScreen, steward, screens} = await pageOn(DESKTOP);
		screen.visit.join('Ann');
		await expect.poll(() => page.evaluate('localStorage.length'), PATIENCE).toBe(1);
		await page.reload();
		expect((await nextScreen(1)).visit.view().you?.name).toBe('Ann');

		const second = await browser.open(screen.visit.view().rejoin!.url.replace(/^[^#]*/, link.split('#')[0]));
		await tab.seeNotice(PARTINGS.replaced);
		await second.page.waitForURL(link);
		await tab.press('Play here');
		await second.seeNotice(PARTINGS.replaced);
		await second.press('Join as someone else');
		(await nextScreen(4)).visit.join('Ben');

		steward.removeGuest(screens[3].visit.view().you!.id);
		await tab.seeNotice(PARTINGS.removed);
		const {code} = screens[4].visit.view().invitation;
		await second.page.waitForURL(new RegExp(`#${code}$`));
		await second.page.goto('about:blank');
		await second.page.goto(link);
		expect((await nextScreen(5)).visit.view().you?.name).toBe('Ben');
		const stranger = await browser.open(`${link.split('#')[0]}#${screens[3].visit.view().rejoin!.code}`);
		await stranger.seeNotice('That is not the code of this table.');
	});

	test.each([
		[844, 340],
		[667, 331],
	])('fits a phone of %i×%i, which plays by taps', async (wide, high) => {
		const {tab, page, screen, expectInput} = await pageOn(phone(wide, high));
		const {width, height} = screen.device.size();
		expect(Math.min(width - 80, height - 24)).toBeGreaterThanOrEqual(0);
		const [cells, keypad] = [
			(await page.locator('.xterm-screen').boundingBox())!,
			(await page.locator('#keypad').boundingBox())!,
		];
		expect(
			Math.min(cells.x, cells.y, keypad.x - cells.x - cells.width, high - cells.y - cells.height),
		).toBeGreaterThanOrEqual(0);
		await page.touchscreen.tap(...(await tab.placeOf('Roll')));
		expect(await page.evaluate('document.activeElement.inputMode')).toBe('none');
		for (const name of ['Escape', 'Enter']) await page.getByRole('button', {name}).tap();
		await page.getByRole('button', {name: 'Left'}).dispatchEvent('click');
		await expectInput(`${clicked(10, 5)}${KEYS.escape}\r${KEYS.left}`);
		await page.setViewportSize({width: high, height: wide});
		await page.getByText('Turn your phone').waitFor();
	});

	test("follows a phone's keyboard as it composes, and keeps the game's field above it", async () => {
		const {tab, page, screen, expectInput} = await pageOn(phone(844, 340));
		const size = screen.device.size();
		await page.getByRole('button', {name: 'Chat'}).tap();
		await expectInput('/');
		screen.device.write(`${at(0, 22)}Say:\u001B[?25h`);
		await page.setViewportSize({width: 844, height: 120});
		await tab.see('Say:');
		await expect.poll(async () => Math.abs((await tab.placeOf('Say:'))[1] - 86), PATIENCE).toBeLessThan(20);

		const android = await page.context().newCDPSession(page);
		for (const text of ['t', 'te', 'teh'])
			await android.send('Input.imeSetComposition', {text, selectionStart: text.length, selectionEnd: text.length});
		await android.send('Input.insertText', {text: 'the'});
		await android.send('Input.insertText', {text: ' two railroads for Boardwalk?'});
		await expectInput(`teh${KEYS.backspace.repeat(2)}he ${pasted('two railroads for Boardwalk?')}`);
		expect(screen.device.size()).toEqual(size);
		await page.keyboard.press('Enter');
		await expectInput('\r');
		expect(await page.isVisible('#typing')).toBe(false);
	});
});
