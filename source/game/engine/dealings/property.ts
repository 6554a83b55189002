import {deedAt, houseLimit} from '../data/board.ts';
import type {Prompt, PromptOf} from '../data/prompts.ts';
import {BANK, type MutableGame} from '../data/state.ts';
import {transfer} from './money.ts';
import {canRaise, saleValue} from './worth.ts';

export function offerProperty(game: MutableGame, offer: PromptOf<'buy'>): Prompt | undefined {
	const {player, space} = offer;
	if (canRaise(game, player, deedAt(game.board, space).price)) return offer;
	game.events?.push({kind: 'unaffordable', player, space});
	queueAuction(game, player, space);
	return undefined;
}

export function buy(game: MutableGame, player: number, space: number): void {
	const {price} = deedAt(game.board, space);
	game.state.owner[space] = player;
	game.events?.push({kind: 'bought', player, space, price});
	transfer(game, player, BANK, price, 'purchase', space);
	game.state.tasks.push({kind: 'build', player, space, allowance: houseLimit(game.board, space)});
}

export function decline(game: MutableGame, player: number, space: number): void {
	game.events?.push({kind: 'declined', player, space});
	queueAuction(game, player, space);
}

/** Puts a deed of the bank's up for auction, where the rules have auctions. */
export function queueAuction(game: MutableGame, player: number, space: number): void {
	if (game.board.rules.auctions) game.state.tasks.push({kind: 'tender', player, space});
}

export function sellDeed(game: MutableGame, player: number, space: number): void {
	const price = saleValue(game, space);
	returnToBank(game, space);
	game.events?.push({kind: 'sold', player, space, price});
	transfer(game, BANK, player, price, 'sale', space);
}

export function returnToBank({state}: MutableGame, space: number): void {
	state.owner[space] = BANK;
	state.houses[space] = 0;
	state.mortgaged[space] = 0;
}
