import {money} from '../../base/money.ts';
import {count} from '../../base/words.ts';
import {isHopeless, sellsBuildings, stopOfMove, type Action, type Game} from '../../game/engine/index.ts';
import {actorOf, crossedSteps, type GameRecord} from '../../table/match/record.ts';
import type {Step} from '../../table/match/timeline.ts';
import {nameRoll} from './speed-die.ts';
import {nameOf, placeOf, type SeatedBoard} from './table.ts';
import {describeTerms} from './trades.ts';

/** A decision as a noun, to follow "Ann's". */
function nameDecision(table: SeatedBoard, {action, events}: Step): string {
	const subject = events.find(event => 'space' in event);
	const place = subject ? placeOf(table, subject.space) : '';
	switch (action?.kind) {
		case 'roll': {
			const roll = events.find(event => event.kind === 'rolled');
			return `roll of ${roll ? nameRoll(roll) : 'the dice'}`;
		}

		case 'move':
			return `bus ride of ${count(action.steps, 'space')}`;
		case 'goto':
			return `move to ${placeOf(table, action.space)}`;
		case 'buy':
			return `purchase of ${place}`;
		case 'pass':
			if (events.at(0)?.kind === 'rejected') return 'refusal of the trade';
			if (subject?.kind === 'withdrew') return `dropping out of the auction for ${place}`;
			return subject?.kind === 'declined' ? `pass on ${place}` : 'pass';
		case 'build':
			return `house on ${place}`;
		case 'sell':
			return subject?.kind === 'demolished' ? `sale of a building on ${place}` : `sale of ${place}`;
		case 'mortgage':
			return `mortgage of ${place}`;
		case 'lift':
			return `lifting of the mortgage on ${place}`;
		case 'bid':
			return `bid of ${money(table.board, action.amount)}`;
		case 'trade':
			return `offer to ${nameOf(table, action.to)}`;
		case 'accept':
		case 'acceptOffer':
			return 'acceptance of the trade';
		case 'declineOffer':
			return 'refusal of the trade';
		case 'withdraw':
			return 'taking back of the offer';
		case 'bail':
		case 'release':
			return 'leaving of jail';
		case 'resign':
			return 'resignation';
		case 'forfeit':
			return 'forfeit';
		case 'stop':
		case 'timeUp':
			return 'ending of the game';
		case undefined:
			return 'move';
	}
}

/** What an undo from the cursor `from` has taken back, or a redo has played again. */
export function describeUndo(game: GameRecord, from: number): string {
	const steps = crossedSteps(game, from);
	const player = actorOf(steps[0]) ?? game.steps[Math.min(from, game.cursor)].state.prompt.player;
	const rest = steps.length > 1 ? `, and the ${steps.length > 2 ? `${steps.length - 1} moves` : 'move'} after it` : '';
	const verb = game.cursor < from ? 'Took back' : 'Redid';
	if (steps[0].isStandIn) return `${verb} the ${count(steps.length, 'move')} that bots played out.`;
	return `${verb} ${nameOf(game, player)}'s ${nameDecision(game, steps[0])}${rest}.`;
}

/** An action as an instruction. */
export function suggestAction(game: Game & SeatedBoard, action: Action): string {
	switch (action.kind) {
		case 'move':
			return `take the bus ${count(action.steps, 'space')} to ${placeOf(game, stopOfMove(game.state, action))}`;
		case 'goto':
			return `go to ${placeOf(game, action.space)}`;
		case 'buy':
			return `buy ${placeOf(game, game.state.position[game.state.prompt.player])}`;
		case 'build':
			return `build on ${placeOf(game, action.space)}`;
		case 'sell':
			return `sell ${sellsBuildings(game.board.rules) && game.state.houses[action.space] > 0 ? 'a building on ' : ''}${placeOf(game, action.space)}`;
		case 'mortgage':
			return `mortgage ${placeOf(game, action.space)}`;
		case 'lift':
			return `lift the mortgage on ${placeOf(game, action.space)}`;
		case 'bid':
			return `bid ${money(game.board, action.amount)}`;
		case 'trade':
			return `offer ${nameOf(game, action.to)} ${describeTerms(game, {...action, from: action.player})}`;
		case 'bail':
			return 'pay the fine';
		case 'release':
			return 'use the release card';
		case 'pass':
			if (game.state.prompt.kind === 'end') return 'end the turn';
			return game.state.prompt.kind === 'trade' ? 'decline' : 'pass';
		default:
			return action.kind;
	}
}

/** The same, in the words of the full screen's menus. A line mode leaves an auction by typing "pass". */
export function suggestChoice(game: Game & SeatedBoard, action: Action): string {
	if (action.kind === 'resign' && isHopeless(game)) return 'go bankrupt';
	return action.kind === 'pass' && game.state.prompt.kind === 'auction' ? 'drop out' : suggestAction(game, action);
}
