import type {ReactNode} from 'react';
import {useMouse} from '../terminal/context.ts';
import {usePreferences} from './preferences.ts';

/** Draws nothing, and keeps the mouse on or off as the player prefers. */
export function MousePreference(): ReactNode {
	useMouse(usePreferences().preferences.mouse !== false);
	return null;
}
