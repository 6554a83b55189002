import {groupDigits} from '../../../../base/words.ts';
import type {Step} from '../../../../table/match/timeline.ts';
import type {Controls, Page} from '../page.ts';
import {lookingKeys} from './game-menu.ts';

/** The first step of the round or any later one, or else the last step. */
function startOfRound(steps: readonly Step[], round: number): number {
	const index = steps.findIndex(({state}) => state.round >= round);
	return index === -1 ? steps.length - 1 : index;
}

export function replayPage(controls: Controls): Page {
	const {scene, send, skipAnimation, leave, quit} = controls;
	const {cursor, steps} = scene;
	const last = steps.length - 1;
	const isPlaying = !scene.pace.isPaused && cursor < last;
	const goTo =
		(index: number, isActedOut = false) =>
		(): void => {
			send({kind: 'pace', settings: {isPaused: true}});
			skipAnimation();
			send({kind: 'seek', cursor: index, isActedOut});
		};

	const {round} = scene.step.state;
	const nextRound = (): void => goTo(startOfRound(steps, round + 1))();
	const lastRound = (): void => goTo(startOfRound(steps, cursor > 0 ? steps[cursor - 1].state.round : round))();
	const toggle = (): void => {
		if (cursor === last) goTo(0)();
		send({kind: 'pace', settings: {isPaused: isPlaying}});
	};

	const keys = {
		left: goTo(cursor - 1),
		right: goTo(cursor + 1, true),
		up: lastRound,
		down: nextRound,
		home: goTo(0),
		end: goTo(last),
	};
	return {
		question: {
			title: `Replay, ${isPlaying ? 'playing' : 'paused'}`,
			facts: [`Step ${groupDigits(cursor)} of ${groupDigits(last)}`, `Speed: ${scene.pace.speed}`],
		},
		choices: [],
		keys: {...keys, ...lookingKeys(controls), ' ': toggle, enter: toggle, escape: () => leave('start'), q: quit},
		hints: [
			['←→', 'step'],
			['↑↓', 'round'],
			['Home End', 'ends'],
			['Space', isPlaying ? 'pause' : 'play'],
			['s', 'speed'],
			...(controls.viewpoint.allowsAdvice ? [['%', 'chances'] as const] : []),
			['c', 'recap'],
			['l', 'log'],
			['Esc', 'back'],
			['q', 'quit'],
		],
	};
}
