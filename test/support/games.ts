import {BUILT_IN} from '../../source/board/built-in.ts';
import {validate} from '../../source/board/validate.ts';
import {loadExpert} from '../../source/bots/index.ts';
import {
	legalActions,
	type Action,
	type Board,
	type Game,
	type Rules,
	type State,
} from '../../source/game/engine/index.ts';
import {runLine} from '../../source/lines/commands.ts';
import {isBotsTurn, moveBot, settleOffer} from '../../source/table/match/bot-moves.ts';
import {Match} from '../../source/table/match/match.ts';
import {ANSWERS, Viewpoint} from '../../source/table/match/viewpoint.ts';
import {cardText} from '../../source/view/sentences/spaces.ts';

// Tests move bots directly, without the pace that would load this one.
await loadExpert();

export const seattle = BUILT_IN.get('seattle')!;
export const istanbul = BUILT_IN.get('istanbul')!;

export const fortune = BUILT_IN.get('fortune')!;
export const classic = BUILT_IN.get('classic')!;
export const london = BUILT_IN.get('london')!;

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];

export function withRules(board: Board, rules: Partial<Rules>): Board {
	return {...board, rules: {...board.rules, ...rules}};
}

export function boardOf(document): Board {
	const {board, findings} = validate({format: 1, ...document}, {name: 'Test', presets: BUILT_IN});
	if (findings.length > 0) throw new Error(JSON.stringify(findings));
	return board;
}

type Lists = {[Key in keyof State as State[Key] extends number[] ? Key : never]?: Record<number, number>};
export type Situation = Lists & {players?: number; dice?: number[]; seed?: number};

/** A match put straight into a situation. Lists are given by player or by space: {cash: {1: 50}, owner: {3: 2}}. */
export function matchOn(board: Board, {players = 2, dice = [], seed = 1, ...lists}: Situation = {}): Match {
	const match = Match.begin({board, seats: NAMES.slice(0, players).map(name => ({name})), seed: {number: seed, dice}});
	for (const [key, values] of Object.entries(lists)) Object.assign(match.state[key], values);
	return match;
}

type WithoutPlayer<Each> = Each extends unknown ? Omit<Each, 'player'> : never;
export type Unnamed = WithoutPlayer<Action>;

/** The action, in the name of the player who is asked. */
export const byAsked = ({state}: Pick<Game, 'state'>, action: Unnamed): Action =>
	action.kind === 'stop' || action.kind === 'timeUp' ? action : {...action, player: state.prompt.player};

/** One person among others, as a room would seat them. */
export function seatViewpoint(match: Match, seat: number): Viewpoint {
	return new Viewpoint(match, {
		holdsSeat: player => player === seat,
		may: kind => ANSWERS.includes(kind),
		isAlone: false,
	});
}

/** Plays line-mode commands, which have commas between. */
export function run(match: Match, commands: string): Match {
	const viewpoint = Viewpoint.ofKeyboard(match);
	const send = command => viewpoint.send(match.steps[match.cursor], command);
	for (const line of commands.split(',')) {
		runLine({viewpoint, send, shown: match.state}, line);
		settleOffer(match);
		while (isBotsTurn(match)) if (!settleOffer(match)) moveBot(match);
	}

	return match;
}

export function played(board: Board, situation: Situation, commands: string): State {
	return run(matchOn(board, situation), commands).state;
}

/** The board with each deck cut down to the cards that match, so that a test knows what will be drawn. */
export function stacked(board: Board, wanted: RegExp): Board {
	const keep = (card: number) => wanted.test(cardText(board, card));
	return {...board, decks: board.decks.map(deck => ({...deck, cards: deck.cards.filter(keep)}))};
}

/** Classic after some rounds in which Ann had every deed, built up, and Bo stayed away. No estimate could doubt it. */
export function allButWon(board = classic, round = 4): Match {
	const deeds = board.spaces.flatMap(({deed}, space) => (deed ? [space] : []));
	const streets = deeds.filter(space => board.spaces[space].deed!.rentBy === 'houses');
	const match = matchOn(withRules(board, {shortage: false}), {
		cash: {1: 9000, 2: 300},
		waits: {2: round + 2},
		owner: Object.fromEntries(deeds.map(space => [space, 1])),
		houses: Object.fromEntries(streets.map(space => [space, 5])),
	});
	while (match.state.round < round) match.act(legalActions(match)[0]);
	return match;
}

/** The match once bots have played every seat as far as the round, and handed them back. */
export function playedByBots(match: Match, round: number): Match {
	const seatAll = (bot?: 'hard' | 'greedy') => match.seats.forEach((_, seat) => match.changeSeat(seat + 1, {bot}));
	seatAll(match.board.rules.trades ? 'hard' : 'greedy');
	while (!match.isOver && match.state.round < round) moveBot(match);
	seatAll();
	return match;
}
