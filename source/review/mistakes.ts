import {ESTIMATE_ERROR} from '../bots/expert/index.ts';
import type {GameEvent} from '../engine/index.ts';
import type {GameRecord} from '../match/record.ts';
import {compareWithExpert} from './alternative.ts';
import {findDecisions} from './decisions.ts';
import {playBothOut} from './play-outs.ts';
import type {Levels} from './rehearsal.ts';
import {shortlist, type Suspect} from './shortlist.ts';
import {asPart, gather, type Work} from './work.ts';

const MOST_MISTAKES = 3;

/** A smaller loss than this is never called a mistake. */
export const LEAST_COST = 2 * ESTIMATE_ERROR;

/** What a choice led to at once, and the player's chance when it is played out. */
export type Outcome = {readonly events: readonly GameEvent[]; readonly chance: number};

export type Mistake = {
	readonly player: number;
	readonly round: number;
	/** The step at which the choice was still open. */
	readonly cursor: number;
	readonly played: Outcome;
	readonly better: Outcome;
	readonly cost: number;
	readonly missed: Suspect['missed'];
};

/** A person's costliest decisions, worst first, and how many they made in all. */
export type Report = {readonly player: number; readonly decisions: number; readonly mistakes: readonly Mistake[]};

function* confirm(game: GameRecord, levels: Levels, suspect: Suspect): Work<Mistake | undefined> {
	const {player, from, played, better, missed} = suspect;
	const verdict = yield* playBothOut(game, levels, suspect);
	const cost = verdict.better - verdict.played;
	if (cost < LEAST_COST || cost - 2 * verdict.error < ESTIMATE_ERROR) return undefined;
	return {
		player,
		round: game.steps[from].state.round,
		cursor: from,
		played: {events: played.events, chance: verdict.played},
		better: {events: better.events, chance: verdict.better},
		cost,
		missed,
	};
}

function costliest(mistakes: readonly Mistake[]): Mistake[] {
	const sorted = mistakes.toSorted((a, b) => b.cost - a.cost);
	const isToldAlready = ({missed}: Mistake, index: number): boolean =>
		missed !== undefined && sorted.slice(0, index).some(worse => worse.missed?.topic === missed.topic);
	return sorted.filter((mistake, index) => !isToldAlready(mistake, index)).slice(0, MOST_MISTAKES);
}

/** A report for each seat at which a person decided anything. The estimate shortlists, and play-outs have the last word. */
export function* findMistakes(game: GameRecord): Work<Report[]> {
	const decisions = findDecisions(game);
	const people = [...new Set(decisions.map(({player}) => player))];
	const levels = [undefined, ...game.seats.map(({bot}, index) => (people.includes(index + 1) ? undefined : bot))];
	return yield* gather(people, function* (player): Work<Report> {
		const own = decisions.filter(decision => decision.player === player);
		const comparing = gather(own, decision => compareWithExpert(game, levels, decision));
		const suspects = shortlist(game, yield* asPart(comparing, 0, 0.4));
		const confirming = gather(suspects, suspect => confirm(game, levels, suspect));
		return {player, decisions: own.length, mistakes: costliest(yield* asPart(confirming, 0.4, 1))};
	});
}
