import {playersOf, type EventOf} from '../../../game/engine/index.ts';
import {isIdleEndOfTurn} from '../../../table/match/idle-turn.ts';
import type {Change} from '../../../table/match/match.ts';
import {TIME_SCALE, type PaceSettings} from '../../../table/match/pace.ts';
import {recordAt, type GameRecord} from '../../../table/match/record.ts';
import type {Step} from '../../../table/match/timeline.ts';
import type {Viewpoint} from '../../../table/match/viewpoint.ts';
import {describeForfeits} from '../../../view/sentences/bots/seats.ts';
import type {Moment} from '../../../view/sentences/moments.ts';
import {lastSeen, newsSince} from '../../../view/sentences/news.ts';
import type {Roll} from '../../layout/dice.ts';
import type {Show} from '../../layout/drama.ts';
import type {Presence} from '../../layout/status.ts';
import {framesFor, type Frame} from './animation.ts';

/** What is on show, and all that drawing reads. While a step is being acted out, this lags behind the match. */
export type Scene = GameRecord &
	Presence & {
		readonly step: Step;
		readonly pace: PaceSettings;
		readonly isPlayingOut: boolean;
		/** The players whom this screen answers for. */
		readonly ownPlayers: readonly number[];
		/** The names of the programs that can be seated. */
		readonly programs: readonly string[];
		readonly roll: Roll | undefined;
		/** A card that the step on show has drawn. */
		readonly card: EventOf<'drew'> | undefined;
		readonly isMoving: boolean;
		readonly show: Show | undefined;
		/** What has mattered since this screen's players last decided anything, and what everyone's cash was then. */
		readonly news: readonly Moment[];
		readonly cashBefore: readonly number[];
		/** The latest forfeit since then. */
		readonly forfeit: string | undefined;
		/** The steps on show, with the newest first. */
		readonly history: () => Iterable<Step>;
	};

/** A screen that falls this many steps behind the other players leaps to where they are. */
const MOST_LAG = 6;

/** One screen's place in a match. It acts out each new step, and the bots wait until it has. */
export class Playback {
	readonly #viewpoint: Viewpoint;
	#cursor: number;
	#frames: Frame[] = [];
	#hasDialog = false;
	#endsIdleTurns = false;
	#timer: NodeJS.Timeout | undefined;
	#scene: Scene | undefined;
	#onChange: (() => void) | undefined;

	constructor(viewpoint: Viewpoint) {
		this.#viewpoint = viewpoint;
		this.#cursor = viewpoint.cursor;
	}

	readonly scene = (): Scene => (this.#scene ??= this.#compose());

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

	setEndsIdleTurns(endsIdleTurns: boolean): void {
		this.#endsIdleTurns = endsIdleTurns;
	}

	/** Cuts straight to where the match stands. */
	skip(): void {
		[this.#cursor, this.#frames] = [this.#viewpoint.cursor, []];
		this.#advance();
	}

	#follow(change: Change): void {
		const {pace, cursor} = this.#viewpoint;
		if (pace.isInBurst || change === 'hosting') return;
		if (change === 'cursor' || change === 'burst' || pace.isInstant || cursor - this.#cursor > MOST_LAG) this.skip();
		else if (this.#frames.length === 0) this.#advance();
		else this.#show();
	}

	/** Shows the next frame, of this step or of a later one, or else the match at rest. */
	#advance(): void {
		const {cursor, pace} = this.#viewpoint;
		while (this.#frames.length === 0 && this.#cursor < cursor)
			this.#frames = framesFor(this.#viewpoint, ++this.#cursor);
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
		const isOwn = this.#endsIdleTurns && cursor === steps.length - 1 && viewpoint.speaksFor(state.prompt.player);
		if (!isOwn || !isIdleEndOfTurn(viewpoint)) return false;
		return !viewpoint.send(steps[cursor], {
			kind: 'act',
			actions: [{kind: 'pass', player: steps[cursor].state.prompt.player}],
			isSequel: true,
		});
	}

	#holdBots(): void {
		this.#viewpoint.holdBots({isAnimating: this.#frames.length > 0, hasDialog: this.#hasDialog});
	}

	#show(): void {
		this.#scene = undefined;
		this.#onChange?.();
	}

	#compose(): Scene {
		const viewpoint = this.#viewpoint;
		const record = recordAt(viewpoint, this.#cursor);
		const {steps, cursor} = record;
		const frame = this.#frames.at(0);
		const told = {...steps[cursor], events: steps[cursor].events.slice(0, frame?.told)};
		function* history(): Generator<Step> {
			yield told;
			for (let index = cursor - 1; index >= 0; index--) yield steps[index];
		}

		const state = frame?.state ?? record.state;
		const ownPlayers = playersOf(state).filter(player => viewpoint.speaksFor(player));
		const since = lastSeen(record, ownPlayers);
		// A card stays on show when its turn has ended by itself.
		const drawn = told.isSequel ? [...steps[cursor - 1].events, ...told.events] : told.events;
		return {
			...record,
			state,
			step: steps[cursor],
			pace: viewpoint.pace,
			isPlayingOut: viewpoint.isPlayingOut,
			ownPlayers,
			programs: viewpoint.programs,
			roll: frame?.roll ?? lastRoll(history()),
			card: drawn.findLast(event => event.kind === 'drew'),
			isMoving: Boolean(frame),
			show: frame?.show,
			news: newsSince({...record, state}, since, frame?.told),
			cashBefore: steps[since].state.cash,
			forfeit: describeForfeits(record, since).at(-1),
			history,
		};
	}
}

function lastRoll(history: Iterable<Step>): Roll | undefined {
	for (const {events} of history) {
		const roll = events.findLast(event => event.kind === 'rolled');
		if (roll) return roll;
	}

	return undefined;
}
