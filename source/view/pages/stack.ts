import type {Choice, FieldValue, Intent, Page} from './page.ts';

/** A promise is for work that takes a while, such as reading a file. */
type Effect = unknown;

/** A choice, and what it does. */
export type LiveChoice = Omit<Choice, 'isAdjustable'> & {
	readonly run: () => Effect;
	readonly adjust?: (direction: 1 | -1) => Effect;
};

/** A page as it is written, with what each of its parts does. Only its data leaves the stack. */
export type LivePage = Omit<Page, 'id' | 'choices' | 'shortcuts' | 'cursor'> & {
	readonly choices?: readonly LiveChoice[];
	readonly shortcuts?: readonly LiveChoice[];
	/** The id of the choice that the cursor starts on, if not the first. */
	readonly usual?: string;
	/** What setting each of its panel's fields does. */
	readonly fields?: Readonly<Record<string, (value: FieldValue) => Effect>>;
	/** What going back does, if not to close the page. */
	readonly back?: () => Effect;
};

/** A page is made afresh for every view, so it is never out of date. It is given the choice that has been pointed at, if any has. */
export type PageMaker<Context> = (context: Context, cursor: string | undefined) => LivePage;

type Layer<Context> = {
	readonly id: number;
	readonly make: PageMaker<Context>;
	readonly isCurrent?: (context: Context) => boolean;
	cursor?: string;
};

export function keyOnly(choices: readonly LiveChoice[]): LiveChoice[] {
	return choices.map(choice => ({...choice, isKeyOnly: true}));
}

function choiceData({run: _run, adjust, ...choice}: LiveChoice): Choice {
	return adjust ? {...choice, isAdjustable: true} : choice;
}

function pageData<Context>({id, cursor}: Layer<Context>, live: LivePage): Page {
	const {choices, shortcuts, usual, fields: _fields, back: _back, ...page} = live;
	const pointed = [cursor, usual].find(wanted => choices?.some(choice => choice.id === wanted)) ?? choices?.at(0)?.id;
	return {...page, id, cursor: pointed, choices: choices?.map(choiceData), shortcuts: shortcuts?.map(choiceData)};
}

/** Pages open on top of one another, and only the top one can be answered. */
export class PageStack<Context> {
	#layers: ReadonlyArray<Layer<Context>>;
	#lastId = 0;

	constructor(root: PageMaker<Context>) {
		this.#layers = [{id: 0, make: root}];
	}

	get depth(): number {
		return this.#layers.length;
	}

	/** With `isCurrent`, the page closes by itself as soon as that is false. */
	open(make: PageMaker<Context>, isCurrent?: (context: Context) => boolean): void {
		this.#layers = [...this.#layers, {id: ++this.#lastId, make, isCurrent}];
	}

	back(): void {
		this.#layers = this.#layers.slice(0, Math.max(1, this.depth - 1));
	}

	/** Moves the top page's cursor. */
	point(id: string): void {
		this.#layers[this.depth - 1].cursor = id;
	}

	closeAll(): void {
		this.#layers = [{id: 0, make: this.#layers[0].make}];
	}

	pages(context: Context): Page[] {
		return this.#current(context).map(layer => pageData(layer, layer.make(context, layer.cursor)));
	}

	/** Does what the top page says for the intent. Anything that it does not offer, or that was meant for another page, does nothing. */
	take(context: Context, intent: Intent, pageId: number): void | Promise<void> {
		const layer = this.#current(context).at(-1);
		if (layer?.id !== pageId) return undefined;
		const effect = this.#answer(layer, layer.make(context, layer.cursor), intent);
		return effect instanceof Promise ? effect.then(() => {}) : undefined;
	}

	#current(context: Context): ReadonlyArray<Layer<Context>> {
		this.#layers = this.#layers.filter(({isCurrent}) => isCurrent?.(context) ?? true);
		return this.#layers;
	}

	#answer(layer: Layer<Context>, {choices = [], shortcuts = [], fields = {}, back}: LivePage, intent: Intent): Effect {
		if (intent.kind === 'back') return back ? back() : this.back();
		const listed = choices.find(({id}) => id === intent.id);
		if (intent.kind === 'point') return listed && (layer.cursor = listed.id);
		// A shortcut answers even when it cannot be used, to say why not.
		if (intent.kind === 'choose')
			return (listed && listed.whyNot === undefined ? listed : shortcuts.find(({id}) => id === intent.id))?.run();
		if (Object.hasOwn(fields, intent.id)) return fields[intent.id](intent.value);
		return intent.value === 1 || intent.value === -1 ? listed?.adjust?.(intent.value) : undefined;
	}
}
