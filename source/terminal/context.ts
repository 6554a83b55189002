import {useInput} from 'ink';
import {createContext, useContext, useEffect} from 'react';
import type {Key, Keyboard} from './keyboard.ts';

/** What components can ask of the terminal. */
export type Terminal = {
	readonly size: {readonly width: number; readonly height: number};
	readonly keyboard: Keyboard;
	/** The key being handled. Ink's own account of it loses too much. */
	readonly currentKey: () => Key;
	/** Delivers no keys until the work is done. If it fails, the app has crashed. */
	readonly holdKeys: (work: Promise<void>) => void;
	readonly quit: () => void;
};

export const TerminalContext = createContext<Terminal | undefined>(undefined);

export function useTerminal(): Terminal {
	const terminal = useContext(TerminalContext);
	if (!terminal) throw new Error('This component must be drawn by the terminal host');
	return terminal;
}

export function useKeys(handler: (key: Key) => void, isActive = true): void {
	const {currentKey} = useTerminal();
	useInput(() => handler(currentKey()), {isActive});
}

/** While this is on, an Enter that is held down is marked as such. */
export function useWaryKeyboard(isOn: boolean): void {
	const {keyboard} = useTerminal();
	useEffect(() => {
		keyboard.beWary(isOn);
		return () => keyboard.beWary(false);
	}, [keyboard, isOn]);
}
