import fs from 'node:fs';
import path from 'node:path';
import {markControls} from '../../base/clean.ts';
import {errorCode, explainFileError} from '../../base/errors.ts';
import {RUNGS, type Rung} from '../../bots/bot.ts';
import {standingAfter, type LadderOutcome, type LadderStanding} from '../lobby/rating.ts';
import {
	AIDS,
	isRated,
	withholdsAdvice,
	type Aid,
	type Contest,
	type ContestResult,
	type Daily,
} from '../match/contest.ts';
import type {Match} from '../match/match.ts';
import {fieldsOf, parseFields, storedItems, type Fields} from './format.ts';

/** All that the line of the day tells. */
export type DailyResult = Daily & ContestResult & {readonly aids: readonly Aid[]};

/** What a finished game did to the record. */
export type Verdict = LadderOutcome & {readonly before: LadderStanding; readonly after: LadderStanding};

type Entry = LadderOutcome & {readonly isForfeit: boolean; readonly daily: DailyResult | undefined};

/** What the lines add up to. Each map is by a game's id. */
type Contents = {
	/** In the order that they came. A game's first result is its only one. */
	readonly results: Map<string, Entry>;
	readonly aids: Map<string, Aid[]>;
	/** The furthest step at which any copy of the game was left. */
	readonly furthest: Map<string, number>;
	/** The date of each try at a game of the day. */
	readonly dates: Map<string, string>;
	readonly damagedLines: number[];
};

function readDaily(
	{daily, round, worth, rivalWorth, aids}: Fields,
	{rungs, isWin}: LadderOutcome,
): DailyResult | undefined {
	const {date, attempt} = fieldsOf(daily);
	if (typeof date !== 'string' || typeof attempt !== 'number' || typeof round !== 'number') return undefined;
	if (typeof worth !== 'number' || typeof rivalWorth !== 'number') return undefined;
	return {date, attempt, rungs, isWin, round, worth, rivalWorth, aids: storedItems(aids, AIDS)};
}

/** Gives false for a damaged line. One of a kind that only a newer version knows is passed over. */
function readLine({results, aids, furthest, dates}: Contents, fields: Fields): boolean {
	const {kind, game, isWin, step, date} = fields;
	if (typeof kind !== 'string' || typeof game !== 'string') return false;
	if (kind === 'result' || kind === 'deleted') {
		const rungs = storedItems(fields.rungs, RUNGS);
		if (typeof isWin !== 'boolean' || rungs.length === 0) return false;
		const outcome = {rungs, isWin, isRated: fields.isRated === true && !aids.has(game)};
		if (!results.has(game))
			results.set(game, {...outcome, isForfeit: kind === 'deleted', daily: readDaily(fields, outcome)});
	}

	if (kind === 'restored' && results.get(game)?.isForfeit) results.delete(game);
	if (kind === 'aided') aids.set(game, [...(aids.get(game) ?? []), ...storedItems(fields.aids, AIDS)]);
	if (kind === 'left' && typeof step === 'number') furthest.set(game, Math.max(step, furthest.get(game) ?? 0));
	if (kind === 'daily' && typeof date === 'string') dates.set(game, date);
	return true;
}

function parseRecord(text: string): Contents {
	const contents: Contents = {
		results: new Map(),
		aids: new Map(),
		furthest: new Map(),
		dates: new Map(),
		damagedLines: [],
	};
	for (const [index, line] of text.split('\n').entries())
		if (line.trim() !== '' && !readLine(contents, parseFields(line) ?? {})) contents.damagedLines.push(index + 1);
	return contents;
}

/**
 * The record of games against the ladder. Its file is only ever appended to, a whole line in one write,
 * so several processes can share it, and a kill or a damaged line loses nothing else.
 */
export class LadderRecord {
	readonly file: string;
	readonly #isReadOnly: boolean;
	#read: {readonly text: string; readonly contents: Contents} | undefined;
	/** Lines that could not be written yet. They count meanwhile, and go with the next write. */
	#waiting = '';
	#error: string | undefined;
	#followed: Match | undefined;
	#lastDaily: DailyResult | undefined;

	constructor(file: string, isReadOnly = false) {
		this.file = file;
		this.#isReadOnly = isReadOnly;
	}

	/** The last game of the day that was finished or opened here. */
	get lastDaily(): DailyResult | undefined {
		return this.#lastDaily;
	}

