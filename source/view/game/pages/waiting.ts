import {playersLeft, type Prompt} from '../../../game/engine/index.ts';
import {arePeopleOut} from '../../../table/match/record.ts';
import {isPerson} from '../../../table/match/seat.ts';
import type {Question, Tip} from '../../pages/page.ts';
import type {LiveChoice, LivePage} from '../../pages/stack.ts';
import {describeRating} from '../../sentences/ladder.ts';
import {describeAuction} from '../../sentences/prompts.ts';
import {nameOf} from '../../sentences/table.ts';
import type {GameContext} from '../context.ts';
import type {LiveScene} from '../playback.ts';
import {lookingKeys, roomChoices, undoChoices} from './game-menu.ts';
import {businessChoice, outOfTurnChoices} from './out-of-turn.ts';
import {deedsChoice, readingChoices} from './reading.ts';
import {seatsChoice, speedChoice} from './settings.ts';

// The pages for while the prompt is someone else's.

const LAST_TIPS: readonly Tip[] = [
	['menu', 'escape'],
	['help', '?'],
	['quit', 'q'],
];

function describeWait(scene: LiveScene): Question {
	const {prompt} = scene.state;
	if (scene.pace.isPaused) return {title: arePeopleOut(scene) ? 'Only bots are left' : 'Paused', facts: []};
	if (prompt.kind === 'auction') return describeAuction(scene, prompt);
	const seat = scene.seats[prompt.player - 1];
	return {title: isPerson(seat) ? `Waiting for ${nameOf(scene, prompt.player)}` : `${seat.name} plays`, facts: []};
}

/** While bots play the rest of the game for everyone. */
export function playingOutPage(context: GameContext): LivePage {
	const stop = (): void => void context.send({kind: 'playOut', isOn: false});
	return {
		question: {title: 'Playing out the rest', facts: []},
		choices: [{id: 'stopPlayOut', label: 'Stop, and play on', run: stop}],
		shortcuts: [
			...['escape', ' '].map(key => ({id: `stop ${key}`, key, label: 'Stop', run: stop})),
			...lookingKeys(context),
		],
		back: stop,
		tips: [
			['stop', 'escape'],
			['quit', 'q'],
		],
	};
}

function pauseChoice({scene, send}: GameContext): LiveChoice {
	const {isPaused} = scene.pace;
	return {
		id: 'pause',
		key: ' ',
		label: isPaused ? (arePeopleOut(scene) ? 'Watch the bots' : 'Go on') : 'Pause',
		run: () => send({kind: 'pace', settings: {isPaused: !isPaused, isHurried: false}}),
	};
}

/** What can be done while a bot, or a person at another screen, has the prompt. */
export function watchingPage(context: GameContext): LivePage {
	const {scene, viewpoint, send} = context;
	// A person who is out has their result, and need not watch the bots to learn what it did.
	const {verdict} = context.standing();
	const question = {
		...describeWait(scene),
		...(context.memory.holdsForBusiness && {facts: ['Business before the next roll']}),
		...(verdict && arePeopleOut(scene) && {facts: [describeRating(verdict, '→')]}),
	};
	if (!viewpoint.may('pace')) return {question, choices: [], tips: [['look', 'left', 'right'], ...LAST_TIPS]};

	const {isPaused} = scene.pace;
	const hasPeople = playersLeft(scene.state).some(player => isPerson(scene.seats[player - 1]));
	const skip: LiveChoice = {
		id: 'skip',
		key: 'n',
		label: hasPeople ? 'Skip to my turn' : 'Skip to the result',
		run() {
			send({kind: 'pace', settings: {isPaused: false, isHurried: true}});
			context.skipAnimation();
		},
	};
	const pause = pauseChoice(context);
	const others = [
		...businessChoice(context),
		// With nobody left to play, these are the ways back into the game.
		...(hasPeople ? [] : [...undoChoices(context, 'undo'), ...seatsChoice(context)]),
		...speedChoice(context),
	];
	return {
		question,
		// Ids of their own, so that the cursor does not carry over to a person's menu.
		choices: [...(hasPeople ? [skip, pause] : [pause, skip]), ...others].map(choice => ({
			...choice,
			id: `watch ${choice.id}`,
		})),
		tips: [
			[isPaused ? 'go on' : 'pause', ' '],
			['skip', 'n'],
			...(others.at(0)?.key === 'd' ? [['business', 'd'] as const] : []),
			['speed', 's'],
			['seats', 'b'],
			...LAST_TIPS,
		],
	};
}

const AWAITED: Record<Prompt['kind'], string> = {
	roll: 'to roll',
	bus: 'to take the bus',
	anywhere: 'to choose a space',
	buy: 'to buy or pass',
	build: 'to build or pass',
	freeHouse: 'to place a house',
	lift: 'to lift or pass',
	end: 'to end the turn',
	debt: 'to raise cash',
	trade: 'to answer an offer',
	auction: 'to bid',
	over: '',
};

/** Whom the table is waiting for, for what, and whether they are there. */
function describeTablesWait(scene: LiveScene): Question {
	const {kind, player} = scene.state.prompt;
	const usual = describeWait(scene);
	if (!isPerson(scene.seats[player - 1])) return usual;
	const name = nameOf(scene, player);
	const absence = scene.absences?.[player];
	const isMinded = absence === 'stand-in';
	const title = isMinded ? `A bot plays for ${name}` : player === scene.you ? 'Bidding for you' : `Waiting for ${name}`;
	const away = absence === 'away' ? [`${name} is away`] : [];
	if (kind === 'auction') return {...usual, facts: [...usual.facts, title, ...away]};
	return {title, facts: isMinded ? [scene.pace.isPaused ? 'Paused' : 'until they are back'] : [AWAITED[kind], ...away]};
}

export const WAITING_PREFIX = 'wait ';

/** What a player or a watcher at a hosted table can do meanwhile. */
export function waitingPage(context: GameContext): LivePage {
	const {scene, viewpoint} = context;
	const {you} = scene;
	const isPlaying = you !== undefined && scene.state.out[you] === 0;
	const others = [
		...(isPlaying ? outOfTurnChoices(context, you) : []),
		...roomChoices(context),
		...(viewpoint.may('pace') ? [pauseChoice(context)] : []),
	];
	const choices = [
		...(isPlaying ? readingChoices(context, you) : [deedsChoice(context)]),
		...others.map(choice => ({...choice, key: undefined})),
	];
	return {
		question: describeTablesWait(scene),
		// Ids of their own, so that the cursor does not carry over to a prompt's menu.
		choices: choices.map(choice => ({...choice, id: WAITING_PREFIX + choice.id})),
		shortcuts: others.filter(({whyNot}) => whyNot === undefined),
	};
}
