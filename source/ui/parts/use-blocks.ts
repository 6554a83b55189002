import {createContext, useContext} from 'react';

export const BlocksContext = createContext(true);

/** Whether blocks of any height reach the terminal as they are, and not as stand-ins such as # and _. */
export function useBlocks(): boolean {
	return useContext(BlocksContext);
}
