import {money} from '../../../../base/money.ts';
import {
	deedAt,
	isHopeless,
	isLegal,
	legalActions,
	mayRaiseCash,
	propertiesOf,
	refusalOf,
	sellsBuildings,
	type Action,
} from '../../../../game/engine/index.ts';
import {nextSite} from '../../../../table/match/plans.ts';
import {describePromptInFull} from '../../../../view/sentences/prompts.ts';
import {explainRefusal, labelRefusal} from '../../../../view/sentences/refusals.ts';
import {nameOf} from '../../../../view/sentences/table.ts';
import {propertyLabel} from '../../../layout/holdings.ts';
import {keysOf, withKeyShown, type Choice, type Controls, type Page} from '../page.ts';
import {playOutChoice} from './advice.ts';
import {confirm} from './confirm.ts';
import {buildEvenlyPage, estatePage} from './estate.tsx';
import {accountPage, deedsPage, holdingsChoice} from './info-pages.tsx';
import {raiseDebtChoice} from './raise-debt.tsx';
import {resignChoice} from './resigning.ts';
import {saleableBy, sellingPage} from './selling.ts';
import {partnersPage} from './trading.tsx';

/** Where houses are built on arrival, the menu is Istanbul's, whose entries stay in their order all through a turn. */
function hasFixedMenu({scene}: Controls): boolean {
	return scene.board.rules.building === 'arrival';
}

/** The entry for an action, dimmed if it is refused. Only a fixed menu keeps one that belongs to another prompt. */
function actionChoice(controls: Controls, label: string, action: Action): Choice[] {
	const {scene, act, open} = controls;
	const refusal = refusalOf(scene, action);
	if (refusal?.kind === 'notInRules' || (refusal?.kind === 'notNow' && !hasFixedMenu(controls))) return [];
	const choice = {id: action.kind, label, run: () => act(action)};
	if (refusal)
		return [{...choice, detail: labelRefusal(scene, action, refusal), whyNot: explainRefusal(scene, action, refusal)}];

	const question = describePromptInFull(scene);
	if (question.warning === undefined || action.kind === 'pass') return [choice];
	return [{...choice, run: () => open(confirm({question, no: 'Go back', yes: 'Spend it all', run: choice.run}))}];
}

function movingChoices(controls: Controls): Choice[] {
	const {board, state} = controls.scene;
	const {kind, player} = state.prompt;
	if (kind === 'end') return actionChoice(controls, 'End my turn', {kind: 'pass', player});
	if (kind !== 'roll' || state.jail[player] === 0)
		return actionChoice(controls, 'Roll the dice', {kind: 'roll', player});
	return [
		...actionChoice(controls, 'Try for a double', {kind: 'roll', player}),
		...actionChoice(controls, `Pay the ${money(board, board.rules.jailFine)} fine`, {kind: 'bail', player}),
		...(isLegal(controls.scene, {kind: 'release', player})
			? actionChoice(controls, 'Use a release card', {kind: 'release', player})
			: []),
	];
}

function buyingChoices(controls: Controls): Choice[] {
	const {board, state} = controls.scene;
	const {prompt} = state;
	const {player} = prompt;
	if (prompt.kind === 'lift')
		return [
			...actionChoice(controls, 'Lift it now', {kind: 'lift', player, space: prompt.space}),
			...actionChoice(controls, 'Pass', {kind: 'pass', player}),
		];
	const passAt = (kind: 'buy' | 'build', label: string): Choice[] =>
		prompt.kind === kind ? actionChoice(controls, label, {kind: 'pass', player}) : [];
	return [
		...(prompt.kind === 'end' ? [] : actionChoice(controls, 'Buy property', {kind: 'buy', player})),
		...passAt('buy', board.rules.auctions ? 'Pass, to auction' : 'Pass'),
		...(hasFixedMenu(controls)
			? actionChoice(controls, 'Buy house', {kind: 'build', player, space: state.position[prompt.player]})
			: []),
		...passAt('build', 'Pass'),
	];
}

