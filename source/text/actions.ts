import type {Action, Game} from '../engine/index.ts';
import type {Tale} from './events.ts';
import {nameOf, placeOf, type Table} from './table.ts';
import {count} from './words.ts';

/** A decision as a noun, to follow "Ann's". */
function nameDecision(table: Table, {action, events}: Tale): string {
	const subject = events.find(event => 'space' in event);
	const place = subject ? placeOf(table, subject.space) : '';
	switch (action?.kind) {
		case 'roll':
			return `roll of ${events.find(event => event.kind === 'rolled')?.dice.join(' + ') ?? 'the dice'}`;
		case 'buy':
			return `purchase of ${place}`;
		case 'pass':
			return subject?.kind === 'declined' ? `pass on ${place}` : 'pass';
		case 'build':
			return `house on ${place}`;
		case 'sell':
			return `sale of ${place}`;
		case 'stop':
			return 'ending of the game';
		case undefined:
			return 'move';
	}
}

/** What an undo took back, or a redo played again. */
export function describeJourney(
	table: Table,
	journey: {direction: 'undo' | 'redo'; player: number; steps: readonly Tale[]},
): string {
	const {direction, player, steps} = journey;
	const rest = steps.length > 1 ? `, and the ${count(steps.length - 1, 'move')} after it` : '';
	return `${direction === 'undo' ? 'Took back' : 'Redid'} ${nameOf(table, player)}'s ${nameDecision(table, steps[0])}${rest}.`;
}

/** An action as an instruction. */
export function suggestAction(game: Game & Table, action: Action): string {
	switch (action.kind) {
		case 'buy':
			return `buy ${placeOf(game, game.state.position[game.state.prompt.player])}`;
		case 'build':
			return `build on ${placeOf(game, action.space)}`;
		case 'sell':
			return `sell ${placeOf(game, action.space)}`;
		default:
			return action.kind;
	}
}
