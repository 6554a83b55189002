import type {Rung} from '../../bots/bot.ts';
import type {Action, Trade} from '../../game/engine/index.ts';
import type {BoardShape, Preferences, Save} from '../../table/lobby/lobby.ts';
import type {Adviser} from '../../table/match/adviser.ts';
import type {Command} from '../../table/match/commands.ts';
import {isAtStake, type Aid} from '../../table/match/contest.ts';
import type {Speed} from '../../table/match/pace.ts';
import type {Favourite} from '../../table/match/play-out.ts';
import type {RetryPoint} from '../../table/match/retry.ts';
import type {Step} from '../../table/match/timeline.ts';
import type {Viewpoint} from '../../table/match/viewpoint.ts';
import type {Visit} from '../../table/room/room-view.ts';
import type {Verdict} from '../../table/save/ladder-record.ts';
import type {PageNote} from '../pages/game-panels.ts';
import type {Question} from '../pages/page.ts';
import type {LiveChoice, LivePage, PageMaker} from '../pages/stack.ts';
import {NO_LONGER_RATED, warnOfAid} from '../sentences/ladder.ts';
import {placeOf} from '../sentences/table.ts';
import type {LiveScene} from './playback.ts';

/** Where a player goes on leaving the game. */
export type Exit = 'rematch' | 'newPlayers' | 'replay' | 'review' | 'start';

/** What the pages need of whatever draws them. */
export type GameFrontEnd = {
	readonly preferences: Preferences;
	/** Takes effect at once, and is remembered. */
	readonly prefer: (change: Preferences) => void;
	readonly rememberSpeed: (speed: Speed) => void;
	/** A browser moves tokens and dice by itself, has marks of its own, and may have no keys. */
	readonly isBrowser?: boolean;
	/** If it can draw this board both as a ring and as a grid, the one that it draws by default. */
	readonly usualView?: BoardShape;
	/** For a guest's terminal, whose own settings for colour and characters never reach the host. */
	readonly display?: {
		readonly colors: number;
		readonly isAscii: boolean;
		readonly setDisplay: (change: {readonly colors?: 0 | 16 | 256; readonly isAscii?: boolean}) => void;
	};
	readonly leave: (exit: Exit) => void;
	/** Leaves a replay for a copy of its game. There is none where no new game can begin, as at a hosted table. */
	readonly retry?: (point: RetryPoint) => void;
	readonly quit: () => void;
	/** The screen that quitting goes back to, if it does not end the program. */
	readonly quitsTo?: string;
};

/** A person's place at a hosted table. */
export type Sitting = {
	readonly visit: Visit;
	/** Opens one of the room's own dialogs, in front of whatever page the game is on. */
	readonly openSheet: (name: 'chat' | 'table') => void;
	/** Goes back to the waiting room. Only the host has it. */
	readonly reopen: (() => void) | undefined;
};

/** What pages keep for as long as the game is on show. The view is made again after every choice, so they just change it. */
export type GameMemory = {
	/** Whether owned cells show their rents, or their prices. */
	showsRent: boolean;
	showsChances: boolean;
	odds?: readonly number[];
	/** Trades that were left half made, by the terms that they began with. */
	readonly trades: Map<string, Trade>;
	/** Whether the bots are to wait at their next roll, for business. */
	holdsForBusiness: boolean;
	/** The received deeds that are ticked to be lifted. */
	ticked?: {readonly step: Step; readonly spaces: readonly number[]};
};

