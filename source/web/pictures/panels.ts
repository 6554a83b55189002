import {encode} from 'uqr';
import {briefMoney, currencySign, money, signedMoney} from '../../base/money.ts';
import {capitalize, count} from '../../base/words.ts';
import {BANK, isEmpty, playersLeft, propertiesOf, type Bundle, type Trade} from '../../game/engine/index.ts';
import type {Scene} from '../../view/game/playback.ts';
import type {AmountPanel, EstatePanel, EstateRow, PageNote, TradePanel} from '../../view/pages/game-panels.ts';
import type {Page} from '../../view/pages/page.ts';
import {writeShift} from '../../view/sentences/bots/chances.ts';
import {bySet, countBuildings} from '../../view/sentences/spaces.ts';
import {nameOf} from '../../view/sentences/table.ts';
import {consequencesOf, describeTerms} from '../../view/sentences/trades.ts';
import type {AmountPicture, EstateRowPicture, PanelPicture} from './picture.ts';

const MOST_NAMED_DEEDS = 2;

function qrCodeOf(url: string): {readonly size: number; readonly path: string} {
	const {data, size} = encode(url, {ecc: 'L', boostEcc: true, border: 3});
	const runs = data.flatMap((row, y) => {
		const text = row.map(Number).join('');
		return [...text.matchAll(/1+/g)].map(run => `M${run.index} ${y}.5h${run[0].length}`);
	});
	return {size, path: runs.join('')};
}

function amountOf({board}: Scene, {title, text, usual, step, most}: AmountPanel): AmountPicture {
	return {
		field: 'amount',
		label: title,
		text,
		usual,
		step,
		most,
		tooMuch: `The most is ${money(board, most)}.`,
		sign: currencySign(board.currency),
	};
}

function estateRowOf({board}: Scene, row: EstateRow, {maySpend}: EstatePanel): EstateRowPicture {
	const {space, houses, raises, costs, rent, held, isChanged} = row;
	const isByDice = board.spaces[space].deed?.rentBy === 'dice';
	const income = rent === undefined ? 'Mortgaged' : `Rent ${isByDice ? `${rent}× dice` : briefMoney(board, rent)}`;
	const up = !maySpend ? 'Undo' : rent === undefined ? 'Lift' : 'Build';
	return {
		space,
		standing: [houses > 0 ? countBuildings(board, houses) : held, income].filter(Boolean).join(' · '),
		down: raises === undefined ? undefined : [houses > 0 ? 'Sell' : 'Mortgage', signedMoney(board, raises)],
		up: costs === undefined ? undefined : [up, signedMoney(board, -costs)],
		isChanged,
	};
}

/** Each side's giver and what they give, with the trade's maker first. */
function sidesOf(scene: Scene, {from, to, give, get}: Trade): Array<{player: number; heading: string; bundle: Bundle}> {
	const side = (player: number, bundle: Bundle, ours: string): ReturnType<typeof sidesOf>[number] => ({
		player,
		heading: from === scene.you ? ours : `${nameOf(scene, player)} gives`,
		bundle,
	});
	return [side(from, give, 'You give'), side(to, get, 'You get')];
}

function consequences(scene: Scene, trade: Trade): PageNote[] {
	return consequencesOf(scene, trade).map(text => ({text}));
}

function tradeOf(scene: Scene, {trade, shifts = [], remarks, step}: TradePanel, {choices = []}: Page): PanelPicture {
	const {board, state} = scene;
	const sides = sidesOf(scene, trade).map(({player, heading, bundle}, index) => ({
		heading,
		items: choices.filter(choice => choice.player === player && !choice.id.endsWith(' cash')),
		cash: {
			field: `${index === 0 ? 'give' : 'get'} amount`,
			label: `Cash that ${player === scene.you ? 'you give' : `${nameOf(scene, player)} gives`}`,
			text: bundle.cash === 0 ? '' : `${bundle.cash}`,
			usual: 0,
			step,
			most: state.cash[player],
			tooMuch: `${player === scene.you ? 'You have' : `${nameOf(scene, player)} has`} only ${money(scene.board, state.cash[player])}.`,
			sign: currencySign(board.currency),
		},
	}));
	const chances = shifts.map(shift => ({text: `${nameOf(scene, shift.player)}'s chance ${writeShift(shift)}.`}));
	const left = state.cash[trade.from] - trade.give.cash + trade.get.cash;
	// The two sides may not be in view together.
	const terms = `${capitalize(describeTerms(scene, trade, MOST_NAMED_DEEDS))}. ${left < 0 ? 'You lack' : 'It leaves you'} ${money(board, Math.abs(left))}.`;
	const summary = isEmpty(trade.give) && isEmpty(trade.get) ? [] : [{text: terms}];
	const notes = [...remarks, ...summary, ...consequences(scene, trade), ...chances];
	return {kind: 'trade', title: `Trade with ${nameOf(scene, trade.to)}`, sides, notes};
}

/** The panels of a game need its scene. Those of the start screen never reach a guest. */
export function pictureOfPanel(page: Page, scene: Scene | undefined): PanelPicture | undefined {
	const {panel} = page;
	switch (panel?.kind) {
		case 'text':
		case 'figures':
		case 'name':
		case 'chart':
			return panel;
		case 'checklist':
			return {...panel, items: page.choices?.filter(({isTicked}) => isTicked !== undefined) ?? []};
		case 'log':
			return {...panel, entries: panel.entries.map(({player, text}) => ({player, text}))};
		case 'invitation':
			return {kind: panel.kind, waysIn: panel.waysIn, qr: panel.url === undefined ? undefined : qrCodeOf(panel.url)};
		case 'amount':
			return scene && {kind: panel.kind, amount: amountOf(scene, panel), problem: panel.problem};
		case 'estate':
			return (
				scene && {
					kind: panel.kind,
					title: panel.title,
					remark: panel.remark,
					rows: panel.rows.map(row => estateRowOf(scene, row, panel)),
				}
			);
		case 'trade':
			return scene && tradeOf(scene, panel, page);
		case 'offer': {
			if (!scene) return undefined;
			const sides = sidesOf(scene, panel.trade).map(({heading, bundle: {cash, deeds, cards}}) => ({
				heading,
				deeds,
				others: [...(cash > 0 ? [money(scene.board, cash)] : []), ...(cards > 0 ? [count(cards, 'release card')] : [])],
			}));
			const said = panel.said === undefined ? [] : [{text: panel.said}];
			return {kind: panel.kind, title: panel.title, sides, notes: [...consequences(scene, panel.trade), ...said]};
		}

		case 'deeds': {
			if (!scene) return undefined;
			const {board, state, you} = scene;
			const everyone = playersLeft(state).toSorted((a, b) => Number(b === you) - Number(a === you));
			const forSale = panel.player ? [] : bySet(board, propertiesOf(state, BANK));
			return {kind: panel.kind, title: panel.title, players: panel.player ? [panel.player] : everyone, forSale};
		}

		case 'recap': {
			if (!scene) return undefined;
			const totals = panel.worths.map(({values}) => briefMoney(scene.board, values[values.length - 1]));
			const sorted = panel.worths.flatMap(({values}) => values).sort((a, b) => a - b);
			const [least, most] = [sorted[0], sorted[sorted.length - 1]];
			return {...panel, totals, least, most, top: briefMoney(scene.board, most)};
		}

		case undefined:
		case 'chat':
		case 'nested':
		case 'form':
		case 'seats':
		case 'columns':
		case 'listing':
			return undefined;
	}
}