/** Selling, the estate and trading, as far as the rules have them. */
function businessChoices(controls: Controls): Choice[] {
	const {scene, open} = controls;
	const {rules} = scene.board;
	const {player} = scene.state.prompt;
	const unless = (isEmpty: boolean, lack: string, choice: Choice): Choice[] => {
		if (!isEmpty) return [choice];
		return hasFixedMenu(controls) ? [{...choice, detail: '(none)', whyNot: `${nameOf(scene, player)} ${lack}.`}] : [];
	};

	const estate = {
		id: 'estate',
		key: 'm',
		label:
			scene.state.prompt.kind === 'debt' ? 'Raise cash' : rules.building === 'sets' ? 'Build, mortgage' : 'Mortgage',
		run: () => open(estatePage),
	};
	const sell = {id: 'sell', label: 'Sell property', run: () => open(sellingPage)};
	return [
		...(rules.selling ? unless(saleableBy(scene).length === 0, 'has nothing to sell', sell) : []),
		...(sellsBuildings(rules)
			? [
					...unless(propertiesOf(scene.state, player).length === 0, 'owns nothing yet', estate),
					...raiseDebtChoice(controls),
				]
			: []),
		...(nextSite(scene) === undefined
			? []
			: [{id: 'buildEvenly', label: 'Build all I can…', run: () => open(buildEvenlyPage)}]),
		...(rules.trades ? [{id: 'trade', key: 't', label: 'Trade', run: () => open(partnersPage)}] : []),
	];
}

function usualChoice({scene}: Controls): string {
	if (scene.state.prompt.kind !== 'debt') return legalActions(scene)[0].kind;
	return isHopeless(scene) ? 'trade' : sellsBuildings(scene.board.rules) ? 'estate' : 'sell';
}

export function readingChoices(controls: Controls, player: number): Choice[] {
	const {show} = controls;
	return [
		{id: 'account', label: 'My account', run: () => show(accountPage(player))},
		holdingsChoice(controls, player),
		{id: 'deeds', label: 'Property deeds', run: () => show(deedsPage)},
	];
}

/** The menu of a person's turn. Unless its order is fixed, the decision comes first. */
export function turnPage(controls: Controls): Omit<Page, 'hints'> {
	const {scene} = controls;
	const {kind, player} = scene.state.prompt;
	const question = describePromptInFull(scene);
	const business = mayRaiseCash(scene.state) ? businessChoices(controls) : [];
	const moving = [...movingChoices(controls), ...(controls.favourite ? playOutChoice(controls) : [])];
	const buying = buyingChoices(controls);
	// Beside an estate one list is enough, and the game menu has the others.
	const hasOneList = sellsBuildings(scene.board.rules) && !hasFixedMenu(controls);
	const reading = hasOneList ? [holdingsChoice(controls, player)] : readingChoices(controls, player);
	const parts = hasFixedMenu(controls) ? [moving, reading, buying, business] : [moving, buying, business, reading];
	return {
		question,
		// Only a debt makes resigning a likely answer. The game menu always has it.
		choices: [...parts.flat(), ...(kind === 'debt' ? resignChoice(controls) : [])].map(withKeyShown),
		usual: question.warning === undefined ? usualChoice(controls) : 'pass',
		keys: keysOf(business.filter(({whyNot}) => !whyNot)),
	};
}

export function freeHousePage({scene, layout, act}: Controls): Omit<Page, 'hints'> {
	const {board, state} = scene;
	const {player} = state.prompt;
	const sites = propertiesOf(state, player).filter(space => isLegal(scene, {kind: 'build', player, space}));
	const choices = sites.map((space): Choice => {
		const detail = `→ ${money(board, deedAt(board, space).rents[state.houses[space] + 1])}`;
		return {
			id: `${space}`,
			label: propertyLabel(scene, space, layout.panel.width - detail.length - 3),
			detail,
			space,
			run: () => act({kind: 'build', player, space}),
		};
	});
	return {question: {...describePromptInFull(scene), facts: ['Its rent becomes:']}, choices};
}
