import type {Action, Game, Refusal} from '../engine/index.ts';
import {money} from './money.ts';
import {nameOf, placeOf, type Table} from './table.ts';

const MISSING_RULES: Partial<Record<Action['kind'], string>> = {
	build: 'There are no houses on this board.',
	sell: 'Nothing can be sold on this board.',
};

export function explainRefusal(game: Game & Table, action: Action, refusal: Refusal): string {
	const {board, state} = game;
	const {player} = state.prompt;
	switch (refusal.kind) {
		case 'gameOver':
			return 'The game is over.';
		case 'notNow':
			return explainTiming(game, action);
		case 'notInRules':
			return MISSING_RULES[action.kind] ?? "This board's rules do not allow that.";
		case 'noSuchSpace':
			return `The spaces are numbered from 0 to ${board.spaces.length - 1}.`;
		case 'notOwner':
			return `${nameOf(game, player)} does not own ${placeOf(game, refusal.space)}.`;
		case 'notHere':
			return 'A house can be built only on the space just reached.';
		case 'shortOfCash':
			return `That costs ${money(board, refusal.cost)}, and ${nameOf(game, player)} has ${money(board, state.cash[player])}.`;
	}
}

function explainTiming(game: Game & Table, action: Action): string {
	const {prompt} = game.state;
	const who = nameOf(game, prompt.player);
	switch (prompt.kind) {
		case 'debt':
			return `${who} must raise the money for the debt first.`;
		case 'buy':
			return `${who} must first buy ${placeOf(game, prompt.space)} or pass.`;
		case 'build':
			return action.kind === 'buy' ? `${who} already owns this property.` : `${who} must first build or pass.`;
		default:
			if (action.kind === 'buy') return 'Roll first: a property is bought on landing on it.';
			if (action.kind === 'build') return 'Roll first: a house is built on landing on your own property.';
			return `${who} must roll first.`;
	}
}

/** The reason in a word or two, to stand beside a dimmed menu entry. */
export function labelRefusal({state}: Game, action: Action, refusal: Refusal): string {
	if (refusal.kind === 'shortOfCash') return 'too dear';
	if (state.prompt.kind === 'debt') return 'in debt';
	if (action.kind === 'roll') return 'rolled';
	return action.kind === 'buy' && state.prompt.kind === 'build' ? 'owned' : 'not yet';
}
