import type {OpenGame} from '../table/lobby/lobby.ts';
import type {Viewpoint} from '../table/match/viewpoint.ts';
import type {Visit} from '../table/room/room-view.ts';
import type {Exit, GameFrontEnd, Sitting} from '../view/game/context.ts';
import {GamePresenter} from '../view/game/presenter.ts';
import {seenIn, type Presenter, type View} from '../view/pages/page.ts';
import type {ReviewPresenter} from '../view/review/presenter.ts';
import {RoomPresenter} from '../view/room/presenter.ts';

/** A presenter that is being listened to. Its number tells a late answer to another from an answer to it. */
type OpenScreen<Kind extends Presenter<View>> = {
	readonly number: number;
	readonly presenter: Kind;
	readonly close: () => void;
};

export type ScreenListeners = {readonly onChange: () => void; readonly onFailure: (error: unknown) => void};

/** One browser's presenters: the room's, the game's, and those of looking back on it. */
export class Screens {
	readonly room: OpenScreen<RoomPresenter>;
	game: OpenScreen<GamePresenter> | undefined;
	replay: OpenScreen<GamePresenter> | undefined;
	review: OpenScreen<ReviewPresenter> | undefined;
	readonly #visit: Visit;
	readonly #listeners: ScreenListeners;
	#frontEnd: GameFrontEnd;
	#viewpoint: Viewpoint | undefined;
	#reviewed: OpenGame | undefined;
	#count = 0;

	constructor(visit: Visit, listeners: ScreenListeners) {
		[this.#visit, this.#listeners] = [visit, listeners];
		this.room = this.#open(new RoomPresenter({visit, route: 'browser', leave: visit.quit}));
		this.#frontEnd = {
			isBrowser: true,
			preferences: {},
			prefer: change => {
				this.#frontEnd = {...this.#frontEnd, preferences: {...this.#frontEnd.preferences, ...change}};
				this.game?.presenter.setFrontEnd(this.#frontEnd);
			},
			rememberSpeed() {},
			leave: exit => this.#leave(exit),
			quit: () => this.#openSheet('leaving'),
		};
	}

	/** The one that the guest's answers go to. */
	get top(): OpenScreen<Presenter<View>> {
		const isCovered = this.room.presenter.view().pages.length > 1;
		return (isCovered ? undefined : (this.replay ?? this.review ?? this.game)) ?? this.room;
	}

	/** Opens and closes what the room, the game and the review now call for. */
	update(): void {
		const room = this.#visit.view();
		const viewpoint = this.room.presenter.view().pages[0].panel?.kind === 'nested' ? room.viewpoint : undefined;
		// An undo can bring the game back to life.
		if (viewpoint !== this.#viewpoint || viewpoint?.state.prompt.kind !== 'over') this.stopLookingBack();
		if (viewpoint !== this.#viewpoint) {
			const sitting: Sitting = {visit: this.#visit, openSheet: name => this.#openSheet(name), reopen: undefined};
			this.game?.close();
			this.#viewpoint = viewpoint;
			this.game = viewpoint && this.#open(new GamePresenter({viewpoint}, this.#frontEnd, sitting));
		}

		const reviewed = this.review?.presenter.view().replay;
		if (reviewed !== this.#reviewed) this.#showReplay((this.#reviewed = reviewed));
	}

	stopLookingBack(): void {
		this.#showReplay(undefined);
		this.review?.close();
		this.review = this.#reviewed = undefined;
	}

	close(): void {
		this.stopLookingBack();
		this.game?.close();
		this.room.close();
		this.#viewpoint = undefined;
	}

	#open<Kind extends Presenter<View>>(presenter: Kind): OpenScreen<Kind> {
		return {number: ++this.#count, presenter, close: presenter.subscribe(this.#listeners.onChange)};
	}

	#showReplay(game: OpenGame | undefined): void {
		this.replay?.close();
		this.replay = game && this.#open(new GamePresenter(game, this.#frontEnd));
	}

	/** The page has its own place for the chat. */
	#openSheet(id: string): void {
		const {presenter} = this.room;
		if (id !== 'chat') void presenter.take({kind: 'choose', id}, seenIn(presenter.view()));
	}

	#leave(exit: Exit): void {
		const viewpoint = this.#viewpoint;
		if (exit === 'review' && viewpoint) this.#openReview(viewpoint).catch(this.#listeners.onFailure);
		else if (this.review) this.review.presenter.closeReplay();
		else this.#showReplay(exit === 'replay' && viewpoint ? {viewpoint: viewpoint.replay()} : undefined);
	}

	/** The review brings much code with it, which is loaded only now. */
	async #openReview(viewpoint: Viewpoint): Promise<void> {
		const {ReviewPresenter: Review} = await import('../view/review/presenter.ts');
		if (viewpoint !== this.#viewpoint) return;
		const {onChange, onFailure} = this.#listeners;
		this.stopLookingBack();
		this.review = this.#open(
			new Review(viewpoint, {onBack: () => this.stopLookingBack(), onFailure: work => void work.catch(onFailure)}),
		);
		onChange();
	}
}
