// Photographs three guests' phones at one table of the built command, for the top of the readme.
import type {Page} from 'playwright-core';
import {BuiltHost} from '../bench/built-host.ts';
import {classicAt, saveFileOf} from '../bench/samples.ts';
import {launchChromium, PHONE} from '../lib/chromium.ts';
import {saveCollage} from './webp.ts';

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
await saveCollage(browser, 'docs/phones.webp', {styles: FRAMES, photographs, sharpness: SHARPNESS});
await Promise.all([browser.close(), host.stop()]);
