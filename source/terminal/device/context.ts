import {useInput, type DOMElement} from 'ink';
import {createContext, useContext, useEffect, useLayoutEffect, type RefObject} from 'react';
import type {ColorDepth} from './environment.ts';
import type {Key, Keyboard} from './keyboard.ts';

/** So many columns into a box. */
export type CursorPlace = {readonly box: DOMElement; readonly column: number};

/** How the screen is drawn. `isAscii` is a wish for ASCII, whatever else the terminal could show. */
export type Display = {readonly colors: ColorDepth; readonly isAscii: boolean};

/** What components can ask of the terminal. */
export type Terminal = Display & {
	readonly size: {readonly width: number; readonly height: number};
	/** Whether a character reaches the terminal as it is, and not as a stand-in such as # or _. */
	readonly canShow: (character: string) => boolean;
	readonly keyboard: Keyboard;
	/** The key being handled. Ink's own account of it loses too much. */
	readonly currentKey: () => Key;
	/** Delivers no keys until the work is done. If it fails, the app has crashed. */
	readonly holdKeys: (work: Promise<void>) => void;
	readonly placeCursor: (place: CursorPlace | undefined) => void;
	readonly setMouse: (isOn: boolean) => void;
	readonly setDisplay: (change: Partial<Display>) => void;
	/** With no text, the terminal has its own title back. */
	readonly setTitle: (text: string | undefined) => void;
	readonly ring: () => void;
	readonly quit: () => void;
	/** The screen that quitting goes back to, if it does not end the program. */
	readonly quitsTo?: string;
};

export const TerminalContext = createContext<Terminal | undefined>(undefined);

export function useTerminal(): Terminal {
	const terminal = useContext(TerminalContext);
	if (!terminal) throw new Error('This component must be drawn by the terminal host');
	return terminal;
}

/** What is kept from a part of the screen: all keys and clicks while something in front has them, and one key always. */
export type Hearing = {readonly isDeaf: boolean; readonly reservedKey?: string};

export const HearingContext = createContext<Hearing>({isDeaf: false});

export function useIsDeaf(): boolean {
	return useContext(HearingContext).isDeaf;
}

/** For a field, which alone hears a paste. */
export function useTyping(handler: (key: Key) => void, isActive = true): void {
	const {currentKey} = useTerminal();
	const {isDeaf, reservedKey} = useContext(HearingContext);
	useInput(() => currentKey().name !== reservedKey && handler(currentKey()), {isActive: isActive && !isDeaf});
}

/** Hears the mouse too, as "click", "wheelUp" and "wheelDown". A click is heard just before its target gets it. */
export function useKeys(handler: (key: Key) => void, isActive = true): void {
	useTyping(key => key.name !== 'paste' && handler(key), isActive);
}

/** Shows the terminal's cursor for as long as the component is on the screen and can hear. */
export function useCursorAt(box: RefObject<DOMElement | null>, column: number): void {
	const {placeCursor} = useTerminal();
	const isDeaf = useIsDeaf();
	useLayoutEffect(
		() => placeCursor(box.current && !isDeaf ? {box: box.current, column} : undefined),
		[placeCursor, box, column, isDeaf],
	);
	useLayoutEffect(() => () => placeCursor(undefined), [placeCursor]);
}

/** The mouse is on unless this turns it off, which leaves it to the terminal for selecting text. */
export function useMouse(isOn: boolean): void {
	const {setMouse} = useTerminal();
	useLayoutEffect(() => setMouse(isOn), [setMouse, isOn]);
}

/** Names the window or tab for as long as the component is on the screen. */
export function useTitle(text: string): void {
	const {setTitle} = useTerminal();
	useEffect(() => setTitle(text), [setTitle, text]);
	useEffect(() => () => setTitle(undefined), [setTitle]);
}

/** While this is on, an Enter that is held down is marked as such. */
export function useWaryKeyboard(isOn: boolean): void {
	const {keyboard} = useTerminal();
	useEffect(() => {
		keyboard.beWary(isOn);
		return () => keyboard.beWary(false);
	}, [keyboard, isOn]);
}
