import {attempt, InputError} from '../base/errors.ts';
import type {OpenGame} from '../table/lobby/lobby.ts';
import {pastSteps, recordAt, type GameRecord} from '../table/match/record.ts';
import {Viewpoint} from '../table/match/viewpoint.ts';
import {describeMissingPrograms, describeSaveError} from '../view/sentences/table.ts';
import {chancesNow} from './chances.ts';
import {legalCommands, ownPlayer, runLine, type Undone} from './commands.ts';
import {jsonLine, type LineExtras} from './json-line.ts';
import {LineSession, type Channel, type Input} from './session.ts';
import {formatAction} from './words.ts';

function undoneCommands(undone: Undone | undefined): string[] | undefined {
	return undone?.direction === 'undo'
		? undone.steps.flatMap(({action}) => (action ? formatAction(action) : []))
		: undefined;
}

function ownSeat(viewpoint: Viewpoint): number {
	const player = ownPlayer(viewpoint);
	return viewpoint.speaksFor(player) ? player : 0;
}

export function ownCommands(viewpoint: Viewpoint): string[] {
	const {kind, player} = viewpoint.state.prompt;
	return (kind === 'over' ? viewpoint.may('undo') : viewpoint.speaksFor(player)) ? legalCommands(viewpoint) : [];
}

/** Carries out a command or answers a query, and gives what that adds to the next line. */
export async function obeyJson(session: LineSession, line: string): Promise<Partial<LineExtras>> {
	const isQuery = line.trim().toLowerCase() === 'chances';
	if (isQuery) await session.viewpoint.loadAdviser();
	const outcome = attempt(() =>
		isQuery ? {chances: chancesNow(session.viewpoint).slice(1)} : {undone: undoneCommands(runLine(session, line))},
	);
	return outcome instanceof InputError ? {error: outcome.message} : outcome;
}

/** One line at the start, one after each command, and one whenever someone at another screen has moved. */
export async function playJson({viewpoint, save}: OpenGame, channel: Channel): Promise<void> {
	const session = new LineSession(viewpoint, channel);
	for (let input: Input = {kind: 'news'}; input.kind !== 'end'; input = await session.next()) {
		const result = input.kind === 'line' ? await obeyJson(session, input.line) : {};
		const steps = await session.news();
		channel.write(
			jsonLine(viewpoint, viewpoint.seats, {
				you: ownSeat(viewpoint),
				actions: ownCommands(viewpoint),
				events: steps.flatMap(step => step.events),
				warning: save?.error ? describeSaveError(save.error) : describeMissingPrograms(viewpoint),
				...result,
			}),
		);
	}

	session.close();
}

/** A line for each step of the game. */
export function* replayJson(game: GameRecord): Generator<string> {
	for (const [index, step] of pastSteps(game).entries()) {
		const then = recordAt(game, index);
		yield jsonLine(then, game.seats, {you: 0, actions: legalCommands(then), events: step.events});
	}
}
