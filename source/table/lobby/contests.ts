import {BUILT_IN} from '../../board/built-in.ts';
import {RUNGS, type Rung} from '../../bots/bot.ts';
import type {Board} from '../../game/engine/index.ts';
import {deriveSeed} from '../../game/random/streams.ts';
import {rungsAt, type Contest, type Daily} from '../match/contest.ts';
import type {Setup} from '../match/match.ts';
import {isPerson, type Seat} from '../match/seat.ts';
import type {Verdict} from '../save/ladder-record.ts';
import type {OpenGame} from './lobby.ts';
import {changedRules, QUICK, RATED_PRESETS, withPreset} from './presets.ts';
import {handedTo} from './seating.ts';
import {completeSeats} from './start-seats.ts';

// Which games count for the record, which of them are rated, and the game of the day.

const RATED_BOARDS = ['classic', 'london'];
/** Turning these off only makes a game stricter. */
const HARMLESS_RULES = new Set(['undo', 'advice']);

/** Whether one person plays only rungs, under a preset, where the board's spaces and cards are those of the built-in `id`. */
export function isRatable(id: string, {rules}: Board, seats: readonly Seat[]): boolean {
	const written = RATED_BOARDS.includes(id) ? BUILT_IN.get(id) : undefined;
	if (!written || seats.filter(isPerson).length !== 1 || rungsAt(seats).length !== seats.length - 1) return false;
	return RATED_PRESETS.some(preset => {
		const changes = changedRules(withPreset(written, preset, seats.length).rules, rules);
		return Object.entries(changes).every(([key, value]) => HARMLESS_RULES.has(key) && value === false);
	});
}

/** A game counts when one person plays at least one rung. With several people, it would be nobody's record. */
export function newContest(seats: readonly Seat[], beganRated: boolean, daily?: Daily): Contest | undefined {
	const rungs = rungsAt(seats);
	if (seats.filter(isPerson).length !== 1 || rungs.length === 0) return undefined;
	const id = `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;
	return {id, player: seats.findIndex(isPerson) + 1, rungs, beganRated, daily, aids: []};
}

/** The seats of a game of two, with this rung as the opponent. */
export function against(seats: readonly Seat[], rung: Rung): Seat[] {
	return seats.map((seat, index) => (isPerson(seat) ? seat : {...seat, ...handedTo(seats, index + 1, {bot: rung})}));
}

export function verdictOn({viewpoint: {contest}, record}: OpenGame): Verdict | undefined {
	return contest?.result && record?.verdictOn(contest.id);
}

/** The opponent for the game after a ladder game of two, if the rating now calls for another. */
export function nextOpponent({viewpoint: {contest, seats}, record}: OpenGame): Rung | undefined {
	const next = contest?.result && contest.beganRated && seats.length === 2 ? record?.standing().next : undefined;
	return seats.some(({bot}) => bot === next) || seats.every(({bot}) => bot) ? undefined : next;
}

/** The same table again, or the next rung in place of the last. */
export function nextSeats(game: OpenGame): readonly Seat[] {
	const [{seats}, next] = [game.viewpoint, nextOpponent(game)];
	return next ? against(seats, next) : seats;
}

/** Such as "2026-03-14", in local time. */
export function dateOf(now: Date): string {
	return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

const DAY_MILLISECONDS = 86_400_000;
/** Every rung comes once in eight days, and no two days running are alike in strength. */
const DAILY_STRIDE = 3;

/** Quick Classic against one rung. All that affects play comes from the date alone. */
export function dailyGame(date: string, person: Seat = {name: ''}): Setup {
	const classic = BUILT_IN.get('classic');
	if (!classic) throw new Error('Classic is not built in');
	const day = Date.parse(date) / DAY_MILLISECONDS;
	const board = withPreset(classic, QUICK, 2);
	const bot = RUNGS.at((day * DAILY_STRIDE) % RUNGS.length);
	return {
		board,
		seats: completeSeats(board, [person, {name: '', bot}]),
		seed: {number: deriveSeed(day, 0) >>> 0, dice: []},
	};
}
