import {
	deedAt,
	heirOf,
	isHopeless,
	isLegal,
	legalActions,
	mayRaiseCash,
	propertiesOf,
	refusalOf,
	sellsBuildings,
	type Action,
} from '../../../engine/index.ts';
import {propertyLabel} from '../../../layout/holdings.ts';
import {nextSite} from '../../../match/building-plan.ts';
import {describePromptInFull} from '../../../text/game/questions.ts';
import {explainRefusal, labelRefusal} from '../../../text/game/refusals.ts';
import {nameOf} from '../../../text/game/table.ts';
import {money} from '../../../text/money.ts';
import {keysOf, type Choice, type Controls, type Page} from '../page.ts';
import {playOutChoice} from './advice.ts';
import {confirm} from './confirm.ts';
import {buildEvenlyPage, estatePage} from './estate.tsx';
import {accountPage, deedsPage, propertiesPage} from './info-pages.tsx';
import {raiseDebtChoice} from './raise-debt.tsx';
import {saleableBy, sellingPage} from './selling.ts';
import {partnersPage} from './trading.tsx';

/** The entry for an action: dimmed when it is refused for now, and left out when the rules never allow it. */
function actionChoice({scene, act, open}: Controls, label: string, action: Action): Choice[] {
	const refusal = refusalOf(scene, action);
	if (refusal?.kind === 'notInRules') return [];
	const choice = {id: action.kind, label, run: () => act(action)};
	if (refusal)
		return [{...choice, detail: labelRefusal(scene, action, refusal), whyNot: explainRefusal(scene, action, refusal)}];

	const question = describePromptInFull(scene);
	if (question.warning === undefined || action.kind === 'pass') return [choice];
	return [
		{...choice, run: () => open(confirm({question, no: 'No, go back', yes: 'Yes, spend it all', run: choice.run}))},
	];
}

function movingChoices(controls: Controls): Choice[] {
	const {board, state} = controls.scene;
	const {kind, player} = state.prompt;
	if (kind === 'end') return actionChoice(controls, 'End my turn', {kind: 'pass'});
	if (kind !== 'roll' || state.jail[player] === 0) return actionChoice(controls, 'Roll the dice', {kind: 'roll'});
	return [
		...actionChoice(controls, 'Try for a double', {kind: 'roll'}),
		...actionChoice(controls, `Pay the ${money(board, board.rules.jailFine)} fine`, {kind: 'bail'}),
		...(isLegal(controls.scene, {kind: 'release'})
			? actionChoice(controls, 'Use a release card', {kind: 'release'})
			: []),
	];
}

function buyingChoices(controls: Controls): Choice[] {
	const {board, state} = controls.scene;
	const {prompt} = state;
	if (prompt.kind === 'lift')
		return [
			...actionChoice(controls, 'Lift it now', {kind: 'lift', space: prompt.space}),
			...actionChoice(controls, 'Pass', {kind: 'pass'}),
		];
	const pass = prompt.kind === 'buy' && board.rules.auctions ? 'Pass, to auction' : 'Pass';
	return [
		...(prompt.kind === 'end' ? [] : actionChoice(controls, 'Buy property', {kind: 'buy'})),
		// Between the two, Pass is next to whichever is on offer.
		...(prompt.kind === 'buy' || prompt.kind === 'build' ? actionChoice(controls, pass, {kind: 'pass'}) : []),
		...(board.rules.building === 'arrival'
			? actionChoice(controls, 'Buy house', {kind: 'build', space: state.position[prompt.player]})
			: []),
	];
}

/** Selling, the estate and trading, as far as the rules have them. */
function businessChoices(controls: Controls): Choice[] {
	const {scene, open} = controls;
	const {rules} = scene.board;
	const {player} = scene.state.prompt;
	const unless = (isEmpty: boolean, lack: string, choice: Choice): Choice =>
		isEmpty ? {...choice, detail: 'none', whyNot: `${nameOf(scene, player)} ${lack}.`} : choice;
	const estate = {
		id: 'estate',
		key: 'm',
		label:
			scene.state.prompt.kind === 'debt' ? 'Raise cash' : rules.building === 'sets' ? 'Build, mortgage' : 'Mortgage',
		run: () => open(estatePage),
	};
	const sell = {id: 'sell', label: 'Sell property', run: () => open(sellingPage)};
	return [
		...(rules.selling ? [unless(saleableBy(scene).length === 0, 'has nothing to sell', sell)] : []),
		...(sellsBuildings(rules)
			? [
					unless(propertiesOf(scene.state, player).length === 0, 'owns nothing yet', estate),
					...raiseDebtChoice(controls),
				]
			: []),
		...(nextSite(scene) === undefined
			? []
			: [{id: 'buildEvenly', label: 'Build all I can…', run: () => open(buildEvenlyPage)}]),
		...(rules.trades ? [{id: 'trade', key: 't', label: 'Trade', run: () => open(partnersPage)}] : []),
	];
}

function resignChoice({scene, open}: Controls): Choice[] {
	if (!isLegal(scene, {kind: 'resign'})) return [];
	const {prompt} = scene.state;
	const heir = nameOf(scene, heirOf(scene));
	const label = isHopeless(scene) ? 'Go bankrupt' : 'Resign';
	const question = {title: `${label}, ${nameOf(scene, prompt.player)}?`, facts: [`All that you own goes to ${heir}.`]};
	return [
		{
			id: 'resign',
			label,
			run: () => open(confirm({question, no: 'Play on', yes: label, run: ({act}) => act({kind: 'resign'})})),
		},
	];
}

function usualChoice({scene}: Controls): string {
	if (scene.state.prompt.kind !== 'debt') return legalActions(scene)[0].kind;
	return isHopeless(scene) ? 'trade' : sellsBuildings(scene.board.rules) ? 'estate' : 'sell';
}

export function readingChoices({show}: Controls, player: number): Choice[] {
	return [
		{id: 'account', label: 'My account', run: () => show(accountPage(player))},
		{id: 'properties', label: 'My properties', run: () => show(propertiesPage(player))},
		{id: 'deeds', label: 'Property deeds', run: () => show(deedsPage)},
	];
}

/** The menu of a person's turn. Its entries keep their order from one prompt to the next. */
export function turnPage(controls: Controls): Omit<Page, 'hints'> {
	const {scene} = controls;
	const {player} = scene.state.prompt;
	const question = describePromptInFull(scene);
	const business = mayRaiseCash(scene.state) ? businessChoices(controls) : [];
	return {
		question,
		choices: [
			...movingChoices(controls),
			...(controls.favourite ? playOutChoice(controls) : []),
			...readingChoices(controls, player),
			...buyingChoices(controls),
			...business,
			...resignChoice(controls),
		],
		usual: question.warning === undefined ? usualChoice(controls) : 'pass',
		keys: keysOf(business.filter(({whyNot}) => !whyNot)),
	};
}

export function freeHousePage({scene, layout, act}: Controls): Omit<Page, 'hints'> {
	const {board, state} = scene;
	const sites = propertiesOf(state, state.prompt.player).filter(space => isLegal(scene, {kind: 'build', space}));
	const choices = sites.map((space): Choice => {
		const detail = `→ ${money(board, deedAt(board, space).rents[state.houses[space] + 1])}`;
		return {
			id: `${space}`,
			label: propertyLabel(scene, space, layout.panel.width - detail.length - 3),
			detail,
			space,
			run: () => act({kind: 'build', space}),
		};
	});
	return {question: {...describePromptInFull(scene), facts: ['Its rent becomes:']}, choices};
}
