import type {Action} from '../../../game/engine/index.ts';
import {isPerson} from '../../../table/match/seat.ts';
import type {Tip} from '../../pages/page.ts';
import type {LiveChoice} from '../../pages/stack.ts';
import {suggestChoice} from '../../sentences/actions.ts';
import {ADVICE_IS_OFF, describeAdvice, playOutQuestion} from '../../sentences/bots/chances.ts';
import {confirm, type GameContext} from '../context.ts';

/** Under the rule against advice, an entry is dimmed and its key says why. */
function unlessOff({viewpoint, say}: GameContext, choice: LiveChoice): LiveChoice {
	return viewpoint.allowsAdvice ? choice : {...choice, whyNot: ADVICE_IS_OFF, run: () => say(ADVICE_IS_OFF)};
}

/** Hands on the advice, or the reason why there is none. */
export function askAdvice({scene, viewpoint, consult}: GameContext, tell: (text: string) => void): void {
	if (!viewpoint.allowsAdvice) return tell(ADVICE_IS_OFF);
	consult(adviser =>
		tell(describeAdvice(scene, scene.isMoving ? undefined : adviser.advice(scene.step), suggestChoice)),
	);
}

/** The expert's next step in a debt, for a list to open on. */
export function debtAdvice({scene, adviser}: GameContext): Action | undefined {
	return scene.state.prompt.kind === 'debt' ? adviser?.advice(scene.step)?.action : undefined;
}

/** For a page on which a person decides something. */
export function adviceTip({scene, viewpoint}: GameContext): Tip[] {
	return viewpoint.allowsAdvice && scene.ownPlayers.includes(scene.state.prompt.player) ? [['advice', 'h']] : [];
}

export function adviceChoice(context: GameContext): LiveChoice {
	const run = (): void => {
		// The advice is about the prompt, so that has to be in view.
		context.closeAll();
		askAdvice(context, context.say);
	};

	return unlessOff(context, {id: 'advice', key: 'h', label: 'Advice', run});
}

export function chancesChoice(context: GameContext): LiveChoice {
	const {memory} = context;
	const label = `Win chances: ${memory.showsChances ? 'on' : 'off'}`;
	return unlessOff(context, {id: 'chances', key: '%', label, run: () => (memory.showsChances = !memory.showsChances)});
}

export function playOutChoice(context: GameContext): LiveChoice[] {
	const {scene, viewpoint, show} = context;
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
	return [unlessOff(context, {id: 'playOut', key: 'f', label: 'Play out the rest', run: () => show(page)})];
}
