import {afterAll, expect, test} from 'vitest';
import {RUNGS} from '../../source/bots/bot.ts';
import {Stream} from '../../source/game/random/streams.ts';
import type {PanelPicture, TabId} from '../../source/web/pictures/picture.ts';
import {browserTable} from '../net/browser-table.ts';
import {browserOn, closeBrowser, gameOn, LAPTOP, PHONE, skipsBrowser, type Tab} from '../support/browsers.ts';
import {classic, run, withRules} from '../support/games.ts';
import {pick} from '../support/random-input.ts';

afterAll(closeBrowser);

const SEED = Number(process.env.SEED ?? 1);
const SIZES = [
	PHONE.viewport,
	LAPTOP.viewport,
	{width: 844, height: 340},
	{width: 320, height: 480},
	{width: 768, height: 1024},
];
const ANSWERS = ':is(button, input):not(nav *, [aria-label="The board"] *)';
// Most taps are on an answer, since most of what can be tapped is the board, and that leads nowhere.
const TARGETS = ['button', 'nav button', ...Array(6).fill(ANSWERS)];

/** Lets the test wait until the host has answered every request, so that a tap falls on the screen that was meant. */
const COUNTING = `{
	const {send} = WebSocket.prototype;
	let last;
	WebSocket.prototype.send = function (text) {
		const {kind} = JSON.parse(text);
		if (kind === 'hello') {
			const counts = (last = {socket: this, sent: 0, heard: 0});
			this.addEventListener('message', ({data}) => (counts.heard = JSON.parse(data).patch?.heard ?? counts.heard));
		} else if (kind !== 'probe') last.sent++;
		send.call(this, text);
	};
	window.answered = async () => {
		do await new Promise(requestAnimationFrame);
		while (last?.socket.readyState === WebSocket.OPEN && last.heard < last.sent);
	};
}`;

/** Runs in the page, once it has been answered and drawn. */
const FLAWS = `answered().then(() => [
	document.querySelector('main') ? [] : 'blank',
	document.documentElement.scrollWidth > document.documentElement.clientWidth ? 'scrolls sideways' : [],
	/undefined|NaN/.exec(document.body.textContent) ?? [],
].flat())`;

async function tapAtRandom({page}: Tab, stream: Stream): Promise<void> {
	const [x, y] = await page.evaluate<number[]>(`{
		const shown = [...document.querySelectorAll('${pick(stream, TARGETS)}')].filter(one => one.checkVisibility());
		const target = shown[${stream.below(1000)} % shown.length] ?? document.body;
		target.scrollIntoView({block: 'nearest'});
		const {x, y, width, height} = target.getBoundingClientRect();
		[x + width / 2, y + height / 2];
	}`);
	await page.touchscreen.tap(x, y);
}

async function giveInput(tab: Tab, stream: Stream, kind: 'tap' | 'resize', screen: string): Promise<void> {
	await (kind === 'tap' ? tapAtRandom(tab, stream) : tab.page.setViewportSize(pick(stream, SIZES)));
	expect(await tab.page.evaluate(FLAWS), `${screen} at ${JSON.stringify(tab.page.viewportSize())}`).toEqual([]);
}

/** Gives a screen its taps and resizes while its sign shows, and comes back to it whenever one has led away. */
async function visit(tab: Tab, stream: Stream, screen: string, sign: string, arrive: () => Promise<unknown>) {
	const owed: Array<'tap' | 'resize'> = ['tap', 'tap', 'resize', 'resize'];
	const shown = tab.page.locator(sign).first();
	while (owed.length > 0) {
		await tab.page.setViewportSize(PHONE.viewport);
		await arrive();
		await shown.waitFor();
		do await giveInput(tab, stream, owed.splice(stream.below(owed.length), 1)[0], screen);
		while (owed.length > 0 && (await shown.isVisible()));
	}
}

/** What only that screen has, the commands to play first, and the tab and the buttons that lead to it. */
type Route = readonly [sign: string, commands: string, tab: string, ...buttons: string[]];

const current = (tab: string) => `nav [aria-current]:has-text("${tab}")`;
const asking = (words: string) => `.dock:has-text("${words}")`;

// The compiler asks here for any new tab or kind of panel.
const TABS: Record<TabId | 'chat', Route> = {
	board: [asking('Roll the dice'), '', 'Board'],
	deeds: [current('Deeds'), '', 'Deeds'],
	estate: [current('Build'), '', 'Build'],
	trade: [asking('Trade with whom?'), '', 'Trade'],
	chat: ['.chatting', '', 'Chat'],
	menu: [asking('Game menu'), '', 'Menu'],
};

