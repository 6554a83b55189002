import {afterAll, describe, expect, test} from 'vitest';
import {briefMoney, money} from '../../source/base/money.ts';
import {range, sumBy} from '../../source/base/numbers.ts';
import {cut} from '../../source/base/width.ts';
import {allEffects, type Board} from '../../source/game/engine/index.ts';
import {cardText} from '../../source/view/sentences/spaces.ts';
import {denominationsFor} from '../../source/web/print/bank.ts';
import {trackOf} from '../../source/web/print/board.tsx';
import {printedGame, type Paper} from '../../source/web/print/document.tsx';
import {tableRules} from '../../source/web/print/table-rules.ts';
import {tilesOf} from '../../source/web/print/tiles.tsx';
import {browserOn, closeBrowser, LAPTOP, skipsBrowser} from '../support/browsers.ts';
import {monopoly} from '../support/command.ts';
import {boardOf, classic, istanbul, seattle, withRules} from '../support/games.ts';

afterAll(closeBrowser);

const MARKUP = '<img src=x onerror=alert(1)></style></title>';
const NAMES = [
	'Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch',
	'W'.repeat(80),
	'The Flat Above the Chip Shop Where We Spent Our First Winter Without Any Heating',
	'東京都千代田区丸の内一丁目おばあちゃんの台所',
	'شارع الملك عبد العزيز',
	'Большая Никитская улица, дом Щербаковых',
	'🎂🎉🐶 Party 👨‍👩‍👧‍👦',
	MARKUP,
];

const AWKWARD = boardOf({
	name: `${NAMES[2].slice(0, 30)} ${MARKUP}`,
	currency: '1.500 Küsse',
	tokens: ['🐶', '👨‍👩‍👧‍👦'],
	playerNames: ['Wilhelmina Maximi', '美咲'],
	rules: {cash: 900_000_000, mortgages: true, building: 'sets'},
	spaces: [
		{name: NAMES[1]},
		...NAMES.map(name => ({
			name,
			price: 999_999_999,
			rent: [1, 2, 3, 4, 5, 9].map(n => n * 1e8),
			housePrice: 7,
			group: NAMES[2],
		})),
		...NAMES.map(name => ({name: name.slice(1), draw: NAMES[2]})),
		{name: 'Wheel', roll: range(1, 7).map(face => ({faces: [face], pay: face * 1000, wait: face, advance: face}))},
	],
	decks: [
		{
			name: NAMES[2],
			cards: NAMES.map(name => ({text: cut(name.repeat(10), name === NAMES[6] ? 60 : 199), advance: [1, 2, 3]})),
		},
	],
});

function streets(length: number): Board {
	return boardOf({
		spaces: [{name: 'Go'}, ...range(1, length).map(at => ({name: `Street ${at}`, price: 20 * at, rent: 5}))],
	});
}

const BOARDS = {
	classic,
	seattle,
	istanbul,
	awkward: AWKWARD,
	four: streets(4),
	seventy: streets(70),
	long: streets(130),
};

describe.each(Object.entries(BOARDS))('%s', (_, board) => {
	test('has notes that make up the starting cash, pay any amount and supply a full table', () => {
		const notes = denominationsFor(board);
		const {cash, salary, maxPlayers} = board.rules;
		const amounts = [
			salary,
			...board.spaces.flatMap(({deed}) => (deed ? [deed.price, ...deed.rents] : [])),
			...allEffects(board).flatMap(effect => ('amount' in effect ? effect.amount : [])),
		];
		expect(sumBy(notes, ({value, each}) => value * each)).toBe(cash);
		expect(amounts.filter(amount => amount % notes[0].value !== 0)).toEqual([]);
		expect(sumBy(notes, ({value, needed}) => value * needed)).toBeGreaterThanOrEqual(
			(cash + Math.max(cash, 10 * salary)) * maxPlayers,
		);
	});

	test('has parts that cover every cell', () => {
		const track = trackOf(board);
		const shared = (from: number, length: number, other: number, otherLength: number) =>
			Math.max(0, Math.min(from + length, other + otherLength) - Math.max(from, other));
		expect(track.slots).toHaveLength(board.spaces.length);
		for (const {x, y, width, height} of track.slots) {
			const area = sumBy(
				tilesOf(track),
				tile => shared(x, width, tile.x, tile.width) * shared(y, height, tile.y, tile.height),
			);
			expect(area).toBeCloseTo(width * height, -1);
		}
	});
});

test('Classic is half a metre square, with the usual notes, and Istanbul has larger ones', () => {
	const valuesOf = (board: Board) => denominationsFor(board).map(({value}) => value);
	expect(trackOf(classic)).toMatchObject({width: 500, height: 500});
	expect(valuesOf(classic)).toEqual([1, 5, 10, 20, 50, 100, 500]);
	expect(valuesOf(istanbul)).toEqual([5, 10, 50, 100, 500, 1000, 5000, 10_000, 20_000]);
});

const sheetsOf = (part: string, board: Board) => printedGame(board, 'a4').split(`aria-label="${part}"`).slice(1);

test("Classic's deeds take three sheets, and its cards two", () => {
	expect([sheetsOf('Deeds', classic).length, sheetsOf('Cards', classic).length]).toEqual([3, 2]);
});

