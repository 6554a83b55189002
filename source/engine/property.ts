import {deedAt, houseLimit} from './board.ts';
import type {Draft} from './game.ts';
import {transfer} from './money.ts';
import {BANK, type Prompt, type PromptOf} from './state.ts';
import {canRaise, saleValue} from './worth.ts';

export function offerProperty(game: Draft, offer: PromptOf<'buy'>): Prompt | undefined {
	const {player, space} = offer;
	if (canRaise(game, player, deedAt(game.board, space).price)) return offer;
	game.events?.push({kind: 'unaffordable', player, space});
	return undefined;
}

export function buy(game: Draft, player: number, space: number): void {
	const {price} = deedAt(game.board, space);
	game.state.owner[space] = player;
	game.events?.push({kind: 'bought', player, space, price});
	transfer(game, player, BANK, price, 'purchase', space);
	game.state.tasks.push({kind: 'build', player, space, allowance: houseLimit(game.board, space)});
}

export function decline(game: Draft, player: number, space: number): void {
	game.events?.push({kind: 'declined', player, space});
}

export function sell(game: Draft, player: number, space: number): void {
	const price = saleValue(game, space);
	returnToBank(game, space);
	game.events?.push({kind: 'sold', player, space, price});
	transfer(game, BANK, player, price, 'sale', space);
}

export function returnToBank({state}: Draft, space: number): void {
	state.owner[space] = BANK;
	state.houses[space] = 0;
}
