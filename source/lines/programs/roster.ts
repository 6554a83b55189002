import type {Match} from '../../table/match/match.ts';
import type {Program} from '../../table/match/seat.ts';
import {MatchPrograms, type Chair} from './match-programs.ts';
import {ProgramPlayer} from './program-player.ts';

/** The programs that `--program` gave, with a process for each seat, which lasts from one match to the next. */
export class Roster {
	readonly names: readonly string[];
	readonly #programs: readonly Program[];
	readonly #chairs = new Map<string, Chair>();

	constructor(programs: readonly Program[]) {
		this.#programs = programs;
		this.names = programs.map(({name}) => name);
	}

	/** From now on, they play whichever of the match's seats name them. */
	readonly attach = (match: Match): void => {
		match.programs = new MatchPrograms(match, this.names, seat => this.#chairAt(match, seat));
	};

	/** Ends every process. */
	async close(): Promise<void> {
		await Promise.all([...this.#chairs.values()].map(({player}) => player.close()));
	}

	#chairAt({seats}: Match, seat: number): Chair | undefined {
		const program = this.#programs.find(({name}) => name === seats[seat - 1].program);
		if (!program) return undefined;
		const key = `${seat} ${program.name}`;
		const chair = this.#chairs.get(key) ?? {player: new ProgramPlayer(program), queue: Promise.resolve()};
		this.#chairs.set(key, chair);
		return chair;
	}
}
