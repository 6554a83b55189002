import {useCallback, useEffect, useMemo, useState, useSyncExternalStore} from 'react';
import {landingOdds} from '../../../game/odds/landing.ts';
import type {OpenGame, Save} from '../../../table/lobby/lobby.ts';
import {commandFor, type Command} from '../../../table/match/commands.ts';
import type {Speed} from '../../../table/match/pace.ts';
import {describeUndo} from '../../../view/sentences/actions.ts';
import {ADVICE_TIP, describeFavourite} from '../../../view/sentences/bots/chances.ts';
import {explainCommandRefusal} from '../../../view/sentences/commands.ts';
import {describeSaveError} from '../../../view/sentences/table.ts';
import {useTerminal} from '../../device/context.ts';
import {useSharedStore} from '../../device/shared-store.ts';
import {arrange} from '../../layout/arrange.ts';
import {setsOf} from '../../layout/marks.ts';
import {ACCENT, WARNING} from '../../layout/style/palette.ts';
import {usePreferences} from '../preferences.ts';
import type {Notice} from './log.ts';
import type {Controls, Exit, Extension, PageMaker} from './page.ts';
import {Playback} from './playback.ts';
import {useAdvice} from './use-advice.ts';
import {useLayers, type Layers} from './use-layers.ts';

export type GameProps = {
	readonly game: OpenGame;
	readonly root: PageMaker;
	readonly extension?: Extension;
	readonly onLeave: (exit: Exit) => void;
	readonly onSpeed: (speed: Speed) => void;
};

type ScreenState = {
	readonly controls: Controls;
	readonly stack: Layers;
	readonly notice: Notice | undefined;
	readonly odds: readonly number[] | undefined;
};

const ODDS_LEGEND = 'Where rolls end, in the long run. o hides it.';

function useSaveError(save: Save | undefined): string | undefined {
	const subscribe = useCallback((onChange: () => void) => save?.subscribe(onChange) ?? (() => {}), [save]);
	return useSyncExternalStore(subscribe, () => save?.error);
}

/** The game screen's own state, and the controls through which its pages change that and the match. */
export function useControls({
	game: {viewpoint, save, notes},
	root,
	extension,
	onLeave,
	onSpeed,
}: GameProps): ScreenState {
	const {size, quit, quitsTo} = useTerminal();
	const [playback] = useState(() => new Playback(viewpoint));
	const played = useSharedStore(playback.subscribe, playback.scene);
	const company = extension?.company;
	const scene = useMemo(() => (company ? {...played, ...company(played)} : played), [played, company]);
	const advice = useAdvice(viewpoint, playback, scene);
	const store = usePreferences();
	const {boardView, alwaysEndsTurns = false} = store.preferences;
	useEffect(() => playback.setEndsIdleTurns(!alwaysEndsTurns), [playback, alwaysEndsTurns]);
	const layout = useMemo(() => arrange(scene.board, size, boardView), [scene.board, size, boardView]);
	const [showsRent, setShowsRent] = useState(setsOf(scene.board).size > 0);
	const [keptTrades] = useState<Controls['keptTrades']>(() => new Map());
	const stack = useLayers(root, scene.step);
	const hasDialog = stack.layers.length > 1;
	useEffect(() => playback.setDialog(hasDialog), [playback, hasDialog]);
	const [odds, setOdds] = useState<readonly number[]>();
	// A remark belongs to the step at which it was made, and goes when the game moves on.
	const [remark, setRemark] = useState({text: notes?.join(' '), step: scene.step});
	const say = (text: string): void => setRemark({text, step: playback.scene().step});
	const isTaken = (command: Command): boolean => {
		const refusal = viewpoint.send(scene.step, command);
		// The table itself shows whose consent is awaited, for just as long as it is.
		if (refusal && refusal.kind !== 'needsEveryone') say(explainCommandRefusal(viewpoint, command, refusal));
		return !refusal;
	};

	const send: Controls['send'] = command => {
		isTaken(command);
		return playback.scene();
	};

	const controls: Controls = {
		...store,
		...advice,
		scene,
		layout,
		viewpoint,
		save,
		extension,
		keptTrades,
		send,
		act(...actions) {
			stack.closeAll();
			return send(commandFor(...actions));
		},
		undo(direction) {
			if (!isTaken({kind: direction})) return;
			stack.closeAll();
			say(describeUndo(playback.scene(), scene.cursor));
		},
		skipAnimation: () => playback.skip(),
		open: make => stack.push({make, step: playback.scene().step}),
		show: make => stack.push({make}),
		back: stack.back,
		closeAll: stack.closeAll,
		say,
		setSpeed(speed) {
			if (!isTaken({kind: 'pace', settings: {speed}})) return;
			onSpeed(speed);
			say(`Speed: ${speed}.`);
		},
		showsRent,
		toggleRents() {
			setShowsRent(!showsRent);
			say(`Owned cells show ${showsRent ? 'their price' : 'what landing costs'}. p switches back.`);
		},
		showsOdds: odds !== undefined,
		toggleOdds: () => setOdds(odds ? undefined : landingOdds(scene.board)),
		leave: onLeave,
		quit,
		quitLabel: quitsTo ? `Back to the ${quitsTo}` : 'Quit',
	};

	const {favourite, offersPlayOut, showsTip} = advice;
	const offer =
		offersPlayOut && favourite && `${describeFavourite(scene, favourite)} Press f to play out the rest at once.`;
	const aside = odds ? ODDS_LEGEND : showsTip && ADVICE_TIP;
	const said = (remark.step === scene.step ? remark.text : undefined) || scene.forfeit || offer || aside;
	const saveError = useSaveError(save);
	// A replay has no decision that a long remark could hide.
	const isWhole = viewpoint.may('seek');
	const notice = useMemo(() => {
		if (saveError) return {text: [describeSaveError(saveError), said].filter(Boolean).join(' '), style: WARNING};
		return said ? {text: said, style: ACCENT, isWhole} : undefined;
	}, [saveError, said, isWhole]);
	return {controls, stack, notice, odds};
}
