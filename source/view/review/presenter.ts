import {Reviewer} from '../../analysis/review/reviewer.ts';
import type {OpenGame} from '../../table/lobby/lobby.ts';
import type {Viewpoint} from '../../table/match/viewpoint.ts';
import type {Intent, Page, Presenter, View} from '../pages/page.ts';
import type {ReviewFinding, ReviewPanel} from '../pages/review-panels.ts';
import {presentReview, type ReviewReader, type Selection} from './review-page.ts';

export type ReviewView = View & {
	readonly page: Page & {readonly panel: ReviewPanel};
	/** The replay of one of its moments, which stands in front until it is closed. */
	readonly replay?: OpenGame & {readonly chooser?: number};
};

/** What the review asks of whatever shows it. `onFailure` is given the work, which has thrown. */
type ReviewFrontEnd = Pick<ReviewReader, 'onBack' | 'onRetry'> & {readonly onFailure: (work: Promise<void>) => void};

function replayAt(viewpoint: Viewpoint, cursor: number): Viewpoint {
	const replay = viewpoint.replay();
	replay.send(replay.steps[0], {kind: 'seek', cursor});
	return replay;
}

/** One person's place in a review, which goes on being worked out while they listen and have not stopped it. */
export class ReviewPresenter implements Presenter<ReviewView> {
	readonly #copy: Viewpoint;
	readonly #reviewer: Reviewer;
	readonly #frontEnd: ReviewFrontEnd;
	readonly #listeners = new Set<() => void>();
	#selection: Selection = {topic: 0, row: 0};
	#isStopped = false;
	#replay: ReviewView['replay'];
	#work: AbortController | undefined;
	#shown: {readonly view: ReviewView; readonly take: (intent: Intent) => void} | undefined;

	constructor(viewpoint: Viewpoint, frontEnd: ReviewFrontEnd) {
		// A copy keeps the moments in place, even if the host undoes the game under a guest who is reading.
		this.#copy = replayAt(viewpoint, viewpoint.cursor);
		this.#reviewer = Reviewer.of(this.#copy);
		this.#frontEnd = frontEnd;
	}

	readonly view = (): ReviewView => this.#present().view;

	readonly subscribe = (listener: () => void): (() => void) => {
		this.#listeners.add(listener);
		this.#updateWork();
		return () => {
			this.#listeners.delete(listener);
			this.#updateWork();
		};
	};

	readonly take = (intent: Intent): void => {
		this.#present().take(intent);
		this.#updateWork();
		this.#changed();
	};

	readonly closeReplay = (): void => {
		this.#replay = undefined;
		this.#changed();
	};

	readonly #changed = (): void => {
		this.#shown = undefined;
		for (const listener of this.#listeners) listener();
	};

	#updateWork(): void {
		if (this.#listeners.size === 0 || this.#isStopped) {
			this.#work?.abort();
			this.#work = undefined;
		} else if (!this.#work) {
			this.#work = new AbortController();
			const work = this.#reviewer.run(this.#work.signal, this.#changed).then(this.#changed);
			work.catch(() => this.#frontEnd.onFailure(work));
		}
	}

	#open({moment, story}: ReviewFinding): void {
		this.#replay = moment && {viewpoint: replayAt(this.#copy, moment.cursor), notes: story, chooser: moment.chooser};
	}

	#present(): {readonly view: ReviewView; readonly take: (intent: Intent) => void} {
		if (this.#shown) return this.#shown;
		const {game, review} = this.#reviewer;
		const {page, take} = presentReview({
			...this.#frontEnd,
			game,
			review,
			selection: this.#selection,
			onSelect: selection => (this.#selection = selection),
			isStopped: this.#isStopped,
			onStop: isStopped => (this.#isStopped = isStopped),
			onOpen: finding => this.#open(finding),
		});
		return (this.#shown = {view: {step: 0, pages: [page], page, replay: this.#replay}, take});
	}
}
