import {playersOf} from '../../game/engine/index.ts';
import {nextOpponent, verdictOn} from '../../table/lobby/contests.ts';
import type {OpenGame} from '../../table/lobby/lobby.ts';
import type {Chances} from '../../table/match/adviser.ts';
import {commandFor, type Command} from '../../table/match/commands.ts';
import type {Favourite} from '../../table/match/play-out.ts';
import {isPerson} from '../../table/match/seat.ts';
import type {Step} from '../../table/match/timeline.ts';
import type {RoomView} from '../../table/room/room-view.ts';
import type {PageNote} from '../pages/game-panels.ts';
import type {Intent, Page, Presenter, Seen, View} from '../pages/page.ts';
import {PageStack} from '../pages/stack.ts';
import {ADVICE_TIP, describeFavourite} from '../sentences/bots/chances.ts';
import {dailyLineOf, introduceContest} from '../sentences/ladder.ts';
import {explainCommandRefusal} from '../sentences/refusals.ts';
import {hasSets} from '../sentences/spaces.ts';
import {describeSaveError} from '../sentences/table.ts';
import type {GameContext, GameFrontEnd, GameMemory, Sitting} from './context.ts';
import {withStandingKeys} from './pages/game-menu.ts';
import {promptPage} from './pages/prompt.ts';
import {replayPage} from './pages/replay.ts';
import {Playback, type LiveScene, type Presence, type Scene} from './playback.ts';

/** A remark that stands under the log. One that `isWhole` may cover as much of the game as it needs. */
export type Notice = PageNote & {readonly isWhole?: boolean};

export type GameView = View & {
	readonly scene: Scene;
	readonly notice?: Notice;
	/** Advice that was asked for over a panel. */
	readonly advice?: PageNote;
	/** These two are there while they are asked for. */
	readonly chances?: Chances;
	readonly odds?: readonly number[];
	readonly showsRent: boolean;
};

const ODDS_LEGEND = 'Where rolls end, in the long run. o hides it.';
/** By then the chances have begun to differ, and the first turn had enough to take in. */
const TIP_ROUND = 2;

/** Whose view it is, and who is missing. Of several seats, it is that of the one that is asked, or else the next to move. */
function presenceIn({you, people}: RoomView, {state, seats}: Pick<Scene, 'state' | 'seats'>): Presence {
	const byPeople = playersOf(state).filter(player => isPerson(seats[player - 1]));
	const held = byPeople.filter(player => you?.seats.includes(player));
	const playing = held.filter(player => state.out[player] === 0);
	const absences = byPeople.flatMap((player): Array<[number, 'away' | 'stand-in']> => {
		const holder = people.find(person => person.seats.includes(player));
		if (holder?.hasStandIn) return [[player, 'stand-in']];
		return holder?.isPresent ? [] : [[player, 'away']];
	});
	return {
		you: playing.find(player => player >= state.prompt.player) ?? playing.at(0) ?? held.at(0),
		absences: Object.fromEntries(absences),
	};
}

/** All of the room that the game's pages show. Chat, and a watcher's coming or going, do not change it. */
function shownOf({you, people, proposal}: RoomView): string {
	return JSON.stringify([you, people.filter(({seats}) => seats.length > 0), proposal]);
}

/** Gives the last result again for as long as its causes are the same, so that a front end need not draw it again. */
function lastResult<Result>(): (causes: readonly unknown[], workOut: () => Result) => Result {
	let last: {readonly causes: readonly unknown[]; readonly result: Result} | undefined;
	return (causes, workOut) => {
		if (!last?.causes.every((cause, index) => cause === causes[index])) last = {causes, result: workOut()};
		return last.result;
	};
}

