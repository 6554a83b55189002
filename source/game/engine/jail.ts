import {releaseCardsOf, returnCard} from './cards.ts';
import {NOT_IN_RULES, NOT_NOW, type Refusal} from './data/actions.ts';
import type {EventOf} from './data/events.ts';
import {BANK, type Game, type MutableGame} from './data/state.ts';
import {charge, refuseCost, transfer} from './dealings/money.ts';

export const JAIL_TRIES = 3;

export function goToJail(game: MutableGame, player: number, reason: EventOf<'jailed'>['reason']): void {
	const {board, state} = game;
	const from = state.position[player];
	state.position[player] = board.jail ?? from;
	state.jail[player] = 1;
	// A double earns no further roll now, and Mr. Monopoly's move is cancelled.
	state.tasks = state.tasks.filter(task => task.kind !== 'roll' && task.kind !== 'mrMonopoly');
	game.events?.push({kind: 'jailed', player, from, to: state.position[player], reason});
}

export function tryToEscape(game: MutableGame, player: number, isDouble: boolean): void {
	const {board, state} = game;
	if (isDouble) {
		free(game, player, 'double');
		state.tasks.push({kind: 'walk', player, steps: state.roll});
	} else if (state.jail[player] < JAIL_TRIES) {
		game.events?.push({kind: 'stayed', player, left: JAIL_TRIES - state.jail[player]});
		state.jail[player]++;
	} else {
		free(game, player, 'time');
		state.tasks.push({kind: 'walk', player, steps: state.roll});
		charge(game, player, BANK, board.rules.jailFine, 'fine', state.position[player]);
	}
}

export function payBail(game: MutableGame, player: number): void {
	free(game, player, 'fine');
	transfer(game, player, BANK, game.board.rules.jailFine, 'fine', game.state.position[player]);
}

export function playReleaseCard(game: MutableGame, player: number): void {
	free(game, player, 'card');
	returnCard(game, releaseCardsOf(game.state, player)[0]);
}

function free({state, events}: MutableGame, player: number, by: EventOf<'freed'>['by']): void {
	state.jail[player] = 0;
	events?.push({kind: 'freed', player, by});
}

export function refuseLeavingJail(game: Game, player: number, way: 'bail' | 'release'): Refusal | undefined {
	const {board, state} = game;
	if (board.jail === undefined) return NOT_IN_RULES;
	if (state.jail[player] === 0) return {kind: 'notInJail'};
	if (state.prompt.kind !== 'roll') return NOT_NOW;
	if (way === 'bail') return refuseCost(game, player, board.rules.jailFine);
	return state.cardHolder.includes(player) ? undefined : {kind: 'noCard'};
}
