import type {Effect} from './data/board.ts';
import {BANK, type MutableGame} from './data/state.ts';
import {transfer} from './dealings/money.ts';

type Movement = Extract<Effect, {kind: 'move' | 'advance' | 'jump'}>;

export function spaceAfter(from: number, steps: number, size: number): number {
	const space = from + steps;
	// Division is slow enough to show in the simulator, and most moves need none.
	return space >= 0 && space < size ? space : ((space % size) + size) % size;
}

/** How far ahead one space is of another. */
export function stepsTo(from: number, to: number, size: number): number {
	return to >= from ? to - from : to - from + size;
}

/** How far a movement takes a token, with backwards as negative. */
export function stepsFor(movement: Movement, from: number, size: number): number {
	if (movement.kind === 'move') return movement.steps;
	const ahead = movement.targets.map(target => stepsTo(from, target, size) || size);
	const forwards = Math.min(...ahead);
	if (movement.kind === 'advance') return forwards;
	const backwards = size - Math.max(...ahead);
	return forwards <= backwards ? forwards : -backwards;
}

/** Throws the board's dice. */
export function throwDice(game: MutableGame, player: number): {readonly total: number; readonly isDouble: boolean} {
	const first = game.random.die();
	const dice = game.events && [first];
	let total = first;
	let isDouble = game.board.rules.dice > 1;
	for (let count = game.board.rules.dice; count > 1; count--) {
		const face = game.random.die();
		dice?.push(face);
		total += face;
		isDouble &&= face === first;
	}

	// A game keeps every roll, and a list that was pushed to has room to spare.
	if (dice) game.events?.push({kind: 'rolled', player, dice: dice.slice()});
	return {total, isDouble};
}

function earnSpeedDie({state, events}: MutableGame, player: number): void {
	if (state.salaried[player] === 0) events?.push({kind: 'salaried', player});
	state.salaried[player] = 1;
}

/** Moves the token, with a salary for each lap that it completes. The landing is left to the caller. */
export function walk(game: MutableGame, player: number, steps: number): void {
	const {spaces, rules} = game.board;
	let ahead = game.state.position[player] + steps;
	moveWithoutSalary(game, player, steps);
	for (; ahead >= spaces.length; ahead -= spaces.length) {
		const isExact = rules.doubleSalary && ahead === spaces.length;
		transfer(game, BANK, player, isExact ? rules.salary * 2 : rules.salary, 'salary', 0);
		if (rules.speedDie) earnSpeedDie(game, player);
	}
}

/** Moves the token without a salary. */
export function moveWithoutSalary(game: MutableGame, player: number, steps: number): void {
	const {position} = game.state;
	const from = position[player];
	const to = spaceAfter(from, steps, game.board.spaces.length);
	position[player] = to;
	game.events?.push({kind: 'moved', player, from, to, steps});
}
