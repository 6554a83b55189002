import {NOT_IN_RULES, NOT_NOW, type ChosenMove, type Refusal} from './data/actions.ts';
import type {EventOf} from './data/events.ts';
import type {Prompt} from './data/prompts.ts';
import {BANK, type Game, type MutableGame, type State} from './data/state.ts';
import {rentDue} from './dealings/worth.ts';
import {spaceAfter, stepsTo, walk} from './movement.ts';

const SPEED_FACES = [1, 2, 3, 'mrMonopoly', 'mrMonopoly', 'bus'] as const;
export type SpeedFace = (typeof SPEED_FACES)[number];

/** What the Speed Die shows when it falls as an ordinary die would on this number. */
export function speedFace(speed: number): SpeedFace {
	return SPEED_FACES[speed - 1];
}

/** What the Speed Die adds to a total. A picture counts 0. */
export function speedPips(speed: number): number {
	const face = speedFace(speed);
	return typeof face === 'number' ? face : 0;
}

export function isTriple({dice, speed}: Pick<EventOf<'rolled'>, 'dice' | 'speed'>): boolean {
	return speed !== undefined && dice.every(face => face === speedFace(speed));
}

/** A player throws it once they have collected a salary, but never in a try for a double in jail. */
export function throwsSpeedDie({board, state}: Game, player: number): boolean {
	return board.rules.speedDie && state.salaried[player] === 1 && state.jail[player] === 0;
}

/** Whether the dice have fallen, and the mover has yet to say where the token goes. */
export function isChoosingMove({kind}: Prompt): boolean {
	return kind === 'bus' || kind === 'anywhere';
}

/** Whether Mr. Monopoly has yet to make his move for the player. */
export function awaitsMrMonopoly({tasks}: State, player: number): boolean {
	return tasks.some(task => task.kind === 'mrMonopoly' && task.player === player);
}

/** Either white die or their sum, from the shortest. */
export function busRides([first, second]: readonly number[]): number[] {
	return [...new Set([Math.min(first, second), Math.max(first, second), first + second])];
}

/** Every answer to the bus or to a triple, from the nearest stop. Any other prompt has none. */
export function movesOnOffer({prompt, position, owner}: State): ChosenMove[] {
	const {player} = prompt;
	if (prompt.kind === 'bus') return busRides(prompt.dice).map(steps => ({kind: 'move', player, steps}));
	return Array.from({length: prompt.kind === 'anywhere' ? owner.length - 1 : 0}, (_, index) => ({
		kind: 'goto',
		player,
		space: spaceAfter(position[player], index + 1, owner.length),
	}));
}

export function stepsOfMove({position, owner}: State, move: ChosenMove): number {
	return move.kind === 'move' ? move.steps : stepsTo(position[move.player], move.space, owner.length);
}

/** The space that the move ends on, before that space takes effect. */
export function stopOfMove(state: State, move: ChosenMove): number {
	return spaceAfter(state.position[move.player], stepsOfMove(state, move), state.owner.length);
}

export function refuseMove({board, state}: Game, move: ChosenMove): Refusal | undefined {
	const {prompt} = state;
	if (!board.rules.speedDie) return NOT_IN_RULES;
	if (move.kind === 'move') {
		if (prompt.kind !== 'bus') return NOT_NOW;
		const rides = busRides(prompt.dice);
		return rides.includes(move.steps) ? undefined : {kind: 'notABusStop', rides};
	}

	const {space, player} = move;
	if (prompt.kind !== 'anywhere') return NOT_NOW;
	if (!Number.isInteger(space) || space < 0 || space >= board.spaces.length) return {kind: 'noSuchSpace'};
	return space === state.position[player] ? {kind: 'alreadyThere', space} : undefined;
}

export function makeMove(game: MutableGame, move: ChosenMove): void {
	const {player} = move;
	game.events?.push({kind: 'speedMove', player, reason: move.kind === 'move' ? 'bus' : 'triple'});
	game.state.tasks.push({kind: 'walk', player, steps: stepsOfMove(game.state, move)});
}

/** How far ahead the next such space is, or 0 if there is none. The token's own space is a whole lap away. */
function stepsToNext({state}: Game, player: number, isWanted: (space: number) => boolean): number {
	const size = state.owner.length;
	for (let steps = 1; steps <= size; steps++)
		if (isWanted(spaceAfter(state.position[player], steps, size))) return steps;
	return 0;
}

/** Moves on to the next property for sale, or else to the next where rent is owed, and leaves the landing as a task. */
export function followMrMonopoly(game: MutableGame, player: number): void {
	const {owner, roll, tasks} = game.state;
	const isRentOwed = (space: number): boolean =>
		owner[space] > BANK && owner[space] !== player && rentDue(game, space, roll) > 0;
	const toSale = stepsToNext(game, player, space => owner[space] === BANK);
	const steps = toSale || stepsToNext(game, player, isRentOwed);
	game.events?.push({kind: 'speedMove', player, reason: toSale > 0 ? 'forSale' : steps > 0 ? 'rentOwed' : 'nowhere'});
	if (steps === 0) return;
	walk(game, player, steps);
	tasks.push({kind: 'land', player});
}
