import {count, groupDigits, list} from '../../base/words.ts';
import type {Rung} from '../../bots/bot.ts';
import type {State} from '../../game/engine/index.ts';
import {rungName, rungNumber} from '../../table/lobby/ladder.ts';
import type {LadderStanding} from '../../table/lobby/rating.ts';
import {isRated, type Aid, type Contest} from '../../table/match/contest.ts';
import type {DailyResult, Verdict} from '../../table/save/ladder-record.ts';

export const NO_LONGER_RATED = 'This game is no longer rated. It still counts as a win or a loss.';

/** Each aid as the subject of a warning, and as a mark in the line of the day. */
const AID_WORDS: Readonly<Record<Aid, {readonly subject: string; readonly mark: string}>> = {
	undo: {subject: 'An undo', mark: 'undo'},
	advice: {subject: 'Seeing advice or chances', mark: 'advice'},
	seats: {subject: 'Changing a seat', mark: 'seat changed'},
	playOut: {subject: 'Playing out an undecided game', mark: 'played out'},
	stop: {subject: 'Stopping early', mark: 'stopped early'},
	copy: {subject: 'Going back to an earlier copy', mark: 'earlier copy'},
};

export function warnOfAid(aid: Aid): string {
	return `${AID_WORDS[aid].subject} makes this game unrated.`;
}

function nameRungs(rungs: readonly Rung[]): string {
	return list([...new Set(rungs)].map(rungName));
}

export function nameWithRung(rung: Rung): string {
	return `${rungName(rung)}, rung ${rungNumber(rung)}`;
}

/** What to say as a game opens, if more than a win or a loss hangs on it, or once did. */
export function introduceContest(contest: Contest | undefined): string[] {
	if (!contest || contest.result) return [];
	const {daily, rungs, beganRated, aids} = contest;
	if (daily) {
		const attempt = daily.attempt > 1 ? `, try ${daily.attempt}` : '';
		return [`The game of ${daily.date}${attempt}. Your result will name any undo or advice.`];
	}

	if (isRated(contest)) return [`A rated game against ${nameRungs(rungs)}.`];
	return beganRated ? [`${AID_WORDS[aids[0]].subject} has made this game unrated.`] : [];
}

export function describeScore({games, wins}: Pick<LadderStanding, 'games' | 'wins'>): string {
	return games === 0 ? 'No games yet' : `${count(wins, 'win')} in ${count(games, 'game')}`;
}

/** The one line to paste to a friend. It has no name of the player's, and nothing of the dice. */
export function dailyLine({date, attempt, rungs, isWin, round, worth, rivalWorth, aids}: DailyResult): string {
	const marks = [...(attempt > 1 ? [`try ${attempt}`] : []), ...aids.map(aid => AID_WORDS[aid].mark)];
	const verb = isWin ? 'beat' : worth === rivalWorth ? 'drew with' : 'lost to';
	const score = `$${groupDigits(worth)} to $${groupDigits(rivalWorth)}`;
	return `Monopoly ${date}: ${verb} ${nameRungs(rungs)} in round ${round}, ${score} (${marks.join(', ') || 'no help'})`;
}

/** The line of a game of the day that has been won or lost. */
export function dailyLineOf(contest: Contest | undefined): string | undefined {
	return contest?.daily && contest.result && dailyLine({...contest.daily, ...contest.result, aids: contest.aids});
}

/** Whether the contest was lost by sharing the win, which needs saying. */
export function isSharedWin(contest: Contest | undefined, {prompt}: State): boolean {
	return (
		contest?.result?.isWin === false &&
		prompt.kind === 'over' &&
		prompt.winners.length > 1 &&
		prompt.winners.includes(contest.player)
	);
}

/** What a game did to the rating, in a few words. `arrow` stands between the two figures. */
export function describeRating({isRated: wasRated, isWin, before, after}: Verdict, arrow: string): string {
	if (!wasRated) return `An unrated ${isWin ? 'win' : 'loss'}`;
	return before.rating === after.rating
		? `Rating stays ${after.rating}`
		: `Rating ${before.rating} ${arrow} ${after.rating}`;
}
