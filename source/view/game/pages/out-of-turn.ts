import {capitalize, count} from '../../../base/words.ts';
import {asIfAsked, hasBusiness, isBetweenRolls, propertiesOf, type Rules} from '../../../game/engine/index.ts';
import {isPerson} from '../../../table/match/seat.ts';
import type {LiveChoice, LivePage} from '../../pages/stack.ts';
import {describeHoldUp} from '../../sentences/refusals.ts';
import {nameOf} from '../../sentences/table.ts';
import {backChoice, type GameContext, type GamePage} from '../context.ts';
import {ownersChoice} from './reading.ts';
import {businessChoices} from './turn.ts';

// Building, mortgaging and trading while the prompt is someone else's.

const BUSINESS = {id: 'business', key: 'd', label: 'Do business'};

/** The pages of a player's own turn work in this. Those that it opens stay while the game goes on. */
export function actingFor(context: GameContext, player: number): GameContext {
	const {scene} = context;
	const {state} = asIfAsked({board: scene.board, state: scene.step.state}, player);
	return {...context, scene: {...scene, state}, open: make => context.show(pageFor(player, make))};
}

function pageFor(player: number, make: GamePage): GamePage {
	return (context, cursor) => {
		const {out, prompt} = context.scene.step.state;
		if (out[player] === 0 && prompt.kind !== 'over') return make(actingFor(context, player), cursor);
		// Closing by itself would hand the next key to the page beneath.
		const why = out[player] > 0 ? `${nameOf(context.scene, player)} is out of the game.` : 'The game is over.';
		return {question: {title: 'Too late for that', facts: [why]}, choices: [backChoice({back: context.closeAll})]};
	};
}

function isOpenOutOfTurn(rules: Rules): boolean {
	return rules.business === 'anyTime' && hasBusiness(rules);
}

/** The people at this screen who could do business, and who are not being asked. */
function bystanders({scene: {board, state, ownPlayers}}: GameContext): number[] {
	if (!isOpenOutOfTurn(board.rules) || state.prompt.kind === 'over') return [];
	return ownPlayers.filter(player => player !== state.prompt.player && state.out[player] === 0);
}

/** The estate and trading for one who is not asked, as far as the rules have them. A deed itself sells only in turn. */
export function outOfTurnChoices(context: GameContext, player: number): LiveChoice[] {
	if (!bystanders(context).includes(player)) return [];
	return businessChoices(actingFor(context, player)).filter(({id}) => id !== 'sell');
}

function playerMenu(context: GameContext, player: number): LivePage {
	return {
		question: {title: `${nameOf(context.scene, player)}'s business`, facts: []},
		choices: [...outOfTurnChoices(context, player), ownersChoice(context)],
	};
}

/** Asks who wants to do business, unless there is only one person whom it could be. */
export function businessMenu(context: GameContext): LivePage {
	const {scene, show} = context;
	const players = bystanders(context);
	if (players.length === 1) return playerMenu(context, players[0]);
	const choices = players.map(player => ({
		id: `business ${player}`,
		label: nameOf(scene, player),
		detail: count(propertiesOf(scene.state, player).length, 'deed'),
		run: () => show(withBack(now => playerMenu(now, player))),
	}));
	return {question: {title: 'Who wants to do business?', facts: []}, choices};
}

function withBack(make: (context: GameContext) => LivePage): GamePage {
	return context => {
		const page = make(context);
		return {...page, choices: [...(page.choices ?? []), backChoice(context)]};
	};
}

/** Has the bots wait at their next roll. It can be asked for as one's own move is still being shown. */
export function holdChoice({scene, sitting, memory, send, closeAll}: GameContext): LiveChoice[] {
	if (sitting || !isOpenOutOfTurn(scene.board.rules) || scene.seats.every(isPerson)) return [];
	const run = (): void => {
		closeAll();
		memory.holdsForBusiness = true;
		send({kind: 'pace', settings: {isPaused: false, isHurried: false}});
	};

	return [{...BUSINESS, run}];
}

/** The one key for business at one keyboard. While bots are moving, it holds them at their next roll. */
export function businessChoice(context: GameContext): LiveChoice[] {
	const {scene, sitting, show, say} = context;
	const {state, ownPlayers} = scene;
	// A guest has their one seat's business in the menu.
	if (bystanders(context).length === 0 || (sitting && ownPlayers.length < 2)) return [];
	if (!sitting && !ownPlayers.includes(state.prompt.player)) return holdChoice(context);
	const whyNot = isBetweenRolls(state) ? undefined : capitalize(`not until ${describeHoldUp(scene)}.`);
	return [
		{...BUSINESS, label: "Others' business", whyNot, run: () => (whyNot ? say(whyNot) : show(withBack(businessMenu)))},
	];
}

/** Takes the place of watching the bots, while they are held. */
export function heldPage(context: GameContext): LivePage {
	const goOn = (): void => {
		context.closeAll();
		context.memory.holdsForBusiness = false;
	};

	const {question, choices = []} = businessMenu(context);
	return {
		question: question && {
			...question,
			facts: [`${nameOf(context.scene, context.scene.state.prompt.player)} waits to roll`],
		},
		choices: [...choices, {id: 'goOn', key: 'd', label: 'Play on', run: goOn}],
		back: goOn,
		tips: [
			['choose', 'enter'],
			['play on', 'escape'],
		],
	};
}