test('a card with a long roll table can be read', () => {
	const roll = range(1, 7).map(face => ({faces: [face], pay: face * 1000, wait: face, advance: 2}));
	const decks = [{name: 'Luck', cards: [{text: 'Spin the wheel', roll}]}];
	const spaces = [{name: 'Go'}, {name: 'Luck', draw: 'Luck'}, {name: 'Lane', price: 60, rent: 5}, {name: 'Park'}];
	const [sheet] = sheetsOf('Cards', boardOf({spaces, decks}));
	expect(Number(/effect"[^>]*font-size:([\d.]+)mm/.exec(sheet)?.[1])).toBeGreaterThanOrEqual(2);
});

test('the printed rules have the details that a computer would see to, where they apply', () => {
	const textOf = (board: Board) =>
		tableRules(board)
			.map(({text}) => text)
			.join(' ');
	for (const detail of ['less mortgages', 'no further roll', 'rounded up', 'cannot be traded', 'a pass is final']) {
		expect(textOf(classic)).toContain(detail);
		expect(textOf(istanbul)).not.toContain(detail);
	}

	expect(textOf(withRules(classic, {jackpot: true}))).toContain('a pot');
	expect(textOf(withRules(seattle, {jackpot: true}))).not.toContain('a pot');
});

test('the command takes a paper and a rule, writes only ASCII, and refuses other papers', () => {
	const printed = monopoly('print istanbul --paper Letter --rule salary=12500');
	const refused = monopoly('print istanbul --paper a3');
	expect(printed.stdout).toMatch(/^<!doctype html>\p{ASCII}*size: letter\p{ASCII}*pays \$12,500\p{ASCII}*$/u);
	expect(refused).toMatchObject({status: 2, stdout: '', stderr: expect.stringContaining('a4 or letter')});
});

/** Runs in the page, and lists the text that leaves its own box, and the boxes that leave theirs. */
const OVERFLOWS = `(() => {
	const BOXES = '.fitted, .deed h2, .deed .status, .deed dl div, .framed, .note, .seal, .side, .cell, .flap, .topics, .content, footer';
	const leaves = (inner, box) => {
		const outer = box.getBoundingClientRect();
		return Math.max(outer.left - inner.left, inner.right - outer.right, outer.top - inner.top, inner.bottom - outer.bottom) > 1;
	};
	const found = [];
	const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
	while (texts.nextNode()) {
		const [range, parent] = [new Range(), texts.currentNode.parentElement];
		range.selectNodeContents(texts.currentNode);
		const box = parent.closest(BOXES);
		if (box && parent.checkVisibility() && leaves(range.getBoundingClientRect(), box)) found.push(range.toString());
	}
	for (const inner of document.querySelectorAll(BOXES + ', .piece, .drawing')) {
		const box = inner.parentElement.closest(BOXES + ', .board, .sheet');
		if (leaves(inner.getBoundingClientRect(), box)) found.push(inner.className + ': ' + inner.textContent);
	}
	return found;
})()`;

describe.skipIf(skipsBrowser)('in a browser', () => {
	async function open(board: Board, paper: Paper = 'a4') {
		const browser = await browserOn(LAPTOP);
		const page = await browser.context.newPage();
		await page.emulateMedia({media: 'print'});
		await page.setContent(printedGame(board, paper));
		return {...browser, page};
	}

	test.each(Object.entries(BOARDS))('%s has every figure and card, and nothing overflows', async (_, board) => {
		const {page, asked} = await open(board);
		const textsOf = (selector: string) => page.locator(selector).allTextContents();
		const [cells, cards] = [await textsOf('.poster .cell'), await textsOf('[data-card]')];
		const deeds = await page.evaluate<Record<string, string[]>>(
			`Object.fromEntries([...document.querySelectorAll('.framed[data-space]')].map(deed =>
				[deed.dataset.space, [...deed.querySelectorAll('h2, dd')].map(part => part.textContent)]))`,
		);
		for (const [space, {name, deed}] of board.spaces.entries()) {
			expect(cells[space]).toContain(deed ? name + money(board, deed.price) : name);
			if (!deed) continue;
			const house = deed.rentBy === 'houses' && deed.rents.length > 1 ? [deed.housePrice] : [];
			const mortgage = board.rules.mortgages ? [Math.floor(deed.price / 2)] : [];
			const rents = deed.rents.map((rent, at) => {
				if (deed.rentBy === 'dice') return `${rent}× dice`;
				const isDoubled = at === 0 && deed.group && deed.rentBy === 'houses';
				return briefMoney(board, rent) + (isDoubled ? `, full set ${briefMoney(board, 2 * rent)}` : '');
			});
			const others = [...house, ...mortgage].map(amount => briefMoney(board, amount));
			expect(deeds[space]).toEqual([name, briefMoney(board, deed.price), ...rents, ...others]);
		}

		expect(cards).toEqual(range(0, board.cards.length).map(card => expect.stringContaining(cardText(board, card))));
		expect(await page.evaluate(OVERFLOWS)).toEqual([]);
		expect([await page.locator('script, img').count(), await page.title(), asked]).toEqual([0, board.name, []]);
	});

	test('type that is too large is found to overflow', async () => {
		const {page} = await open(streets(4));
		await page.addStyleTag({content: '.cell .name {font-size: 30mm !important}'});
		expect(await page.evaluate(OVERFLOWS)).toContain('Street 1');
	});

	test.each([
		['a4', '594.9'],
		['letter', '612'],
	] as const)('each sheet is one page of %s, and Classic has at most 40', async (paper, points) => {
		const {page} = await open(classic, paper);
		const pdf = (await page.pdf({preferCSSPageSize: true})).toString('latin1');
		const sheets = await page.locator('.sheet').count();
		expect(pdf.split(`/MediaBox [0 0 ${points}`)).toHaveLength(sheets + 1);
		expect(sheets).toBeLessThanOrEqual(40);
	});
});
