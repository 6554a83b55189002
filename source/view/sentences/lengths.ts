import {count, percent} from '../../base/words.ts';
import type {Trial} from '../../board/editing/workbench.ts';
import type {UsualLength} from '../../table/lobby/lobby.ts';

/** A usual length at one table. `minutes` go with the median, or with the cut-off where there is none. */
export type LengthEstimate = UsualLength & {readonly minutes: number; readonly isByClock: boolean};

/** `people` is their share of the seats, and `limit` any time limit. */
export function estimateLength(length: UsualLength, people: number, limit: number): LengthEstimate {
	const {median, cutOff, roundSeconds} = length;
	const eachRound = (people * roundSeconds.people + (1 - people) * roundSeconds.bots) / 60;
	const minutes = (median ?? cutOff) * eachRound;
	if (limit === 0 || minutes < limit) return {...length, minutes, isByClock: false};
	return {...length, median: Math.ceil(limit / eachRound), minutes: limit, isByClock: true};
}

/** No more exact than the estimate deserves. */
function roughMinutes({minutes, isByClock}: LengthEstimate): number {
	const step = isByClock || minutes < 10 ? 1 : minutes < 60 ? 5 : 10;
	return Math.max(1, Math.round(minutes / step) * step);
}

export function briefLength(length: LengthEstimate): string {
	return length.median === undefined ? `${roughMinutes(length)}+ min` : `~${roughMinutes(length)} min`;
}

export function describeLength(length: LengthEstimate): string {
	const {short, median, long, cutOff, isByClock} = length;
	const time = count(roughMinutes(length), 'minute');
	if (median === undefined) return `It usually lasts over ${cutOff} rounds. Allow over ${time}.`;
	if (isByClock) return `There is time for about ${count(median, 'round')} in ${time}.`;
	const spread = short === long ? '' : `, mostly ${short} to ${long ?? `${cutOff}+`}`;
	return `It lasts about ${count(median, 'round')}${spread}. Allow about ${time}.`;
}

/** Fewer unfinished games than this are not worth a word. */
const NOTABLE_UNFINISHED = 0.01;
const FEWEST_TO_JUDGE = 100;

/** How long the games last and whether they are fair, in three lines of a small window. */
export function describeTrial({games, unfinished, rounds: [short, median, long], shares, favoured}: Trial): string {
	const played = `${count(games, 'game')} of ${shares.length} bots`;
	if (games - unfinished < FEWEST_TO_JUDGE)
		return `${played}: ${percent(unfinished / games)} never end, so fairness cannot be told. Try a round limit or a lower salary.`;
	const spread = short === long ? '' : `, mostly ${short} to ${long}`;
	const endless = unfinished / games >= NOTABLE_UNFINISHED ? `, but ${percent(unfinished / games)} never end` : '';
	const fairness = favoured === undefined ? 'Fair' : `Unfair, favours seat ${favoured}`;
	return `${played} last about ${count(median, 'round')}${spread}${endless}. ${fairness}: the seats win ${shares.map(share => percent(share)).join(', ')}.`;
}
