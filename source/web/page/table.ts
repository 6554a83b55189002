import {createContext, use, type CSSProperties} from 'react';
import type {Intent} from '../../view/pages/page.ts';
import type {BoardPicture, GuestPicture} from '../pictures/picture.ts';
import type {Request} from '../protocol.ts';

/** What every part of the page draws from, and its way to answer. */
export type GuestTable = {
	readonly board: BoardPicture;
	readonly picture: GuestPicture;
	readonly isUpToDate: boolean;
	readonly send: (request: Request) => boolean;
	readonly take: (intent: Intent) => void;
};

export const TableContext = createContext<GuestTable | undefined>(undefined);

/** The board alone, for the many small things that need not be drawn again as the game moves. */
export const SpacesContext = createContext<BoardPicture['spaces']>([]);

export function useTable(): GuestTable {
	const table = use(TableContext);
	if (!table) throw new Error('There is no table');
	return table;
}

/** The class names that apply. */
export function classes(...names: ReadonlyArray<string | false | undefined>): string {
	return names.filter(Boolean).join(' ');
}

/** The class that gives an element this player's colour. */
export function colorOf(player: number | undefined): string {
	return player ? `p${player}` : 'p0';
}

/** Custom properties for a style, which React's types leave out. */
export function variables(values: Readonly<Record<`--${string}`, string | number | undefined>>): CSSProperties {
	return values;
}

export function entriesOf<Item>(numbered: Readonly<Record<number, Item>>): Array<readonly [number, Item]> {
	return Object.entries(numbered).map(([key, item]) => [Number(key), item]);
}
