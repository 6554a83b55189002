import {MORTGAGED} from '../table/match/estate-plan.ts';
import type {Visit} from '../table/room/room-view.ts';
import {WAITING_PREFIX} from '../view/game/pages/waiting.ts';
import type {GamePresenter} from '../view/game/presenter.ts';
import type {Intent, Page, Seen} from '../view/pages/page.ts';
import type {Trail} from './pictures/picture.ts';

/** What fills in the page as it stands, however many taps that took. There is none if it takes no work to fill in. */
function fillingOf({panel}: Page): Intent[] | undefined {
	const set = (id: string, value: string): Intent => ({kind: 'set', id, value});
	if (panel?.kind === 'amount') return [set('amount', panel.text)];
	if (panel?.kind === 'estate') {
		const changed = panel.rows.filter(({isChanged}) => isChanged);
		const levels = changed.map(({space, houses, rent}) => `${space}:${rent === undefined ? MORTGAGED : houses}`);
		return [set('levels', levels.join(' '))];
	}

	if (panel?.kind !== 'trade') return undefined;
	return (['give', 'get'] as const).flatMap(side => {
		const {cash, cards, deeds} = panel.trade[side];
		return [set(`${side} items`, [cards, ...deeds].join(' ')), set(`${side} amount`, `${cash}`)];
	});
}

/** Keeps the way to a guest's dialog, so that it can be opened again after a dropped connection. */
export class TrailKeeper {
	readonly #visit: Visit;
	/** For each page over the prompt, the intent that opened it. */
	#openings: readonly Intent[] = [];

	constructor(visit: Visit) {
		this.#visit = visit;
	}

	/** If the guest has moved since, the dialog was finished or its moment has passed. */
	resume(presenter: GamePresenter, {lastMove, intents}: Trail): void {
		if (lastMove !== this.#lastMoveAt(presenter)) return;
		this.#openings = intents;
		presenter.reopen(intents);
	}

	/** Hands the intent on, and notes it if it opens a page. */
	take(presenter: GamePresenter, intent: Intent, seen: Seen): void {
		const depth = presenter.view().pages.length;
		presenter.take(intent, seen);
		if (presenter.view().pages.length <= depth) return;
		// The guest's turn may have come by the time that this is replayed, and both pages answer to the plain id.
		const opening = intent.kind === 'choose' ? {...intent, id: intent.id.replace(WAITING_PREFIX, '')} : intent;
		this.#openings = [...this.#openings.slice(0, depth - 1), opening];
	}

	trailAt(presenter: GamePresenter): Trail | undefined {
		const {pages} = presenter.view();
		const filling = fillingOf(pages[pages.length - 1]);
		const openings = this.#openings.slice(0, pages.length - 1);
		return filling && {lastMove: this.#lastMoveAt(presenter), intents: [...openings, ...filling]};
	}

	#lastMoveAt(presenter: GamePresenter): number {
		const {you} = presenter.view().scene;
		const steps = this.#visit.view().viewpoint?.steps ?? [];
		return steps.findLastIndex(({action}) => action !== undefined && 'player' in action && action.player === you);
	}
}
