import type {Fortune} from '../../analysis/review/luck.ts';
import type {Mistake, Report} from '../../analysis/review/mistakes.ts';
import type {Review} from '../../analysis/review/reviewer.ts';
import {subjectOf, type TurningPoint} from '../../analysis/review/turning-points.ts';
import {percent} from '../../base/words.ts';
import type {GameRecord} from '../../table/match/record.ts';
import {isPerson} from '../../table/match/seat.ts';
import type {ReviewFigure, ReviewFinding, ReviewMoment} from '../pages/review-panels.ts';
import * as words from '../sentences/bots/review.ts';
import {describeSkill, SKILL_MEANING, writeSkill} from '../sentences/bots/skill.ts';
import {describeHoldings} from '../sentences/recap.ts';

/** A part of the review. It has no findings until the work has reached it, and its remark stands over them. */
export type Topic = {
	readonly title: string;
	readonly measure: string;
	readonly findings: readonly ReviewFinding[] | undefined;
	readonly remark?: string;
};

function momentOf(
	game: GameRecord,
	{rounds}: Review,
	{round, cursor}: Pick<ReviewMoment, 'round' | 'cursor'>,
	from: number,
): ReviewMoment {
	const index = rounds.findLastIndex(one => one.cursor <= cursor);
	const [start, end] = [rounds[index].cursor, rounds.at(index + 1)?.cursor ?? game.cursor];
	return {round, cursor, from, time: (index + (cursor - start) / (end - start || 1)) / rounds.length};
}

/** A bot's rise or fall is neither good news nor bad to the people who play against it. */
function toneOf(game: GameRecord, point: TurningPoint): ReviewFigure['tone'] {
	const subject = subjectOf(game, point);
	const change = Math.round(point.after[subject] * 100) - Math.round(point.before[subject] * 100);
	const isRival = !isPerson(game.seats[subject - 1]) && game.seats.some(seat => isPerson(seat));
	return isRival || change === 0 ? 'even' : change > 0 ? 'gain' : 'loss';
}

function turningPointFinding(game: GameRecord, review: Review, point: TurningPoint): ReviewFinding {
	return {
		player: point.player,
		deed: words.turningPointDeed(game, point),
		figures: [{text: words.describeSwing(game, point), tone: toneOf(game, point)}],
		story: [
			`${words.describeTurningPoint(game, point)}. ${words.describeDanger(game, point)}`.trimEnd(),
			// Between two players, the row's own figure says it all.
			game.seats.length > 2
				? `Estimated chances: ${words.describeAllSwings(game, point)}.`
				: describeHoldings(game, game.steps[point.to].state),
		],
		moment: momentOf(game, review, point, point.from),
	};
}

function mistakeFinding(game: GameRecord, review: Review, mistake: Mistake): ReviewFinding {
	const text = words.describePlayed(game, mistake);
	return {
		player: mistake.player,
		deed: words.playedDeed(game, mistake),
		figures: [{text: words.describeCost(mistake), tone: 'loss'}],
		story: [`${text}.`, words.describeRemedy(game, mistake)],
		moment: {...momentOf(game, review, mistake, mistake.cursor), chooser: mistake.player},
	};
}

/** A person's skill, and under it their mistakes. */
function reportFindings(game: GameRecord, review: Review, report: Report): ReviewFinding[] {
	const {player, mistakes} = report;
	const verdict = [
		describeSkill(game, report),
		...(mistakes.length === 0 ? [words.describeCleanSheet(game, report)] : []),
	];
	return [
		{player, figures: [{label: 'skill', text: writeSkill(report)}], story: [verdict.join(' '), SKILL_MEANING]},
		...mistakes.map(mistake => mistakeFinding(game, review, mistake)),
	];
}

function signedPoints(label: string, points: number): ReviewFigure {
	return {label, text: `${points > 0 ? '+' : ''}${points}`, tone: points > 0 ? 'gain' : points < 0 ? 'loss' : 'even'};
}

function fortuneFinding(game: GameRecord, review: Review, fortune: Fortune): ReviewFinding {
	const {player, start, largestRoll} = fortune;
	const {dice, decisions} = words.roundedFortune(game, fortune);
	const sentences = [
		words.describeFortune(game, fortune),
		words.describeOpening(game, fortune),
		words.describeLargestRoll(fortune),
	];
	return {
		player,
		figures: [
			signedPoints('dice and cards', dice),
			signedPoints('all else', decisions),
			{from: percent(start), text: words.statedEnd(game, fortune).figure},
		],
		story: [sentences.filter(Boolean).join(' ')],
		moment: largestRoll && momentOf(game, review, largestRoll, Math.max(0, largestRoll.cursor - 1)),
	};
}

export function topicsOf(game: GameRecord, review: Review): Topic[] {
	const {turningPoints, reports, fortunes} = review;
	return [
		{
			title: 'Turning points',
			measure: 'estimate before and after',
			findings: turningPoints?.map(point => turningPointFinding(game, review, point)),
			remark: turningPoints?.length === 0 ? words.NO_TURNING_POINTS : undefined,
		},
		{
			title: 'Costliest decisions',
			measure: 'points of chance lost',
			findings: reports?.flatMap(report => reportFindings(game, review, report)),
			remark: reports?.length === 0 ? words.NO_PEOPLE : undefined,
		},
		{
			title: 'Luck',
			measure: 'points of estimated chance',
			findings: fortunes?.map(fortune => fortuneFinding(game, review, fortune)),
			remark: fortunes && words.describeLuck(fortunes),
		},
	];
}
