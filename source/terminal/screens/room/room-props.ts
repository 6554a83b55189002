import type {RoomView, Visit} from '../../../table/room/room-view.ts';
import type {Intent, Page} from '../../../view/pages/page.ts';
import type {Surroundings} from '../../../view/room/presenter.ts';
import type {RoomHost} from '../../../view/room/visitor.ts';
import {choiceLabel} from '../../layout/room/waiting-room.ts';
import type {Hint} from '../parts/hints.ts';
import type {MenuEntry} from '../parts/menu.tsx';

/** `onClosed` is for after the room has been closed. */
export type HostProps = RoomHost & {readonly onClosed: () => void};

/** What a hosted game is given. */
export type RoomProps = {readonly visit: Visit; readonly view: RoomView; readonly host?: RoomHost};

/** What draws one of a room's pages is given. */
export type RoomPageProps = {
	readonly page: Page;
	readonly around: Surroundings;
	readonly take: (intent: Intent) => void;
};

type MenuProps = {readonly entries: MenuEntry[]; readonly cursor: string; readonly onMove: (id: string) => void};

export function menuOf({page, around, take}: RoomPageProps): MenuProps {
	const entries = (page.choices ?? []).map(choice => ({
		...choice,
		label: choiceLabel(choice, around.tokens),
		detail: choice.isAdjustable ? `‹ ${choice.detail} ›` : choice.detail,
		run: () => take({kind: 'choose', id: choice.id}),
	}));
	return {entries, cursor: page.cursor ?? '', onMove: id => take({kind: 'point', id})};
}

export function shortcutHints({shortcuts = []}: Page): Hint[] {
	return shortcuts.flatMap(({key, label}) => (key === undefined ? [] : [[key, label] as const]));
}
