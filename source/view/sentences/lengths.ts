import {count, percent} from '../../base/words.ts';
import type {Trial} from '../../board/editing/workbench.ts';
import type {UsualLength} from '../../table/lobby/lobby.ts';

export function briefLength({median, cutOff}: UsualLength): string {
	return median === undefined ? `${cutOff}+ rounds` : `~${count(median, 'round')}`;
}

export function describeLength({short, median, long, cutOff}: UsualLength): string {
	if (median === undefined) return `Bots usually take over ${cutOff} rounds.`;
	const spread = short === long ? '' : `, mostly ${short} to ${long ?? `${cutOff}+`}`;
	return `Bots take about ${count(median, 'round')}${spread}.`;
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
