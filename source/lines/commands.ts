import {InputError} from '../base/errors.ts';
import {legalActions, playersOf, type State} from '../game/engine/index.ts';
import {isSameName, occupantOf} from '../table/lobby/seating.ts';
import {commandFor, type Command} from '../table/match/commands.ts';
import {crossedSteps, refuseUndo, type GameRecord, type UndoOrRedo} from '../table/match/record.ts';
import type {Step} from '../table/match/timeline.ts';
import type {Viewpoint} from '../table/match/viewpoint.ts';
import {explainCommandRefusal} from '../view/sentences/refusals.ts';
import type {LineSession} from './session.ts';
import {formatAction, parseAction, splitCommand, verbOf} from './words.ts';

/** What an undo took back, or a redo played again, and where the cursor was before. */
export type Undone = {readonly direction: UndoOrRedo; readonly from: number; readonly steps: readonly Step[]};

const TABLE_VERBS = ['undo', 'redo', 'seat', 'mute', 'unmute', 'finish', 'leave'];

function readSeatChange({seats, programs}: Viewpoint, words: readonly string[]): Command {
	const [number, occupant = ''] = words;
	const bot = occupantOf(occupant, programs);
	const isSeat = /^\d+$/.test(number) && Number(number) - 1 in seats;
	if (words.length !== 2 || !isSeat || (!bot && !/^(person|human)$/i.test(occupant))) {
		throw new InputError("seat takes a player's number and then person, bot or bot:LEVEL, as in: seat 2 bot:3");
	}

	return {kind: 'seat', player: Number(number), ...bot};
}

/** Who "me" is: the player at the prompt, unless the viewpoint speaks only for another. */
export function ownPlayer(viewpoint: Viewpoint): number {
	const {state} = viewpoint;
	return [state.prompt.player, ...playersOf(state)].find(player => viewpoint.speaksFor(player)) ?? state.prompt.player;
}

/** Whom a line is for, and the rest of it. `as PLAYER` before a command names the player. */
export function readSpeaker(viewpoint: Viewpoint, line: string): {readonly player: number; readonly rest: string} {
	const [verb, who = '', ...words] = splitCommand(line);
	if (verb !== 'as') return {player: ownPlayer(viewpoint), rest: line};
	const index = /^\d+$/.test(who) ? Number(who) - 1 : viewpoint.seats.findIndex(({name}) => isSameName(name, who));
	const rest = words.join(' ');
	if (index in viewpoint.seats && !['', 'as'].includes(verbOf(rest))) return {player: index + 1, rest};
	throw new InputError(
		`as takes a player's number, from 1 to ${viewpoint.seats.length}, and then a command, as in: as 2 build 6`,
	);
}

/** `shown` is the state that was last told, whose open offers are the ones that can be answered. */
function parseCommand(viewpoint: Viewpoint, shown: State, line: string, otherVerbs: readonly string[]): Command {
	const {player, rest} = readSpeaker(viewpoint, line);
	const [verb, ...words] = splitCommand(rest);
	if (!TABLE_VERBS.includes(verb)) {
		const game = {board: viewpoint.board, state: shown};
		return commandFor(parseAction(rest, game, [...TABLE_VERBS, 'as', ...otherVerbs], player));
	}

	if (verb === 'seat') return readSeatChange(viewpoint, words);
	if (words.length > 0) throw new InputError(`${verb} takes nothing after it.`);
	if (verb === 'undo' || verb === 'redo') return {kind: verb};
	if (verb === 'finish') return {kind: 'playOut', isOn: true};
	return verb === 'leave' ? {kind: verb, player} : {kind: 'mute', player, mutesBots: verb === 'mute'};
}

/** Carries out a line of either line mode, or throws an input error and changes nothing. */
export function runLine(
	session: Pick<LineSession, 'viewpoint' | 'send' | 'shown'>,
	line: string,
	otherVerbs: readonly string[] = [],
): Undone | undefined {
	const {viewpoint} = session;
	const from = viewpoint.cursor;
	const command = parseCommand(viewpoint, session.shown, line, otherVerbs);
	const refusal = session.send(command);
	if (refusal) throw new InputError(explainCommandRefusal(viewpoint, command, refusal));
	const {kind} = command;
	return kind === 'undo' || kind === 'redo' ? {direction: kind, from, steps: crossedSteps(viewpoint, from)} : undefined;
}

/** Comes before a query for advice or chances, which a rated game answers only after its warning. */
export function askForAdvice(session: Pick<LineSession, 'viewpoint' | 'send'>): void {
	const {viewpoint} = session;
	const command = {kind: 'consult'} as const;
	const refusal = viewpoint.allowsAdvice && viewpoint.withholdsAdvice ? session.send(command) : undefined;
	if (refusal) throw new InputError(explainCommandRefusal(viewpoint, command, refusal));
}

/** The answers to the prompt, as they are typed. */
export function legalCommands(game: GameRecord): string[] {
	if (game.state.prompt.kind === 'over') return refuseUndo(game, 'undo') ? [] : ['undo'];
	return legalActions(game).map(action => formatAction(action, game.state.prompt));
}
