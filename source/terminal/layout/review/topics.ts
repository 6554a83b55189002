import type {Fortune} from '../../../analysis/review/luck.ts';
import type {Mistake, Report} from '../../../analysis/review/mistakes.ts';
import type {Review} from '../../../analysis/review/reviewer.ts';
import {mostAffected, type TurningPoint} from '../../../analysis/review/turning-points.ts';
import {padEnd, padStart, widest} from '../../../base/width.ts';
import {count, percent} from '../../../base/words.ts';
import type {GameRecord} from '../../../table/match/record.ts';
import * as words from '../../../view/sentences/bots/review.ts';
import {nameOf} from '../../../view/sentences/table.ts';
import {tokenChip} from '../marks.ts';
import {GAIN, LOSS, playerStyle} from '../style/palette.ts';
import {BLANK, DIM, line, type Line, type Span} from '../style/spans.ts';

/** A row of the review's list. */
export type Entry = {
	readonly label: Line;
	/** Stands at the right. */
	readonly figure: Line;
	/** Told in full while the cursor is on the row, and again in the replay. */
	readonly story: readonly string[];
	readonly moment?: {readonly round: number; readonly cursor: number};
};

/** A part of the review. It has no entries until the work has reached it, and its remark stands over them. */
export type Topic = {
	readonly title: string;
	/** What the entries' figures measure, to stand over them. */
	readonly measure: string;
	readonly entries: readonly Entry[] | undefined;
	readonly remark?: string;
};

type Findings = Omit<Review, 'final' | 'progress'>;

function momentLabel(game: GameRecord, round: number, player: number, deed: string): Line {
	return [
		{text: `Round ${padStart(`${round}`, `${game.state.round}`.length)}  `, ...DIM},
		{text: nameOf(game, player), ...playerStyle(player), bold: true},
		{text: ` ${deed}`},
	];
}

function turningPointEntry(game: GameRecord, point: TurningPoint): Entry {
	const text = words.describeTurningPoint(game, point);
	const affected = mostAffected(game, point);
	return {
		label: momentLabel(game, point.round, point.player, words.turningPointDeed(game, point)),
		figure: line(words.describeSwing(game, point), point.after[affected] > point.before[affected] ? GAIN : LOSS),
		story: [
			`${text}. ${words.describeDanger(game, point)}`.trimEnd(),
			`Estimated chances: ${words.describeAllSwings(game, point)}.`,
		],
		moment: point,
	};
}

function mistakeEntry(game: GameRecord, review: Findings, mistake: Mistake): Entry {
	const text = words.describePlayed(game, mistake);
	return {
		label: momentLabel(game, mistake.round, mistake.player, words.playedDeed(game, mistake)),
		figure: line(`-${count(words.pointsLost(mistake), 'point')}`, LOSS),
		story: [`${text}.`, words.describeRemedy(game, mistake), words.describeEstimate(game, review, mistake)],
		moment: mistake,
	};
}

function reportEntries(game: GameRecord, review: Findings, report: Report): Entry[] {
	if (report.mistakes.length > 0) return report.mistakes.map(mistake => mistakeEntry(game, review, mistake));
	return [{label: line(words.describeCleanSheet(game, report)), figure: BLANK, story: [words.explainMistakes()]}];
}

function signedPoints(points: number): Span {
	return {text: padStart(`${points > 0 ? '+' : ''}${points}`, 4), ...(points > 0 ? GAIN : points < 0 ? LOSS : DIM)};
}

function fortuneEntry(game: GameRecord, fortune: Fortune): Entry {
	const {player, start, largestRoll} = fortune;
	const {dice, decisions} = words.roundedFortune(game, fortune);
	const sentences = [
		words.describeFortune(game, fortune),
		words.describeOpening(game, fortune),
		words.describeLargestRoll(fortune),
	];
	const name = padEnd(nameOf(game, player), widest(game.seats.map(seat => seat.name)));
	return {
		label: [tokenChip(game, player, ''), {text: ` ${name}`, ...playerStyle(player), bold: true}],
		figure: [
			{text: 'dice and cards ', ...DIM},
			signedPoints(dice),
			{text: "   everyone's play ", ...DIM},
			signedPoints(decisions),
			{text: padStart(`${percent(start)} to ${padStart(words.statedEnd(game, fortune).figure, 4)}`, 15)},
		],
		story: [sentences.filter(Boolean).join(' ')],
		moment: largestRoll,
	};
}

export function topicsOf(game: GameRecord, review: Findings): Topic[] {
	const {turningPoints, reports, fortunes} = review;
	return [
		{
			title: 'Turning points',
			measure: 'estimate before and after',
			entries: turningPoints?.map(point => turningPointEntry(game, point)),
			remark: turningPoints?.length === 0 ? words.NO_TURNING_POINTS : undefined,
		},
		{
			title: 'Costliest decisions',
			measure: 'points lost when played out',
			entries: reports?.flatMap(report => reportEntries(game, review, report)),
			remark: reports?.length === 0 ? words.NO_PEOPLE : undefined,
		},
		{
			title: 'Luck',
			measure: 'points of estimated chance',
			entries: fortunes?.map(fortune => fortuneEntry(game, fortune)),
			remark: fortunes && words.describeLuck(fortunes),
		},
	];
}
