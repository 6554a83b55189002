import type {Action} from '../../../../game/engine/index.ts';
import {isPerson} from '../../../../table/match/seat.ts';
import {suggestChoice} from '../../../../view/sentences/actions.ts';
import {ADVICE_IS_OFF, describeAdvice, playOutQuestion} from '../../../../view/sentences/bots/chances.ts';
import type {Hint} from '../../parts/hints.ts';
import type {Choice, Controls} from '../page.ts';
import {confirm} from './confirm.ts';

/** Under the rule against advice, an entry is dimmed and its key says why. */
function unlessOff({viewpoint, say}: Controls, choice: Choice): Choice {
	return viewpoint.allowsAdvice ? choice : {...choice, whyNot: ADVICE_IS_OFF, run: () => say(ADVICE_IS_OFF)};
}

/** Hands on the advice, or the reason why there is none. */
export function askAdvice({scene, viewpoint, consult}: Controls, tell: (text: string) => void): void {
	if (!viewpoint.allowsAdvice) return tell(ADVICE_IS_OFF);
	consult(adviser =>
		tell(describeAdvice(scene, scene.isMoving ? undefined : adviser.advice(scene.step), suggestChoice)),
	);
}

/** The expert's next step in a debt, for a list to open on. */
export function debtAdvice({scene, adviser}: Controls): Action | undefined {
	return scene.state.prompt.kind === 'debt' ? adviser?.advice(scene.step)?.action : undefined;
}

/** For a page on which a person decides something. */
export function adviceHint({scene, viewpoint}: Controls): Hint[] {
	return viewpoint.allowsAdvice && scene.ownPlayers.includes(scene.state.prompt.player) ? [['h', 'advice']] : [];
}

export function adviceChoice(controls: Controls): Choice {
	const run = (): void => {
		// The advice is about the prompt, so that has to be in view.
		controls.closeAll();
		askAdvice(controls, controls.say);
	};

	return unlessOff(controls, {id: 'advice', key: 'h', label: 'Advice', run});
}

export function chancesChoice(controls: Controls): Choice {
	const label = `Win chances: ${controls.showsChances ? 'on' : 'off'}`;
	return unlessOff(controls, {id: 'chances', key: '%', label, run: controls.toggleChances});
}

export function playOutChoice(controls: Controls): Choice[] {
	const {scene, viewpoint, show} = controls;
	if (!viewpoint.may('playOut') || scene.state.prompt.kind === 'over' || !scene.seats.some(isPerson)) return [];
	const page = confirm({
		question: playOutQuestion(scene),
		no: 'Go back',
		yes: 'Let the expert play',
		run({send, closeAll}) {
			closeAll();
			send({kind: 'playOut', isOn: true});
		},
	});
	return [unlessOff(controls, {id: 'playOut', key: 'f', label: 'Play out the rest', run: () => show(page)})];
}
