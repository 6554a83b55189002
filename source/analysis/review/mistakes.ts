import type {GameEvent} from '../../game/engine/index.ts';
import type {GameRecord} from '../../table/match/record.ts';
import {compareWithExpert} from './alternative.ts';
import {findDecisions, usedProgram} from './decisions.ts';
import {playBothOut} from './play-outs.ts';
import {isMistake, type Levels} from './rehearsal.ts';
import {shortlist, type Suspect} from './shortlist.ts';
import {asPart, gather, type Work} from './work.ts';

const MOST_MISTAKES = 3;

/** What a choice led to at once, and the player's chance when it is played out. */
export type Outcome = {readonly events: readonly GameEvent[]; readonly chance: number};

export type Mistake = Pick<Suspect, 'topic' | 'untilRound'> & {
	readonly player: number;
	readonly round: number;
	/** The step at which the choice was still open. */
	readonly cursor: number;
	readonly played: Outcome;
	readonly better: Outcome;
	readonly cost: number;
};

/** A person's costliest decisions, worst first, and how many they made in all. */
export type Report = {readonly player: number; readonly decisions: number; readonly mistakes: readonly Mistake[]};

function* confirm(game: GameRecord, levels: Levels, suspect: Suspect): Work<Mistake | undefined> {
	const {player, from, played, better, topic, untilRound} = suspect;
	const verdict = yield* playBothOut(game, levels, suspect);
	if (!isMistake(verdict)) return undefined;
	return {
		player,
		round: game.steps[from].state.round,
		cursor: from,
		played: {events: played.events, chance: verdict.played},
		better: {events: better.events, chance: verdict.better},
		cost: verdict.cost,
		topic,
		untilRound,
	};
}

/** A chance comes back turn after turn, and may be a trade on one and a trade with building on the next. */
function isSameChance(a: Mistake, b: Mistake): boolean {
	const isAtOnce = a.round <= (b.untilRound ?? 0) && b.round <= (a.untilRound ?? 0);
	return isAtOnce || (a.topic !== undefined && a.topic === b.topic);
}

function costliest(mistakes: readonly Mistake[]): Mistake[] {
	const told: Mistake[] = [];
	for (const mistake of mistakes.toSorted((a, b) => b.cost - a.cost))
		if (!told.some(worse => isSameChance(worse, mistake))) told.push(mistake);
	return told.slice(0, MOST_MISTAKES);
}

/** A report for each seat at which a person decided anything. The estimate shortlists, and play-outs have the last word. */
export function* findMistakes(game: GameRecord): Work<Report[]> {
	const decisions = findDecisions(game);
	const people = [...new Set(decisions.map(({player}) => player))];
	const isBotsAlone = (player: number): boolean => !people.includes(player) && !usedProgram(game, player);
	const levels = [undefined, ...game.seats.map(({bot}, index) => (isBotsAlone(index + 1) ? bot : undefined))];
	return yield* gather(people, function* (player): Work<Report> {
		const own = decisions.filter(decision => decision.player === player);
		const comparing = gather(own, decision => compareWithExpert(game, levels, decision));
		const suspects = shortlist(game, yield* asPart(comparing, 0, 0.4));
		const confirming = gather(suspects, suspect => confirm(game, levels, suspect));
		return {player, decisions: own.length, mistakes: costliest(yield* asPart(confirming, 0.4, 1))};
	});
}
