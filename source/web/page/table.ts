import {createContext, use} from 'react';
import type {Intent} from '../../view/pages/page.ts';
import type {BoardPicture, GuestPicture} from '../pictures/picture.ts';
import type {Request} from '../protocol.ts';

/** What every part of the page draws from, and its way to answer. */
export type GuestTable = {
	readonly board: BoardPicture;
	readonly picture: GuestPicture;
	readonly isUpToDate: boolean;
	readonly connections: number;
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

export function entriesOf<Item>(numbered: Readonly<Record<number, Item>>): Array<readonly [number, Item]> {
	return Object.entries(numbered).map(([key, item]) => [Number(key), item]);
}
