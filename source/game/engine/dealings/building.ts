import {sumBy} from '../../../base/numbers.ts';
import {NOT_IN_RULES, NOT_NOW, type Refusal} from '../data/actions.ts';
import {deedAt, HOTEL, houseLimit, isHotel} from '../data/board.ts';
import type {Prompt, PromptOf} from '../data/prompts.ts';
import {BANK, countOwned, propertiesOf, type Game, type MutableGame} from '../data/state.ts';
import {isOwnTime, refuseUnlessOwner} from '../timing.ts';
import {refuseCost, transfer} from './money.ts';
import {canRaise, houseRefund} from './worth.ts';

type Buildings = {readonly houses: number; readonly hotels: number};

/** What stands on one player's properties, or on everyone's. */
export function buildingsOf({board, state}: Game, player = BANK): Buildings {
	const {houses: levels, owner} = state;
	const hotel = isHotel(board, HOTEL) ? HOTEL : -1;
	let houses = 0;
	let hotels = 0;
	for (let space = 0; space < levels.length; space++) {
		if (player !== BANK && owner[space] !== player) continue;
		if (levels[space] === hotel) hotels++;
		else houses += levels[space];
	}

	return {houses, hotels};
}

/** What the bank has left. */
export function supplyOf(game: Game): Buildings {
	const {rules} = game.board;
	if (!rules.shortage) return {houses: Infinity, hotels: Infinity};
	const standing = buildingsOf(game);
	return {houses: rules.houses - standing.houses, hotels: rules.hotels - standing.hotels};
}

/** The spaces whose buildings tie up this one: its set where building is by sets, and otherwise itself. */
function siteOf({board}: Game, space: number): readonly number[] {
	return board.rules.building === 'sets' ? deedAt(board, space).set : [space];
}

export function refuseWhileBuilt(game: Game, space: number): Refusal | undefined {
	for (const member of siteOf(game, space)) if (game.state.houses[member] > 0) return {kind: 'built', space: member};
	return undefined;
}

/** Why one of a player's properties has no room for another building, whatever it would cost. */
export function refuseSite(game: Game, player: number, space: number): Refusal | undefined {
	const {board, state} = game;
	const level = state.houses[space];
	const limit = houseLimit(board, space);
	if (level === limit) return {kind: limit === 0 ? 'unbuildable' : 'full', space};
	if (state.mortgaged[space] === 1) return {kind: 'mortgaged', space};
	if (board.rules.building === 'sets') {
		const {set} = deedAt(board, space);
		if (countOwned(state, player, set) < set.length) return {kind: 'needsSet', space};
		for (const member of set) {
			if (state.mortgaged[member] === 1) return {kind: 'mortgaged', space: member};
			if (state.houses[member] < level) return {kind: 'uneven', space: member};
		}
	}

	if (!board.rules.shortage) return undefined;
	const {houses, hotels} = supplyOf(game);
	if (isHotel(board, level + 1)) return hotels > 0 ? undefined : {kind: 'noHotels'};
	return houses > 0 ? undefined : {kind: 'noHouses'};
}

export function refuseBuild(game: Game, player: number, space: number): Refusal | undefined {
	const {board, state} = game;
	const {prompt} = state;
	if (board.rules.building === 'none') return NOT_IN_RULES;
	const isFree = prompt.kind === 'freeHouse';
	if (!isFree && !(board.rules.building === 'sets' ? isOwnTime(state, player) : prompt.kind === 'build'))
		return NOT_NOW;
	if (prompt.kind === 'build' && space !== prompt.space) return {kind: 'notHere'};
	const refusal = refuseUnlessOwner(game, player, space) ?? refuseSite(game, player, space);
	return refusal ?? (isFree ? undefined : refuseCost(game, player, deedAt(board, space).housePrice));
}

export function offerHouse(game: MutableGame, offer: PromptOf<'build'>): Prompt | undefined {
	const {board, state} = game;
	const {player, space, allowance} = offer;
	if (board.rules.building !== 'arrival' || allowance === 0 || state.owner[space] !== player) return undefined;
	return !refuseSite(game, player, space) && canRaise(game, player, deedAt(board, space).housePrice, space)
		? offer
		: undefined;
}

export function offerFreeHouse(game: MutableGame, offer: PromptOf<'freeHouse'>): Prompt | undefined {
	return propertiesOf(game.state, offer.player).some(space => !refuseSite(game, offer.player, space))
		? offer
		: undefined;
}

export function build(game: MutableGame, player: number, space: number): void {
	const {prompt, houses, tasks} = game.state;
	const price = prompt.kind === 'freeHouse' ? 0 : deedAt(game.board, space).housePrice;
	houses[space]++;
	game.events?.push({kind: 'built', player, space, houses: houses[space], price});
	transfer(game, player, BANK, price, 'building', space);
	if (prompt.kind === 'build') tasks.push({kind: 'build', player, space, allowance: prompt.allowance - 1});
	else if (prompt.kind !== 'freeHouse') tasks.push(prompt);
}

export function refuseDemolition(game: Game, space: number): Refusal | undefined {
	const {houses} = game.state;
	for (const member of siteOf(game, space)) if (houses[member] > houses[space]) return {kind: 'uneven', space: member};
	return undefined;
}

/** Sells one building. If the bank lacks the houses to break up a hotel, the set comes down as far as it must, evenly. */
export function sellBuilding(game: MutableGame, player: number, space: number): void {
	const {board, state} = game;
	const spare = isHotel(board, state.houses[space]) ? supplyOf(game).houses : Infinity;
	if (spare >= HOTEL - 1) return demolishTo(game, player, space, state.houses[space] - 1);

	// The street that was chosen comes last, so it is the one that goes without when the houses do not divide.
	const set = [...siteOf(game, space).filter(member => member !== space), space];
	const houses = spare + sumBy(set, member => state.houses[member] % HOTEL);
	for (const [index, member] of set.entries())
		demolishTo(game, player, member, Math.floor(houses / set.length) + Number(index < houses % set.length));
}

export function demolishTo(game: MutableGame, player: number, space: number, houses: number): void {
	const before = game.state.houses[space];
	if (before === houses) return;
	const price = (before - houses) * houseRefund(game, space);
	game.state.houses[space] = houses;
	game.events?.push({kind: 'demolished', player, space, before, houses, price});
	transfer(game, BANK, player, price, 'sale', space);
}
