import type {RoomView, Steward} from '../../../../table/room/room-view.ts';
import type {MenuEntry} from '../../parts/menu.tsx';

export type HostEntry = MenuEntry & {
	/** Shown while the cursor is on it. */
	readonly about: string;
	/** What left and right do. */
	readonly step?: (direction: 1 | -1) => void;
};

/** One menu of the host's waiting room. It is made afresh from each view, so it is never out of date. */
export type HostPage = {readonly title: string; readonly entries: readonly HostEntry[]};

/** What a page is made from. An entry may let the steward's refusal through, and it is then shown. */
export type Desk = {readonly view: RoomView; readonly steward: Steward; readonly back: () => void};

export function backEntry({back}: Desk): HostEntry {
	return {id: 'back', label: 'Back', about: '', run: back};
}
