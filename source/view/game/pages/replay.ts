import {groupDigits} from '../../../base/words.ts';
import {canRetry} from '../../../table/match/retry.ts';
import type {Step} from '../../../table/match/timeline.ts';
import type {LivePage} from '../../pages/stack.ts';
import type {GameContext} from '../context.ts';
import {lookingKeys} from './game-menu.ts';

export const RETRY_KEY = 't';
export const RETRY_NEWS = 'A copy of the game, with fresh dice and cards.';

/** The first step of the round or any later one, or else the last step. */
function startOfRound(steps: readonly Step[], round: number): number {
	const index = steps.findIndex(({state}) => state.round >= round);
	return index === -1 ? steps.length - 1 : index;
}

export function replayPage(context: GameContext): LivePage {
	const {scene, send, skipAnimation, leave, retry} = context;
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

	// A copy would give the advice that a rated game is being played without.
	const retries =
		retry && !context.viewpoint.isUnaided && canRetry(scene, {cursor})
			? [{id: 'retry', key: RETRY_KEY, label: 'Try again from here', run: () => retry({cursor})}]
			: [];
	const playing = isPlaying ? 'Pause' : 'Play';
	return {
		question: {
			title: `Replay, ${isPlaying ? 'playing' : 'paused'}`,
			facts: [
				`Step ${groupDigits(cursor)} of ${groupDigits(last)}`,
				`Speed: ${scene.pace.speed}`,
				// A small window has no room for it among the hints.
				...retries.map(() => `Press ${RETRY_KEY} to try again from here`),
			],
		},
		choices: [],
		shortcuts: [
			{id: 'stepBack', key: 'left', label: 'Step back', run: goTo(cursor - 1)},
			...[' ', 'enter'].map(key => ({id: `play ${key}`, key, label: playing, run: toggle})),
			{id: 'stepOn', key: 'right', label: 'Step on', run: goTo(cursor + 1, true)},
			{id: 'lastRound', key: 'up', label: 'Last round', isMinor: true, run: lastRound},
			{id: 'nextRound', key: 'down', label: 'Next round', isMinor: true, run: nextRound},
			{id: 'start', key: 'home', label: 'To the start', isKeyOnly: true, run: goTo(0)},
			{id: 'end', key: 'end', label: 'To the end', isKeyOnly: true, run: goTo(last)},
			{id: 'leave', key: 'escape', label: 'Back', isKeyOnly: true, run: () => leave('start')},
			...retries,
			...lookingKeys(context),
		],
		back: () => leave('start'),
		tips: [
			['step', 'left', 'right'],
			['round', 'up', 'down'],
			['ends', 'home', 'end'],
			[playing.toLowerCase(), ' '],
			['speed', 's'],
			...(context.viewpoint.allowsAdvice ? [['chances', '%'] as const] : []),
			['recap', 'c'],
			['log', 'l'],
			['back', 'escape'],
			['quit', 'q'],
		],
	};
}
