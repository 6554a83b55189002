import type {OpenGame} from '../table/lobby/lobby.ts';
import {secondsLeftAfter} from '../table/match/clock.ts';
import {pastSteps, recordAt, type GameRecord} from '../table/match/record.ts';
import {Viewpoint} from '../table/match/viewpoint.ts';
import {dailyLineOf} from '../view/sentences/ladder.ts';
import {describeMissingPrograms, describeSaveError} from '../view/sentences/table.ts';
import {chancesNow} from './chances.ts';
import {askForAdvice, legalCommands, ownPlayer, runLine, type Undone} from './commands.ts';
import {jsonLine, type LineExtras} from './json-line.ts';
import {talk, type LineMode, type LineReply} from './loop.ts';
import {begun, LineSession, type Channel} from './session.ts';
import {formatAction} from './words.ts';

/** The terms of an open offer are for its two sides alone. */
function undoneCommands(viewpoint: Viewpoint, undone: Undone | undefined): string[] | undefined {
	if (undone?.direction !== 'undo') return undefined;
	return undone.steps.flatMap(({action, events}) => {
		const isOpen = viewpoint.isHosted && action?.kind === 'trade' && events.some(({kind}) => kind === 'offerOpened');
		if (isOpen && ![action.player, action.to].some(player => viewpoint.speaksFor(player))) return `trade ${action.to}`;
		return action ? formatAction(action) : [];
	});
}

function ownSeat(viewpoint: Viewpoint): number {
	const player = ownPlayer(viewpoint);
	return viewpoint.speaksFor(player) ? player : 0;
}

export function ownCommands(viewpoint: Viewpoint): string[] {
	const {kind, player} = viewpoint.state.prompt;
	return (kind === 'over' ? viewpoint.may('undo') : viewpoint.speaksFor(player)) ? legalCommands(viewpoint) : [];
}

export async function answerJson(session: LineSession | undefined, line: string): Promise<LineReply> {
	const {viewpoint} = begun(session);
	if (line.trim().toLowerCase() !== 'chances')
		return {undone: undoneCommands(viewpoint, runLine(begun(session), line))};
	askForAdvice(begun(session));
	await viewpoint.loadAdviser();
	return {chances: chancesNow(viewpoint).slice(1)};
}

export function jsonOf({undone, chances, error}: LineReply = {}): Partial<LineExtras> {
	return {undone, chances, error};
}

/** One line at the start, one after each command, and one whenever someone at another screen has moved. */
export async function playJson({viewpoint, save}: OpenGame, channel: Channel): Promise<void> {
	const tell: LineMode['tell'] = async (session, reply) => {
		const steps = await begun(session).news();
		channel.write(
			jsonLine(viewpoint, viewpoint.seats, {
				you: ownSeat(viewpoint),
				actions: ownCommands(viewpoint),
				offers: viewpoint.state.offers,
				events: steps.flatMap(step => step.events),
				warning: save?.error ? describeSaveError(save.error) : describeMissingPrograms(viewpoint),
				daily: dailyLineOf(viewpoint.contest),
				...jsonOf(reply),
			}),
		);
	};

	await talk(channel, viewpoint, {answer: answerJson, tell});
}

/** A line for each step of the game. */
export function* replayJson(game: GameRecord): Generator<string> {
	for (const [index, step] of pastSteps(game).entries()) {
		const then = {...recordAt(game, index), secondsLeft: secondsLeftAfter(game.board.rules.minutes, step.clock ?? 0)};
		yield jsonLine(then, game.seats, {
			you: 0,
			offers: then.state.offers,
			actions: legalCommands(then),
			events: step.events,
		});
	}
}
