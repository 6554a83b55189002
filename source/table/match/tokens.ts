import {looksOf} from '../../base/clean.ts';
import {memoize} from '../../base/memoize.ts';
import {widthOf} from '../../base/width.ts';
import type {Board} from '../../game/engine/index.ts';
import type {Seat} from './seat.ts';

/** What a player can choose in place of their initial. Every console font has them, and no terminal draws them wide. */
export const TOKEN_SYMBOLS = ['♠', '♥', '♦', '♣', '♪', '☼', '☺', 'Ω'] as const;

type Seats = ReadonlyArray<Pick<Seat, 'name' | 'token'>>;

/** What decides the players' tokens. */
export type TokenTable = {readonly board: Pick<Board, 'tokens'>; readonly seats: Seats};

/** The tokens that a player can choose from on this board. */
export function tokensOffered({tokens}: TokenTable['board']): readonly string[] {
	return tokens.length > 0 ? tokens : TOKEN_SYMBOLS;
}

/** A digit would be taken for a figure, and only ASCII is sure to stay distinct on every terminal. "Bot 2" has no initial of its own. */
function initialsOf(name: string): string[] {
	const letters = /^Bot \d$/.test(name) ? [] : (name.normalize('NFD').toUpperCase().match(/[A-Z]/g) ?? []);
	return [...letters.slice(0, 1), ...letters.slice(1).reverse()];
}

/** Fills the gaps with initials, and then with the usual symbols. None looks like one of the `reserved`. */
function withInitials(seats: Seats, chosen: ReadonlyArray<string | undefined>, reserved: readonly string[]): string[] {
	const tokens = [...chosen];
	const isFree = (mark: string): boolean =>
		!tokens.includes(mark) && !reserved.some(token => looksOf(token).replace('❤', '♥') === looksOf(mark));
	// Everyone tries for their first choice before anyone falls back on a later letter.
	for (const rank of [1, Infinity]) {
		for (const [index, {name}] of seats.entries()) {
			const spares = rank === 1 ? [] : [TOKEN_SYMBOLS[index], ...TOKEN_SYMBOLS];
			tokens[index] ??= [...initialsOf(name).slice(0, rank), ...spares].find(isFree);
		}
	}

	return tokens.map(token => token ?? '?');
}

function isPlain(token: string | undefined): boolean {
	return TOKEN_SYMBOLS.some(symbol => symbol === token) || /^[!-~]$/.test(token ?? '');
}

/** Whoever has chosen nothing gets the board's token for their seat, or else one that is left, or else an initial. */
function assignTokens(own: readonly string[], seats: Seats): {tokens: string[]; plain: string[]} {
	const chosen = seats.map(({token}, index) =>
		seats.findIndex(seat => seat.token === token) === index ? token : undefined,
	);
	const isFree = (token: string): boolean => !chosen.includes(token);
	for (const index of seats.keys()) chosen[index] ??= own.slice(index, index + 1).find(isFree);
	for (const index of seats.keys()) chosen[index] ??= own.find(isFree);
	const plain = withInitials(
		seats,
		chosen.map(token => (isPlain(token) ? token : undefined)),
		chosen.filter(token => token !== undefined),
	);
	return {tokens: chosen.map((token, index) => token ?? plain[index]), plain};
}

const assigned = memoize((own: readonly string[]) => memoize((seats: Seats) => assignTokens(own, seats)));

/** The one character, of one column or two, that stands for a player and marks what they own. No two players have the same. */
export function tokenOf({board, seats}: TokenTable, player: number): string {
	return assigned(board.tokens)(seats).tokens[player - 1];
}

/** The token if every terminal can draw it, and otherwise a letter of the name. No two players have the same. */
export function plainTokenOf({board, seats}: TokenTable, player: number): string {
	return assigned(board.tokens)(seats).plain[player - 1];
}

/** For a chart, which has a single column for it. */
export function narrowTokenOf(table: TokenTable, player: number): string {
	const token = tokenOf(table, player);
	return widthOf(token) === 1 ? token : plainTokenOf(table, player);
}