const PANELS: Record<Exclude<PanelPicture['kind'], 'name'>, Route> = {
	text: ['.of-text', '', 'Menu', 'Help'],
	figures: ['.of-figures', '', 'Menu', 'Look up', 'Accounts'],
	log: ['.of-log', 'roll', 'Menu', 'Look up', 'Log'],
	deeds: ['.of-deeds', '', 'Deeds'],
	invitation: ['.of-invitation', '', 'Menu', 'Table', 'The invitation'],
	estate: ['.of-estate', 'roll,pass,bid 20', 'Build'],
	trade: ['.of-trade', '', 'Trade', 'Leo'],
	offer: ['.of-offer', 'as 2 trade 1 give 11 get 5', 'Board', "Leo's offer"],
	checklist: ['.of-checklist', 'trade 2 give $10 get 12 15,accept', 'Board'],
	amount: ['.dock input', 'roll,pass,bid 20,bid 30,bid 40', 'Board', 'Type a bid'],
	recap: ['.of-recap', 'roll,stop', 'Board', 'Recap'],
	chart: ['.of-chart', 'roll,buy,stop', 'Board', 'Review'],
};

const OTHERS: Record<string, Route> = {
	waiting: [asking('Waiting for Leo'), 'roll,buy,pass', 'Board'],
	end: [asking('Rematch'), 'stop', 'Board'],
	replay: [asking('Step on'), 'roll,buy,stop', 'Board', 'Watch the replay'],
};

const HOLDINGS = {owner: {1: 1, 3: 1, 5: 1, 11: 2, 12: 2, 15: 2}, mortgaged: {12: 1, 15: 1}};

test.skipIf(skipsBrowser).each(Object.entries({tab: TABS, panel: PANELS, 'other screen': OTHERS}))(
	'every %s of a game takes random taps and resizes, and never crashes, overflows or sticks',
	async (_, routes) => {
		const {mia, room, steward, crashes, browser} = await gameOn(PHONE, {others: ['Sam'], dice: [2, 4]});
		await browser.context.addInitScript(COUNTING);
		await mia.page.reload();
		const stream = new Stream(SEED);
		for (const [screen, [sign, commands, tab, ...buttons]] of Object.entries<Route>(routes))
			await visit(mia, stream, screen, sign, async () => {
				steward.reopen();
				await mia.see('Waiting room');
				steward.start();
				for (const [key, values] of Object.entries(HOLDINGS)) Object.assign(room.match!.state[key], values);
				if (commands) run(room.match!, commands);
				await mia.open(tab);
				await mia.press(...buttons);
			});
		expect([crashes, browser.errors]).toEqual([[], []]);
	},
);

test.skipIf(skipsBrowser)('so does every screen before and after a game', async () => {
	const browser = await browserOn(PHONE);
	await browser.context.addInitScript(COUNTING);
	const tab = await browser.open('about:blank');
	const stream = new Stream(SEED);
	const tables: Array<Awaited<ReturnType<typeof browserTable>>> = [];
	const arrive = async (address: 'origin' | 'link', name?: string) => {
		const table = await browserTable();
		tables.push(table);
		table.guest('Leo').say('Hello');
		await tab.page.goto(table[address]);
		if (name) await tab.join(name);
		return table;
	};

	await visit(tab, stream, 'no code', 'text=This link has no code', () => arrive('origin'));
	await visit(tab, stream, 'joining', 'text=Your name', () => arrive('link'));
	await visit(tab, stream, 'waiting room', '.people', () => arrive('link', 'Mia'));
	await visit(tab, stream, 'closed', '.alone', async () => (await arrive('link', 'Mia')).room.close());
	expect([tables.flatMap(({crashes}) => crashes), browser.errors]).toEqual([[], []]);
});

// One tap builds on another here, and bots move in between.
test.skipIf(skipsBrowser)('a long run of taps at random crashes neither the page nor the host', async () => {
	const {link, steward, room, crashes} = await browserTable({board: withRules(classic, {rounds: 4})});
	const browser = await browserOn(PHONE);
	await browser.context.addInitScript(COUNTING);
	const tab = await browser.open(link);
	await tab.join('Mia');
	for (const bot of RUNGS.slice(2, 4)) steward.addBot(bot);
	steward.start();
	const match = room.match!;
	Object.assign(match.state.owner, {1: 1, 3: 1, 5: 1, 11: 2, 13: 3});
	await tab.tab('Board').waitFor();
	const stream = new Stream(SEED);
	for (let tap = 0; tap < 100; tap++) await giveInput(tab, stream, 'tap', `tap ${tap}`);
	expect(match.cursor).toBeGreaterThan(0);
	expect([crashes, browser.errors]).toEqual([[], []]);
});
