import {afterAll, expect, test} from 'vitest';
import {PARTINGS} from '../../source/view/sentences/room.ts';
import {browserOn, closeBrowser, DESKTOP, phone, skipsBrowser} from '../support/browsers.ts';
import {temporaryFolder} from '../support/command.ts';
import {startHost} from '../support/hosts.ts';
import {jsonGuest} from '../support/ssh.ts';

afterAll(closeBrowser, 30_000);

test.skipIf(skipsBrowser)(
	'a desktop and a phone play on through a dropped guest and a killed host',
	{timeout: 180_000},
	async () => {
		const save = `${temporaryFolder()}/night.save`;
		const host = await startHost(
			`--board classic --players guest,guest --seed 1 --dice 1,2,2,4,4,6 --speed instant --save ${save}`,
		);
		// Between them they draw in both of the page's ways.
		const browsers = [await browserOn(DESKTOP, {hasWebgl: false}), await browserOn(phone(844, 340))];
		const ann = await browsers[0].open(host.url);
		await ann.see('Your name');
		await ann.page.keyboard.type('Ann\n');
		await expect.poll(() => ann.page.evaluate('localStorage.length'), {timeout: 30_000}).toBe(1);
		let ben = await browsers[1].open(host.url);
		await ben.see('Your name');
		await ben.press('Keyboard');
		await ben.page.keyboard.type('Ben\n');

		await ann.see(/❯ Roll/);
		await ann.page.keyboard.press('Enter');
		await ann.see(/❯ Buy/);
		await ben.page.close();
		await ann.page.keyboard.press('Enter');
		await ann.see('bought Baltic Avenue');
		ben = await browsers[1].open(host.url);
		await ben.see(/❯ Roll/);

		await host.stop('SIGKILL');
		for (const guest of [ann, ben]) await guest.seeNotice('The connection is lost');
		const again = await startHost(save);
		await ben.see(/❯ Roll/);
		await ben.page.touchscreen.tap(...(await ben.placeOf('Roll the dice')));
		await ben.see(/❯ Buy/);
		await ben.press('Enter');
		await ann.see('bought Oriental Avenue');

		await again.stop('SIGTERM');
		for (const guest of [ann, ben]) await guest.seeNotice(PARTINGS.closed);
		const asked = browsers.flatMap(browser => browser.asked);
		expect(new Set(asked.map(url => new URL(url).host))).toEqual(new Set([`127.0.0.1:${host.port}`]));
		expect(asked.filter(url => /[a-z]+-[a-z]+/.test(url.split('#')[0]))).toEqual([]);
		expect([...browsers.flatMap(browser => browser.errors), host.troubles()]).toEqual(['']);
	},
);

test.skipIf(skipsBrowser)('on a phone, a bid that was refused is no part of the next', {timeout: 180_000}, async () => {
	const host = await startHost('--board classic --players guest,guest --seed 1 --dice 1,2 --speed instant');
	const ann = await jsonGuest(host, 'Ann');
	const ben = await (await browserOn(phone(844, 340))).open(host.url);
	const type = async (text: string) => {
		await ben.press('Keyboard');
		await ben.page.keyboard.type(text);
	};

	// Half a name outlives putting the keyboard away.
	await ben.see('Your name');
	await type('Be');
	await ben.page.locator('#hide').click();
	await type('n\n');
	expect(await ann.next(({prompt}) => prompt.kind === 'roll')).toMatchObject({players: [{}, {name: 'Ben'}]});
	ann.send('roll\npass');
	const {prompt} = await ann.next(line => line.prompt.kind === 'auction');
	expect(prompt.player).toBe(1);
	ann.send('bid 50');
	await ben.see(/❯ Bid/);

	await type('10\n');
	await ben.see(/\$10 /);
	await type('60');
	await ben.see(/\$(10)?60 /);
	await ben.page.keyboard.press('Enter');
	expect(
		(await ann.next(line => line.prompt.kind === 'auction' && line.actions.includes('pass'))).prompt,
	).toMatchObject({bid: 60});
});
