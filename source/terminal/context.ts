import {useInput, type DOMElement} from 'ink';
import {createContext, useContext, useEffect, useLayoutEffect, type RefObject} from 'react';
import type {ColorDepth} from './environment.ts';
import type {Key, Keyboard} from './keyboard.ts';

/** So many columns into a box. */
export type CursorPlace = {readonly box: DOMElement; readonly column: number};

/** What components can ask of the terminal. */
export type Terminal = {
	readonly size: {readonly width: number; readonly height: number};
	readonly colors: ColorDepth;
	readonly keyboard: Keyboard;
	/** The key being handled. Ink's own account of it loses too much. */
	readonly currentKey: () => Key;
	/** Delivers no keys until the work is done. If it fails, the app has crashed. */
	readonly holdKeys: (work: Promise<void>) => void;
	readonly placeCursor: (place: CursorPlace | undefined) => void;
	readonly setMouse: (isOn: boolean) => void;
	readonly quit: () => void;
};

export const TerminalContext = createContext<Terminal | undefined>(undefined);

export function useTerminal(): Terminal {
	const terminal = useContext(TerminalContext);
	if (!terminal) throw new Error('This component must be drawn by the terminal host');
	return terminal;
}

/** For a field, which alone hears a paste. */
export function useTyping(handler: (key: Key) => void, isActive = true): void {
	const {currentKey} = useTerminal();
	useInput(() => handler(currentKey()), {isActive});
}

/** Hears the mouse too, as "click", "wheelUp" and "wheelDown". A click is heard just before its target gets it. */
export function useKeys(handler: (key: Key) => void, isActive = true): void {
	useTyping(key => key.name !== 'paste' && handler(key), isActive);
}

/** Shows the terminal's cursor for as long as the component is on the screen. */
export function useCursorAt(box: RefObject<DOMElement | null>, column: number): void {
	const {placeCursor} = useTerminal();
	useLayoutEffect(() => placeCursor(box.current ? {box: box.current, column} : undefined), [placeCursor, box, column]);
	useLayoutEffect(() => () => placeCursor(undefined), [placeCursor]);
}

/** The mouse is on unless this turns it off, which leaves it to the terminal for selecting text. */
export function useMouse(isOn: boolean): void {
	const {setMouse} = useTerminal();
	useLayoutEffect(() => setMouse(isOn), [setMouse, isOn]);
}

/** While this is on, an Enter that is held down is marked as such. */
export function useWaryKeyboard(isOn: boolean): void {
	const {keyboard} = useTerminal();
	useEffect(() => {
		keyboard.beWary(isOn);
		return () => keyboard.beWary(false);
	}, [keyboard, isOn]);
}
