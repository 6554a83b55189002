import {lastResult} from '../../base/memoize.ts';
import type {Trade} from '../../game/engine/index.ts';
import {nextOpponent, verdictOn} from '../../table/lobby/contests.ts';
import type {OpenGame} from '../../table/lobby/lobby.ts';
import type {Chances} from '../../table/match/adviser.ts';
import {commandFor, type Command} from '../../table/match/commands.ts';
import {isAtStake} from '../../table/match/contest.ts';
import type {Favourite} from '../../table/match/play-out.ts';
import type {Step} from '../../table/match/timeline.ts';
import type {PageNote} from '../pages/game-panels.ts';
import {seenIn, type Intent, type Page, type Presenter, type Seen, type View} from '../pages/page.ts';
import {PageStack} from '../pages/stack.ts';
import {ADVICE_TIP, describeFavourite} from '../sentences/bots/chances.ts';
import {dailyLineOf, introduceContest} from '../sentences/ladder.ts';
import {explainCommandRefusal} from '../sentences/refusals.ts';
import {describeSaveError} from '../sentences/table.ts';
import type {GameContext, GameFrontEnd, GameMemory, Sitting} from './context.ts';
import {withStandingKeys} from './pages/game-menu.ts';
import {describeWaitingOffer} from './pages/open-offers.ts';
import {promptPage} from './pages/prompt.ts';
import {replayPage} from './pages/replay.ts';
import {Playback, type LiveScene, type Scene} from './playback.ts';
import {presenceIn, shownOf} from './presence.ts';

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
	/** Whether advice, chances and undo would cost the game its rating. */
	readonly isRated: boolean;
};

const ODDS_LEGEND = 'Where rolls end, in the long run.';
/** By then the chances have begun to differ, and the first turn had enough to take in. */
const TIP_ROUND = 2;
/** Far more than can pass while an intent is on its way. */
const PROMPTS_KEPT = 64;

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
	/** The steps that put the latest prompts on show, by the number that each has in the view. */
	readonly #asked = new Map<number, Step>();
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
	/** A refusal holds only for the prompt at which it was given. */
	#reply: {readonly note: PageNote; readonly asked?: Step} | undefined;

	constructor(game: OpenGame, frontEnd: GameFrontEnd, sitting?: Sitting) {
		const {viewpoint, notes} = game;
		[this.#game, this.#frontEnd, this.#sitting] = [game, frontEnd, sitting];
		this.#playback = new Playback(viewpoint, {
			presenceAt: scene => sitting && presenceIn(sitting.visit.view(), scene),
			holdsAtRoll: () => this.#memory.holdsForBusiness,
			isSmooth: frontEnd.isBrowser ?? false,
			// A game that opens at the end of a turn stays there.
			endsIdleTurns: () => this.#listeners.size > 0 && !this.#frontEnd.preferences.alwaysEndsTurns,
		});
		this.#stack = new PageStack(withStandingKeys(viewpoint.may('seek') ? replayPage : promptPage));
		const trades = sitting?.visit.begunTrades() ?? new Map<string, Trade>();
		this.#memory = {showsRent: true, showsChances: false, trades, holdsForBusiness: false};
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
		const late = seen.step === this.view().step ? undefined : seen.step;
		[this.#reply, this.#advice] = [undefined, undefined];
		void this.#stack.take(this.#context(late), intent, seen.page);
		this.#playback.setDialog(this.#stack.depth > 1);
		this.#changed();
	};

	/** Opens and fills in a dialog again, by the intents that did so on a connection that has dropped. They send no command. */
	reopen(intents: readonly Intent[]): void {
		const nothing = (): undefined => undefined;
		const sitting = this.#sitting && {
			...this.#sitting,
			visit: {...this.#sitting.visit, mute: nothing, decline: nothing, askForRematch: nothing},
		};
		const inert = {sitting, send: nothing, act: nothing, commit: nothing, leave: nothing, quit: nothing};
		for (const intent of intents) {
			const context = {...this.#context(), ...inert};
			void this.#stack.take(context, intent, seenIn(this.view()).page);
			this.#changed();
		}
	}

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

	/** `late` is the number of the prompt that an intent was meant for, if that is no longer on show. */
	#context(late?: number): GameContext {
		const [playback, stack, {viewpoint, save}] = [this.#playback, this.#stack, this.#game];
		const [scene, {adviser}] = [playback.scene(), viewpoint];
		const send = (command: Command): LiveScene | undefined => {
			// The match knows its steps by identity, so it takes a copy for one that is long past.
			const refusal = viewpoint.send(
				late === undefined ? scene.step : (this.#asked.get(late) ?? {...scene.step}),
				command,
			);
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
			commit: (...actions) => {
				const next = send(commandFor(...actions));
				if (next) stack.closeAll();
				else this.#reply = {note: {text: this.#remark.text ?? '', isWarning: true}, asked: scene.asked};
				this.#say('');
				return next;
			},
			skipAnimation: () => playback.skip(),
			open(make) {
				const {asked} = playback.scene();
				if (late === undefined) stack.open(withStandingKeys(make), now => now.scene.asked === asked);
			},
			show: make => stack.open(withStandingKeys(make)),
			back: () => stack.back(),
			closeAll: () => stack.closeAll(),
			say: text => this.#say(text),
			advise: text => (this.#advice = {remark: {text}, step: scene.asked}),
			respond: note => (this.#reply = {note}),
			reply: (this.#reply?.asked ?? scene.asked) === scene.asked ? this.#reply?.note : undefined,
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

	#noticeFor({scene, favourite, memory, viewpoint, save, isBrowser}: GameContext): Notice | undefined {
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
		const aside = memory.odds
			? `${ODDS_LEGEND}${isBrowser ? '' : ' o hides it.'}`
			: showsTip && !isBrowser && ADVICE_TIP;
		const said =
			(this.#remark.step === scene.step && this.#remark.text) ||
			describeWaitingOffer(scene) ||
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

	#numberOf(asked: Step): number {
		if (this.#asked.get(this.#stepsShown) !== asked) this.#asked.set(++this.#stepsShown, asked);
		this.#asked.delete(this.#stepsShown - PROMPTS_KEPT);
		return this.#stepsShown;
	}

	#compose(): GameView {
		const context = this.#context();
		const {scene, adviser, memory} = context;
		// On their own turn a person needs nobody held.
		if (scene.isOwnRoll || scene.state.prompt.kind === 'over') memory.holdsForBusiness = false;
		const pages = this.#pages(context);
		this.#playback.setDialog(pages.length > 1);
		// A step's own chances would give away how it ends while it is being acted out.
		const {state} = scene.isMoving ? scene.steps[scene.cursor - 1] : scene.step;
		const asked = memory.showsChances ? adviser : undefined;
		return {
			step: this.#numberOf(scene.asked),
			pages,
			scene: scene.plain,
			notice: this.#noticeFor(context),
			advice: this.#advice?.step === scene.asked ? this.#advice.remark : undefined,
			chances: this.#chances([asked, state], () => asked?.chances(state)),
			odds: memory.odds,
			showsRent: memory.showsRent,
			isRated: isAtStake(context.viewpoint.contest),
		};
	}
}
