import type {ReactNode} from 'react';
import type {Action, Trade} from '../../../game/engine/index.ts';
import type {Save} from '../../../table/lobby/lobby.ts';
import type {Command} from '../../../table/match/commands.ts';
import type {Speed} from '../../../table/match/pace.ts';
import type {UndoOrRedo} from '../../../table/match/record.ts';
import type {Viewpoint} from '../../../table/match/viewpoint.ts';
import type {Question} from '../../../view/pages/page.ts';
import type {Arrangement} from '../../layout/arrange.ts';
import type {Presence} from '../../layout/status.ts';
import type {Hint} from '../parts/hints.ts';
import type {MenuEntry} from '../parts/menu.tsx';
import type {PreferenceStore} from '../preferences.ts';
import type {Scene} from './playback.ts';
import type {AdviceControls} from './use-advice.ts';

/** Where a player goes on leaving the game screen. */
export type Exit = 'rematch' | 'newPlayers' | 'replay' | 'review' | 'start';

/** What the game screen has besides, at a table where each person has their own. */
export type Extension = {
	readonly company: (scene: Scene) => Presence;
	/** Each of these is given the usual entries, and gives those that there are to be. */
	readonly commands: (usual: readonly Choice[], controls: Controls) => Choice[];
	readonly helpKeys: (usual: readonly Hint[], controls: Controls) => Hint[];
	readonly moreSettings: readonly Choice[];
	/** Is on the screen whichever page is open. It is given the bottom page's call. */
	readonly companion: (scene: Scene, call: string | undefined) => ReactNode;
};

/** What a page can see and do. */
export type Controls = PreferenceStore & AdviceControls & GameControls;

type GameControls = {
	readonly scene: Scene;
	readonly layout: Arrangement;
	/** What may be asked of the match. It runs ahead of the scene, so its state is not here. */
	readonly viewpoint: Pick<Viewpoint, 'may' | 'allowsAdvice'>;
	readonly save: Save | undefined;
	readonly extension: Extension | undefined;
	/** Trades that were left half made at this screen. */
	readonly keptTrades: Map<string, Trade>;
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
	/** What a menu calls `quit`. */
	readonly quitLabel: string;
};

/** A menu entry that can have a key of its own, and can point at a space of the board. */
export type Choice = MenuEntry & {readonly key?: string; readonly space?: number};

/** One state of the game screen, as data. A page with no choices leaves the side panel as it was. */
export type Page = {
	readonly question?: Question;
	/** Names a question that came of itself, such as "Your turn". Keys that were already on their way do not answer it. */
	readonly call?: string;
	readonly choices?: readonly Choice[];
	/** The id of the choice that the cursor starts on. */
	readonly usual?: string;
	readonly overlay?: ReactNode;
	/** By default an overlay has the middle to itself. A small one leaves it in view, and a large one has the whole window. */
	readonly overlaySize?: 'small' | 'large';
	/** Whether a person's own move is being acted out. Any key then only finishes that. */
	readonly isMoving?: boolean;
	readonly hints: readonly Hint[];
	readonly keys?: Readonly<Record<string, () => void>>;
};

/** Pages open on top of one another, and Escape closes the top one. Each is made afresh for every scene. */
export type PageMaker = (controls: Controls) => Page;

export const MOVING: Page = {isMoving: true, choices: [], hints: [['Any key', 'skips ahead']]};

/** The entry with its key at the right, unless something else stands there. */
export function withKeyShown(choice: Choice): Choice {
	return {...choice, detail: choice.detail ?? choice.key};
}

export function keysOf(choices: readonly Choice[]): Record<string, () => void> {
	return Object.fromEntries(choices.flatMap(({key, run}) => (key === undefined ? [] : [[key, run]])));
}
