import {playersOf, type EventOf, type Game, type State} from '../../game/engine/index.ts';
import type {Change} from '../../table/match/match.ts';
import {TIME_SCALE, type PaceSettings, type Speed} from '../../table/match/pace.ts';
import {isIdleEndOfTurn} from '../../table/match/plans.ts';
import {askedAt, isAside, recordAt, type GameRecord} from '../../table/match/record.ts';
import type {Step} from '../../table/match/timeline.ts';
import type {Viewpoint} from '../../table/match/viewpoint.ts';
import {describeForfeits, type Sentence} from '../sentences/events.ts';
import type {Moment} from '../sentences/moments.ts';
import {asSeenBy, lastSeen, newsSince} from '../sentences/news.ts';
import type {Presence, TimeLeft} from '../sentences/standing.ts';
import {framesFor, type Frame, type Roll, type Show} from './animation.ts';
import {freshSteps, logOf} from './log.ts';

/** What is on show, as plain data. While a step is being acted out, this lags behind the match. */
export type Scene = Game &
	Presence & {
		readonly seats: GameRecord['seats'];
		/** The players whom this screen answers for. */
		readonly ownPlayers: readonly number[];
		readonly speed: Speed;
		readonly clock?: TimeLeft;
		readonly roll: Roll | undefined;
		/** A card that the step on show has drawn. */
		readonly card: EventOf<'drew'> | undefined;
		readonly isMoving: boolean;
		readonly show: Show | undefined;
		/** What has mattered since this screen's players last decided anything, and what everyone's cash was then. */
		readonly news: readonly Moment[];
		readonly cashBefore: readonly number[];
		/** The end of the log: each step's sentences, with the newest step first. */
		readonly log: ReadonlyArray<readonly Sentence[]>;
		/** How many of those steps belong to the latest turn, and are worth reading again. */
		readonly freshSteps: number;
	};

/** The scene with all that led to it, which pages may read but never hand out. */
export type LiveScene = Scene &
	GameRecord & {
		readonly plain: Scene;
		readonly step: Step;
		/** The step that put its prompt. Others' business since then has left that waiting. */
		readonly asked: Step;
		readonly pace: PaceSettings;
		readonly isPlayingOut: boolean;
		/** Whether it is at rest before a roll of one of its own players. */
		readonly isOwnRoll: boolean;
		/** The names of the programs that can be seated. */
		readonly programs: readonly string[];
		/** The latest forfeit that is news. */
		readonly forfeit: string | undefined;
		/** The steps on show, with the newest first. */
		readonly history: () => Iterable<Step>;
	};

/** What a playback asks of the person whom it is for. */
type Viewer = {
	readonly presenceAt: (scene: Pick<Scene, 'state' | 'seats'>) => Presence | undefined;
	readonly endsIdleTurns: () => boolean;
	readonly holdsAtRoll: () => boolean;
	/** Whether it fills in each motion by itself, and so wants only the frame that it ends on. */
	readonly isSmooth: boolean;
};

/** More sentences than a screen has room for beside the board. */
const LOG_LENGTH = 80;

/** A screen that falls this many steps behind the other players leaps to where they are. */
const MOST_LAG = 6;

/** One screen's place in a match. It acts out each new step, and the bots wait until it has. */
export class Playback {
	readonly #viewpoint: Viewpoint;
	readonly #viewer: Viewer;
	/** The latest steps in words, so that each frame need not word them again. */
	readonly #told = new Map<Step, Sentence[]>();
	#cursor: number;
	#frames: Frame[] = [];
	#hasDialog = false;
	#timer: ReturnType<typeof setTimeout> | undefined;
	#scene: LiveScene | undefined;
	#onChange: (() => void) | undefined;

