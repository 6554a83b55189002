import {afterAll, describe, expect, test} from 'vitest';
import {PARTINGS} from '../../source/view/sentences/room.ts';
import {browserTable} from '../net/browser-table.ts';
import {browserOn, closeBrowser, gameOn, LAPTOP, PHONE, skipsBrowser} from '../support/browsers.ts';
import {boardOf, run} from '../support/games.ts';
import {linkTo} from '../support/links.ts';
import {ownCode, TABLE_CODE} from '../support/rooms.ts';

afterAll(closeBrowser);

const WHAT_TO_DO = 'Ask the host to send it again';

describe.skipIf(skipsBrowser)('a browser', () => {
	test("says what to do about a link that is cut off or wrong, and works under a tunnel's prefix", async () => {
		const {url} = await linkTo(() => port, '/play/');
		const {port, visits} = await browserTable({url});
		const tab = await (await browserOn(PHONE)).open(url);
		await tab.see('This link has no code');
		await tab.page.goto(`${url}#otter-lamp-map`);
		await tab.see(WHAT_TO_DO);
		expect(await tab.field('The code').inputValue()).toBe('otter-lamp-map');
		await tab.field('The code').fill('Otter Lamp Maple River');
		await tab.press('Join');
		await tab.join('Ann');
		expect([tab.page.url(), visits.length]).toEqual([`${url}#${TABLE_CODE}`, 1]);
	});

	test('keeps the seats of two people, and never puts their own codes in the address', async () => {
		const {link, origin, visits, steward, room} = await browserTable();
		const browser = await browserOn(PHONE);
		const expectArrivals = (...names: Array<string | undefined>) =>
			expect.poll(() => visits.flatMap(visit => visit.view().you?.name ?? [])).toEqual(names);
		const ann = await browser.open(link);
		await ann.join('Ann');
		const ben = await browser.open(link);
		await ben.press('I am someone else');
		await ben.join('Ben');
		for (const {page} of [ann, ben]) await page.reload();
		await expectArrivals('Ann', 'Ben', 'Ann', 'Ben');

		await ben.page.close();
		const later = await browser.open(link);
		await later.press('I am Ben');
		await expectArrivals('Ann', 'Ben', 'Ann', 'Ben', 'Ben');
		const annsCode = ownCode(visits[0]);
		const second = await browser.open(`${origin}/#${annsCode}`);
		await ann.see(PARTINGS.replaced);
		await second.page.waitForURL(link);
		await ann.press('Play here');
		await second.see(PARTINGS.replaced);

		// Removing a guest makes the table's link and theirs old.
		steward.removeGuest(visits[0].view().you!.id);
		await ann.see(PARTINGS.removed);
		await later.page.waitForURL(`${origin}/#${room.code}`);
		await second.page.goto(`${origin}/#${annsCode}`);
		await second.see(WHAT_TO_DO);
		expect(browser.errors).toEqual([]);
	});

	test("shows markup in names, chat and a board's own text as text, and fetches nothing for it", async () => {
		const markup = (word: string) => `<img src=${word} onerror=alert(1)>`;
		const street = {price: 100, rent: [6, 30, 90, 270, 400, 550], housePrice: 50, group: 'sky'};
		const board = boardOf({
			name: '<u>Town</u>',
			rulesFrom: 'classic',
			spaces: [
				{name: 'Go'},
				{name: 'Jail', jail: true},
				{name: markup('a'), ...street},
				{name: '<u>Draw</u>', draw: '<u>Deck</u>'},
				...['B', 'C', 'D', 'E'].map(name => ({name, ...street})),
			],
			decks: [{name: '<u>Deck</u>', cards: [{text: markup('card'), collect: 5}]}],
		});
		const {mia, leo, page, match, browser, origin} = await gameOn(LAPTOP, {board, dice: [1, 2], others: ['<u>Zoe']});
		leo.send({kind: 'say', text: `${markup('chat')}<script>alert(1)</script>`});
		run(match, 'roll');
		for (const text of [markup('chat'), markup('card'), '<u>Zoe', '<u>Deck</u>']) await mia.see(text);
		await page.getByRole('button', {name: markup('a')}).click();
		await page.getByRole('heading', {name: markup('a')}).waitFor();
		expect(await page.locator('body :is(img, u, script)').count()).toBe(0);
		const elsewhere = browser.asked.filter(
			url => !/^\/(page\.js|page\.css|icon\.svg|socket)?$/.test(new URL(url).pathname),
		);
		expect([elsewhere, browser.errors]).toEqual([[], []]);
		expect(new Set(browser.asked.map(url => new URL(url).host))).toEqual(new Set([new URL(origin).host]));
	});
});
