import fs from 'node:fs';
import path from 'node:path';
import {chromium, type Browser, type BrowserContextOptions, type Page} from 'playwright-core';
import {onTestFinished, vi} from 'vitest';
import {widthOf} from '../../source/base/width.ts';

const PATIENCE = {timeout: 30_000};
/** The headless shell comes first, because the full browser spends as long on its own windows as on the page. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
const FLAGS = [
	'--disable-background-networking',
	'--disable-component-update',
	'--disable-sync',
	'--disable-quic',
	'--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
	// WebGL without a graphics card.
	'--enable-unsafe-swiftshader',
];

const WITHOUT_WEBGL = `const {getContext} = HTMLCanvasElement.prototype;
	HTMLCanvasElement.prototype.getContext = function (kind, options) {
		return kind === 'webgl2' ? null : getContext.call(this, kind, options);
	};`;

const executablePath = NAMES.flatMap(name =>
	(process.env.PATH ?? '').split(path.delimiter).map(folder => path.join(folder, name)),
).find(file => fs.existsSync(file));

/** Under CI nothing is skipped, so a missing browser fails. */
export const skipsBrowser = executablePath === undefined && !process.env.CI;
if (skipsBrowser) console.warn('chromium was not found, so the page is not tested in a browser.');

export const DESKTOP = {viewport: {width: 1280, height: 720}};

export function phone(width: number, height: number): BrowserContextOptions {
	return {viewport: {width, height}, isMobile: true, hasTouch: true};
}

let browser: Promise<Browser> | undefined;

/** For `afterAll` in each file that uses a browser. */
export async function closeBrowser(): Promise<void> {
	const open = browser;
	browser = undefined;
	await (await open)?.close();
}

/** One person's browser, until the test ends. It keeps every address that it asks for, and every error of its pages. */
export async function browserOn(device: BrowserContextOptions, {hasWebgl = true} = {}) {
	if (executablePath === undefined) throw new Error('chromium was not found on PATH');
	browser ??= chromium.launch({executablePath, args: FLAGS});
	const context = await (await browser).newContext(device);
	const [asked, errors]: string[][] = [[], []];
	onTestFinished(() => context.close());
	if (!hasWebgl) await context.addInitScript(WITHOUT_WEBGL);
	context.on('request', request => asked.push(request.url()));
	return {
		asked,
		errors,
		async open(url: string): Promise<Tab> {
			const page = await context.newPage();
			page.on('websocket', socket => asked.push(socket.url()));
			page.on('pageerror', error => errors.push(error.message));
			page.on('console', message => /Security Policy|Trusted/.test(message.text()) && errors.push(message.text()));
			const tab = new Tab(page);
			await page.goto(url);
			return tab;
		},
	};
}

/** The screen is a canvas, so its text is read as a phone's guest would copy it. */
const READ_SCREEN = `document.getElementById('select').click();
	document.getElementById('selected').click();
	document.getElementById('screen-text').textContent`;

export class Tab {
	readonly page: Page;
	/** As the page last told the host. */
	#columns = 0;

	constructor(page: Page) {
		this.page = page;
		page.on('websocket', socket =>
			socket.on('framesent', ({payload}) => (this.#columns = JSON.parse(String(payload)).width ?? this.#columns)),
		);
	}

	async text(): Promise<string> {
		return this.page.evaluate<string>(READ_SCREEN);
	}

	/** Waits until the game shows this, with no card over it. */
	async see(wanted: string | RegExp): Promise<void> {
		const uncovered = async () => ((await this.page.isVisible('#notice')) ? this.page.innerText('#card') : this.text());
		await vi.waitFor(async () => {
			const text = await uncovered();
			const isShown = typeof wanted === 'string' ? text.includes(wanted) : wanted.test(text);
			if (!isShown) throw new Error(`Never saw ${String(wanted)} on:\n${text}`);
		}, PATIENCE);
	}

	async seeNotice(words: string): Promise<void> {
		await this.page.getByRole('status').getByText(words).waitFor();
	}

	async press(button: string): Promise<void> {
		await this.page.getByRole('button', {name: button, exact: true}).click();
	}

	/** The middle of the cell where the text first shows, or so many columns further on. */
	async placeOf(text: string, offset = 0): Promise<[number, number]> {
		const lines = (await this.text()).split('\n');
		const row = lines.findIndex(line => line.includes(text));
		const column = widthOf(lines[row].slice(0, lines[row].indexOf(text))) + offset;
		const {x, y, width, height} = (await this.page.locator('.xterm-screen').boundingBox())!;
		return [x + ((column + 0.5) * width) / this.#columns, y + ((row + 0.5) * height) / lines.length];
	}
}
