import {seenIn, type Intent, type Presenter, type View} from '../../../view/pages/page.ts';
import {useTerminal} from '../../device/context.ts';
import {useSharedStore} from '../../device/shared-store.ts';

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
