import {netWorth, type GameEvent} from '../engine/index.ts';
import type {Match} from '../match/match.ts';
import {attempt, Mistake} from '../text/mistake.ts';
import {legalCommands, obey, type Channel} from './obey.ts';

/** Programs depend on these fields. Add to them, but never rename or remove one. */
function view(match: Match, events: readonly GameEvent[], error?: string): string {
	const {board, seats, state} = match;
	return JSON.stringify({
		prompt: state.prompt,
		round: state.round,
		players: seats.map((seat, index) => ({
			...seat,
			cash: state.cash[index + 1],
			position: state.position[index + 1],
			netWorth: netWorth(match, index + 1),
			waits: state.waits[index + 1],
			out: state.out[index + 1] > 0,
		})),
		spaces: board.spaces.map(({name, deed}, space) => ({
			name,
			owner: state.owner[space],
			houses: state.houses[space],
			price: deed?.price,
		})),
		actions: legalCommands(match),
		events,
		error,
	});
}

/** Exactly one line at the start, and one after each command. */
export async function playJson(match: Match, {read, write}: Channel): Promise<void> {
	write(view(match, match.timeline.current.events));
	for (let command = await read(); command !== undefined; command = await read()) {
		const outcome = attempt(() => obey(match, command));
		write(outcome instanceof Mistake ? view(match, [], outcome.message) : view(match, outcome));
	}
}
