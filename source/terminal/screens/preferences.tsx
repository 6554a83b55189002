import {createContext, useContext, useMemo, useState, type ReactNode} from 'react';
import type {Board} from '../../game/engine/index.ts';
import type {Lobby, Preferences} from '../../table/lobby/lobby.ts';
import {useMouse, useTerminal} from '../device/context.ts';
import {arrange, type Arrangement} from '../layout/arrange.ts';

/** A change takes effect at once. */
type PreferenceStore = {readonly preferences: Preferences; readonly prefer: (change: Preferences) => void};

const PreferencesContext = createContext<PreferenceStore>({preferences: {}, prefer() {}});

/** A lobby remembers the preferences. Without one they last as long as the screen does. */
export function PreferencesProvider({
	lobby,
	children,
}: {
	readonly lobby?: Lobby;
	readonly children: ReactNode;
}): ReactNode {
	const [preferences, setPreferences] = useState<Preferences>(() => lobby?.settings() ?? {});
	useMouse(preferences.mouse !== false);
	const prefer = (change: Preferences): void => {
		setPreferences(kept => ({...kept, ...change}));
		lobby?.remember(change);
	};

	return <PreferencesContext value={{preferences, prefer}}>{children}</PreferencesContext>;
}

export function usePreferences(): PreferenceStore {
	return useContext(PreferencesContext);
}

/** Where a board and its panels go in this window, in the preferred view. */
export function useArrangement(board: Board): Arrangement {
	const {size} = useTerminal();
	const {boardView} = usePreferences().preferences;
	return useMemo(() => arrange(board, size, boardView), [board, size, boardView]);
}
