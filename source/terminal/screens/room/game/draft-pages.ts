import {
	isEmpty,
	isOwnTime,
	mayRaiseCash,
	propertiesOf,
	sellsBuildings,
	type Trade,
} from '../../../../game/engine/index.ts';
import {emptyPlan} from '../../../../table/match/estate-plan.ts';
import {nameOf} from '../../../../view/sentences/table.ts';
import {discardable} from '../../game/carry-over.ts';
import type {Choice, Controls, Page, PageMaker} from '../../game/page.ts';
import {estatePageWith} from '../../game/pages/estate.tsx';
import {editorPage, partnersPage} from '../../game/pages/trading.tsx';
import type {Scene} from '../../game/playback.ts';
import {BACK} from '../../parts/hints.ts';
import type {Drafts} from './sitting.ts';

/** The game as it stands, but at the start of the player's turn, so that the rules can judge what they draw up. */
function asIfAsked(controls: Controls, player: number): Controls {
	const {scene} = controls;
	const prompt = {kind: 'roll', player} as const;
	return {...controls, scene: {...scene, state: {...scene.step.state, prompt, mover: player, tasks: []}}};
}

/** Takes the place of a dialog that the game has left with nothing to show. */
function lapsedPage({closeAll}: Controls, why: string): Page {
	return {
		question: {title: 'Too late for that', facts: [why]},
		choices: [{id: 'back', label: 'Back', run: closeAll}],
		hints: [BACK],
	};
}

/** One that is opened while waiting never acts, even if the turn comes meanwhile, since its keys were meant to keep it. */
function planPage(drafts: Drafts, player: number, isDue: boolean): PageMaker {
	return controls => {
		if (propertiesOf(controls.scene.step.state, player).length === 0)
			return lapsedPage(controls, 'You own nothing now.');
		const make = estatePageWith({
			makePlan: game => drafts.plan ?? emptyPlan(game),
			draft: {isDue, keep: plan => (drafts.plan = plan.actions.length > 0 ? plan : undefined)},
		});
		return discardable(make, isDue ? controls : asIfAsked(controls, player), () => (drafts.plan = undefined));
	};
}

function tradePage(drafts: Drafts, first: Trade, isDue: boolean): PageMaker {
	const keep = (trade: Trade): void => {
		drafts.trade = isEmpty(trade.give) && isEmpty(trade.get) ? undefined : trade;
	};

	const draft = {isDue, keep};
	return controls => {
		const {scene} = controls;
		const gone = [first.from, first.to].find(player => scene.step.state.out[player] > 0);
		if (gone !== undefined) return lapsedPage(controls, `${nameOf(scene, gone)} is out of the game.`);
		const make = editorPage(drafts.trade ?? first, draft);
		return discardable(make, isDue ? controls : asIfAsked(controls, first.from), () => (drafts.trade = undefined));
	};
}

function partnersForLaterPage(drafts: Drafts, player: number): PageMaker {
	return controls =>
		partnersPage(asIfAsked(controls, player), trade => {
			drafts.trade = undefined;
			controls.back();
			controls.show(tradePage(drafts, trade, false));
		});
}

/** The drafts that are this player's, and that the game has not made pointless. */
function draftsOf({plan, trade}: Drafts, scene: Scene, player: number): Drafts {
	const {state} = scene;
	const {levels} = emptyPlan(scene);
	const isOwnPlan = plan?.actions.some(
		action =>
			'space' in action && state.owner[action.space] === player && plan.levels[action.space] !== levels[action.space],
	);
	return {
		plan: isOwnPlan ? plan : undefined,
		trade: trade?.from === player && state.out[trade.to] === 0 ? trade : undefined,
	};
}

/** What can be drawn up while someone else has the prompt, as far as the rules have it. */
export function draftingChoices({scene, show}: Controls, drafts: Drafts, player: number): Choice[] {
	const {rules} = scene.board;
	const {plan, trade} = draftsOf(drafts, scene, player);
	const planning: Choice = {
		id: 'plan',
		key: 'm',
		label: rules.building === 'sets' ? 'Plan building' : 'Plan mortgages',
		detail: plan && 'kept',
		...(propertiesOf(scene.state, player).length === 0 && {detail: 'none', whyNot: 'You own nothing yet.'}),
		run() {
			drafts.plan = plan;
			show(planPage(drafts, player, false));
		},
	};
	const trading: Choice = {
		id: 'draft',
		key: 't',
		label: 'Draft a trade',
		detail: trade && 'kept',
		run: () => show(trade ? tradePage(drafts, trade, false) : partnersForLaterPage(drafts, player)),
	};
	return [...(sellsBuildings(rules) ? [planning] : []), ...(rules.trades ? [trading] : [])];
}

/** The drafts that could be carried out at this prompt. Each opens its dialog, where one more key confirms it. */
export function dueChoices({scene, open}: Controls, drafts: Drafts): Choice[] {
	const {player} = scene.state.prompt;
	const {plan, trade} = draftsOf(drafts, scene, player);
	const choices: Choice[] = [];
	if (plan && isOwnTime(scene.state))
		choices.push({
			id: 'plan',
			key: 'm',
			label: 'My plan…',
			detail: 'ready',
			run: () => open(planPage(drafts, player, true)),
		});
	if (trade && mayRaiseCash(scene.state))
		choices.push({
			id: 'draft',
			key: 't',
			label: 'My trade…',
			detail: 'ready',
			run: () => open(tradePage(drafts, trade, true)),
		});
	return choices;
}
