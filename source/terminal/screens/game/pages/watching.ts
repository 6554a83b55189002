import {playersLeft} from '../../../../game/engine/index.ts';
import {describeOccupant} from '../../../../table/lobby/seating.ts';
import {arePeopleOut} from '../../../../table/match/record.ts';
import {isPerson} from '../../../../table/match/seat.ts';
import type {Question} from '../../../../view/pages/page.ts';
import {describeAuction} from '../../../../view/sentences/prompts.ts';
import {nameOf} from '../../../../view/sentences/table.ts';
import {CHOOSE, type Hint} from '../../parts/hints.ts';
import {keysOf, withKeyShown, type Choice, type Controls, type Page} from '../page.ts';
import type {Scene} from '../playback.ts';
import {commands, lookingKeys} from './game-menu.ts';
import {speedChoice} from './settings.ts';

const LAST_HINTS: readonly Hint[] = [
	['Esc', 'menu'],
	['?', 'help'],
	['q', 'quit'],
];

export function describeWait(scene: Scene): Question {
	const {prompt} = scene.state;
	if (scene.pace.isPaused) return {title: arePeopleOut(scene) ? 'Only bots are left' : 'Paused', facts: []};
	if (prompt.kind === 'auction') return describeAuction(scene, prompt);
	const seat = scene.seats[prompt.player - 1];
	return {
		title: isPerson(seat) ? `Waiting for ${nameOf(scene, prompt.player)}` : `The ${describeOccupant(seat)} plays`,
		facts: [],
	};
}

/** While bots play the rest of the game for everyone. */
export function playingOutPage(controls: Controls): Page {
	const stop = (): void => void controls.send({kind: 'playOut', isOn: false});
	return {
		question: {title: 'Playing out the rest', facts: []},
		choices: [{id: 'stopPlayOut', label: 'Stop, and play on', run: stop}],
		keys: {...lookingKeys(controls), escape: stop, ' ': stop},
		hints: [
			['Esc', 'stop'],
			['q', 'quit'],
		],
	};
}

export function pauseChoice({scene, send}: Controls): Choice {
	const {isPaused} = scene.pace;
	return {
		id: 'pause',
		key: ' ',
		label: isPaused ? (arePeopleOut(scene) ? 'Watch the bots' : 'Go on') : 'Pause',
		run: () => send({kind: 'pace', settings: {isPaused: !isPaused, isHurried: false}}),
	};
}

/** What can be done while a bot, or a person at another screen, has the prompt. */
export function watchingPage(controls: Controls): Page {
	const {scene, viewpoint, send} = controls;
	const question = describeWait(scene);
	if (!viewpoint.may('pace')) return {question, choices: [], hints: [['←→', 'look'], ...LAST_HINTS]};

	const {isPaused} = scene.pace;
	const hasPeople = playersLeft(scene.state).some(player => isPerson(scene.seats[player - 1]));
	const skip: Choice = {
		id: 'skip',
		key: 'n',
		label: hasPeople ? 'Skip to my turn' : 'Skip to the result',
		run() {
			send({kind: 'pace', settings: {isPaused: false, isHurried: true}});
			controls.skipAnimation();
		},
	};
	const pause = pauseChoice(controls);
	const others = [...commands(controls).filter(({id}) => id === 'undo' || id === 'seats'), ...speedChoice(controls)];
	return {
		question,
		// Ids of their own, so that the cursor does not carry over to a person's menu.
		choices: [...(hasPeople ? [skip, pause] : [pause, skip]), ...others].map(choice => ({
			...(choice.key === ' ' ? choice : withKeyShown(choice)),
			id: `watch ${choice.id}`,
		})),
		keys: keysOf([skip, pause]),
		hints: [
			CHOOSE,
			['Space', isPaused ? 'go on' : 'pause'],
			['n', 'skip'],
			['s', 'speed'],
			['b', 'seats'],
			...LAST_HINTS,
		],
	};
}
