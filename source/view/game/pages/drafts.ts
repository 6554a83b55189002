import {
	isEmpty,
	isOwnTime,
	mayRaiseCash,
	propertiesOf,
	sellsBuildings,
	type Trade,
} from '../../../game/engine/index.ts';
import {emptyPlan, type EstatePlan} from '../../../table/match/estate-plan.ts';
import type {LiveChoice, LivePage} from '../../pages/stack.ts';
import {nameOf} from '../../sentences/table.ts';
import {backChoice, type Drafts, type GameContext, type GamePage} from '../context.ts';
import type {LiveScene} from '../playback.ts';
import {estatePage} from './estate.ts';
import {partnersPage, tradePage} from './trading.ts';

/** The game as it stands, but at the start of the player's turn, so that the rules can judge what they draw up. */
function asIfAsked(context: GameContext, player: number): GameContext {
	const {scene} = context;
	const prompt = {kind: 'roll', player} as const;
	return {...context, scene: {...scene, state: {...scene.step.state, prompt, mover: player, tasks: []}}};
}

/** Takes the place of a dialog that the game has left with nothing to show. */
function lapsedPage({closeAll}: GameContext, why: string): LivePage {
	return {question: {title: 'Too late for that', facts: [why]}, choices: [backChoice({back: closeAll})], tips: []};
}

/** One that is opened while waiting never acts, even if the turn comes meanwhile, since its keys were meant to keep it. */
function planPage(drafts: Drafts, player: number, isDue: boolean): GamePage {
	const keep = (plan?: EstatePlan): unknown => (drafts.plan = plan?.actions.length ? plan : undefined);
	const make = estatePage(drafts.plan, {isDue, keep});
	return (context, cursor) =>
		propertiesOf(context.scene.step.state, player).length === 0
			? lapsedPage(context, 'You own nothing now.')
			: make(isDue ? context : asIfAsked(context, player), cursor);
}

function draftPage(drafts: Drafts, first: Trade, isDue: boolean): GamePage {
	const keep = (trade?: Trade): unknown =>
		(drafts.trade = trade && isEmpty(trade.give) && isEmpty(trade.get) ? undefined : trade);
	const make = tradePage(first, {isDue, keep});
	return (context, cursor) => {
		const {scene} = context;
		const gone = [first.from, first.to].find(player => scene.step.state.out[player] > 0);
		if (gone !== undefined) return lapsedPage(context, `${nameOf(scene, gone)} is out of the game.`);
		return make(isDue ? context : asIfAsked(context, first.from), cursor);
	};
}

function partnersForLaterPage(drafts: Drafts, player: number): GamePage {
	return context =>
		partnersPage(asIfAsked(context, player), trade => {
			drafts.trade = undefined;
			context.back();
			context.show(draftPage(drafts, trade, false));
		});
}

/** The drafts that are this player's, and that the game has not made pointless. */
function draftsOf({plan, trade}: Drafts, scene: LiveScene, player: number): Drafts {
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
export function draftingChoices({scene, show, memory: {drafts}}: GameContext, player: number): LiveChoice[] {
	const {rules} = scene.board;
	const {plan, trade} = draftsOf(drafts, scene, player);
	const planning: LiveChoice = {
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
	const trading: LiveChoice = {
		id: 'draft',
		key: 't',
		label: 'Draft a trade',
		detail: trade && 'kept',
		run: () => show(trade ? draftPage(drafts, trade, false) : partnersForLaterPage(drafts, player)),
	};
	return [...(sellsBuildings(rules) ? [planning] : []), ...(rules.trades ? [trading] : [])];
}

/** The drafts that could be carried out at this prompt. Each opens its dialog, where one more key confirms it. */
export function dueChoices({scene, open, memory: {drafts}}: GameContext): LiveChoice[] {
	const {player} = scene.state.prompt;
	const {plan, trade} = draftsOf(drafts, scene, player);
	const ready = (id: string, key: string, label: string, make: () => GamePage): LiveChoice[] => [
		{id, key, label, detail: 'ready', run: () => open(make())},
	];
	return [
		...(plan && isOwnTime(scene.state) ? ready('plan', 'm', 'My plan…', () => planPage(drafts, player, true)) : []),
		...(trade && mayRaiseCash(scene.state)
			? ready('draft', 't', 'My trade…', () => draftPage(drafts, trade, true))
			: []),
	];
}
