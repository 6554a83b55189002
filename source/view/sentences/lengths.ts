import {count} from '../../base/words.ts';
import type {UsualLength} from '../../table/lobby/lobby.ts';

export function briefLength({median, cutOff}: UsualLength): string {
	return median === undefined ? `${cutOff}+ rounds` : `~${count(median, 'round')}`;
}

export function describeLength({short, median, long, cutOff}: UsualLength): string {
	if (median === undefined) return `Bots usually take over ${cutOff} rounds.`;
	const spread = short === long ? '' : `, mostly ${short} to ${long ?? `${cutOff}+`}`;
	return `Bots take about ${count(median, 'round')}${spread}.`;
}
