import {BANK, deedAt, houseLimit, NOBODY, type Board, type Effect, type Game} from '../engine/index.ts';
import {money} from './money.ts';
import {nameOf, placeOf, type Table} from './table.ts';
import {capitalize, count, list} from './words.ts';

/** A line of a deed or an account. */
export type Figure = {readonly label: string; readonly value: string; readonly isCurrent?: boolean};

export function deedFigures({board, state}: Game, space: number): Figure[] {
	const {price, rents, housePrice} = deedAt(board, space);
	const limit = houseLimit(board, space);
	const figures: Figure[] = rents
		.slice(0, limit + 1)
		.map((rent, houses) => ({
			label: houses === 0 ? 'Rent' : `With ${count(houses, 'house')}`,
			value: money(board, rent),
			isCurrent: state.owner[space] !== BANK && houses === state.houses[space],
		}));
	if (limit > 0) figures.push({label: 'House price', value: money(board, housePrice)});
	return [{label: 'Price', value: money(board, price)}, ...figures];
}

/** "for sale", or "owned by Ann, with 2 houses". */
export function describeOwnership(game: Game & Table, space: number): string {
	const {owner, houses} = game.state;
	if (owner[space] === BANK) return 'for sale';
	return `owned by ${nameOf(game, owner[space])}${houses[space] > 0 ? `, with ${count(houses[space], 'house')}` : ''}`;
}

/** What happens on a space that is not a property. */
export function describeEffects(board: Board, space: number): string {
	const {effects} = board.spaces[space];
	const salary = space === 0 ? [`Collect ${money(board, board.rules.salary)} on passing or landing here.`] : [];
	const sentences = effects.length > 0 ? [...salary, `${capitalize(phraseAll(board, effects))}.`] : salary;
	return sentences.join(' ') || 'A rest: nothing happens here.';
}

function phraseAll(board: Board, effects: readonly Effect[]): string {
	return effects.map(effect => phrase(board, effect)).join(', then ') || 'nothing happens';
}

function phrase(board: Board, effect: Effect): string {
	const targets = 'targets' in effect ? [...new Set(effect.targets.map(target => placeOf({board}, target)))] : [];
	switch (effect.kind) {
		case 'pay':
			return `pay ${money(board, effect.amount)} to the bank`;
		case 'collect':
			return `collect ${money(board, effect.amount)}`;
		case 'wait':
			return `miss ${count(effect.turns, 'turn')}`;
		case 'move':
			return `move ${effect.steps < 0 ? 'back' : 'forward'} ${count(Math.abs(effect.steps), 'space')}`;
		case 'advance':
			return `advance to ${targets.length > 1 ? 'the next of ' : ''}${list(targets)}`;
		case 'jump':
			return `go to ${targets.length > 1 ? 'the closer of ' : ''}${list(targets)}, with no salary`;
		case 'roll': {
			const rows = effect.outcomes.map(({faces, effects}) => `On ${list(faces, 'or')}, ${phraseAll(board, effects)}`);
			return ['roll a die', ...rows].join('. ');
		}
	}
}

/** A whole deed, or a space's effects, as running text. */
export function describeSpace(game: Game & Table, space: number): string {
	if (game.state.owner[space] === NOBODY) return describeEffects(game.board, space);
	const figures = deedFigures(game, space).map(({label, value}) => `${label} ${value}.`);
	return [`${capitalize(describeOwnership(game, space))}.`, ...figures].join(' ');
}
