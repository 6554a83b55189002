import type {ReactNode} from 'react';
import type {Action} from '../../engine/index.ts';
import type {Arrangement} from '../../layout/arrange.ts';
import type {Speed} from '../../match/lobby.ts';
import type {Direction, Match} from '../../match/match.ts';
import type {Question} from '../../text/prompts.ts';
import type {Hint} from '../parts/hints.ts';
import type {Entry} from '../parts/menu.tsx';
import type {Director, Scene} from './director.ts';

export type Sequel = 'rematch' | 'newPlayers' | 'replay' | 'start';

/** What a view can see and do. */
export type Controls = {
	readonly match: Match;
	readonly director: Director;
	readonly scene: Scene;
	readonly layout: Arrangement;
	/** Where this view's cursor has been moved to, if anywhere. */
	readonly cursor?: string;
	/** Takes the actions as one decision, and returns to the turn menu. */
	readonly act: (...actions: Action[]) => void;
	readonly open: (view: View) => void;
	readonly back: () => void;
	readonly travel: (direction: Direction) => void;
	/** Shows a remark under the log until the game moves on. */
	readonly say: (text: string) => void;
	readonly setSpeed: (speed: Speed) => void;
	readonly toggleOdds: () => void;
	readonly leave: (sequel: Sequel) => void;
	readonly quit: () => void;
};

/** A menu entry that can point at a space of the board. */
export type Choice = Entry & {readonly space?: number};

/** One state of the game screen, as data. A page with no choices leaves the side panel as it was. */
export type Page = {
	readonly question?: Question;
	readonly choices?: readonly Choice[];
	/** The id of the choice that the cursor starts on. */
	readonly usual?: string;
	readonly overlay?: ReactNode;
	readonly hints: readonly Hint[];

	readonly keys?: Readonly<Record<string, () => void>>;
};

/** Views open on top of one another, and Escape closes the top one. */
export type View = (controls: Controls) => Page;

/** Stands in while a person's own move is acted out. Any key then only finishes that. */
export const MOVING: Page = {choices: [], hints: [['Any key', 'skips ahead']]};
