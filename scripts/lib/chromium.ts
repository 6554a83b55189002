import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {chromium, type Browser} from 'playwright-core';
import {PATIENCE} from './patience.ts';

/** The headless shell comes first, because the full browser spends as long on its own windows as on the page. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
const FLAGS = [
	'--disable-background-networking',
	'--disable-component-update',
	'--disable-sync',
	'--disable-quic',
	'--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

/** What a common phone's browser leaves for the page. */
export const PHONE = {viewport: {width: 390, height: 664}, isMobile: true, hasTouch: true};

/** The first of these programs that is on the PATH. */
export function findProgram(names: readonly string[]): string | undefined {
	const folders = (process.env.PATH ?? '').split(path.delimiter);
	return names.flatMap(name => folders.map(folder => path.join(folder, name))).find(file => fs.existsSync(file));
}

export const CHROMIUM = findProgram(NAMES);

/** It can reach the loopback address alone. */
export async function launchChromium(...flags: string[]): Promise<Browser> {
	if (CHROMIUM === undefined) throw new Error('Neither Chromium nor Chrome was found on PATH.');
	return chromium.launch({executablePath: CHROMIUM, args: [...FLAGS, ...flags], timeout: PATIENCE});
}