	/** Throws if the file is there and cannot be read. Everything else takes such a file for an empty one. */
	damagedLines(): number[] {
		return parseRecord(this.#text()).damagedLines;
	}

	standing(): LadderStanding {
		return standingAfter([...this.#contents().results.values()]);
	}

	verdictOn(id: string): Verdict | undefined {
		const {results} = this.#contents();
		const [at, outcomes] = [[...results.keys()].indexOf(id), [...results.values()]];
		if (at === -1) return undefined;
		return {
			...outcomes[at],
			before: standingAfter(outcomes.slice(0, at)),
			after: standingAfter(outcomes.slice(0, at + 1)),
		};
	}

	/** Whether no copy of the game has ended, or had any aid. */
	isOpen(id: string): boolean {
		const {results, aids} = this.#contents();
		return !results.has(id) && !aids.has(id);
	}

	/** Each try at that day's game, from the first, with its result if it has one. */
	triesOn(date: string): Array<{readonly id: string; readonly result: DailyResult | undefined}> {
		const {dates, results} = this.#contents();
		return [...dates].flatMap(([id, day]) => (day === date ? {id, result: results.get(id)?.daily} : []));
	}

	/** Tells a match that has begun or been resumed what its other copies have done, and records what it does from now on. */
	follow(match: Match): void {
		const {contest} = match;
		if (!contest) return;
		const {results, aids, furthest} = this.#contents();
		const ended = contest.result ? undefined : results.get(contest.id);
		// The deleted game may yet be brought back, with its dice known from this copy.
		if (ended?.isForfeit) this.#append({kind: 'aided', game: contest.id, aids: ['copy']});
		if (ended) return match.setContest(undefined);
		for (const aid of aids.get(contest.id) ?? []) match.noteAid(aid);
		// Going on from an earlier copy is an undo.
		if (match.cursor < (furthest.get(contest.id) ?? 0) && !aids.get(contest.id)?.includes('undo'))
			match.noteAid('copy');
		this.#leave();
		this.#followed = match;
		this.#note(match.contest);
		match.subscribe(change => change === 'contest' && this.#note(match.contest));
	}

	/** Counts a deleted game as a rated loss. */
	forfeit(game: string, rungs: readonly Rung[]): void {
		this.#append({kind: 'deleted', game, rungs, isWin: false, isRated: true});
	}

	takeBackForfeit(game: string): void {
		this.#append({kind: 'restored', game});
	}

	/** For when a game is left. Gives what to tell the player, if anything could not be written. */
	secure(): string | undefined {
		this.#leave();
		this.#write();
		return this.#error && `Your record could not be saved to ${markControls(this.file)}: ${this.#error}.`;
	}

	#leave(): void {
		const {contest, cursor: step} = this.#followed ?? {};
		if (contest && withholdsAdvice(contest)) this.#append({kind: 'left', game: contest.id, step});
		this.#followed = undefined;
	}

	/** Writes whatever of the contest the record lacks. */
	#note(contest: Contest | undefined): void {
		if (!contest) return;
		const {id: game, daily, aids, result} = contest;
		const known = this.#contents();
		if (daily && result) this.#lastDaily = {...daily, ...result, aids};
		if (known.results.has(game)) return;
		if (daily && !known.dates.has(game)) this.#append({kind: 'daily', game, date: daily.date});
		if (result) this.#append({kind: 'result', game, ...result, isRated: isRated(contest), aids, daily});
		else if ((contest.beganRated || daily) && aids.some(aid => !known.aids.get(game)?.includes(aid)))
			this.#append({kind: 'aided', game, aids});
	}

	#text(): string {
		try {
			return fs.readFileSync(this.file, 'utf8');
		} catch (error) {
			if (errorCode(error) === 'ENOENT') return '';
			throw error;
		}
	}

	/** Another process may have added to the file, so it is read every time, and parsed only if it has changed. */
	#contents(): Contents {
		let text = this.#waiting;
		try {
			text = `${this.#text()}\n${text}`;
		} catch {
			// The game can be played without its record, and a failed write is reported on leaving.
		}

		if (this.#read?.text !== text) this.#read = {text, contents: parseRecord(text)};
		return this.#read.contents;
	}

	#append(fields: Fields): void {
		if (this.#isReadOnly) return;
		this.#waiting += `${JSON.stringify({...fields, at: new Date().toISOString()})}\n`;
		this.#write();
	}

	#write(): void {
		if (this.#waiting === '') return;
		try {
			fs.mkdirSync(path.dirname(this.file), {recursive: true});
			const text = this.#text();
			// A line that a kill cut short is ended first, or it would spoil the next.
			const gap = text === '' || text.endsWith('\n') ? '' : '\n';
			fs.appendFileSync(this.file, gap + this.#waiting, {flush: true});
			[this.#waiting, this.#error] = ['', undefined];
		} catch (error) {
			this.#error = explainFileError(error);
		}
	}
}
