import {netWorth, releaseCardsOf, supplyOf} from '../engine/index.ts';
import type {OpenGame} from '../lobby/lobby.ts';
import {pastSteps, recordAt, type GameRecord} from '../match/record.ts';
import type {Step} from '../match/timeline.ts';
import {Viewpoint} from '../match/viewpoint.ts';
import {attempt, InputError} from '../text/input-error.ts';
import {describeSaveError} from '../text/saves.ts';
import {chancesNow} from './chances.ts';
import {legalCommands, runLine, type Undone} from './commands.ts';
import {LineSession, type Channel, type Input} from './session.ts';
import {formatAction} from './words.ts';

/** What a line holds beyond where the game stands. */
type LineExtras = {
	readonly actions: readonly string[];
	readonly steps: readonly Step[];
	readonly undone?: Undone;
	readonly chances?: readonly number[];
	readonly saveError?: string;
	readonly error?: string;
};

/** Programs depend on these fields. Add to them, but never rename or remove one. */
function jsonLine(game: GameRecord, {actions, steps, undone, chances, saveError, error}: LineExtras): string {
	const {board, seats, state} = game;
	return JSON.stringify({
		prompt: state.prompt,
		round: state.round,
		pot: state.pot,
		supply: board.rules.shortage ? supplyOf(game) : undefined,
		players: seats.map((seat, index) => ({
			...seat,
			cash: state.cash[index + 1],
			position: state.position[index + 1],
			netWorth: netWorth(game, index + 1),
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
		actions,
		events: steps.flatMap(step => step.events),
		undone:
			undone?.direction === 'undo'
				? undone.steps.flatMap(({action}) => (action ? formatAction(action) : []))
				: undefined,
		chances,
		warning: saveError && describeSaveError(saveError),
		error,
	});
}

function ownCommands(viewpoint: Viewpoint): string[] {
	const {kind, player} = viewpoint.state.prompt;
	return (kind === 'over' ? viewpoint.may('undo') : viewpoint.speaksFor(player)) ? legalCommands(viewpoint) : [];
}

/** Carries out a command or answers a query, and gives what that adds to the next line. */
async function obey(session: LineSession, line: string): Promise<Partial<LineExtras>> {
	const isQuery = line.trim().toLowerCase() === 'chances';
	if (isQuery) await session.viewpoint.loadAdviser();
	const outcome = attempt(() =>
		isQuery ? {chances: chancesNow(session.viewpoint).slice(1)} : {undone: runLine(session, line)},
	);
	return outcome instanceof InputError ? {error: outcome.message} : outcome;
}

/** One line at the start, one after each command, and one whenever someone at another screen has moved. */
export async function playJson({viewpoint, save}: OpenGame, channel: Channel): Promise<void> {
	const session = new LineSession(viewpoint, channel);
	for (let input: Input = {kind: 'news'}; input.kind !== 'end'; input = await session.next()) {
		const result = input.kind === 'line' ? await obey(session, input.line) : {};
		const steps = await session.news();
		channel.write(jsonLine(viewpoint, {actions: ownCommands(viewpoint), steps, saveError: save?.error, ...result}));
	}

	session.close();
}

/** A line for each step of the game. */
export function* replayJson(game: GameRecord): Generator<string> {
	for (const [index, step] of pastSteps(game).entries()) {
		const then = recordAt(game, index);
		yield jsonLine(then, {actions: legalCommands(then), steps: [step]});
	}
}
