import {netWorth, releaseCardsOf, supplyOf} from '../engine/index.ts';
import type {Match} from '../match/match.ts';
import {attempt, Mistake} from '../text/mistake.ts';
import {describeTrouble} from '../text/saves.ts';
import {legalCommands, letBotsMove, obey, type Channel, type Outcome} from './obey.ts';
import {formatAction} from './words.ts';

/** Programs depend on these fields. Add to them, but never rename or remove one. */
function view(match: Match, {steps, journey}: Outcome, error?: string): string {
	const {board, seats, state} = match;
	return JSON.stringify({
		prompt: state.prompt,
		round: state.round,
		pot: state.pot,
		supply: board.rules.shortage ? supplyOf(match) : undefined,
		players: seats.map((seat, index) => ({
			...seat,
			cash: state.cash[index + 1],
			position: state.position[index + 1],
			netWorth: netWorth(match, index + 1),
			waits: state.waits[index + 1],
			jail: state.jail[index + 1],
			cards: releaseCardsOf(state, index + 1).length,
			out: state.out[index + 1] > 0,
		})),
		spaces: board.spaces.map(({name, deed}, space) => ({
			name,
			owner: state.owner[space],
			houses: state.houses[space],
			mortgaged: state.mortgaged[space] === 1,
			price: deed?.price,
			group: deed?.group,
		})),
		actions: legalCommands(match),
		events: steps.flatMap(step => step.events),
		undone:
			journey?.direction === 'undo'
				? journey.steps.flatMap(({action}) => (action ? formatAction(action) : []))
				: undefined,
		warning: match.journal?.trouble && describeTrouble(match.journal.trouble),
		error,
	});
}

/** Exactly one line at the start, and one after each command. */
export async function playJson(match: Match, {read, write}: Channel): Promise<void> {
	write(view(match, {steps: letBotsMove(match, match.timeline.cursor)}));
	for (let command = await read(); command !== undefined; command = await read()) {
		const outcome = attempt(() => obey(match, command));
		write(outcome instanceof Mistake ? view(match, {steps: []}, outcome.message) : view(match, outcome));
	}
}

/** A line for each step of the game. */
export function* replayJson(match: Match): Generator<string> {
	const {timeline} = match;
	for (const [index, step] of timeline.past().entries()) {
		timeline.moveTo(index);
		yield view(match, {steps: [step]});
	}
}
