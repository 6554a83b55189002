import {
	averageRoll,
	BANK,
	netWorth,
	releaseCardsOf,
	rentDue,
	rentFor,
	supplyOf,
	type Deed,
	type Game,
	type GameEvent,
	type Trade,
} from '../game/engine/index.ts';
import type {Seat} from '../table/match/seat.ts';

/** What a line holds beyond where the game stands. */
export type LineExtras = {
	/** The seat of whoever reads the line, or 0 for none. */
	readonly you: number;
	readonly actions: readonly string[];
	readonly events: readonly GameEvent[];
	/** The open offers that the reader may know of. Without this, those to or from their seat. */
	readonly offers?: readonly Trade[];
	readonly undone?: readonly string[];
	readonly offer?: string | null;
	readonly swap?: string;
	readonly chances?: readonly number[];
	/** The line to paste to a friend, once a game of the day has been won or lost. */
	readonly daily?: string;
	/** For a guest at a hosted table. The prompt is given only while there is no game. */
	readonly prompt?: {readonly kind: 'waiting'; readonly player: 0};
	readonly rejoin?: string;
	readonly seeded?: boolean;
	readonly chat?: ReadonlyArray<{readonly name: string; readonly text: string}>;
	readonly news?: readonly string[];
	readonly freeSeats?: readonly string[];
	readonly proposal?: {readonly motion: string; readonly by: string; readonly awaits: readonly string[]};
	readonly warning?: string;
	readonly error?: string;
};

/** What landing there costs now. For a deed on sale, what it would cost if its buyer had no other. */
function rentOn(game: Game, space: number, deed: Deed): number {
	return game.state.owner[space] === BANK ? rentFor(deed, 0, 1, averageRoll(game.board.rules)) : rentDue(game, space);
}

/** Programs depend on these fields. Add to them, but never rename or remove one. */
export function jsonLine(
	game: Game & {readonly secondsLeft?: number},
	seats: readonly Seat[],
	{you, ...extras}: LineExtras,
): string {
	const {board, state} = game;
	return JSON.stringify({
		prompt: state.prompt,
		you,
		round: state.round,
		secondsLeft: game.secondsLeft,
		pot: state.pot,
		supply: board.rules.shortage ? supplyOf(game) : undefined,
		players: seats.map((seat, index) => ({
			...seat,
			cash: state.cash[index + 1],
			position: state.position[index + 1],
			netWorth: netWorth(game, index + 1),
			waits: state.waits[index + 1],
			jail: state.jail[index + 1],
			cards: releaseCardsOf(state, index + 1).length,
			out: state.out[index + 1] > 0,
		})),
		spaces: board.spaces.map(({name, deed}, space) => ({
			name,
			owner: state.owner[space],
			houses: state.houses[space],
			mortgaged: state.mortgaged[space] === 1,
			price: deed?.price,
			group: deed?.group,
			rent: deed && rentOn(game, space, deed),
			housePrice: deed?.housePrice,
		})),
		offers: state.offers.filter(({from, to}) => from === you || to === you),
		...extras,
	});
}
