import {InputError} from '../../base/errors.ts';
import {BUILT_IN} from '../../board/built-in.ts';
import type {Rung} from '../../bots/bot.ts';
import type {Board} from '../../game/engine/index.ts';
import {against, isRatable} from '../../table/lobby/contests.ts';
import {isRung, STAND_IN} from '../../table/lobby/ladder.ts';
import type {BoardEntry, Lobby, Settings} from '../../table/lobby/lobby.ts';
import {QUICK, withPreset} from '../../table/lobby/presets.ts';
import {playerCountProblem} from '../../table/lobby/seating.ts';
import {completeSeats, withOccupant} from '../../table/lobby/start-seats.ts';
import {isPerson, type Seat} from '../../table/match/seat.ts';
import {explainRoomRefusal} from '../sentences/room.ts';

/** The boards under their titles. A file keeps its own name where another board has the same title. */
export function titledBoards({titleOf}: Pick<Lobby, 'titleOf'>, boards: readonly BoardEntry[]): BoardEntry[] {
	const titles = boards.map(({id, label, isFile}) => (isFile ? titleOf(id) : label));
	const isUnique = (title: string): boolean => title !== '' && titles.indexOf(title) === titles.lastIndexOf(title);
	return boards.map((board, index) => (isUnique(titles[index]) ? {...board, label: titles[index]} : board));
}

/** A game with nothing left to ask. */
export type ReadyGame = {readonly board: Board; readonly seats: readonly Seat[]};

export const FIRST_BOARD = 'classic';

function firstSeats({record}: Lobby): Seat[] {
	return [{name: ''}, {name: '', bot: record.standing().next}];
}

function seated(board: Board, drafts: readonly Seat[]): ReadyGame {
	const problem = playerCountProblem(board, drafts.length);
	if (problem) throw new InputError(explainRoomRefusal(problem));
	return {board, seats: completeSeats(board, drafts)};
}

/** A quick game of Classic against the next rung. It reads no board, so the first frame can show it. */
export function firstGame(lobby: Lobby, seats: readonly Seat[] = firstSeats(lobby)): ReadyGame {
	const classic = lobby.boards().find(({id}) => id === FIRST_BOARD)?.opened?.board;
	if (!classic) throw new InputError('Classic cannot be played under the rules that were given.');
	return seated(lobby.underFlags(withPreset(classic, QUICK, seats.length)), seats);
}

/** The game that the settings remember, if it was one person against one character under the rules of a rated game. */
export function lastLadderGame({board: id = '', like, seats: stored = [], rules}: Settings): ReadyGame | undefined {
	// Older settings have characters on rule levels. A level from `--players` has no voice.
	const seats = stored.map(seat => (seat.bot && seat.voice && !isRung(seat.bot) ? withOccupant(seat, STAND_IN) : seat));
	const written = like === undefined ? BUILT_IN.get(id) : undefined;
	const board = written && {...written, rules: {...written.rules, ...rules}};
	return board && seats.length === 2 && isRatable(id, board, seats) ? {board, seats} : undefined;
}

/** A game against this rung, set up as the last such game was, or else Quick on Classic. */
export function ladderGame(lobby: Lobby, settings: Settings, rung: Rung): ReadyGame {
	const last = lastLadderGame(settings);
	if (last) return seated(lobby.underFlags(last.board), against(last.seats, rung));
	return firstGame(lobby, [settings.seats?.find(isPerson) ?? {name: ''}, {name: '', bot: rung}]);
}

/** The game that the settings remember. Its board's file is read again, and may have changed or gone. */
export async function lastGame(lobby: Lobby, {board: id, like, seats, rules}: Settings): Promise<ReadyGame> {
	const opened = await lobby.reopenBoard(id ?? FIRST_BOARD, like);
	const board = await lobby.changeRules(lobby.asWritten(opened.board), rules ?? {});
	return seated(lobby.underFlags(board), seats ?? firstSeats(lobby));
}
