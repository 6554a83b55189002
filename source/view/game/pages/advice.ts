import type {Action} from '../../../game/engine/index.ts';
import {isAtStake} from '../../../table/match/contest.ts';
import {isPerson} from '../../../table/match/seat.ts';
import type {Tip} from '../../pages/page.ts';
import type {LiveChoice} from '../../pages/stack.ts';
import {suggestChoice} from '../../sentences/actions.ts';
import {ADVICE_IS_OFF, describeAdvice, playOutQuestion} from '../../sentences/bots/chances.ts';
import {warnOfAid} from '../../sentences/ladder.ts';
import {confirm, withAid, type GameContext, type GamePage} from '../context.ts';

/** Under the rule against advice, an entry is dimmed and its key says why. */
function unlessOff({viewpoint, say}: GameContext, choice: LiveChoice): LiveChoice {
	return viewpoint.allowsAdvice ? choice : {...choice, whyNot: ADVICE_IS_OFF, run: () => say(ADVICE_IS_OFF)};
}

/** Does what needs the expert, once anything that was being withheld has been asked for. */
export function withAdvice(context: GameContext, run: (context: GameContext) => unknown): void {
	if (!context.viewpoint.withholdsAdvice) return void run(context);
	withAid(context, 'advice', now => now.send({kind: 'consult'}) && run(now));
}

/** Hands on the advice, or the reason why there is none. */
export function askAdvice(context: GameContext, tell: (text: string) => void): void {
	const {scene, viewpoint, consult} = context;
	if (!viewpoint.allowsAdvice) return tell(ADVICE_IS_OFF);
	// Where there is nothing to advise on, asking costs nothing.
	if (scene.isMoving || !scene.ownPlayers.includes(scene.state.prompt.player))
		return tell(describeAdvice(scene, undefined));
	withAdvice(context, () => consult(adviser => tell(describeAdvice(scene, adviser.advice(scene.step), suggestChoice))));
}

/** The expert's next step in a debt, for a list to open on. */
export function debtAdvice({scene, adviser}: GameContext): Action | undefined {
	return scene.state.prompt.kind === 'debt' ? adviser?.advice(scene.step)?.action : undefined;
}

/** For a page on which a person decides something. */
export function adviceTip({scene, viewpoint}: GameContext): Tip[] {
	const {player} = scene.state.prompt;
	const isAsked = scene.ownPlayers.includes(player) && player === scene.step.state.prompt.player;
	return viewpoint.allowsAdvice && isAsked ? [['advice', 'h']] : [];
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
	return unlessOff(context, {
		id: 'chances',
		key: '%',
		label,
		run: () => withAdvice(context, () => (memory.showsChances = !memory.showsChances)),
	});
}

export function playOutChoice(context: GameContext): LiveChoice[] {
	const {scene, viewpoint, show} = context;
	if (!viewpoint.may('playOut') || scene.state.prompt.kind === 'over' || !scene.seats.some(isPerson)) return [];
	const page: GamePage = (now, cursor) => {
		const {title, facts} = playOutQuestion(scene);
		const unrates = isAtStake(viewpoint.contest) && !viewpoint.isDecided;
		return confirm({
			question: {title, facts: unrates ? [warnOfAid('playOut')] : facts},
			no: 'Go back',
			yes: 'Let the expert play',
			run({send, closeAll}) {
				closeAll();
				if (unrates) send({kind: 'unrate', aid: 'playOut'});
				send({kind: 'playOut', isOn: true});
			},
		})(now, cursor);
	};

	return [unlessOff(context, {id: 'playOut', key: 'f', label: 'Play out the rest', run: () => show(page)})];
}
