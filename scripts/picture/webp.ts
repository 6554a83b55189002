import fs from 'node:fs';
import type {Browser} from 'playwright-core';

type Collage = {readonly styles: string; readonly photographs: readonly Buffer[]; readonly sharpness: number};

/** Lays photographs out by the styles, on a clear background, and saves the body as WebP. */
export async function saveCollage(
	browser: Browser,
	file: string,
	{styles, photographs, sharpness}: Collage,
): Promise<void> {
	const page = await browser.newPage({viewport: {width: 1920, height: 1080}});
	const images = photographs.map(bytes => `<img src="data:image/png;base64,${bytes.toString('base64')}">`);
	await page.setContent(`<!doctype html><style>${styles}</style>${images.join('')}`);
	const box = await page.locator('body').boundingBox();
	const session = await page.context().newCDPSession(page);
	await session.send('Emulation.setDefaultBackgroundColorOverride', {color: {r: 0, g: 0, b: 0, a: 0}});
	const clip = box ? {...box, scale: sharpness} : undefined;
	const {data} = await session.send('Page.captureScreenshot', {format: 'webp', quality: 80, clip});
	fs.writeFileSync(file, data, 'base64');
}
