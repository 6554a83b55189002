import axe from 'axe-core';
import {afterAll, describe, expect, test} from 'vitest';
import {Viewpoint} from '../../source/table/match/viewpoint.ts';
import {browserTable} from '../net/browser-table.ts';
import {browserOn, closeBrowser, gameOn, LAPTOP, PHONE, skipsBrowser, type Tab} from '../support/browsers.ts';
import {boardOf, istanbul, run, seattle} from '../support/games.ts';

afterAll(closeBrowser);

const SIZES = [PHONE.viewport, {width: 844, height: 340}, LAPTOP.viewport];
const OTHERS = ['Grandpa Joe', 'Zoë', 'Wilhelmina', '東京の太郎', 'Sam', 'Ute'];

/** Runs in the page once it has been drawn at its new size, and lists what is too small or too wide. */
const MEASURE = `async () => {
	for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
	const flaws = [];
	const note = (element, flaw) => flaws.push(flaw + ': ' + element.tagName + '.' + element.getAttribute('class'));
	for (const element of document.body.querySelectorAll('*')) {
		const {left, right, width, height} = element.getBoundingClientRect();
		// What is only for a screen reader is 1 px wide.
		if (width <= 1 || !element.checkVisibility({visibilityProperty: true}) || element.closest('.unseen')) continue;
		const {fontSize, overflowX} = getComputedStyle(element);
		const isCell = element.matches('[aria-label="The board"] *');
		if (element.matches('button, input') && !isCell && Math.min(width, height) < 43.99)
			note(element, 'a target of ' + Math.round(width) + 'x' + Math.round(height));
		const hasText = [...element.childNodes].some(node => node.nodeType === Node.TEXT_NODE && node.data.trim());
		if (hasText && parseFloat(fontSize) < (element.closest('.board') ? 12 : 15)) note(element, 'text of ' + fontSize);
		// The log's sentences that there is no room for are put wholly out of sight.
		const isPutAway = element.closest('[aria-hidden]')?.getBoundingClientRect().right <= left + 1;
		if (!isPutAway && (hasText || element.matches('button, input')) && (left < -1 || right > document.documentElement.clientWidth + 1))
			note(element, 'off the side');
		if (element.matches('.deed') && (element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight + 4))
			note(element, 'cut off');
		if (/auto|scroll/.test(overflowX) && element.scrollWidth > element.clientWidth + 1) note(element, 'scrolls sideways');
	}
	if (document.documentElement.scrollWidth > document.documentElement.clientWidth) flaws.push('the page scrolls sideways');
	return flaws;
}`;

/** The rules that cannot find anything serious are left out, since they take as long as the others. */
const AUDIT = `async (exclude, only) => {
	const rules = axe._audit.rules.filter(({enabled, impact, tags}) =>
		enabled && (impact === 'serious' || impact === 'critical') && !tags.includes('experimental') && !tags.includes('deprecated'));
	const {violations} = await axe.run({exclude}, {runOnly: only ?? rules.map(({id}) => id), resultTypes: ['violations'], selectors: false, elementRef: true});
	return violations
		.flatMap(({id, nodes}) => nodes.slice(0, 3).map(({element, any}) =>
			[id, element.className, element.ariaLabel, element.innerText?.slice(0, 40), any[0]?.message].join(' | ')));
}`;

/** Looks at whatever the tab shows at every size, light and dark, and keeps the flaws. Only contrast depends on the colours. */
function inspector(tab: Tab) {
	const {page} = tab;
	const flaws = new Map<string, string[]>();
	const colorSchemes: Array<'light' | 'dark'> = ['light', 'dark'];
	const look = async (screen: string, sign: string | RegExp, hasNewBoard = false): Promise<void> => {
		// The cells are most of the work, and stay the same behind most screens.
		const skipped = JSON.stringify(hasNewBoard ? [] : ['[aria-label="The board"]']);
		await tab.see(sign);
		if (!(await page.evaluate('window.axe?.version'))) await page.evaluate(axe.source);
		// It ends at the phone's size, at which the test goes on.
		for (const size of SIZES.toReversed()) {
			await page.setViewportSize(size);
			const found = await page.evaluate<string[]>(`(${MEASURE})()`);
			found.push(...(await page.evaluate<string[]>(`(${AUDIT})(${skipped})`)));
			colorSchemes.reverse();
			await page.emulateMedia({colorScheme: colorSchemes[0]});
			found.push(...(await page.evaluate<string[]>(`(${AUDIT})(${skipped}, ['color-contrast'])`)));
			for (const flaw of new Set(found)) flaws.set(flaw, [...(flaws.get(flaw) ?? []), `${screen} ${size.width}`]);
		}
	};

	return {look, flaws: () => [...flaws].map(([flaw, places]) => `${flaw} (${places.slice(0, 4).join(', ')})`)};
}

