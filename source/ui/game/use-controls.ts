import {useMemo, useState, useSyncExternalStore} from 'react';
import {arrange} from '../../layout/arrange.ts';
import {ACCENT, WARNING} from '../../layout/palette.ts';
import type {Speed} from '../../match/lobby.ts';
import {landingOdds} from '../../odds/landing.ts';
import {useTerminal} from '../../terminal/context.ts';
import {describeJourney} from '../../text/actions.ts';
import {describeTrouble} from '../../text/saves.ts';
import type {Director} from './director.ts';
import type {Controls, Sequel, View} from './page.ts';
import type {Notice} from './table-view.tsx';
import {useViews, type Views} from './use-views.ts';

export type GameProps = {
	readonly director: Director;
	readonly root: View;
	/** Shown until the game moves on. */
	readonly greeting?: string;
	readonly onLeave: (sequel: Sequel) => void;
	readonly onSpeed: (speed: Speed) => void;
};

type ScreenState = {
	readonly controls: Controls;
	readonly views: Views;
	readonly notice: Notice | undefined;
	readonly odds: readonly number[] | undefined;
};

const ODDS_LEGEND = 'Where rolls end, in the long run. o hides it.';

/** The game screen's own state, and the controls through which its views change that and the match. */
export function useControls({director, root, greeting, onLeave, onSpeed}: GameProps): ScreenState {
	const {size, quit} = useTerminal();
	const {match} = director;
	const scene = useSyncExternalStore(director.watch, director.scene);
	const layout = useMemo(() => arrange(match.board, size), [match, size]);
	const views = useViews(root);
	const [odds, setOdds] = useState<readonly number[]>();
	// A remark belongs to the moment at which it was made, and goes when the game moves on.
	const [remark, setRemark] = useState({text: greeting, step: match.timeline.current});
	const say = (text: string): void => setRemark({text, step: match.timeline.current});

	const controls: Controls = {
		match,
		director,
		scene,
		layout,
		open: views.open,
		back: views.back,
		say,
		leave: onLeave,
		quit,
		act(...actions) {
			views.closeAll();
			director.perform(() =>
				actions.forEach((action, index) => match.act(action, index > 0 ? {isSequel: true} : undefined)),
			);
		},
		travel(direction) {
			const objection = match.refuseTravel(direction);
			if (objection !== undefined) return say(objection);
			views.closeAll();
			director.cut(() => say(describeJourney(match, match.travel(direction))));
		},
		setSpeed(speed) {
			director.setSpeed(speed);
			onSpeed(speed);
			say(`Speed: ${speed}.`);
		},
		toggleOdds: () => setOdds(odds ? undefined : landingOdds(match.board)),
	};

	const said = (remark.step === match.timeline.current ? remark.text : undefined) || (odds && ODDS_LEGEND);
	const warning = scene.trouble && describeTrouble(scene.trouble);
	const notice = useMemo(() => {
		if (warning) return {text: [warning, said].filter(Boolean).join(' '), style: WARNING};
		return said ? {text: said, style: ACCENT} : undefined;
	}, [warning, said]);
	return {controls, views, notice, odds};
}
