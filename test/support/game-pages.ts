import {expect, onTestFinished} from 'vitest';
import type {Match} from '../../source/table/match/match.ts';
import {Viewpoint} from '../../source/table/match/viewpoint.ts';
import type {GameFrontEnd, Sitting} from '../../source/view/game/context.ts';
import {GamePresenter, type GameView} from '../../source/view/game/presenter.ts';
import {seenIn, type Intent} from '../../source/view/pages/page.ts';

const viaJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/** A board never changes, and is slow to compare, so that is done only for the first view. */
function expectSame(copy: GameView, source: GameView, isFirst: boolean): void {
	const part = (view: GameView) => (isFirst ? view : {...view, scene: {...view.scene, board: undefined}});
	expect(part(copy)).toEqual(part(source));
}

/** A person who gets their views, and sends their intents, only as JSON. */
export class Reader {
	readonly presenter: GamePresenter;
	/** What the pages have asked of the front end. */
	readonly requests: unknown[] = [];
	#last?: {source: GameView; copy: GameView};

	constructor(viewpoint: Viewpoint, sitting?: Omit<Sitting, 'openSheet'>) {
		const note = (request: unknown) => void this.requests.push(request);
		const frontEnd: GameFrontEnd = {
			preferences: {},
			prefer: note,
			rememberSpeed: note,
			leave: note,
			quit: () => note('quit'),
		};
		this.presenter = new GamePresenter({viewpoint}, frontEnd, sitting && {...sitting, openSheet: note});
		onTestFinished(this.presenter.subscribe(() => {}));
	}

	get view(): GameView {
		const source = this.presenter.view();
		if (this.#last?.source !== source) {
			const copy = viaJson(source);
			expectSame(copy, source, !this.#last);
			this.#last = {source, copy};
		}

		return this.#last.copy;
	}

	get page() {
		return this.view.pages.at(-1)!;
	}

	get labels(): string[] {
		return (this.page.choices ?? []).map(({label}) => label);
	}

	take(intent: Intent, seen = seenIn(this.view)): this {
		this.presenter.take(...viaJson<Parameters<GamePresenter['take']>>([intent, seen]));
		return this;
	}

	/** Each is the id or the label of a choice or a shortcut, which must be on offer. */
	choose(...names: string[]): this {
		for (const name of names) {
			const {choices = [], shortcuts = []} = this.page;
			const choice = [...choices, ...shortcuts].find(({id, label}) => id === name || label === name);
			if (!choice) throw new Error(`No ${name} among ${this.labels.join()}`);
			this.take({kind: 'choose', id: choice.id});
		}

		return this;
	}

	set(id: string, value: string | number): this {
		return this.take({kind: 'set', id, value});
	}

	point(id: string): this {
		return this.take({kind: 'point', id});
	}

	back(): this {
		return this.take({kind: 'back'});
	}
}

/** All the people at one keyboard. */
export async function readerOf(match: Match): Promise<Reader> {
	match.pace.set({speed: 'instant'});
	const viewpoint = Viewpoint.ofKeyboard(match);
	await viewpoint.loadAdviser();
	return new Reader(viewpoint);
}
