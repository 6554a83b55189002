import type {Prompt} from '../../../../game/engine/index.ts';
import {isPerson} from '../../../../table/match/seat.ts';
import type {Question} from '../../../../view/pages/page.ts';
import {nameOf} from '../../../../view/sentences/table.ts';
import {keysOf, type Choice, type Controls, type Page} from '../../game/page.ts';
import {deedsPage} from '../../game/pages/info-pages.tsx';
import {readingChoices} from '../../game/pages/turn.ts';
import {describeWait, pauseChoice} from '../../game/pages/watching.ts';
import type {Scene} from '../../game/playback.ts';
import {draftingChoices} from './draft-pages.ts';
import {roomChoices} from './room-commands.ts';
import type {Sitting} from './sitting.ts';

const AWAITED: Record<Prompt['kind'], string> = {
	roll: 'to roll',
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
function describeTablesWait(scene: Scene): Question {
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

/** What a player or a watcher can do while the prompt is someone else's. */
export function waitingPage(controls: Controls, sitting: Sitting): Omit<Page, 'hints'> {
	const {scene, viewpoint, show} = controls;
	const {you} = scene;
	const own: Choice[] =
		you === undefined || scene.state.out[you] > 0
			? [{id: 'deeds', label: 'Property deeds', run: () => show(deedsPage)}]
			: [...readingChoices(controls, you), ...draftingChoices(controls, sitting.drafts, you)];
	const choices = [...own, ...roomChoices(sitting), ...(viewpoint.may('pace') ? [pauseChoice(controls)] : [])];
	return {
		question: describeTablesWait(scene),
		// Ids of their own, so that the cursor does not carry over to a prompt's menu.
		choices: choices.map(choice => ({...choice, id: `wait ${choice.id}`})),
		keys: keysOf(choices.filter(({whyNot}) => whyNot === undefined)),
	};
}
