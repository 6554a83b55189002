import {createContext, useContext} from 'react';
import type {Preferences} from '../../table/lobby/lobby.ts';

export type PreferenceStore = {
	readonly preferences: Preferences;
	/** Takes effect at once, and is remembered. */
	readonly prefer: (change: Preferences) => void;
};

export const PreferencesContext = createContext<PreferenceStore>({preferences: {}, prefer() {}});

export function usePreferences(): PreferenceStore {
	return useContext(PreferencesContext);
}
