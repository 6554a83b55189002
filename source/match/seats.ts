import type {Board} from '../engine/index.ts';
import {quote} from '../text/clean.ts';
import {widthOf} from '../text/width.ts';
import {countRange} from '../text/words.ts';

export type Seat = {readonly name: string};

export const LONGEST_NAME = 16;

const TOKENS = ['Hat', 'Car', 'Dog', 'Ship', 'Boot', 'Cat', 'Iron', 'Duck'];

function isSameName(a: string, b: string): boolean {
	return a.toLowerCase() === b.toLowerCase();
}

/** A name for the next seat that nobody has yet. */
export function defaultName(board: Board, taken: readonly string[], preferred?: string): string {
	const names = [preferred, board.playerNames[taken.length], ...TOKENS];
	return names.find(name => name !== undefined && !refuseName(name, taken)) ?? `Player ${taken.length + 1}`;
}

/** Why the name cannot be used beside those taken. */
export function refuseName(name: string, taken: readonly string[]): string | undefined {
	if (widthOf(name) === 0) return 'A name cannot be empty.';
	if (widthOf(name) > LONGEST_NAME || name.length > LONGEST_NAME * 8) {
		return `${quote(name)} is too long: a name has room for ${LONGEST_NAME} letters.`;
	}

	return taken.some(other => isSameName(other, name))
		? `${quote(name)} is taken: each player needs a different name.`
		: undefined;
}

/** A property that starts out owned needs its owner at the table. */
export function fewestPlayers({rules, spaces}: Board): number {
	return Math.max(rules.minPlayers, ...spaces.map(({deed}) => deed?.owner ?? 0));
}

export function refusePlayerCount(board: Board, players: number): string | undefined {
	const {minPlayers, maxPlayers} = board.rules;
	if (players < minPlayers || players > maxPlayers) {
		return `${board.name} takes ${countRange(minPlayers, maxPlayers, 'player')}, not ${players}.`;
	}

	const orphan = board.spaces.find(({deed}) => deed && deed.owner > players);
	return (
		orphan && `${orphan.name} starts out owned by player ${orphan.deed?.owner}, but there are only ${players} players.`
	);
}

export function defaultSeats(board: Board): Seat[] {
	const names: string[] = [];
	while (names.length < fewestPlayers(board)) names.push(defaultName(board, names));
	return names.map(name => ({name}));
}

/** Only names that someone chose are worth remembering. On another board the rest should be that board's own. */
export function withoutDefaultNames(board: Board, seats: readonly Seat[]): Seat[] {
	const names = seats.map(seat => seat.name);
	return seats.map((seat, index) =>
		seat.name === defaultName(board, names.slice(0, index)) ? {...seat, name: ''} : seat,
	);
}
