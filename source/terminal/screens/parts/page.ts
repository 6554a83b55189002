import {seenIn, type Choice, type Intent, type Page, type Presenter, type View} from '../../../view/pages/page.ts';
import {useTerminal} from '../../device/context.ts';
import {useSharedStore} from '../../device/shared-store.ts';
import type {Hint} from './hints.tsx';
import type {MenuContents, MenuEntry} from './menu.tsx';

export type Presented<Shown extends View> = {readonly view: Shown; readonly take: (intent: Intent) => void};

/** Draws again whenever the view changes. Keys that are typed while an intent is at work are kept for the screen that follows. */
export function usePresenter<Shown extends View>(presenter: Presenter<Shown>): Presented<Shown> {
	const {holdKeys} = useTerminal();
	const view = useSharedStore(presenter.subscribe, presenter.view);
	const take = (intent: Intent): void => {
		const work = presenter.take(intent, seenIn(view));
		if (work) holdKeys(work);
	};

	return {view, take};
}

/** A page's choices as a menu. `dress` gives whatever an entry shows or does differently from its choice. */
export function menuOf(
	{choices = [], cursor = ''}: Pick<Page, 'choices' | 'cursor'>,
	take: (intent: Intent) => void,
	dress: (choice: Choice, index: number) => Partial<MenuEntry>,
): MenuContents {
	const entries = choices.map((choice, index) => ({
		...choice,
		run: () => take({kind: 'choose', id: choice.id}),
		...dress(choice, index),
	}));
	return {entries, cursor, onMove: id => take({kind: 'point', id})};
}

/** The keys that choose something. A group has one hint for all of its keys. */
export function choosingHints({choices = [], shortcuts = []}: Page): Hint[] {
	const keyed = [...choices, ...shortcuts].filter(({key}) => key !== undefined);
	return keyed.flatMap((choice): Hint[] => {
		const {key = '', label, group} = choice;
		if (group === undefined) return [[key, label]];
		const members = keyed.filter(other => other.group === group);
		return choice === members[0] ? [[`${key}-${members.at(-1)?.key}`, group]] : [];
	});
}
