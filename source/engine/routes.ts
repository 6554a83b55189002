import type {Effect} from './data/board.ts';

type Movement = Extract<Effect, {kind: 'move' | 'advance' | 'jump'}>;

export function spaceAfter(from: number, steps: number, size: number): number {
	const space = from + steps;
	// Division is slow enough to show in the simulator, and most moves need none.
	return space >= 0 && space < size ? space : ((space % size) + size) % size;
}

/** How far a movement takes a token, with backwards as negative. */
export function stepsFor(movement: Movement, from: number, size: number): number {
	if (movement.kind === 'move') return movement.steps;
	const ahead = movement.targets.map(target => spaceAfter(target, -from, size) || size);
	const forwards = Math.min(...ahead);
	if (movement.kind === 'advance') return forwards;
	const backwards = size - Math.max(...ahead);
	return forwards <= backwards ? forwards : -backwards;
}
