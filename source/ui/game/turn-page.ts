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
} from '../../engine/index.ts';
import {propertyLabel} from '../../layout/holdings.ts';
import {questionFor} from '../../match/counsel.ts';
import {money} from '../../text/money.ts';
import {explainRefusal, labelRefusal} from '../../text/refusals.ts';
import {nameOf} from '../../text/table.ts';
import {confirm} from './confirm.ts';
import {estateView} from './estate.tsx';
import type {Choice, Controls, Page} from './page.ts';
import {accountView, deedsView, propertiesView} from './papers.tsx';
import {saleableBy, sellingView} from './selling.ts';
import {partnersView} from './trading.tsx';

/** The entry for an action: dimmed when it is refused for now, and left out when the rules never allow it. */
function actionChoice({match, act, open}: Controls, label: string, action: Action): Choice[] {
	const refusal = refusalOf(match, action);
	if (refusal?.kind === 'notInRules') return [];
	const choice = {id: action.kind, label, run: () => act(action)};
	if (refusal)
		return [
			{...choice, detail: labelRefusal(match, action, refusal), objection: explainRefusal(match, action, refusal)},
		];

	const question = questionFor(match);
	if (question.warning === undefined || action.kind === 'pass') return [choice];
	return [
		{...choice, run: () => open(confirm({question, no: 'No, go back', yes: 'Yes, spend it all', run: choice.run}))},
	];
}

function movingChoices(controls: Controls): Choice[] {
	const {board, state} = controls.match;
	const {kind, player} = state.prompt;
	if (kind === 'end') return actionChoice(controls, 'End my turn', {kind: 'pass'});
	if (kind !== 'roll' || state.jail[player] === 0) return actionChoice(controls, 'Roll the dice', {kind: 'roll'});
	return [
		...actionChoice(controls, 'Try for a double', {kind: 'roll'}),
		...actionChoice(controls, `Pay the ${money(board, board.rules.jailFine)} fine`, {kind: 'bail'}),
		...(isLegal(controls.match, {kind: 'release'})
			? actionChoice(controls, 'Use a release card', {kind: 'release'})
			: []),
	];
}

function buyingChoices(controls: Controls): Choice[] {
	const {board, state} = controls.match;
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

/** Selling, the estate and trading, as far as the rules have them. The last two have their key for an id. */
function businessChoices({match, open}: Controls): Choice[] {
	const {rules} = match.board;
	const {player} = match.state.prompt;
	const unless = (isEmpty: boolean, lack: string, choice: Choice): Choice =>
		isEmpty ? {...choice, detail: 'none', objection: `${nameOf(match, player)} ${lack}.`} : choice;
	const estate = {
		id: 'm',
		label:
			match.state.prompt.kind === 'debt' ? 'Raise cash' : rules.building === 'sets' ? 'Build, mortgage' : 'Mortgage',
		run: () => open(estateView),
	};
	const sell = {id: 'sell', label: 'Sell property', run: () => open(sellingView)};
	return [
		...(rules.selling ? [unless(saleableBy(match).length === 0, 'has nothing to sell', sell)] : []),
		...(sellsBuildings(rules)
			? [unless(propertiesOf(match.state, player).length === 0, 'owns nothing yet', estate)]
			: []),
		...(rules.trades ? [{id: 't', label: 'Trade', run: () => open(partnersView)}] : []),
	];
}

function resignChoice({match, open}: Controls): Choice[] {
	if (!isLegal(match, {kind: 'resign'})) return [];
	const {prompt} = match.state;
	const heir = nameOf(match, prompt.kind === 'debt' && match.board.rules.estate === 'creditor' ? prompt.creditor : 0);
	const label = isHopeless(match) ? 'Go bankrupt' : 'Resign';
	const question = {title: `${label}, ${nameOf(match, prompt.player)}?`, facts: [`All that you own goes to ${heir}.`]};
	return [
		{
			id: 'resign',
			label,
			run: () => open(confirm({question, no: 'Play on', yes: label, run: ({act}) => act({kind: 'resign'})})),
		},
	];
}

function usualChoice({match}: Controls): string {
	if (match.state.prompt.kind !== 'debt') return legalActions(match)[0].kind;
	return isHopeless(match) ? 't' : sellsBuildings(match.board.rules) ? 'm' : 'sell';
}

/** The menu of a person's turn. Its entries keep their order from one prompt to the next. */
export function turnPage(controls: Controls): Omit<Page, 'hints'> {
	const {match, open} = controls;
	const {player} = match.state.prompt;
	const question = questionFor(match);
	const business = mayRaiseCash(match.state) ? businessChoices(controls) : [];
	return {
		question,
		choices: [
			...movingChoices(controls),
			{id: 'account', label: 'My account', run: () => open(accountView(player))},
			{id: 'properties', label: 'My properties', run: () => open(propertiesView(player))},
			{id: 'deeds', label: 'Property deeds', run: () => open(deedsView)},
			...buyingChoices(controls),
			...business,
			...resignChoice(controls),
		],
		usual: question.warning === undefined ? usualChoice(controls) : 'pass',
		keys: Object.fromEntries(
			business.filter(({id, objection}) => id.length === 1 && !objection).map(({id, run}) => [id, run]),
		),
	};
}

export function freeHousePage({match, layout, act}: Controls): Omit<Page, 'hints'> {
	const {board, state} = match;
	const sites = propertiesOf(state, state.prompt.player).filter(space => isLegal(match, {kind: 'build', space}));
	const choices = sites.map((space): Choice => {
		const detail = `→ ${money(board, deedAt(board, space).rents[state.houses[space] + 1])}`;
		return {
			id: `${space}`,
			label: propertyLabel(match, space, layout.panel.width - detail.length - 3),
			detail,
			space,
			run: () => act({kind: 'build', space}),
		};
	});
	return {question: {...questionFor(match), facts: ['Its rent becomes:']}, choices};
}