describe.skipIf(skipsBrowser)('everything can be read, hit and heard', () => {
	test('before a game', async () => {
		const {link, origin, guest} = await browserTable();
		const tab = await (await browserOn(PHONE)).open(origin);
		const {look, flaws} = inspector(tab);
		await look('no code', 'This link has no code');
		for (const name of ['Leo', ...OTHERS]) guest(name).say(`Hello from ${name}`);
		await tab.page.goto(link);
		await look('joining', 'Your name');
		await tab.join('Mia');
		await look('waiting room', 'Waiting room');
		expect(flaws()).toEqual([]);
	});

	test('in a game of eight', async () => {
		const situation = {
			cash: {1: 400},
			owner: {1: 1, 3: 1, 5: 1, 11: 2, 12: 2, 13: 2, 14: 2, 15: 2, 21: 3, 28: 4, 31: 5, 35: 6, 37: 7, 39: 8},
			houses: {11: 5, 13: 4, 14: 4},
			mortgaged: {12: 1, 15: 1},
		};
		const {mia, leo, match, browser} = await gameOn(PHONE, {others: OTHERS, dice: [3, 3, 2, 3], situation});
		const {look, flaws} = inspector(mia);
		const lookIn = async (tab: string, buttons: string[], sign: string | RegExp) => {
			await mia.open(tab);
			await mia.press(...buttons);
			await look(buttons.at(-1) ?? tab, sign);
		};

		leo.open('trade').choose('Mia', 'Electric', 'Pennsylvania', 'Reading', 'Make the offer');
		await lookIn('Board', ["Leo's offer", 'Decline, and mute'], 'Tap again');
		await mia.press(/^Decline$/);
		await lookIn('Trade', ['Leo', 'Electric', 'Penn', 'Reading'], 'Cash that you give');
		await mia.press('Make the offer');
		await mia.see('Waiting for Leo');
		run(match, 'accept');
		await look('mortgages', /Lift/);
		run(match, 'pass,pass');
		await lookIn('Deeds', [], 'Who owns what');
		await lookIn('Build', [], /Mortgaged/);
		await lookIn('Trade', [], 'Trade with whom?');
		await lookIn('Menu', [], 'Game menu');
		await lookIn('Menu', ['Help'], 'Back');
		await lookIn('Menu', ['Look up', 'Accounts'], "Mia's account");
		await lookIn('Menu', ['Look up', 'Log'], /^Log$/);
		await lookIn('Menu', ['Table', 'The invitation'], 'In a browser');
		leo.send({kind: 'say', text: `Look: ${'w'.repeat(150)}`});
		await lookIn('Chat', [], /^Look: w/);
		await lookIn('Board', ['Roll the dice'], 'Pass, to auction');
		await lookIn('Board', ['Pass'], 'Drop out');
		await lookIn('Board', ['Type a bid'], "Mia's bid");
		while (match.state.prompt.kind === 'auction') run(match, 'pass');
		await lookIn('Board', ['Roll the dice'], 'Raise cash');

		leo.open('board').press('e').choose('End the game');
		await look('request', 'Leo asks to', true);
		const viewpoint = Viewpoint.ofKeyboard(match);
		viewpoint.send(match.steps[match.cursor], {kind: 'stop'});
		await look('the end', 'Rematch');
		await lookIn('Board', ['Recap'], 'How the dice fell');
		await lookIn('Board', ['Review'], 'Estimated chance to win');
		await lookIn('Board', ['Watch the replay'], 'Step on');
		expect([...flaws(), ...browser.errors]).toEqual([]);
	});

	const streets = Array.from({length: 119}, (_, at) => ({
		name: `Street ${at}`,
		price: 100,
		rent: [10, 20, 30, 40],
		housePrice: 50,
	}));
	const long = boardOf({name: 'Long', rulesFrom: 'istanbul', spaces: [{name: 'Start'}, ...streets]});
	test.each([seattle, istanbul, long])('on $name', async board => {
		const {mia, browser} = await gameOn(PHONE, {board, others: OTHERS.slice(0, board.rules.maxPlayers - 2)});
		const {look, flaws} = inspector(mia);
		await look('roll', 'Roll the dice', true);
		expect([...flaws(), ...browser.errors]).toEqual([]);
	});
});
