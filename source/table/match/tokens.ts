import {memoize} from '../../base/memoize.ts';
import type {Seat} from './seat.ts';

/** What a player can choose in place of their initial. Every console font has them, and no terminal draws them wide. */
export const TOKEN_SYMBOLS = ['♠', '♥', '♦', '♣', '♪', '☼', '☺', 'Ω'] as const;

const tokensOf = memoize(assignTokens);

/** A digit would be taken for a figure, and only ASCII is sure to stay distinct on every terminal. "Bot 2" has no initial of its own. */
function initialsOf(name: string): string[] {
	const letters = /^Bot \d$/.test(name) ? [] : (name.normalize('NFD').toUpperCase().match(/[A-Z]/g) ?? []);
	return [...letters.slice(0, 1), ...letters.slice(1).reverse()];
}

function assignTokens(seats: ReadonlyArray<Pick<Seat, 'name' | 'token'>>): string[] {
	const tokens = seats.map(({token}, index) =>
		seats.findIndex(seat => seat.token === token) === index ? token : undefined,
	);
	// Everyone tries for their first choice before anyone falls back on a later letter.
	for (const rank of [1, Infinity]) {
		for (const [index, {name}] of seats.entries()) {
			const spares = rank === 1 ? [] : [TOKEN_SYMBOLS[index], ...TOKEN_SYMBOLS];
			tokens[index] ??= [...initialsOf(name).slice(0, rank), ...spares].find(mark => !tokens.includes(mark));
		}
	}

	return tokens.map(token => token ?? '?');
}

/** The one character that stands for a player, on their token and on what they own. No two players have the same. */
export function tokenOf(
	{seats}: {readonly seats: ReadonlyArray<Pick<Seat, 'name' | 'token'>>},
	player: number,
): string {
	return tokensOf(seats)[player - 1];
}
