import {sumBy} from '../../base/numbers.ts';
import {factsOf} from '../../bots/index.ts';
import {deedAt} from '../../game/engine/index.ts';
import type {GameRecord} from '../../table/match/record.ts';
import {saleIn, type Course} from './courses.ts';
import {findDecisions, usedProgram} from './decisions.ts';
import {chanceLeft, judge, mergeDelays, topicOf, type Judgement} from './judging.ts';
import {gather, type Work} from './work.ts';

const MOST_MISTAKES = 3;
/** In log odds: a smaller loss than this may be only the estimate's error. It is about four points in an even game. */
const LEAST_LOSS = 0.15;
/** In a game that is all but decided, a slip that costs less of the chance than this is not worth telling. */
const LEAST_COST = 0.01;

export type Mistake = {
	readonly player: number;
	readonly round: number;
	/** The step at which the choice was still open. */
	readonly cursor: number;
	/** Its chance is the better one's, less the cost. So it leaves out what a rival's good or bad price did. */
	readonly played: Course;
	readonly better: Course;
	readonly cost: number;
	readonly untilRound: number | undefined;
};

function asMistake(game: GameRecord, {player, from, played, better, loss, untilRound}: Judgement): Mistake {
	const {round} = game.steps[from].state;
	const isFinal = played.chance === 0 && untilRound === undefined;
	const chance = isFinal ? 0 : chanceLeft(better.chance, loss);
	return {player, round, cursor: from, untilRound, played: {...played, chance}, better, cost: better.chance - chance};
}

/** A chance comes back turn after turn, and may be a trade on one and building on the next. */
function isSameChance({board}: GameRecord, a: Mistake, b: Mistake): boolean {
	if (a.untilRound === undefined || b.untilRound === undefined) return false;
	const isAtOnce = a.round <= b.untilRound && b.round <= a.untilRound;
	return isAtOnce || topicOf(board, a.better) === topicOf(board, b.better);
}

/** Whether it paid over twice a deed's price at auction, where sound bidders would not go half as far. */
function isPlainWaste({board}: GameRecord, {player, played, better}: Judgement): boolean {
	const [paid, sound] = [played, better].map(saleIn);
	if (paid?.player !== player) return false;
	const worth = Math.max(deedAt(board, paid.space).price, sound?.price ?? 0);
	return paid.price - worth > Math.max(worth, factsOf(board).usualPrice / 2);
}

/** The worst few, and any plain waste, which is the easiest to learn from even where it cost less. */
function mistakesAmong(game: GameRecord, judgements: readonly Judgement[]): Mistake[] {
	const charged = judgements.map(judgement => ({judgement, mistake: asMistake(game, judgement)}));
	const told: Mistake[] = [];
	for (const {judgement, mistake} of charged.sort((a, b) => b.mistake.cost - a.mistake.cost)) {
		const isClear = judgement.loss >= LEAST_LOSS && mistake.cost >= LEAST_COST;
		const isNews = told.length < MOST_MISTAKES && !told.some(worse => isSameChance(game, worse, mistake));
		if ((isClear && isNews) || (judgement.loss > 0 && isPlainWaste(game, judgement))) told.push(mistake);
	}

	return told;
}

/** In log odds: sound players disagree by this much, so it is taken off each loss. */
const LEEWAY = 0.05;
/** In log odds: with less than this at stake in all of a person's decisions, they show nothing, unless this much was lost. */
const [LEAST_STAKE, TELLING_LOSS] = [1, 0.3];

/**
 * The share of what was at stake that the choices kept, from 0 to 100. A decision with nothing at stake counts for
 * nothing, so neither a long game nor a lost one raises it.
 */
function skillOf(judgements: readonly Judgement[]): number | undefined {
	const kept = sumBy(judgements, ({gain}) => gain);
	const lost = sumBy(judgements, ({loss}) => Math.max(0, loss - LEEWAY));
	const stake = kept + lost;
	return stake < LEAST_STAKE && lost < TELLING_LOSS ? undefined : Math.round((100 * kept) / stake);
}

/** How well a person played, their costliest decisions with the worst first, and how many they made in all. */
export type Report = {
	readonly player: number;
	readonly decisions: number;
	readonly skill: number | undefined;
	readonly mistakes: readonly Mistake[];
};

/** A report for each seat at which a person decided anything. */
export function* findMistakes(game: GameRecord): Work<Report[]> {
	const decisions = findDecisions(game);
	const people = [...new Set(decisions.map(({player}) => player))];
	const isBotsAlone = (player: number): boolean => !people.includes(player) && !usedProgram(game, player);
	const levels = [undefined, ...game.seats.map(({bot}, index) => (isBotsAlone(index + 1) ? bot : undefined))];
	return yield* gather(people, function* (player): Work<Report> {
		const own = decisions.filter(decision => decision.player === player);
		const judgements = mergeDelays(game, (yield* gather(own, decision => judge({...decision, game, levels}))).flat());
		return {player, decisions: own.length, skill: skillOf(judgements), mistakes: mistakesAmong(game, judgements)};
	});
}
