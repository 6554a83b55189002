import {loadExpert} from '../../bots/index.ts';
import type {State} from '../../game/engine/index.ts';
import {Adviser} from './adviser.ts';
import {isPlayedByBot, waitBefore} from './bot-moves.ts';
import {takeCommand, type Command, type CommandRefusal, type Sender} from './commands.ts';
import {withholdsAdvice, type Contest} from './contest.ts';
import {Match, type Change} from './match.ts';
import type {Autoplay, PaceSettings} from './pace.ts';
import {isPlayingOut} from './play-out.ts';
import {pastSteps, type GameRecord} from './record.ts';
import type {Seat} from './seat.ts';
import {Timeline, type Step} from './timeline.ts';

/** Whom a viewpoint is for. */
type Role = Pick<Sender, 'may' | 'veto'> & {
	readonly holdsSeat: (player: number) => boolean;
	/** With nobody else at the table, a dialog may hold the game up. */
	readonly isAlone: boolean;
	/** Whether it looks back on a game that is over. */
	readonly hasHindsight?: boolean;
	/** Whether it looks back on a game that is still being played without advice. */
	readonly isUnaided?: boolean;
};

/** What anyone with a seat may send, whoever runs the table. */
export const ANSWERS: ReadonlyArray<Command['kind']> = ['act', 'bidUpTo', 'mute', 'leave'];

/** What some seats may see of a match and do to it, and nothing else: no seed, no file, nobody else's advice or limit. */
export class Viewpoint implements GameRecord {
	/** For all the people at one keyboard, who also run the table. */
	static ofKeyboard(match: Match): Viewpoint {
		return new Viewpoint(match, {holdsSeat: () => true, may: kind => kind !== 'seek', isAlone: true});
	}

	readonly #match: Match;
	readonly #role: Role;
	#adviser: Adviser | undefined;

	constructor(match: Match, role: Role) {
		this.#match = match;
		this.#role = role;
	}

	get board(): GameRecord['board'] {
		return this.#match.board;
	}

	get state(): State {
		return this.#match.state;
	}

	get seats(): readonly Seat[] {
		return this.#match.seats;
	}

	/** The names of the programs that can be seated. */
	get programs(): readonly string[] {
		return this.#match.programs?.names ?? [];
	}

	get steps(): readonly Step[] {
		return this.#match.steps;
	}

	get cursor(): number {
		return this.#match.cursor;
	}

	get pace(): PaceSettings & {readonly isInstant: boolean; readonly isInBurst: boolean; readonly isDue: boolean} {
		const {settings, isInstant, isInBurst, isDue} = this.#match.pace;
		return {...settings, isInstant, isInBurst, isDue};
	}

	/** There are none without a time limit. */
	get secondsLeft(): number | undefined {
		return this.#match.clock.secondsLeft;
	}

	get isPlayingOut(): boolean {
		return isPlayingOut(this.#match);
	}

	get isHosted(): boolean {
		return this.#match.roomOptions !== undefined;
	}

	speaksFor(player: number): boolean {
		return this.#role.holdsSeat(player) && !isPlayedByBot(this.#match, player);
	}

	may(kind: Command['kind']): boolean {
		return this.#role.may(kind);
	}

	/** `step` is the one that was on show, so that a late key cannot answer the next prompt. */
	send(step: Step, command: Command): CommandRefusal | undefined {
		const sender: Sender = {
			...this.#role,
			speaksFor: player => this.speaksFor(player),
			isDecided: () => this.isDecided,
		};
		return takeCommand(this.#match, sender, step, command);
	}

	/** The bots move for as long as anyone listens, and except in a replay the clock runs. */
	subscribe(listener: (change: Change) => void): () => void {
		const match = this.#match;
		const stops = [match.subscribe(listener), match.pace.run(), ...(this.may('seek') ? [] : [match.clock.run()])];
		return () => stops.forEach(stop => stop());
	}

	/** Keeps the bots waiting while a screen is busy. An animation ends by itself, but a dialog might never. */
	holdBots({isAnimating, hasDialog}: {readonly isAnimating: boolean; readonly hasDialog: boolean}): void {
		this.#match.pace.hold(this, isAnimating || (hasDialog && this.#role.isAlone));
	}

	/** The rule against advice ends with the game, so a finished one can be studied. */
	get allowsAdvice(): boolean {
		const isOn = this.board.rules.advice && !this.#role.isUnaided && (this.#match.roomOptions?.advice ?? true);
		return isOn || this.#match.isOver || Boolean(this.#role.hasHindsight);
	}

	/** Whether advice that the rules allow is kept back until the command `consult`. */
	get withholdsAdvice(): boolean {
		return !this.isHosted && withholdsAdvice(this.contest);
	}

	/** Whether advice is withheld from this game, or from the one that this replays. */
	get isUnaided(): boolean {
		return this.withholdsAdvice || Boolean(this.#role.isUnaided);
	}

	get contest(): Contest | undefined {
		return this.#match.contest;
	}

	/** Whether one player has all but won. It cannot be told until the adviser has loaded. */
	get isDecided(): boolean {
		return this.#adviser?.favourite(this) !== undefined;
	}

	/** There is none until `loadAdviser` has finished. */
	get adviser(): Adviser | undefined {
		return this.#adviser;
	}

	async loadAdviser(): Promise<Adviser> {
		this.#adviser ??= new Adviser(this.#match, this, await loadExpert());
		return this.#adviser;
	}

	/** A viewpoint with no seats on a copy of the game so far, paused at its start. Nothing saves the copy. */
	replay(): Viewpoint {
		const copy = new Match(this.#match, new Timeline(pastSteps(this)), replayAutoplay);
		copy.pace.set({speed: this.pace.speed, isPaused: true});
		copy.subscribe(() => copy.clock.set(copy.steps[copy.cursor].clock ?? 0));
		const hasHindsight = this.#match.isOver;
		return new Viewpoint(copy, {
			holdsSeat: () => false,
			may: kind => kind === 'seek' || kind === 'pace',
			isAlone: true,
			hasHindsight,
			isUnaided: this.isUnaided,
		});
	}
}

function replayAutoplay(match: Match): Autoplay {
	return {
		isDue: () => match.cursor < match.steps.length - 1,
		milliseconds: () => waitBefore(match.state.prompt),
		move: () => match.moveTo(match.cursor + 1, 'step'),
		wantsPause: () => false,
	};
}
