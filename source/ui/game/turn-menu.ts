import {legalActions, propertiesOf, refusalOf, type Action} from '../../engine/index.ts';
import {questionFor} from '../../match/counsel.ts';
import {explainRefusal, labelRefusal} from '../../text/refusals.ts';
import {nameOf} from '../../text/table.ts';
import {CHOOSE, type Hint} from '../parts/hints.ts';
import {watchingPage} from './bots.ts';
import {confirm} from './confirm.ts';
import {commandKeys, commands, leaveSafely, travelCommand} from './game-menu.ts';
import {MOVING, type Choice, type Controls, type Page} from './page.ts';
import {accountView, deedsView, propertiesView} from './papers.tsx';
import {recapView} from './recap.tsx';
import {sellingView} from './selling.ts';

const HINTS: readonly Hint[] = [
	CHOOSE,

	['←→', 'look'],
	['Esc', 'menu'],
	['u', 'undo'],
	['h', 'advice'],
	['l', 'log'],
	['?', 'help'],
	['q', 'quit'],
];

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
	const confirmation = confirm({question, no: 'No, go back', yes: 'Yes, spend it all', run: choice.run});
	return [{...choice, run: () => open(confirmation)}];
}

function sellChoice({match, open}: Controls): Choice[] {
	if (!match.board.rules.selling) return [];
	const {player} = match.state.prompt;
	const choice = {id: 'sell', label: 'Sell property', run: () => open(sellingView)};
	const hasNothing = propertiesOf(match.state, player).length === 0;
	return [
		hasNothing ? {...choice, detail: 'none', objection: `${nameOf(match, player)} has nothing to sell.`} : choice,
	];
}

function turnPage(controls: Controls): Omit<Page, 'hints'> {
	const {match, open} = controls;
	const {prompt, position} = match.state;
	const question = questionFor(match);
	const isOffer = prompt.kind === 'buy' || prompt.kind === 'build';
	return {
		question,
		choices: [
			...actionChoice(controls, 'Roll the dice', {kind: 'roll'}),
			{id: 'account', label: 'My account', run: () => open(accountView(prompt.player))},
			{id: 'properties', label: 'My properties', run: () => open(propertiesView(prompt.player))},
			{id: 'deeds', label: 'Property deeds', run: () => open(deedsView)},
			...actionChoice(controls, 'Buy property', {kind: 'buy'}),
			// Between the two, Pass is next to whichever is on offer.
			...(isOffer ? actionChoice(controls, 'Pass', {kind: 'pass'}) : []),
			...actionChoice(controls, 'Buy house', {kind: 'build', space: position[prompt.player]}),
			...sellChoice(controls),
		],
		usual: question.warning === undefined ? legalActions(match)[0].kind : 'pass',
	};
}

function endPage(controls: Controls): Omit<Page, 'hints'> {
	const {open, leave, quit} = controls;
	const leaving = (go: () => void) => (): void => leaveSafely(controls, go);
	return {
		choices: [
			{id: 'recap', label: 'Recap', run: () => open(recapView)},
			{id: 'rematch', label: 'Rematch', run: leaving(() => leave('rematch'))},
			{id: 'newPlayers', label: 'New players', run: leaving(() => leave('newPlayers'))},
			{id: 'start', label: 'Another board', run: leaving(() => leave('start'))},
			{id: 'replay', label: 'Watch the replay', run: () => leave('replay')},
			...travelCommand(controls, 'undo'),
			{id: 'quit', label: 'Quit', run: leaving(quit)},
		],
	};
}

/** The view at the bottom of the stack, which answers the engine's prompt. */
export function turnView(controls: Controls): Page {
	const {prompt} = controls.scene.state;
	if (prompt.kind !== 'over' && controls.match.seats[prompt.player - 1].bot) {
		const page = watchingPage(
			controls,
			commands(controls).filter(({id}) => ['s', 'u', 'b'].includes(id)),
		);
		return {...page, keys: {...commandKeys(controls), ...page.keys}};
	}

	if (controls.scene.isMoving) return MOVING;

	return {
		...(controls.match.isOver ? endPage(controls) : turnPage(controls)),
		keys: commandKeys(controls),
		hints: HINTS.filter(([key]) => key !== 'u' || controls.match.board.rules.undo),
	};
}
