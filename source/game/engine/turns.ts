import type {Prompt, PromptOf} from './data/prompts.ts';
import {hasBusiness} from './data/rules.ts';
import {BANK, playersOf, type MutableGame} from './data/state.ts';
import {finish} from './ending.ts';
import {throwDice} from './movement.ts';

/** Where the rules roll for the start: everyone throws, and those who tie for the highest throw again. */
export function chooseFirst(game: MutableGame): void {
	if (game.board.rules.first !== 'roll') return;
	let players = playersOf(game.state);
	while (players.length > 1) {
		const totals = players.map(player => throwDice(game, player).total);
		players = players.filter((_, index) => totals[index] === Math.max(...totals));
		if (players.length > 1) game.events?.push({kind: 'tied', players});
	}

	game.state.first = players[0];
	game.events?.push({kind: 'first', player: players[0]});
}

/** Hands the dice to the next player who is neither out nor waiting, unless the rounds run out first. */
export function passTurn(game: MutableGame): Prompt | undefined {
	const {board, state} = game;
	for (let player = state.mover; ;) {
		const isOpening = player === BANK;
		player = isOpening ? state.first : player + 1 === state.cash.length ? 1 : player + 1;
		if (player === state.first && !isOpening) {
			if (state.round === board.rules.rounds) break;
			state.round++;
		}

		if (state.waits[player] > 0) {
			state.waits[player]--;
			game.events?.push({kind: 'missed', player, left: state.waits[player]});
		} else if (state.out[player] === 0) {
			return beginTurn(game, player);
		}
	}

	finish(game, 'rounds');
	return undefined;
}

function beginTurn({board, state, events}: MutableGame, player: number): Prompt {
	state.mover = player;
	state.turns++;
	state.doubles = 0;
	events?.push({kind: 'turn', player, round: state.round});
	if (hasBusiness(board.rules)) state.tasks.push({kind: 'end', player});
	return {kind: 'roll', player};
}

/** The last prompt of a turn is skipped while there is nothing that could be built on, mortgaged or traded. */
export function promptEndOfTurn({board, state}: MutableGame, end: PromptOf<'end'>): Prompt | undefined {
	const {owner, cardHolder} = state;
	const {trades} = board.rules;
	for (const holder of owner) if (trades ? holder > BANK : holder === end.player) return end;
	return trades && cardHolder.some(holder => holder !== BANK) ? end : undefined;
}
