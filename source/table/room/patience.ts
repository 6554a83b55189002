import {isBusiness, type Prompt} from '../../game/engine/index.ts';
import {STAND_IN} from '../lobby/ladder.ts';
import type {Match} from '../match/match.ts';
import {isAside} from '../match/record.ts';
import {ROOM_LIMITS} from './limits.ts';
import {activePlayers, awaySince, playingSeats, type Company} from './places.ts';

/** What the room must tell its people. */
type PatienceNews = {
	readonly onWarning: (seat: number) => void;
	readonly onStandIn: (seat: number) => void;
	readonly onDismissal: () => void;
};

/** How long the table waits for a person, before a bot plays for them until they are back. */
export class Patience {
	readonly #room: Company;
	readonly #news: PatienceNews;
	/** By seat, in milliseconds: how long the table has waited since that person last moved the game on, and since anyone did. */
	readonly #waited = {sinceOwnMove: new Map<number, number>(), sinceAnyMove: new Map<number, number>()};
	/** The seat that is being waited for, and up to when that has been counted. */
	#counting: {readonly seat: number; readonly until: number} | undefined;
	#askedAt = 0;
	/** The latest prompt other than an offer. The game is where it was for as long as this comes back. */
	#standing: Prompt | undefined;
	#timers: NodeJS.Timeout[] = [];

	constructor(room: Company, news: PatienceNews) {
		this.#room = room;
		this.#news = news;
	}

	/** For a new game, or one that has leapt to another step. */
	reset(): void {
		this.stopCounting();
		this.#waited.sinceOwnMove.clear();
		this.#waited.sinceAnyMove.clear();
		this.#standing = this.#room.match?.state.prompt;
	}

	/** For a seat that has changed hands. */
	forget(seat: number): void {
		this.stopCounting();
		this.#waited.sinceOwnMove.delete(seat);
		this.#waited.sinceAnyMove.delete(seat);
	}

	/** For each step that is played. */
	follow(match: Match): void {
		const {steps, cursor} = match;
		const {prompt} = match.state;
		// The others' business neither shortens nor lengthens a wait.
		if (isAside(match, cursor)) return;
		const {action, isStandIn} = steps[cursor];
		const before = steps[cursor - 1].state.prompt;
		const wasBusiness = before.kind === 'trade' || (action !== undefined && isBusiness(action));
		const isBack = prompt.kind === this.#standing?.kind && prompt.player === this.#standing.player;
		const hasMovedOn = prompt.kind !== 'trade' && !(wasBusiness && isBack);
		this.stopCounting();
		this.#askedAt = performance.now();
		// Whoever only answers an offer has done all that was asked of them.
		if (!isStandIn && (hasMovedOn || before.player !== this.#standing?.player)) this.forget(before.player);
		if (!hasMovedOn) return;
		this.#waited.sinceAnyMove.clear();
		this.#standing = prompt;
	}

	/** Whether the seat's time has run out at this prompt. Its stand-in then answers before anyone can take the seat back. */
	isOverdue(seat: number): boolean {
		return this.#isAsked(seat) && this.#millisecondsLeft(seat) <= 0;
	}

	/** For after any change to the game or to who is there. */
	update(): void {
		const wasCounting = this.#counting?.seat;
		this.stopCounting();
		const {match, places} = this.#room;
		if (!match) return;
		const active = activePlayers(this.#room);
		// With nobody kept waiting, the game must not play itself to the end.
		if (active.length === 0 && match.standIns.size > 0) {
			match.standIn([...match.standIns.keys()], undefined);
			return this.#news.onDismissal();
		}

		const seat = match.state.prompt.player;
		if (!this.#isAsked(seat) || match.standIns.has(seat)) return;
		if (active.every(player => player === places[seat - 1].holder)) return;
		this.#counting = {seat, until: performance.now()};
		if (wasCounting !== seat) this.#askedAt = performance.now();
		const left = Math.ceil(this.#millisecondsLeft(seat));
		const untilWarning = left - ROOM_LIMITS.secondsOfWarning * 1000;
		this.#timers.push(setTimeout(() => this.#standIn(match, seat), Math.max(0, left)));
		if (untilWarning > 1) this.#timers.push(setTimeout(() => this.#news.onWarning(seat), untilWarning));
	}

	stopCounting(): void {
		for (const timer of this.#timers.splice(0)) clearTimeout(timer);
		if (!this.#counting) return;
		const {seat, until} = this.#counting;
		for (const waited of Object.values(this.#waited))
			waited.set(seat, (waited.get(seat) ?? 0) + performance.now() - until);
		this.#counting = undefined;
	}

	#isAsked(seat: number): boolean {
		const {match, options} = this.#room;
		if (!match || match.isOver || match.pace.settings.isPaused || options.waitSeconds === 0) return false;
		return match.state.prompt.player === seat && playingSeats(this.#room).includes(seat);
	}

	#millisecondsLeft(seat: number): number {
		const wait = this.#room.options.waitSeconds * 1000;
		const seenAt = this.#room.places[seat - 1].holder?.seenAt ?? 0;
		const quietSince = awaySince(this.#room, seat) ?? Math.max(this.#askedAt, seenAt);
		const allowed = Math.max(
			wait * ROOM_LIMITS.waitsInAll - (this.#waited.sinceOwnMove.get(seat) ?? 0),
			wait * ROOM_LIMITS.leastWait - (this.#waited.sinceAnyMove.get(seat) ?? 0),
		);
		return Math.min(allowed, quietSince + wait - performance.now());
	}

	#standIn(match: Match, seat: number): void {
		match.standIn([seat], STAND_IN);
		this.#news.onStandIn(seat);
	}
}