	constructor(viewpoint: Viewpoint, viewer: Viewer) {
		[this.#viewpoint, this.#viewer] = [viewpoint, viewer];
		this.#cursor = viewpoint.cursor;
	}

	readonly scene = (): LiveScene => (this.#scene ??= this.#compose());

	readonly subscribe = (onChange: () => void): (() => void) => {
		const unsubscribe = this.#viewpoint.subscribe(change => this.#follow(change));
		this.#onChange = onChange;
		this.skip();
		return () => {
			unsubscribe();
			clearTimeout(this.#timer);
			this.#viewpoint.holdBots({isAnimating: false, hasDialog: false});
		};
	};

	setDialog(hasDialog: boolean): void {
		this.#hasDialog = hasDialog;
		this.#holdBots();
	}

	/** For when the viewer's company has changed. */
	refresh(): void {
		this.#scene = undefined;
	}

	/** Cuts straight to where the match stands. */
	skip(): void {
		[this.#cursor, this.#frames] = [this.#viewpoint.cursor, []];
		this.#advance();
	}

	#follow(change: Change): void {
		const {pace, cursor} = this.#viewpoint;
		// A seat that changes hands changes its voice.
		if (change === 'seats' || this.#told.size > 4 * LOG_LENGTH) this.#told.clear();
		if (pace.isInBurst || change === 'hosting') return;
		if (change === 'clock') return this.#show();
		if (change === 'cursor' || change === 'burst' || pace.isInstant || cursor - this.#cursor > MOST_LAG) this.skip();
		else if (this.#frames.length === 0) this.#advance();
		else this.#show();
	}

	/** Shows the next frame, of this step or of a later one, or else the match at rest. */
	#advance(): void {
		const {cursor, pace} = this.#viewpoint;
		// An animation takes the next key, so business that leaves the prompt waiting has none.
		while (this.#frames.length === 0 && this.#cursor < cursor)
			this.#frames = isAside(this.#viewpoint, ++this.#cursor)
				? []
				: framesFor(this.#viewpoint, this.#cursor, this.#viewer.isSmooth);
		clearTimeout(this.#timer);
		if (this.#frames.length === 0 && this.#endIdleTurn()) return;
		if (this.#frames.length > 0) {
			this.#timer = setTimeout(() => {
				this.#frames.shift();
				this.#advance();
			}, this.#frames[0].milliseconds * TIME_SCALE[pace.speed]);
		}

		this.#holdBots();
		this.#show();
	}

	/** Not after an undo, which would otherwise be overturned at once. */
	#endIdleTurn(): boolean {
		const viewpoint = this.#viewpoint;
		const {state, steps, cursor} = viewpoint;
		const isOwn = cursor === steps.length - 1 && viewpoint.speaksFor(state.prompt.player);
		if (!isOwn || !this.#viewer.endsIdleTurns() || !isIdleEndOfTurn(viewpoint)) return false;
		return !viewpoint.send(steps[cursor], {
			kind: 'act',
			actions: [{kind: 'pass', player: steps[cursor].state.prompt.player}],
			isSequel: true,
		});
	}

	#holdBots(): void {
		const isHeld = this.#viewer.holdsAtRoll() && this.#viewpoint.state.prompt.kind === 'roll';
		this.#viewpoint.holdBots({isAnimating: this.#frames.length > 0, hasDialog: this.#hasDialog || isHeld});
	}

	#show(): void {
		this.#scene = undefined;
		this.#onChange?.();
	}

	#compose(): LiveScene {
		const viewpoint = this.#viewpoint;
		const record = recordAt(viewpoint, this.#cursor);
		const {board, seats, steps, cursor} = record;
		const step = steps[cursor];
		const frame = this.#frames.at(0);
		const told = frame ? {...step, events: step.events.slice(0, frame.told)} : step;
		function* history(): Generator<Step> {
			yield told;
			for (let index = cursor - 1; index >= 0; index--) yield steps[index];
		}

		const ownPlayers = playersOf(record.state).filter(player => viewpoint.speaksFor(player));
		const state = withOffersOf(frame?.state ?? record.state, viewpoint.isHosted ? ownPlayers : undefined);
		const since = lastSeen(record, ownPlayers);
		// A card stays on show when its turn has ended by itself.
		const drawn = told.isSequel ? [...steps[cursor - 1].events, ...told.events] : told.events;
		const {pace, secondsLeft: seconds} = viewpoint;
		const plain: Scene = {
			board,
			seats,
			state,
			...this.#viewer.presenceAt({state, seats}),
			ownPlayers,
			speed: pace.speed,
			clock: seconds === undefined ? undefined : {seconds, isPaused: pace.isPaused && !viewpoint.may('seek')},
			roll: frame?.roll ?? lastRoll(history()),
			card: drawn.findLast(event => event.kind === 'drew'),
			isMoving: Boolean(frame),
			show: frame?.show && {...frame.show, moment: asSeenBy(record, frame.show.moment, ownPlayers)},
			news: newsSince({...record, state}, since, frame?.told),
			cashBefore: steps[since].state.cash,
			log: logOf(record, history(), LOG_LENGTH, this.#told),
			freshSteps: freshSteps(record, history()),
		};
		return {
			...record,
			...plain,
			plain,
			step,
			asked: steps[askedAt(record)],
			pace,
			isPlayingOut: viewpoint.isPlayingOut,
			isOwnRoll: !frame && state.prompt.kind === 'roll' && ownPlayers.includes(state.prompt.player),
			programs: viewpoint.programs,
			forfeit: describeForfeits(record, since).at(-1),
			history,
		};
	}
}

/** The space that is on offer, or else where the token of the player who is asked stands. */
export function spaceInPlay({prompt, position}: State): number {
	return 'space' in prompt && prompt.kind !== 'debt' ? prompt.space : position[prompt.player];
}

/** At a hosted table, the terms of an open offer are for its two sides alone. */
function withOffersOf(state: State, players: readonly number[] | undefined): State {
	const offers = state.offers.filter(({from, to}) => !players || players.includes(from) || players.includes(to));
	return offers.length === state.offers.length ? state : {...state, offers};
}

function lastRoll(history: Iterable<Step>): Roll | undefined {
	for (const {events} of history) {
		const roll = events.findLast(event => event.kind === 'rolled');
		if (roll) return roll;
	}

	return undefined;
}
