import {deedAt, houseLimit} from './board.ts';
import type {Draft} from './game.ts';
import {transfer} from './money.ts';
import {BANK, type Prompt, type PromptOf} from './state.ts';
import {canRaise} from './worth.ts';

export function offerHouse(game: Draft, offer: PromptOf<'build'>): Prompt | undefined {
	const {board, state} = game;
	const {player, space, allowance} = offer;
	const hasRoom = allowance > 0 && state.owner[space] === player && state.houses[space] < houseLimit(board, space);
	return hasRoom && canRaise(game, player, deedAt(board, space).housePrice, space) ? offer : undefined;
}

export function build(game: Draft, player: number, space: number): void {
	const {prompt, houses, tasks} = game.state;
	const price = deedAt(game.board, space).housePrice;
	houses[space]++;
	game.events?.push({kind: 'built', player, space, houses: houses[space], price});
	transfer(game, player, BANK, price, 'building', space);
	if (prompt.kind === 'build') tasks.push({kind: 'build', player, space, allowance: prompt.allowance - 1});
}
