import type {Action, Refusal} from './actions.ts';
import {deedAt} from './board.ts';
import type {Game} from './game.ts';
import {propertiesOf} from './state.ts';

const NOT_NOW: Refusal = {kind: 'notNow'};
const NOT_IN_RULES: Refusal = {kind: 'notInRules'};

/** The one judge of legality, for menus, line modes and bots alike. */
export function refusalOf(game: Game, action: Action): Refusal | undefined {
	const {board, state} = game;
	const {prompt} = state;
	if (prompt.kind === 'over') return {kind: 'gameOver'};
	switch (action.kind) {
		case 'roll':
			return prompt.kind === 'roll' ? undefined : NOT_NOW;
		case 'buy':
			return prompt.kind === 'buy' ? refuseCost(game, deedAt(board, prompt.space).price) : NOT_NOW;
		case 'pass':
			return prompt.kind === 'buy' || prompt.kind === 'build' ? undefined : NOT_NOW;
		case 'build':
			if (board.rules.building === 'none') return NOT_IN_RULES;
			if (prompt.kind !== 'build') return NOT_NOW;
			if (action.space !== prompt.space) return {kind: 'notHere'};
			return refuseCost(game, deedAt(board, prompt.space).housePrice);
		case 'sell':
			return board.rules.selling ? refuseStranger(game, action.space) : NOT_IN_RULES;
		case 'stop':
			return undefined;
	}
}

function refuseCost({state}: Game, cost: number): Refusal | undefined {
	return state.cash[state.prompt.player] < cost ? {kind: 'shortOfCash', cost} : undefined;
}

function refuseStranger({state}: Game, space: number): Refusal | undefined {
	if (!(space in state.owner)) return {kind: 'noSuchSpace'};
	return state.owner[space] === state.prompt.player ? undefined : {kind: 'notOwner', space};
}

export function isLegal(game: Game, action: Action): boolean {
	return refusalOf(game, action) === undefined;
}

/** The answers to the prompt, with the usual one first. Stopping is always possible, and is not listed. */
export function legalActions(game: Game): Action[] {
	const {player} = game.state.prompt;
	const candidates: Action[] = [
		{kind: 'roll'},
		{kind: 'buy'},
		{kind: 'build', space: game.state.position[player]},
		{kind: 'pass'},
		...propertiesOf(game.state, player).map((space): Action => ({kind: 'sell', space})),
	];
	return candidates.filter(action => isLegal(game, action));
}
