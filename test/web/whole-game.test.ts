import {afterAll, expect, test} from 'vitest';
import {PARTINGS} from '../../source/view/sentences/room.ts';
import {browserOn, closeBrowser, PHONE, skipsBrowser, type Tab} from '../support/browsers.ts';
import {temporaryFolder} from '../support/command.ts';
import {startHost} from '../support/hosts.ts';
import {linkTo} from '../support/links.ts';

afterAll(closeBrowser);

const LOST = 'The connection is lost';

async function expectCash(tab: Tab, ...amounts: string[]): Promise<void> {
	const players = tab.page.getByRole('list', {name: 'Players'}).getByRole('listitem');
	for (const [at, amount] of amounts.entries()) await players.nth(at).getByText(amount, {exact: true}).waitFor();
}

test.skipIf(skipsBrowser)(
	'two phones play a whole game by touch, through dropped connections and a killed host',
	async () => {
		const save = `${temporaryFolder()}/night.save`;
		// Ann reaches Baltic, Ben Oriental, Ann then Oriental and Ben the jail's yard.
		const game = '--board classic --rounds 2 --seed 1 --dice 1,2,2,4,1,2,1,3';
		const host = await startHost(`${game} --players guest,guest --speed instant --save ${save}`);
		const link = await linkTo(() => host.port);
		const sideways = {...PHONE, viewport: {width: 844, height: 340}};
		const browsers = [await browserOn(PHONE), await browserOn(sideways)];
		const ann = await browsers[0].open(`${link.url}#${host.code}`);
		await ann.join('Ann');
		const ben = await browsers[1].open(host.url);
		const dropAnn = async (meanwhile: string) => {
			await link.cutDuring(async () => {
				const knock = ann.page.waitForEvent('websocket');
				await ann.see(LOST);
				await knock;
				await ann.page.keyboard.type(meanwhile);
			});
			await ann.page.getByText(LOST).waitFor({state: 'hidden'});
		};

		await ann.type('Say something', 'Anyone here?\n');
		await ben.join('Ben');

		// Chat that goes on through a drop stays chat, and rolls no dice.
		await ann.open('Chat');
		await ann.type('Say something', 'Good ');
		await dropAnn('luck');
		await ann.page.keyboard.type(', Ben\n');
		await ben.open('Chat');
		await ben.see('Good luck, Ben');
		for (const guest of [ann, ben]) await guest.open('Board');
		await ann.press('Roll the dice', 'Buy');

		await ben.press('Roll the dice', 'Pass, to auction', 'Type a bid');
		await ben.type(/bid/, '50\n');
		await ann.press('Type a bid');
		await ann.type(/bid/, '6');
		await dropAnn('5');
		await ann.press('Bid $65');
		await ben.press('Drop out');
		await expectCash(ben, '$1,375', '$1,500');

		await ann.open('Trade');
		await ann.press('Baltic');
		await ann.type('Cash that Ben gives', '1');
		await dropAnn('20');
		await ann.see('Baltic Avenue for $120');
		await ann.press('Make the offer');
		await ben.confirm('Accept');
		await expectCash(ann, '$1,495', '$1,380');

		await host.stop('SIGKILL');
		for (const guest of [ann, ben]) await guest.see(LOST);
		const again = await startHost(save);
		for (const guest of [ann, ben]) {
			await guest.page.evaluate("dispatchEvent(new Event('online'))");
			await guest.page.getByText(LOST).waitFor({state: 'hidden'});
		}

		// It is Ann's turn, so Ben's offer stands beside the game.
		await ben.open('Trade');
		await ben.press('Oriental');
		await ben.type('Cash that you give', '200');
		await ben.press('Make the offer');
		await ann.press("Ben's offer");
		await ann.confirm('Accept');
		await expectCash(ben, '$1,695', '$1,180');

		await ben.open('Menu');
		await ben.press('End or leave', 'End the game', 'End the game');
		await ann.see('Ben asks to');
		await ann.press('Play on', 'Roll the dice');
		await ben.press('Roll the dice');
		for (const guest of [ann, ben]) await guest.see('Ann wins');

		await ann.press('Recap');
		await ann.see('How the dice fell');
		await ann.press('Review the game');
		await ann.see('Estimated chance to win');
		await ben.press('Rematch');
		await ann.see('Ben asks to play again');
		await ann.open('Board');
		await ann.confirm('Yes, I agree');
		for (const guest of [ann, ben]) await expectCash(guest, '$1,500', '$1,500');
		await expect.poll(async () => [await ann.page.title(), await ben.page.title()].join()).toContain('Your turn');

		await again.stop('SIGTERM');
		for (const guest of [ann, ben]) await guest.see(PARTINGS.closed);
		const hosts = browsers.map(({asked}) => [...new Set(asked.map(url => new URL(url).host))]);
		expect(hosts).toEqual([[new URL(link.url).host], [`127.0.0.1:${host.port}`]]);
		const asked = browsers.flatMap(browser => browser.asked);
		expect(asked.filter(url => /[a-z]+-[a-z]+/.test(url.split('#')[0]))).toEqual([]);
		expect([...browsers.flatMap(({errors}) => errors), host.troubles(), again.troubles()]).toEqual([
			'',
			expect.stringMatching(/^Saved\..*\n$/),
		]);
	},
);
