import type {Intent, Page} from '../../../view/pages/page.ts';
import type {Surroundings} from '../../../view/room/presenter.ts';
import {choiceLabel} from '../../layout/room/waiting-room.ts';
import type {MenuContents} from '../parts/menu.tsx';
import {menuOf} from '../parts/page.ts';

/** What draws one of a room's pages is given. */
export type RoomPageProps = {
	readonly page: Page;
	readonly around: Surroundings;
	readonly take: (intent: Intent) => void;
};

export function roomMenu({page, around, take}: RoomPageProps): MenuContents {
	return menuOf(page, take, choice => ({
		label: choiceLabel(choice, around.tokens),
		detail: choice.isAdjustable ? `‹ ${choice.detail} ›` : choice.detail,
	}));
}
