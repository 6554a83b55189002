import {InputError} from '../../base/errors.ts';
import {range} from '../../base/numbers.ts';
import type {Board, Effect, Space} from '../../game/engine/index.ts';
import {LIMITS} from '../limits.ts';

type Retarget = (targets: readonly number[]) => readonly number[];

/** An effect that is left with no target is dropped. */
function retargeted(effects: readonly Effect[], retarget: Retarget): Effect[] {
	return effects.flatMap((effect): Effect[] => {
		if (effect.kind === 'roll')
			return [
				{...effect, outcomes: effect.outcomes.map(row => ({...row, effects: retargeted(row.effects, retarget)}))},
			];
		if (!('targets' in effect)) return [effect];
		const targets = retarget(effect.targets);
		return targets.length > 0 ? [{...effect, targets}] : [];
	});
}

/** A card that led only to a space that has gone goes too, unless it is the last of its deck. */
function withTargets(board: Board, retarget: Retarget): Board {
	const cards = board.cards.map(card => ({...card, effects: retargeted(card.effects, retarget)}));
	const isWhole = (card: number): boolean => cards[card].effects.length === board.cards[card].effects.length;
	const kept = board.decks.map(deck =>
		deck.cards.some(isWhole) ? deck.cards.filter(isWhole) : deck.cards.slice(0, 1),
	);
	const order = kept.flat();
	return {
		...board,
		spaces: board.spaces.map(space => ({...space, effects: retargeted(space.effects, retarget)})),
		cards: order.map(card => (isWhole(card) ? cards[card] : {...cards[card], text: undefined})),
		decks: board.decks.map((deck, at) => ({...deck, cards: kept[at].map(card => order.indexOf(card))})),
	};
}

function membersOf(spaces: readonly Space[], group: string): number[] {
	return range(0, spaces.length).filter(space => spaces[space].deed?.group === group);
}

/** The spaces with each deed's `set` worked out again from the groups. */
function withSets(spaces: readonly Space[]): Space[] {
	return spaces.map((space, index) => {
		const {deed} = space;
		const set = deed?.group === undefined ? [index] : membersOf(spaces, deed.group);
		return deed ? {...space, deed: {...deed, set}} : space;
	});
}

/** The group that a card's targets are all of, if they are several. */
export function wholeGroupOf({spaces}: Board, targets: readonly number[]): string | undefined {
	const {group, set = []} = spaces[targets[0]].deed ?? {};
	const isWhole = targets.length > 1 && targets.length === set.length && set.every(one => targets.includes(one));
	return isWhole ? group : undefined;
}

/** The board with one space replaced. A card for the next of a whole group, such as the stations, stays one. */
export function replaceSpace(board: Board, at: number, space: Space): Board {
	const spaces = withSets(board.spaces.with(at, space));
	return withTargets({...board, spaces}, targets => {
		const group = wholeGroupOf(board, targets);
		return group === undefined ? targets : membersOf(spaces, group);
	});
}

/** The board with its spaces in a new order, given by their old numbers. All that leads to a space follows it. */
function reordered(board: Board, order: readonly number[]): Board {
	const places = new Map(order.map((from, to) => [from, to]));
	const spaces = withSets(order.map(from => board.spaces[from]));
	const jail = board.jail === undefined ? undefined : places.get(board.jail);
	return withTargets({...board, spaces, jail}, targets => targets.flatMap(target => places.get(target) ?? []));
}

export function refuseAtStart(space: number, verb: string): void {
	if (space === 0) throw new InputError(`The first space is the start, so it cannot be ${verb}.`);
}

export function moveSpace(board: Board, from: number, to: number): Board {
	refuseAtStart(Math.min(from, to), 'moved');
	return reordered(board, range(0, board.spaces.length).toSpliced(from, 1).toSpliced(to, 0, from));
}

export function removeSpace(board: Board, space: number): Board {
	refuseAtStart(space, 'removed');
	if (board.spaces.length <= LIMITS.fewestSpaces)
		throw new InputError(`A board needs at least ${LIMITS.fewestSpaces} spaces.`);
	return reordered(board, range(0, board.spaces.length).toSpliced(space, 1));
}

/** The board with a rest after the given space. */
export function insertSpace(board: Board, after: number, name: string): Board {
	if (board.spaces.length >= LIMITS.mostSpaces)
		throw new InputError(`A board holds at most ${LIMITS.mostSpaces} spaces.`);
	const rest: Space = {name, short: undefined, color: undefined, deed: undefined, effects: []};
	return moveSpace({...board, spaces: [...board.spaces, rest]}, board.spaces.length, after + 1);
}

/** The next deed round the board, or the same space if there is no other. */
export function nextDeed({spaces}: Board, from: number): number {
	const ahead = range(1, spaces.length).map(steps => (from + steps) % spaces.length);
	return ahead.find(space => spaces[space].deed) ?? from;
}
