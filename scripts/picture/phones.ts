// Photographs three guests' phones at one table of the built command, for the top of the readme.
import fs from 'node:fs';
import type {Browser, Page} from 'playwright-core';
import {BuiltHost} from '../bench/built-host.ts';
import {classicAt, saveFileOf} from '../bench/samples.ts';
import {launchChromium, PHONE} from '../lib/chromium.ts';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di'];
const [SEED, ROUND] = [31, 18];
const SHARPNESS = 1.25;
/** By then the news of each guest's arrival has faded. */
const STILL_MILLISECONDS = 5000;
const FRAMES = `
	body {display: flex; gap: 28px; width: max-content; margin: 0; padding: 4px}
	img {width: ${PHONE.viewport.width}px; padding: 12px; border-radius: 32px; background: #16181d; box-shadow: 0 0 0 2px #6b7280}`;

async function tap(page: Page, within: string, name: string | RegExp): Promise<void> {
	await page.locator(within).getByRole('button', {name}).first().tap();
}

/** Side by side on a clear background, as WebP. */
async function framed(browser: Browser, photographs: readonly Buffer[]): Promise<Buffer> {
	const page = await browser.newPage({viewport: {width: 1920, height: 1080}});
	const images = photographs.map(bytes => `<img src="data:image/png;base64,${bytes.toString('base64')}">`);
	await page.setContent(`<!doctype html><style>${FRAMES}</style>${images.join('')}`);
	const box = await page.locator('body').boundingBox();
	const session = await page.context().newCDPSession(page);
	await session.send('Emulation.setDefaultBackgroundColorOverride', {color: {r: 0, g: 0, b: 0, a: 0}});
	const clip = box ? {...box, scale: SHARPNESS} : undefined;
	const {data} = await session.send('Page.captureScreenshot', {format: 'webp', quality: 80, clip});
	return Buffer.from(data, 'base64');
}

const host = await BuiltHost.start([
	saveFileOf(classicAt(ROUND, NAMES, {}, SEED)),
	'--speed',
	'instant',
	'--wait',
	'0',
]);
const codes = await host.registerAll(NAMES);
const browser = await launchChromium();
const phones: Page[] = [];
for (const [seat, code] of codes.entries()) {
	const colorScheme = seat === 0 ? 'light' : 'dark';
	phones.push(await browser.newPage({...PHONE, deviceScaleFactor: SHARPNESS, colorScheme}));
	await phones[seat].goto(`${host.origin}/#${code}`);
}

const [ann, bo, cy] = phones;
await tap(ann, '.dock', 'Roll');
await tap(bo, '.tabs', 'Build');
await tap(bo, '.panel', /^Build.*Tennessee/);
await tap(cy, '.tabs', 'Trade');
await tap(cy, '.dock', 'Di');
await cy.locator('.side').last().locator('.chips').getByRole('button').last().tap();
await cy.getByLabel('Cash that you give').fill('300');
await cy.getByLabel('Cash that you give').blur();

await ann.waitForTimeout(STILL_MILLISECONDS);
const photographs = await Promise.all([cy, ann, bo].map(page => page.screenshot()));
fs.writeFileSync('docs/phones.webp', await framed(browser, photographs));
await Promise.all([browser.close(), host.stop()]);
