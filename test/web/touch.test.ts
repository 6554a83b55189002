import type {WebSocketRoute} from 'playwright-core';
import {afterAll, describe, expect, test} from 'vitest';
import {closeBrowser, gameOn, LAPTOP, PHONE, skipsBrowser} from '../support/browsers.ts';
import {run} from '../support/games.ts';

afterAll(closeBrowser);

/** Counts the notes that are played, and the animations that a script begins. */
const COUNTING = `window.counts = {notes: 0, hops: 0};
	const [{start}, {animate}] = [OscillatorNode.prototype, Element.prototype];
	OscillatorNode.prototype.start = function (...given) { counts.notes++; start.apply(this, given); };
	Element.prototype.animate = function (...given) { counts.hops++; return animate.apply(this, given); };
	undefined`;

describe.skipIf(skipsBrowser)('on a phone', () => {
	test('a slip of the finger still buys, and a swipe answers nothing', async () => {
		const owner = Object.fromEntries([11, 13, 14, 16, 18].map(space => [space, 2]));
		const {mia, leo, page, match} = await gameOn(PHONE, {dice: [1, 2], situation: {owner}});
		await mia.press('Roll the dice');
		const buy = mia.button('Buy');
		await buy.tap({trial: true});
		const {x, y, width, height} = (await buy.boundingBox())!;
		await page.touchscreen.tap(x + width / 2, y + height / 2 + 9);
		await mia.see('Waiting for Leo');
		expect(match.state.owner[3]).toBe(1);

		leo.open('trade').choose('St. Charles', 'States', 'Virginia', 'St. James', 'Tennessee', 'Make the offer');
		await mia.button('Accept').tap({trial: true});
		const accept = (await mia.button('Accept').boundingBox())!;
		const finger = await page.context().newCDPSession(page);
		const at = (up: number) => [{x: accept.x + 20, y: accept.y + 20 - up}];
		await finger.send('Input.dispatchTouchEvent', {type: 'touchStart', touchPoints: at(0)});
		for (const up of [30, 90]) await finger.send('Input.dispatchTouchEvent', {type: 'touchMove', touchPoints: at(up)});
		await finger.send('Input.dispatchTouchEvent', {type: 'touchEnd', touchPoints: []});
		// Both players' cash is in view with the offer: nothing is in front of it.
		for (const cash of ['$1,440', '$1,500'])
			await page.getByRole('list', {name: 'Players'}).getByText(cash, {exact: true}).tap({trial: true});
		expect([match.state.prompt.kind, await mia.button('Accept').innerText()]).toEqual([
			'trade',
			expect.not.stringContaining('again'),
		]);
	});

	test('a tab takes a tap once, and makes no click of it', async () => {
		const {mia, page} = await gameOn(PHONE);
		await page.evaluate("window.clicks = 0; addEventListener('click', () => clicks++)");
		await mia.open('Chat');
		await mia.field('Say something').waitFor();
		await mia.open('Deeds');
		await mia.see('Who owns what');
		expect(await page.evaluate('clicks')).toBe(0);
	});

	test('a bid is what its field shows, and chat keeps out of it', async () => {
		const {mia, leo, page, match} = await gameOn(PHONE, {dice: [1, 2]});
		run(match, 'roll,pass,bid 20,bid 50');
		await mia.press('Type a bid');
		expect(await mia.field(/bid/).getAttribute('inputmode')).toBe('numeric');
		await mia.type(/bid/, '10\n');
		await mia.see('$51');
		expect(await mia.field(/bid/).inputValue()).toBe('10');

		await mia.open('Chat');
		await mia.type('Say something', 'I have 7 left');
		for (let letter = 0; letter < '7 left'.length; letter++) await page.keyboard.press('ArrowLeft');
		// A phone's keyboard composes a word, and then corrects it.
		const keyboard = await page.context().newCDPSession(page);
		await keyboard.send('Input.imeSetComposition', {text: 'olny', selectionStart: 4, selectionEnd: 4});
		await keyboard.send('Input.insertText', {text: 'only '});
		await mia.press('Send');
		await expect.poll(() => Object.values(leo.picture.chat!).at(-1)?.text).toBe('I have only 7 left');
		await expect.poll(() => mia.field('Say something').inputValue()).toBe('');
		await mia.open('Chat');
		expect(await mia.field(/bid/).inputValue()).toBe('10');
		await mia.field(/bid/).fill('60');
		await mia.press('Bid $60');
		await expect.poll(() => match.state.prompt).toMatchObject({bid: 60});
	});

	test('the call leads to its question, whose field is ready, replaces its amount and knows its limit', async () => {
		const {mia, page, match} = await gameOn(PHONE, {dice: [1, 2]});
		run(match, 'roll,pass,bid 20');
		await mia.open('Deeds');
		await mia.see('For sale, at these prices');
		run(match, 'bid 30');
		await mia.press('Your bid', 'Type a bid');
		await page.locator('input:focus').waitFor();
		await page.keyboard.type('55');
		await mia.field(/bid/).blur();
		await mia.type(/bid/, '9999');
		await mia.see('The most is');
		expect(await mia.field(/bid/).inputValue()).toBe('9999');
		await mia.field(/bid/).fill('');
		await page.keyboard.type('42.50\n');
		await mia.see('Type digits alone');
		expect([await mia.field(/bid/).inputValue(), match.state.prompt]).toMatchObject(['42.50', {bid: 30}]);
	});

	test('a tap that gets no answer shows that the connection is lost, and nothing typed is', async () => {
		const {mia, page} = await gameOn(PHONE);
		await mia.open('Trade');
		await mia.field(/Cash that you give/).waitFor();
		// The new clock starts at nought, which is before the button settled.
		await page.clock.install();
		await page.clock.fastForward(60_000);
		await page.evaluate('window.send = WebSocket.prototype.send; WebSocket.prototype.send = () => {}; undefined');
		await mia.type(/Cash that you give/, '5');
		await mia.open('Chat');
		await mia.type('Say something', 'Hello?\n');
		await page.clock.fastForward(6000);
		await mia.see('The connection is lost');
		await page.evaluate('WebSocket.prototype.send = send; undefined');
		await page.getByText('The connection is lost').waitFor({state: 'detached'});
		await mia.open('Chat');
		await mia.see('It leaves you $1,495');
		await mia.open('Chat');
		expect(await mia.field('Say something').inputValue()).toBe('Hello?');
	});

	test('"hi" and Enter with no field open roll no dice', async () => {
		const {mia, page, match} = await gameOn(PHONE);
		await mia.button('Roll the dice').tap({trial: true});
		await page.keyboard.type('hi\n');
		await mia.open('Deeds');
		await mia.see('Who owns what');
		expect(match.cursor).toBe(0);
	});

	test('a new prompt takes no tap that was already coming down', async () => {
		const {mia, page, match} = await gameOn(PHONE, {dice: [1, 2], settles: true});
		await mia.button('Roll the dice').tap({trial: true});
		// The tap is made in the page itself, the moment that the button appears, since nothing outside is sure to be so quick.
		await page.evaluate(`new MutationObserver((_, observer) => {
			const buy = [...document.querySelectorAll('button')].find(({textContent}) => textContent.startsWith('Buy'));
			if (!buy) return;
			observer.disconnect();
			buy.dispatchEvent(new PointerEvent('pointerdown', {bubbles: true}));
			window.lift = () => buy.dispatchEvent(new MouseEvent('click', {bubbles: true, detail: 1}));
			lift();
		}).observe(document.body, {subtree: true, childList: true})`);
		run(match, 'roll');
		await mia.button('Buy').and(page.locator('[aria-disabled=false]')).waitFor();
		await page.evaluate('lift()');
		await mia.press('Pass, to auction');
		await expect.poll(() => match.state.prompt.kind).toBe('auction');
	});

	test("a tap on the last connection's picture is not sent on the next", async () => {
		const {mia, page} = await gameOn(PHONE);
		const sockets: WebSocketRoute[] = [];
		const kinds: string[] = [];
		let sendPicture: (() => void) | undefined;
		await page.routeWebSocket(/socket/, socket => {
			const host = socket.connectToServer();
			if (sockets.push(socket) === 1) return;
			socket.onMessage(text => [kinds.push(JSON.parse(String(text)).kind), host.send(text)]);
			host.onMessage(text => {
				if (!sendPicture && JSON.parse(String(text)).kind === 'picture') sendPicture = () => socket.send(text);
				else socket.send(text);
			});
		});
		await page.reload();
		await mia.see('Roll the dice');
		await sockets[0].close();
		await expect.poll(() => sendPicture).toBeDefined();
		await mia.press('Roll the dice');
		sendPicture!();
		await page.getByText('The connection is lost').waitFor({state: 'hidden'});
		await mia.open('Deeds');
		await mia.see('Who owns what');
		expect(kinds).toEqual(['hello', 'tab']);
	});

	test('the title, a mark and a sound tell of chat, an offer and the turn, until the sound is muted', async () => {
		const {mia, leo, page, match} = await gameOn(PHONE, {dice: [4, 6, 4, 6], situation: {owner: {39: 2}}});
		const expectNews = (title: string, notes: number) =>
			expect.poll(() => page.evaluate('[document.title, counts.notes]')).toEqual([`${title} - Monopoly`, notes]);
		await page.evaluate(COUNTING);
		await expectNews('Your turn', 0);
		leo.send({kind: 'say', text: 'Hurry up'});
		await expectNews('(1) Your turn', 1);
		await mia.open(/Chat.*1.*unread/);
		await expectNews('Your turn', 1);
		await mia.open('Board');
		await mia.press('Roll the dice');
		await expectNews("Leo's turn", 1);
		leo.open('trade').choose('Boardwalk', 'Make the offer');
		await expectNews('An offer for you', 3);
		run(match, 'decline,roll');
		await expectNews('Your turn', 5);

		await mia.open('Menu');
		await mia.press('Sound: on');
		leo.send({kind: 'say', text: 'Well?'});
		await expectNews('(1) Your turn', 5);
		await page.reload();
		await mia.open('Menu');
		await mia.see('Sound: off');
	});

	test('a token hops and the page moves, unless less motion has been asked for', async () => {
		const {mia, page, match} = await gameOn({...PHONE, reducedMotion: 'no-preference'}, {dice: [1, 2, 2, 4]});
		const motion = () => page.evaluate<{hops: number; styled: number}>('({...counts})');
		await page.evaluate(COUNTING);
		await page.evaluate(
			"counts.styled = 0; for (const type of ['animationstart', 'transitionrun']) addEventListener(type, () => counts.styled++)",
		);
		run(match, 'roll');
		await mia.press('Buy');
		await expect.poll(async () => Math.min((await motion()).hops, (await motion()).styled)).toBeGreaterThan(0);
		await page.emulateMedia({reducedMotion: 'reduce'});
		await mia.see('Waiting for Leo');
		const before = await motion();
		run(match, 'roll');
		await page.getByRole('button', {name: /^Oriental.*Here: Leo/}).waitFor();
		await page.evaluate('new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame))');
		expect(await motion()).toEqual(before);
	});
});

test.skipIf(skipsBrowser)('a laptop has names on the board and the keys of the terminal', async () => {
	const {mia, page, match, browser} = await gameOn(LAPTOP, {dice: [1, 2]});
	expect(await page.getByRole('group', {name: 'The board'}).innerText()).toMatch(/Baltic[^]*Board/);
	await mia.see(/Enter answer.*w deeds.*\? help/);
	await page.keyboard.press('w');
	await mia.see('Who owns what');
	await page.keyboard.press('Escape');
	await mia.button('Roll the dice').click({trial: true});
	await page.keyboard.press('/');
	await mia.field('Say something').and(page.locator(':focus')).waitFor();
	await page.keyboard.type('hi\n');
	await mia.see(/^hi$/);
	expect(match.cursor).toBe(0);
	for (const key of ['Escape', 'Enter']) await page.keyboard.press(key);
	await mia.button('Buy').waitFor();
	expect(browser.errors).toEqual([]);
});
