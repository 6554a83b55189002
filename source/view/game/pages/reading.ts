import {briefMoney} from '../../../base/money.ts';
import {capitalize} from '../../../base/words.ts';
import {deedAt, NOBODY, score, sellsBuildings, standings} from '../../../game/engine/index.ts';
import {pastSteps, type GameRecord} from '../../../table/match/record.ts';
import type {FigureRow, GamePanel, RecapPanel} from '../../pages/game-panels.ts';
import {keyOnly, type LiveChoice, type LivePage} from '../../pages/stack.ts';
import {statementFor} from '../../sentences/accounts.ts';
import {MEASURE_NAMES} from '../../sentences/events.ts';
import {diceCounts, headlineOf, highlightsOf} from '../../sentences/recap.ts';
import {decidingMeasure} from '../../sentences/rules.ts';
import type {Figure} from '../../sentences/spaces.ts';
import {nameOf} from '../../sentences/table.ts';
import {backChoice, deedChoice, type GameContext, type GamePage} from '../context.ts';
import {logOf} from '../log.ts';
import type {LiveScene} from '../playback.ts';

// The pages that only show something.

/** Enter closes such a page, and so does the key that opened it. */
export function closingKeys({back}: GameContext, ...keys: string[]): LiveChoice[] {
	return keyOnly(['enter', ...keys].map(key => ({id: `close ${key}`, key, label: 'Close', run: back})));
}

/** For a page that is one of a series. */
export function turningKeys({back, show}: GameContext, pageAt: (by: 1 | -1) => GamePage): LiveChoice[] {
	const turn = (by: 1 | -1) => (): void => {
		back();
		show(pageAt(by));
	};

	return [
		{id: 'previous', key: 'left', label: 'Previous', run: turn(-1)},
		{id: 'next', key: 'right', label: 'Next', run: turn(1)},
	];
}

/** A sheet about one player, which turns to the other players' sheets. It is worked out again only when the game moves. */
function playerPage(player: number, panelOf: (scene: LiveScene, player: number) => GamePanel): GamePage {
	let last: {readonly scene: LiveScene; readonly panel: GamePanel} | undefined;
	return context => {
		const {scene} = context;
		const {length} = scene.seats;
		if (last?.scene.state !== scene.state) last = {scene, panel: panelOf(scene, player)};
		const others = turningKeys(context, by => playerPage(((player - 1 + by + length) % length) + 1, panelOf));
		return {
			panel: last.panel,
			shortcuts: [...others, ...closingKeys(context)],
			tips: [['other players', 'left', 'right']],
		};
	};
}

function accountOf(scene: LiveScene, player: number): GamePanel {
	const {balance, income, spending, inDeeds} = statementFor(scene, player);
	const totalled = (figures: readonly Figure[], tone?: FigureRow['tone']): FigureRow[] =>
		figures.map((figure, index) => ({...figure, tone, isTotal: index === figures.length - 1}));
	const sections = [totalled(balance), totalled(income, 'gain'), totalled(spending, 'loss'), inDeeds];
	return {kind: 'figures', title: `${nameOf(scene, player)}'s account`, sections};
}

export function accountPage(player: number): GamePage {
	return playerPage(player, accountOf);
}

function deedsPage(context: GameContext): LivePage {
	const {board, state, you} = context.scene;
	const choices = state.owner.flatMap((player, space): LiveChoice[] =>
		player === NOBODY
			? []
			: [
					{
						...deedChoice(context, space),
						detail: briefMoney(board, deedAt(board, space).price),
						player,
						run: context.back,
					},
				],
	);
	return {
		question: {title: 'Property deeds', facts: []},
		choices: choices.length > 0 ? choices : [backChoice(context)],
		usual: choices.find(({space = 0}) => space >= state.position[you ?? state.prompt.player])?.id,
		tips: [],
	};
}

/** The log as it stands when it is opened. */
export function logPage(scene: LiveScene): GamePage {
	const entries = logOf(scene, scene.history(), Infinity).toReversed().flat();
	return context => ({panel: {kind: 'log', title: 'Log', entries}, shortcuts: closingKeys(context, 'l')});
}

const FEWEST_ROUNDS = 4;

export function recapOf(game: GameRecord): Omit<RecapPanel, 'title'> {
	const [{board}, history] = [game, pastSteps(game)];
	const {state} = history[history.length - 1];
	// Rounds differ in length, so the chart goes by them and not by steps.
	const roundEnds = history.filter((step, index) => step.state.round !== history.at(index + 1)?.state.round);
	const points = roundEnds.length < FEWEST_ROUNDS ? history : [history[0], ...roundEnds];
	const measure = state.prompt.kind === 'over' ? state.prompt.measure : decidingMeasure(board.rules);
	const worths = standings({board, state}, measure).map(player => ({
		player,
		values: points.map(point => score({board, state: point.state}, player, measure)),
	}));
	return {
		kind: 'recap',
		round: state.round,
		measure: capitalize(MEASURE_NAMES[measure]),
		worths,
		dice: diceCounts(board, history),
		highlights: highlightsOf(game, history),
	};
}

export function recapPage(game: GameRecord): GamePage {
	const recap = recapOf(game);
	return context => {
		const isOver = context.scene.state.prompt.kind === 'over';
		const review = {id: 'review', key: 'r', label: 'Review the game', run: () => context.leave('review')};
		return {
			panel: {...recap, title: headlineOf(context.scene)},
			shortcuts: [...closingKeys(context, 'c'), ...(isOver ? [review] : [])],
			tips: isOver ? [['review', 'r']] : [],
		};
	};
}

function ownershipPage(context: GameContext): LivePage {
	return {panel: {kind: 'deeds', title: 'Who owns what, and its rent'}, shortcuts: closingKeys(context, 'w')};
}

export function ownersChoice({show}: GameContext): LiveChoice {
	return {id: 'owners', key: 'w', label: 'Who owns what', run: () => show(ownershipPage)};
}

function propertyList(scene: LiveScene, player: number): GamePanel {
	return {kind: 'deeds', title: `${nameOf(scene, player)}'s properties`, player};
}

/** The list that helps with a decision. Where an estate lists a player's own deeds, it is everyone's. */
export function holdingsChoice(context: GameContext, player: number): LiveChoice {
	return sellsBuildings(context.scene.board.rules)
		? ownersChoice(context)
		: {id: 'properties', label: 'My properties', run: () => context.show(playerPage(player, propertyList))};
}

export function deedsChoice({show}: GameContext): LiveChoice {
	return {id: 'deeds', label: 'Property deeds', run: () => show(deedsPage)};
}

export function readingChoices(context: GameContext, player: number): LiveChoice[] {
	const account = {id: 'account', label: 'My account', run: () => context.show(accountPage(player))};
	return [account, holdingsChoice(context, player), deedsChoice(context)];
}
