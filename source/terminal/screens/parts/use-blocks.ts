import {createContext, useContext} from 'react';

export const BlocksContext = createContext(true);

/** Whether blocks of any height reach the terminal as they are, and not as stand-ins such as # and _. */
export function useBlocks(): boolean {
	return useContext(BlocksContext);
}

export const HalfBlocksContext = createContext(true);

/** The same for ▀, ▄ and █ alone, which even a console's font has. */
export function useHalfBlocks(): boolean {
	return useContext(HalfBlocksContext);
}
