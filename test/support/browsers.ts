import type {Browser, BrowserContextOptions, Locator, Page} from 'playwright-core';
import {onTestFinished} from 'vitest';
import {CHROMIUM, launchChromium} from '../../scripts/lib/chromium.ts';
import {PATIENCE} from '../../scripts/lib/patience.ts';
import {browserTable} from '../net/browser-table.ts';
import type {Situation} from './games.ts';
import {SessionGuest} from './sessions.ts';

/** Under CI nothing is skipped, so a missing browser fails. */
export function skipsWithout(name: string, file: string | undefined): boolean {
	const isSkipped = file === undefined && !process.env.CI;
	if (isSkipped) console.warn(`${name} was not found, so the page is not tested in it.`);
	return isSkipped;
}

export const skipsBrowser = skipsWithout('Chromium', CHROMIUM);

export const LAPTOP = {viewport: {width: 1366, height: 768}};
export const PHONE = {viewport: {width: 360, height: 600}, isMobile: true, hasTouch: true};

/** Most tests are not about the time that a new button takes to settle, and would spend most of theirs on it. */
const WITHOUT_SETTLING = `const wait = setTimeout;
	window.setTimeout = (work, milliseconds) => wait(work, milliseconds === 350 ? 0 : milliseconds);`;

/** The page takes a few seconds of silence for a lost connection. The test of that has a clock of its own. */
const WITHOUT_HURRY = `{
	const wait = setTimeout;
	window.setTimeout = (work, milliseconds) =>
		wait(work, [4000, 6000, 8000].includes(milliseconds) ? ${PATIENCE} : milliseconds);
}`;

let launched: Promise<Browser> | undefined;

/** For `afterAll` in each file that uses a browser. */
export async function closeBrowser(): Promise<void> {
	const open = launched;
	launched = undefined;
	await (await open)?.close();
}

/** One person's browser, until the test ends. It keeps every address that it asks for, and every error of its pages. */
export async function browserOn(device: BrowserContextOptions, {settles = false} = {}) {
	launched ??= launchChromium('--disable-gpu');
	const context = await (await launched).newContext({reducedMotion: 'reduce', ...device});
	const [asked, errors]: string[][] = [[], []];
	onTestFinished(() => context.close());
	context.setDefaultTimeout(PATIENCE);
	await context.addInitScript(WITHOUT_HURRY);
	if (!settles) await context.addInitScript(WITHOUT_SETTLING);
	context.on('request', request => asked.push(request.url()));
	return {
		context,
		asked,
		errors,
		async open(url: string): Promise<Tab> {
			const page = await context.newPage();
			page.on('websocket', socket => asked.push(socket.url()));
			page.on('pageerror', error => errors.push(error.message));
			page.on('console', message => /Security Policy|Trusted/.test(message.text()) && errors.push(message.text()));
			await page.goto(url);
			return new Tab(page, device.hasTouch ?? false);
		},
	};
}

type Name = string | RegExp;

/** Finds things as a person does, by what they are called. */
export class Tab {
	readonly page: Page;
	readonly #hasTouch: boolean;

	constructor(page: Page, hasTouch: boolean) {
		[this.page, this.#hasTouch] = [page, hasTouch];
	}

	/** The first whose name begins so, apart from the board's cells and the tabs. */
	button(name: Name): Locator {
		const start = typeof name === 'string' ? new RegExp(`^${name.replaceAll(/[$.+?()]/g, '\\$&')}`) : name;
		const elsewhere = this.page.locator('button:not(nav *, [aria-label="The board"] *)');
		return this.page.getByRole('button', {name: start}).and(elsewhere).first();
	}

	field(name: Name): Locator {
		return this.page.getByRole('textbox', {name});
	}

	tab(name: Name): Locator {
		return this.page.getByRole('navigation').getByRole('button', {name});
	}

	async press(...names: Name[]): Promise<void> {
		for (const name of names) await this.touch(this.button(name));
	}

	/** For a button that asks for a second tap. */
	async confirm(name: string): Promise<void> {
		await this.press(name, new RegExp(`^${name}.*again`));
	}

	async open(tab: Name): Promise<void> {
		await this.touch(this.tab(tab));
	}

	async touch(target: Locator): Promise<void> {
		await this.#explained(this.#hasTouch ? target.tap() : target.click());
	}

	async type(field: Name, text: string): Promise<void> {
		await this.touch(this.field(field));
		await this.page.keyboard.type(text);
	}

	async see(text: Name): Promise<void> {
		await this.#explained(this.page.getByText(text).filter({visible: true}).first().waitFor());
	}

	async join(name: string): Promise<void> {
		await this.#explained(this.field('Your name').fill(name));
		await this.press(/^(Join|Watch)/);
		await this.field('Your name').waitFor({state: 'detached'});
	}

	async #explained(work: Promise<void>): Promise<void> {
		try {
			await work;
		} catch (error) {
			const shown = (await this.page.locator('body').ariaSnapshot()).replaceAll(/^ +- '?button ".*\. .*\n/gm, '');
			throw new Error(`${String(error)}\n${shown}`, {cause: error});
		}
	}
}

type TableOptions = Parameters<typeof browserTable>[0] & {settles?: boolean; others?: string[]; situation?: Situation};

/** A game in this process between Mia, who is first and in a browser, and Leo, who is in none. */
export async function gameOn(device: BrowserContextOptions, options: TableOptions = {}) {
	const {settles, others = [], situation = {}, ...setup} = options;
	const table = await browserTable(setup);
	const browser = await browserOn(device, {settles});
	const mia = await browser.open(table.link);
	await mia.join('Mia');
	const visit = table.guest('Leo');
	for (const name of others) table.guest(name);
	table.steward.start();
	const match = table.room.match!;
	for (const [key, values] of Object.entries(situation)) Object.assign(match.state[key], values);
	await mia.tab('Board').waitFor();
	return {...table, browser, match, mia, page: mia.page, leo: new SessionGuest(visit)};
}