/** What a game's page can see and do. */
export type GameContext = GameFrontEnd & {
	readonly scene: LiveScene;
	/** What may be asked of the match. It runs ahead of the scene, so its state is not here. */
	readonly viewpoint: Pick<
		Viewpoint,
		'may' | 'allowsAdvice' | 'withholdsAdvice' | 'isUnaided' | 'contest' | 'isDecided'
	>;
	/** What the game did to the record, and whom the next one is against if that is someone new. */
	readonly standing: () => {readonly verdict: Verdict | undefined; readonly next: Rung | undefined};
	readonly save: Save | undefined;
	readonly sitting: Sitting | undefined;
	readonly memory: GameMemory;
	/** It loads once the game is on show, and until then there is none. */
	readonly adviser: Adviser | undefined;
	/** Does the work at once, or when the adviser has loaded if the same step is still on show. */
	readonly consult: (work: (adviser: Adviser) => void) => void;
	/** Who has all but won, at the start of a turn from which this person could play out the rest. */
	readonly favourite: Favourite | undefined;
	/** Gives the scene that follows, or nothing if the command is refused. A refusal is said under the log. */
	readonly send: (command: Command) => LiveScene | undefined;
	/** Sends the actions as one decision, and returns to the bottom page. */
	readonly act: (...actions: Action[]) => LiveScene | undefined;
	/** The same for a dialog that took work to fill in. If they are refused it stays open, with the reason as its `reply`. */
	readonly commit: (...actions: Action[]) => LiveScene | undefined;
	readonly skipAnimation: () => void;
	/** Opens a page that answers this prompt, and that closes if the prompt passes. */
	readonly open: (make: GamePage) => void;
	/** Opens a page that stays while the game goes on. */
	readonly show: (make: GamePage) => void;
	readonly back: () => void;
	readonly closeAll: () => void;
	/** Shows a remark under the log until the game moves on. */
	readonly say: (text: string) => void;
	/** Shows advice in front of a panel, which may hide the log, until the next intent. */
	readonly advise: (text: string) => void;
	/** Gives the top page something to show as its `reply`, until the next intent. */
	readonly respond: (reply: PageNote) => void;
	readonly reply: PageNote | undefined;
};

export type GamePage = PageMaker<GameContext>;

export function backChoice({back}: Pick<GameContext, 'back'>, label = 'Back'): LiveChoice {
	return {id: 'back', label, run: back};
}

/** The start of a choice that is a deed. A front end may draw such a label with its colour and buildings. */
export function deedChoice({scene}: GameContext, space: number): Pick<LiveChoice, 'id' | 'label' | 'space'> {
	return {id: `${space}`, label: placeOf(scene, space), space};
}

/** Keeps the entry under the cursor, dimmed, when another's business takes it away. Otherwise Enter would choose a different one. */
export function withSteadyCursor(make: GamePage): GamePage {
	let last: {readonly asked: Step; readonly page: LivePage} | undefined;
	return (context, cursor) => {
		const {asked, step} = context.scene;
		let page = make(context, cursor);
		const isSameMenu = last?.asked === asked && step !== asked && last.page.call === page.call && !page.panel;
		const [before = [], now = []] = [isSameMenu ? last?.page.choices : [], page.choices];
		const at = before.findIndex(({id}) => id === cursor);
		if (at !== -1 && !now.some(({id}) => id === cursor))
			page = {
				...page,
				choices: now.toSpliced(at, 0, {
					...before[at],
					key: undefined,
					whyNot: 'That has gone since. The log says why.',
				}),
			};
		last = {asked, page};
		return page;
	};
}

type Confirmation = {
	readonly question: Question;
	/** One goes back from a step of a decision, and plays on in place of ending or leaving. */
	readonly no: 'Go back' | 'Play on';
	readonly yes: string;
	readonly space?: number;
	readonly run: (context: GameContext) => unknown;
};

/** The cursor starts on "no", so that going ahead takes two different keys and no held key or repeated click can do it. */
export function confirm({question, no, yes, space, run}: Confirmation): GamePage {
	return context => ({
		question,
		choices: [
			{id: 'no', label: no, space, run: context.back},
			{id: 'yes', label: yes, space, isDeliberate: true, run: () => run(context)},
		],
	});
}

/** Goes ahead with something that helps the player. A rated game asks first, and stops being rated. */
export function withAid(context: GameContext, aid: Aid, run: (context: GameContext) => unknown): void {
	if (!isAtStake(context.viewpoint.contest)) return void run(context);
	const asking = confirm({
		question: {title: 'Give up the rating?', facts: [warnOfAid(aid)]},
		no: 'Play on',
		yes: 'Go ahead, unrated',
		run(now) {
			now.back();
			now.send({kind: 'unrate', aid});
			now.say(NO_LONGER_RATED);
			run(now);
		},
	});
	// The key for advice works on every page, and here it would only ask again.
	context.show((now, cursor) => ({
		...asking(now, cursor),
		shortcuts: [{id: 'advice', label: 'Advice', isKeyOnly: true, run() {}}],
	}));
}
