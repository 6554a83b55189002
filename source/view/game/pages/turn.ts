import {briefMoney, namedSum} from '../../../base/money.ts';
import {reversed} from '../../../bots/trading.ts';
import {
	deedAt,
	isHopeless,
	isLegal,
	legalActions,
	liftCost,
	mayRaiseCash,
	propertiesOf,
	refusalOf,
	sellsBuildings,
	type Action,
	type Game,
	type Trade,
} from '../../../game/engine/index.ts';
import {canPlanDebt} from '../../../table/match/debt-plan.ts';
import {nextSite, planEvenBuilding} from '../../../table/match/plans.ts';
import {isPerson} from '../../../table/match/seat.ts';
import type {LiveChoice, LivePage} from '../../pages/stack.ts';
import {introduceOffer} from '../../sentences/bots/haggling.ts';
import {describePromptInFull} from '../../sentences/prompts.ts';
import {explainRefusal, labelRefusal} from '../../sentences/refusals.ts';
import {nameOf} from '../../sentences/table.ts';
import {confirm, deedChoice, type GameContext} from '../context.ts';
import {playOutChoice} from './advice.ts';
import {mutingChoice} from './agreeing.ts';
import {estatePage} from './estate.ts';
import {bankruptcyChoice} from './leaving.ts';
import {holdingsChoice, readingChoices} from './reading.ts';
import {offerToRaise, raiseDebtChoice, saleableBy, sellingPage} from './selling.ts';
import {describeChanceShifts, openTrading, tradeChoice} from './trading.ts';

/** Where houses are built on arrival, the menu is Istanbul's, whose entries stay in their order all through a turn. */
function hasFixedMenu({scene}: GameContext): boolean {
	return scene.board.rules.building === 'arrival';
}

function costOf(game: Game, action: Action): string | undefined {
	const {board, state} = game;
	if (action.kind === 'lift') return briefMoney(board, liftCost(game, action.space));
	const deed = board.spaces[state.position[state.prompt.player]].deed;
	if (!deed || (action.kind !== 'buy' && action.kind !== 'build')) return undefined;
	return briefMoney(board, action.kind === 'buy' ? deed.price : deed.housePrice);
}

/** The entry for an action, dimmed if it is refused. Only a fixed menu keeps one that belongs to another prompt. */
function actionChoice(context: GameContext, label: string, action: Action): LiveChoice[] {
	const {scene, act, open} = context;
	const refusal = refusalOf(scene, action);
	if (refusal?.kind === 'notInRules' || (refusal?.kind === 'notNow' && !hasFixedMenu(context))) return [];
	const choice = {id: action.kind, label, cost: costOf(scene, action), run: () => act(action)};
	if (refusal?.kind === 'shortOfCash' && action.kind === 'buy' && canPlanDebt(scene))
		return [{...choice, detail: labelRefusal(scene, action, refusal), run: () => offerToRaise(context)}];
	if (refusal)
		return [{...choice, detail: labelRefusal(scene, action, refusal), whyNot: explainRefusal(scene, action, refusal)}];

	const question = describePromptInFull(scene);
	if (question.warning === undefined || action.kind === 'pass') return [choice];
	return [
		{...choice, run: () => open(confirm({question, no: 'Go back', yes: 'Spend it all', run: now => now.act(action)}))},
	];
}

function movingChoices(context: GameContext): LiveChoice[] {
	const {board, state} = context.scene;
	const {kind, player} = state.prompt;
	if (kind === 'end') return actionChoice(context, 'End my turn', {kind: 'pass', player});
	if (kind !== 'roll' || state.jail[player] === 0)
		return actionChoice(context, 'Roll the dice', {kind: 'roll', player});
	return [
		...actionChoice(context, 'Try for a double', {kind: 'roll', player}),
		...actionChoice(context, `Pay ${namedSum(board, board.rules.jailFine, 'fine', briefMoney)}`, {
			kind: 'bail',
			player,
		}),
		...(isLegal(context.scene, {kind: 'release', player})
			? actionChoice(context, 'Use a release card', {kind: 'release', player})
			: []),
	];
}

function buyingChoices(context: GameContext): LiveChoice[] {
	const {board, state} = context.scene;
	const {prompt} = state;
	const {player} = prompt;
	if (prompt.kind === 'lift')
		return [
			...actionChoice(context, 'Lift it now', {kind: 'lift', player, space: prompt.space}),
			...actionChoice(context, 'Pass', {kind: 'pass', player}),
		];
	const passAt = (kind: 'buy' | 'build', label: string): LiveChoice[] =>
		prompt.kind === kind ? actionChoice(context, label, {kind: 'pass', player}) : [];
	return [
		...(prompt.kind === 'end' ? [] : actionChoice(context, 'Buy property', {kind: 'buy', player})),
		...passAt('buy', board.rules.auctions ? 'Pass, to auction' : 'Pass'),
		...(hasFixedMenu(context)
			? actionChoice(context, 'Buy house', {kind: 'build', player, space: state.position[prompt.player]})
			: []),
		...passAt('build', 'Pass'),
	];
}

