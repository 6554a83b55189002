import type {Rung} from '../../bots/bot.ts';
import {netWorth, playersOf, type Game} from '../../game/engine/index.ts';
import {isRung} from '../lobby/ladder.ts';
import type {Seat} from './seat.ts';

/** What ends a game's rating, and is named in the line of the day. Saves and the record store these. */
export const AIDS = ['undo', 'advice', 'seats', 'playOut', 'stop', 'copy'] as const;
export type Aid = (typeof AIDS)[number];

/** How a game first ended for its person. An undo after that changes nothing here. */
export type ContestResult = {
	readonly isWin: boolean;
	readonly round: number;
	/** Those at the table by then, since a seat may have changed hands. */
	readonly rungs: readonly Rung[];
	/** The person's net worth, and the highest of their rivals'. */
	readonly worth: number;
	readonly rivalWorth: number;
};

/** Which game of the day this is, and which try at it, from 1. */
export type Daily = {readonly date: string; readonly attempt: number};

/** What makes a game count for the record. It is given as a game begins, and a game without one never counts. */
export type Contest = {
	/** The same in every copy of its save. */
	readonly id: string;
	/** The one person's seat. */
	readonly player: number;
	readonly rungs: readonly Rung[];
	readonly beganRated: boolean;
	readonly daily?: Daily;
	readonly aids: readonly Aid[];
	readonly result?: ContestResult;
};

export function rungsAt(seats: readonly Seat[]): Rung[] {
	return seats.map(({bot}) => bot).filter(isRung);
}

/** Whether its result moves the rating, or has done. */
export function isRated({beganRated, aids}: Contest): boolean {
	return beganRated && aids.length === 0;
}

/** Whether it is rated and not yet won or lost. */
export function isAtStake(contest: Contest | undefined): boolean {
	return contest !== undefined && !contest.result && isRated(contest);
}

/** Whether nothing of the expert's may be shown until the player has asked for it. */
export function withholdsAdvice(contest: Contest | undefined): boolean {
	return isAtStake(contest) || (contest?.daily !== undefined && !contest.result && !contest.aids.includes('advice'));
}

/** The contest with its result, once its person is out or the game is over. A shared first place is no win. */
export function settled(contest: Contest, game: Game & {readonly seats: readonly Seat[]}): Contest {
	const {player} = contest;
	const {prompt, out, round} = game.state;
	if (contest.result || (prompt.kind !== 'over' && out[player] === 0)) return contest;
	const rungs = rungsAt(game.seats.toSpliced(player - 1, 1));
	const rivals = playersOf(game.state).filter(other => other !== player);
	const result = {
		isWin: prompt.kind === 'over' && prompt.winners.length === 1 && prompt.winners[0] === player,
		round,
		rungs: rungs.length > 0 ? rungs : contest.rungs,
		worth: netWorth(game, player),
		rivalWorth: Math.max(...rivals.map(rival => netWorth(game, rival))),
	};
	return {...contest, result};
}
