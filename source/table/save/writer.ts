import {explainFileError} from '../../base/errors.ts';
import {toDocument} from '../../board/document.ts';
import {createState, type State} from '../../game/engine/index.ts';
import type {Save} from '../lobby/lobby.ts';
import {isAtStake, type Contest} from '../match/contest.ts';
import type {Change, Match} from '../match/match.ts';
import {SAVE_FORMAT, SAVE_KIND, storeChanges} from './format.ts';
import {SaveFile} from './save-file.ts';

/** Every line after the header ends with these, so that a list of saves needs only a file's last line. */
function toLine(fields: object, {round, prompt}: State, contest: Contest | undefined): string {
	return `${JSON.stringify({...fields, rated: isAtStake(contest) || undefined, round, over: prompt.kind === 'over'})}\n`;
}

function stepLine({board, seats, steps, contest}: Match, index: number): string {
	const {state, ...step} = steps[index];
	const before = index > 0 ? steps[index - 1].state : createState(board, seats.length);
	return toLine({step: index, ...step, state: storeChanges(before, state)}, state, contest);
}

export function lineFor(match: Match, change: Exclude<Change, 'pace' | 'burst'>): string {
	const {cursor} = match;
	if (change === 'step') return stepLine(match, cursor);
	const {seats, hosting, contest, clock} = match;
	const fields = {cursor, seats, hosting, contest: contest ?? null, clock: clock.played};
	return toLine({[change]: fields[change]}, match.state, contest);
}

/** A whole save of the match as it stands. */
export function allLines(match: Match): string[] {
	const {board, seats, seed, hosting, contest, steps, cursor} = match;
	const header = {
		kind: SAVE_KIND,
		format: SAVE_FORMAT,
		seats,
		fate: {seed: seed.number, dice: seed.dice, key: seed.key},
		hosting,
		contest,
		board: toDocument(board),
	};
	const undone = cursor < steps.length - 1 ? [lineFor(match, 'cursor')] : [];
	const time = match.clock.played > 0 ? [lineFor(match, 'clock')] : [];
	return [`${JSON.stringify(header)}\n`, ...steps.map((_, index) => stepLine(match, index)), ...undone, ...time];
}

/** A save that is being resumed, and what it lacks: the end of its last line, say. One in an older format is written again whole. */
type ResumedFile = {readonly file: SaveFile; readonly lacking: string; readonly isOutdated: boolean};

const RETRY_MILLISECONDS = 3000;

/** Listens to a match, and appends its changes to a file. What cannot be written waits for the next attempt. */
export class SaveWriter implements Save {
	file: string;
	error: string | undefined;
	readonly #match: Match;
	readonly #stopListening: () => void;
	readonly #listeners = new Set<() => void>();
	#opened: SaveFile | undefined;
	#waiting: string;
	#isOutdated: boolean;
	#retry: NodeJS.Timeout | undefined;

	constructor(match: Match, file: string, existing?: ResumedFile) {
		this.#match = match;
		this.file = file;
		this.#opened = existing?.file;
		this.#waiting = existing?.lacking ?? '';
		this.#isOutdated = existing?.isOutdated ?? false;
		this.#stopListening = match.subscribe(change => {
			if (change === 'pace' || change === 'burst') return;
			this.#waiting += lineFor(match, change);
			this.#write(opened => (this.#isOutdated ? opened.isIntact : opened.seemsIntact));
		});
		// Merely opening a save does not change it.
		if (!existing) this.secure();
	}

	subscribe(listener: () => void): () => void {
		this.#listeners.add(listener);
		return () => this.#listeners.delete(listener);
	}

	secure(): void {
		this.#write(file => file.isIntact);
	}

	close(): void {
		this.#match.clock.hold(true);
		this.secure();
		this.#stopListening();
		clearTimeout(this.#retry);
		this.#opened?.close();
		this.#opened = undefined;
	}

	#write(isSound: (file: SaveFile) => boolean): void {
		const before = this.error;
		clearTimeout(this.#retry);
		try {
			const file = this.#opened && isSound(this.#opened) ? this.#opened : this.#startAgain();
			// It holds the codes, and the key to the dice.
			if (this.#match.hosting) file.makePrivate();
			if (this.#waiting.trim() !== '') {
				if (this.#isOutdated) file.replace(allLines(this.#match).join(''));
				else file.append(this.#waiting);
				[this.#waiting, this.#isOutdated] = ['', false];
			}

			this.error = undefined;
		} catch (error) {
			this.error = explainFileError(error);
			this.#retry = setTimeout(() => this.secure(), RETRY_MILLISECONDS).unref();
		}

		if (this.error !== before) for (const listener of this.#listeners) listener();
	}

	/** A save that has been deleted, moved or changed is made again in full. */
	#startAgain(): SaveFile {
		[this.#waiting, this.#isOutdated] = ['', false];
		if (!this.#opened?.reuseIfEmpty()) {
			this.#opened?.close();
			this.#opened = undefined;
			this.#opened = SaveFile.create(this.file);
		}

		this.file = this.#opened.path;
		this.#waiting = allLines(this.#match).join('');
		return this.#opened;
	}
}