/** Selling, the estate and trading, as far as the rules have them. */
export function businessChoices(context: GameContext): LiveChoice[] {
	const {scene, open} = context;
	const {rules} = scene.board;
	const {player} = scene.state.prompt;
	const unless = (isEmpty: boolean, lack: string, choice: LiveChoice): LiveChoice[] => {
		if (!isEmpty) return [choice];
		return hasFixedMenu(context) ? [{...choice, detail: '(none)', whyNot: `${nameOf(scene, player)} ${lack}.`}] : [];
	};

	const estate = {
		id: 'estate',
		key: 'm',
		label:
			scene.state.prompt.kind === 'debt' ? 'Raise cash' : rules.building === 'sets' ? 'Build, mortgage' : 'Mortgage',
		run: () => open(estatePage()),
	};
	const sell = {id: 'sell', label: 'Sell property', isMinor: true, run: () => open(sellingPage)};
	return [
		...(rules.selling ? unless(saleableBy(scene).length === 0, 'has nothing to sell', sell) : []),
		...(sellsBuildings(rules)
			? [
					...unless(propertiesOf(scene.state, player).length === 0, 'owns nothing yet', estate),
					...raiseDebtChoice(context),
				]
			: []),
		...(nextSite(scene) === undefined
			? []
			: [{id: 'buildEvenly', label: 'Build all I can…', run: () => open(estatePage(planEvenBuilding(scene)))}]),
		...(rules.trades ? [{id: 'trade', key: 't', label: 'Trade', run: () => openTrading(context)}] : []),
	];
}

function usualChoice({scene}: GameContext): string {
	if (scene.state.prompt.kind !== 'debt') return legalActions(scene)[0].kind;
	return isHopeless(scene) ? 'trade' : sellsBuildings(scene.board.rules) ? 'estate' : 'sell';
}

/** The menu of a person's turn. Unless its order is fixed, the decision comes first. */
export function turnPage(context: GameContext): LivePage {
	const {scene} = context;
	const {kind, player} = scene.state.prompt;
	const question = describePromptInFull(scene, {explainsRisk: context.isBrowser});
	const business = mayRaiseCash(scene.state) ? businessChoices(context) : [];
	const offersToPlayOut = context.favourite !== undefined && !hasFixedMenu(context);
	const moving = [...movingChoices(context), ...(offersToPlayOut ? playOutChoice(context) : [])];
	const buying = buyingChoices(context);
	// Beside an estate one list is enough, and the game menu has the others.
	const hasOneList = sellsBuildings(scene.board.rules) && !hasFixedMenu(context);
	const reading = hasOneList ? [holdingsChoice(context, player)] : readingChoices(context, player);
	const parts = hasFixedMenu(context) ? [moving, reading, buying, business] : [moving, buying, business, reading];
	return {
		question,
		// Only a debt makes resigning a likely answer. The game menu always has it.
		choices: [...parts.flat(), ...(kind === 'debt' ? bankruptcyChoice(context) : [])],
		usual: question.warning === undefined ? usualChoice(context) : 'pass',
	};
}

export function freeHousePage(context: GameContext): LivePage {
	const {scene, act} = context;
	const {board, state} = scene;
	const {player} = state.prompt;
	const sites = propertiesOf(state, player).filter(space => isLegal(scene, {kind: 'build', player, space}));
	const choices = sites.map(space => ({
		...deedChoice(context, space),
		detail: `→ ${briefMoney(board, deedAt(board, space).rents[state.houses[space] + 1])}`,
		run: () => act({kind: 'build', player, space}),
	}));
	return {question: {...describePromptInFull(scene), facts: ['Its rent becomes:']}, choices};
}

/** An offer to a person. The cursor starts on declining, so that no stray key gives anything away. */
export function offerPage(context: GameContext, trade: Trade): LivePage {
	const {scene, act, send} = context;
	const {from, to} = trade;
	const reply = reversed(trade);
	const {title, said} = introduceOffer(scene, trade);
	const decline = (): unknown => act({kind: 'pass', player: to});
	const declineAndMute = (): void => {
		send({kind: 'mute', player: to, mutesBots: true});
		decline();
	};

	return {
		question: {title, facts: describeChanceShifts(context, trade)},
		choices: [
			{id: 'pass', label: 'Decline', run: decline},
			{id: 'accept', label: 'Accept', isDeliberate: true, run: () => act({kind: 'accept', player: to})},
			{id: 'counter', label: 'Counter…', ...tradeChoice(context, reply)},
			...(isPerson(scene.seats[from - 1])
				? mutingChoice(context, nameOf(scene, from), 'Decline', decline)
				: [{id: 'mute', label: 'Decline, mute bots', isMinor: true, run: declineAndMute}]),
			holdingsChoice(context, to),
		],
		panel: {kind: 'offer', title, said, trade: reply},
	};
}