/** One person's stack of pages and their place in the timeline, in a game or its replay. */
export class GamePresenter implements Presenter<GameView> {
	readonly #game: OpenGame;
	readonly #sitting: Sitting | undefined;
	readonly #playback: Playback;
	readonly #stack: PageStack<GameContext>;
	readonly #memory: GameMemory;
	readonly #listeners = new Set<() => void>();
	readonly #room = lastResult<string | undefined>();
	readonly #chances = lastResult<Chances | undefined>();
	readonly #favourite = lastResult<Favourite | undefined>();
	readonly #notice = lastResult<Notice | undefined>();
	readonly #stepCount = lastResult<number>();
	#frontEnd: GameFrontEnd;
	#stops: Array<(() => void) | undefined> = [];
	#view: GameView | undefined;
	#shownRoom: string | undefined;
	#stepsShown = 0;
	#call: string | undefined;
	/** The first step at which a play-out could be offered, which is the only one to say so. */
	#offeredAt: Step | undefined;
	/** It belongs to the step at which it was made, and goes when the game moves on. */
	#remark: {readonly text: string | undefined; readonly step: Step};
	#advice: {readonly remark: PageNote; readonly step: Step} | undefined;
	#reply: PageNote | undefined;

	constructor(game: OpenGame, frontEnd: GameFrontEnd, sitting?: Sitting) {
		const {viewpoint, notes} = game;
		[this.#game, this.#frontEnd, this.#sitting] = [game, frontEnd, sitting];
		this.#playback = new Playback(viewpoint, {
			presenceAt: scene => sitting && presenceIn(sitting.visit.view(), scene),
			// A game that opens at the end of a turn stays there.
			endsIdleTurns: () => this.#listeners.size > 0 && !this.#frontEnd.preferences.alwaysEndsTurns,
		});
		this.#stack = new PageStack(withStandingKeys(viewpoint.may('seek') ? replayPage : promptPage));
		this.#memory = {showsRent: hasSets(viewpoint.board), showsChances: false, trades: new Map(), drafts: {}};
		this.#remark = {
			text: [...(notes ?? []), ...(sitting ? [] : introduceContest(viewpoint.contest))].join(' '),
			step: viewpoint.steps[viewpoint.cursor],
		};
	}

	readonly view = (): GameView => {
		const room = this.#sitting?.visit.view();
		const shownRoom = this.#room([room], () => room && shownOf(room));
		if (shownRoom !== this.#shownRoom) {
			[this.#shownRoom, this.#view] = [shownRoom, undefined];
			this.#playback.refresh();
		}

		return (this.#view ??= this.#compose());
	};

	/** The game goes on for as long as anyone listens. */
	readonly subscribe = (listener: () => void): (() => void) => {
		if (this.#listeners.size === 0) {
			const {viewpoint, save} = this.#game;
			const changed = this.#changed;
			this.#stops = [
				this.#playback.subscribe(changed),
				save?.subscribe(changed),
				this.#sitting?.visit.subscribe(this.#tell),
			];
			if (!viewpoint.adviser) void viewpoint.loadAdviser().then(changed);
		}

		this.#listeners.add(listener);
		return () => {
			this.#listeners.delete(listener);
			if (this.#listeners.size === 0) for (const stop of this.#stops) stop?.();
		};
	};

	/** An intent that was meant for an earlier step can still look and change settings, but it answers no prompt. */
	readonly take = (intent: Intent, seen: Seen): void => {
		const isLate = seen.step !== this.view().step;
		[this.#reply, this.#advice] = [undefined, undefined];
		void this.#stack.take(this.#context(isLate), intent, seen.page);
		this.#playback.setDialog(this.#stack.depth > 1);
		this.#changed();
	};

	/** For a front end to call before it reads the view. It knows of the change itself, so no listener is told. */
	setFrontEnd(frontEnd: GameFrontEnd): void {
		if (frontEnd !== this.#frontEnd) [this.#frontEnd, this.#view] = [frontEnd, undefined];
	}

	readonly #tell = (): void => this.#listeners.forEach(listener => listener());

	readonly #changed = (): void => {
		this.#view = undefined;
		this.#tell();
	};

	#say(text: string): void {
		this.#remark = {text, step: this.#playback.scene().step};
	}

	#context(isLate: boolean): GameContext {
		const [playback, stack, {viewpoint, save}] = [this.#playback, this.#stack, this.#game];
		const [scene, {adviser}] = [playback.scene(), viewpoint];
		const send = (command: Command): LiveScene | undefined => {
			// The match knows its steps by identity, so it refuses an answer to a copy as one to a prompt that has passed.
			const refusal = viewpoint.send(isLate ? {...scene.step} : scene.step, command);
			// The table itself shows whose consent is awaited, for just as long as it is.
			if (refusal && refusal.kind !== 'needsEveryone') this.#say(explainCommandRefusal(viewpoint, command, refusal));
			return refusal ? undefined : playback.scene();
		};

		const mayOffer = scene.isOwnRoll && viewpoint.may('playOut');
		return {
			...this.#frontEnd,
			scene,
			viewpoint,
			standing: () => ({verdict: verdictOn(this.#game), next: nextOpponent(this.#game)}),
			save,
			sitting: this.#sitting,
			memory: this.#memory,
			adviser,
			consult: work => {
				if (adviser) return work(adviser);
				void viewpoint.loadAdviser().then(loaded => {
					if (playback.scene().step === scene.step) work(loaded);
					this.#changed();
				});
			},
			favourite: this.#favourite([scene.step, adviser, mayOffer], () =>
				mayOffer ? adviser?.favourite(scene) : undefined,
			),
			send,
			act(...actions) {
				stack.closeAll();
				return send(commandFor(...actions));
			},
			skipAnimation: () => playback.skip(),
			open(make) {
				const {step} = playback.scene();
				if (!isLate) stack.open(withStandingKeys(make), now => now.scene.step === step);
			},
			show: make => stack.open(withStandingKeys(make)),
			back: () => stack.back(),
			closeAll: () => stack.closeAll(),
			say: text => this.#say(text),
			advise: text => (this.#advice = {remark: {text}, step: scene.step}),
			respond: reply => (this.#reply = reply),
			reply: this.#reply,
		};
	}

	/** A question that comes of itself starts on its usual answer, wherever the cursor was before. */
	#pages(context: GameContext): Page[] {
		const pages = this.#stack.pages(context);
		const [{call}] = pages;
		if (call === this.#call || (call !== undefined && pages.length > 1)) return pages;
		this.#call = call;
		if (call === undefined) return pages;
		this.#stack.closeAll();
		return this.#stack.pages(context);
	}

	#noticeFor({scene, favourite, memory, viewpoint, save}: GameContext): Notice | undefined {
		if (favourite) this.#offeredAt ??= scene.step;
		const offer =
			this.#offeredAt === scene.step &&
			favourite &&
			`${describeFavourite(scene, favourite)} Press f to play out the rest at once.`;
		const showsTip =
			scene.isOwnRoll &&
			scene.state.round === TIP_ROUND &&
			viewpoint.allowsAdvice &&
			!viewpoint.withholdsAdvice &&
			!memory.showsChances;
		const aside = memory.odds ? ODDS_LEGEND : showsTip && ADVICE_TIP;
		const said =
			(this.#remark.step === scene.step && this.#remark.text) ||
			scene.forfeit ||
			offer ||
			aside ||
			(scene.state.prompt.kind === 'over' && dailyLineOf(viewpoint.contest));
		return this.#notice([said, save?.error], () => {
			if (save?.error) return {text: [describeSaveError(save.error), said].filter(Boolean).join(' '), isWarning: true};
			// A replay has no decision that a long remark could hide.
			return said ? {text: said, isWhole: viewpoint.may('seek')} : undefined;
		});
	}

	#compose(): GameView {
		const context = this.#context(false);
		const {scene, adviser, memory} = context;
		const pages = this.#pages(context);
		this.#playback.setDialog(pages.length > 1);
		// A step's own chances would give away how it ends while it is being acted out.
		const {state} = scene.isMoving ? scene.steps[scene.cursor - 1] : scene.step;
		const asked = memory.showsChances ? adviser : undefined;
		return {
			step: this.#stepCount([scene.step], () => ++this.#stepsShown),
			pages,
			scene: scene.plain,
			notice: this.#noticeFor(context),
			advice: this.#advice?.step === scene.step ? this.#advice.remark : undefined,
			chances: this.#chances([asked, state], () => asked?.chances(state)),
			odds: memory.odds,
			showsRent: memory.showsRent,
		};
	}
}
