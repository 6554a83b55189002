import type {Draft} from './game.ts';
import {transfer} from './money.ts';
import {spaceAfter} from './routes.ts';
import {BANK} from './state.ts';

export function rollToMove(game: Draft, player: number): void {
	const dice: number[] = [];
	let total = 0;
	for (let count = game.board.rules.dice; count > 0; count--) {
		const face = game.chance.die();
		if (game.events) dice.push(face);
		total += face;
	}

	game.events?.push({kind: 'rolled', player, dice});
	walk(game, player, total);
}

/** Moves the token, with a salary for each lap that it completes. */
export function walk(game: Draft, player: number, steps: number): void {
	const {spaces, rules} = game.board;
	let ahead = game.state.position[player] + steps;
	carry(game, player, steps);
	for (; ahead >= spaces.length; ahead -= spaces.length) transfer(game, BANK, player, rules.salary, 'salary', 0);
}

/** Moves the token without a salary. */
export function carry(game: Draft, player: number, steps: number): void {
	const {position, tasks} = game.state;
	const from = position[player];
	const to = spaceAfter(from, steps, game.board.spaces.length);
	position[player] = to;
	game.events?.push({kind: 'moved', player, from, to, steps});
	tasks.push({kind: 'land', player});
}
