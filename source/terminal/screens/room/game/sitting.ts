import type {Trade} from '../../../../game/engine/index.ts';
import type {EstatePlan} from '../../../../table/match/estate-plan.ts';
import type {Visit} from '../../../../table/room/room-view.ts';

/** The room's own dialogs, which open in front of whatever page the game is on. */
export type SheetName = 'chat' | 'table' | 'leaving' | 'wayBack' | 'seats';

/** What a player has drawn up for their next turn. Each dialog keeps its own current, so closing one loses nothing. */
export type Drafts = {plan?: EstatePlan; trade?: Trade};

/** What the pages of a hosted game know besides their controls. It lasts for one game on one screen. */
export type Sitting = {
	readonly visit: Visit;
	readonly drafts: Drafts;
	readonly openSheet: (name: SheetName) => void;
	/** Goes back to the waiting room. Only the host has it. */
	readonly reopen: (() => void) | undefined;
};
