import type {ReactNode} from 'react';
import type {Action} from '../../engine/index.ts';
import type {Arrangement} from '../../layout/arrange.ts';
import type {Save} from '../../lobby/lobby.ts';
import type {Command} from '../../match/commands.ts';
import type {Speed} from '../../match/pace.ts';
import type {UndoOrRedo} from '../../match/undo.ts';
import type {Viewpoint} from '../../match/viewpoint.ts';
import type {Question} from '../../text/prompts.ts';
import type {Hint} from '../parts/hints.ts';
import type {MenuEntry} from '../parts/menu.tsx';
import type {PreferenceStore} from '../preferences.ts';
import type {Scene} from './playback.ts';
import type {AdviceControls} from './use-advice.ts';

/** Where a player goes on leaving the game screen. */
export type Exit = 'rematch' | 'newPlayers' | 'replay' | 'review' | 'start';

/** What a page can see and do. */
export type Controls = PreferenceStore & AdviceControls & GameControls;

type GameControls = {
	readonly scene: Scene;
	readonly layout: Arrangement;
	/** What may be asked of the match. It runs ahead of the scene, so its state is not here. */
	readonly viewpoint: Pick<Viewpoint, 'may' | 'allowsAdvice'>;
	readonly save: Save | undefined;
	/** Where this page's cursor has been moved to, if anywhere. */
	readonly cursor?: string;
	/** Gives the scene that follows. A refusal is shown under the log. */
	readonly send: (command: Command) => Scene;
	/** Takes the actions as one decision, and returns to the turn menu. */
	readonly act: (...actions: Action[]) => Scene;
	readonly undo: (direction: UndoOrRedo) => void;
	readonly skipAnimation: () => void;
	/** Opens a page that answers this prompt, and that closes if the prompt passes. */
	readonly open: (make: PageMaker) => void;
	/** Opens a page that stays while the game goes on. */
	readonly show: (make: PageMaker) => void;
	readonly back: () => void;
	readonly closeAll: () => void;
	/** Shows a remark under the log until the game moves on. */
	readonly say: (text: string) => void;
	readonly setSpeed: (speed: Speed) => void;
	/** Whether owned cells show their rents, or their prices. */
	readonly showsRent: boolean;
	readonly toggleRents: () => void;
	readonly showsOdds: boolean;
	readonly toggleOdds: () => void;
	readonly leave: (exit: Exit) => void;
	readonly quit: () => void;
};

/** A menu entry that can have a key of its own, and can point at a space of the board. */
export type Choice = MenuEntry & {readonly key?: string; readonly space?: number};

/** One state of the game screen, as data. A page with no choices leaves the side panel as it was. */
export type Page = {
	readonly question?: Question;
	readonly choices?: readonly Choice[];
	/** The id of the choice that the cursor starts on. */
	readonly usual?: string;
	readonly overlay?: ReactNode;
	/** By default an overlay has the middle to itself. A small one leaves it in view, and a large one has the whole window. */
	readonly overlaySize?: 'small' | 'large';
	readonly hints: readonly Hint[];
	readonly keys?: Readonly<Record<string, () => void>>;
};

/** Pages open on top of one another, and Escape closes the top one. Each is made afresh for every scene. */
export type PageMaker = (controls: Controls) => Page;

/** Stands in while a person's own move is acted out. Any key then only finishes that. */
export const MOVING: Page = {choices: [], hints: [['Any key', 'skips ahead']]};

export function keysOf(choices: readonly Choice[]): Record<string, () => void> {
	return Object.fromEntries(choices.flatMap(({key, run}) => (key === undefined ? [] : [[key, run]])));
}
