import {useState, type ReactNode} from 'react';
import type {Preferences} from '../../../table/lobby/lobby.ts';
import type {Visit} from '../../../table/room/room-view.ts';
import {useMouse} from '../../device/context.ts';
import {PreferencesContext} from '../preferences.ts';
import {GuestScreens} from './guest-screens.tsx';
import type {GuestRoute} from './room-props.ts';

/** A guest's whole screen. It has no lobby, and so no way to any file. Their preferences last as long as it does. */
export function GuestApp({visit, route}: {readonly visit: Visit; readonly route: GuestRoute}): ReactNode {
	const [preferences, setPreferences] = useState<Preferences>({});
	useMouse(preferences.mouse !== false);
	return (
		<PreferencesContext value={{preferences, prefer: change => setPreferences(kept => ({...kept, ...change}))}}>
			<GuestScreens visit={visit} route={route} />
		</PreferencesContext>
	);
}
