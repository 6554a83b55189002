import type {Visit} from '../table/room/room-view.ts';
import type {Intent, Page} from '../view/pages/page.ts';
import type {Numbered} from './pictures/picture.ts';
import {LONGEST_TRAIL} from './protocol.ts';

/** The field that a trail begins by setting, which no page has. */
const LAST_MOVE = 'last move';

function fillsInTrade(intent: Intent): boolean {
	return intent.kind !== 'back' && /^(give|get) /.test(intent.id);
}

/** A trade may have been begun before it was last opened, so its trail ends in its terms and not in their history. */
function termsOf({panel}: Page): Intent[] {
	if (panel?.kind !== 'trade') return [];
	return (['give', 'get'] as const).flatMap((side): Intent[] => {
		const {cash, cards, deeds} = panel.trade[side];
		return [
			{kind: 'set', id: `${side} items`, value: [cards, ...deeds].join(' ')},
			{kind: 'set', id: `${side} amount`, value: `${cash}`},
		];
	});
}

/** The intents that opened and filled in a guest's dialog. Their page hands them back after a dropped connection. */
export class Trail {
	readonly #visit: Visit;
	#intents: readonly Intent[] = [];

	constructor(visit: Visit) {
		this.#visit = visit;
	}

	/** Gives the intents to replay. If the guest has moved since, the dialog was finished or its moment has passed. */
	resume(kept: readonly Intent[], player: number | undefined): readonly Intent[] {
		const isStamp = (intent: Intent): boolean => intent.kind === 'set' && intent.id === LAST_MOVE;
		const stamp = kept.find(isStamp);
		const isStale = stamp?.kind === 'set' && stamp.value !== String(this.#lastMoveOf(player));
		const intents = isStale ? [] : kept.filter(intent => !isStamp(intent));
		this.#intents = intents.filter(intent => !fillsInTrade(intent));
		return intents;
	}

	restart(...intents: Intent[]): void {
		this.#intents = intents;
	}

	/** Each letter that is typed sets a field again, and only the last counts. */
	note(intent: Intent): void {
		if (fillsInTrade(intent)) return;
		const last = this.#intents.at(-1);
		const isRetyped =
			intent.kind === 'set' && typeof intent.value === 'string' && last?.kind === 'set' && last.id === intent.id;
		this.#intents = [...this.#intents.slice(0, isRetyped ? -1 : LONGEST_TRAIL), intent];
	}

	/** There is none that is too long, since a part of a plan is another plan. */
	leadingTo(page: Page, player: number | undefined): Numbered<Intent> | undefined {
		const stamp: Intent = {kind: 'set', id: LAST_MOVE, value: String(this.#lastMoveOf(player))};
		const all = [stamp, ...this.#intents, ...termsOf(page)];
		return all.length > LONGEST_TRAIL ? undefined : Object.fromEntries(all.entries());
	}

	#lastMoveOf(player: number | undefined): number {
		const steps = this.#visit.view().viewpoint?.steps ?? [];
		return steps.findLastIndex(({action}) => action !== undefined && 'player' in action && action.player === player);
	}
}
