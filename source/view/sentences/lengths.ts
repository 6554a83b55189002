import {count} from '../../base/words.ts';

/** The rounds by which a tenth, half and nine tenths of games end. Any that lies beyond `cutOff` is missing. */
export type UsualLength = {
	readonly short: number | undefined;
	readonly median: number | undefined;
	readonly long: number | undefined;
	readonly cutOff: number;
};

export function briefLength({median, cutOff}: UsualLength): string {
	return median === undefined ? `${cutOff}+ rounds` : `~${count(median, 'round')}`;
}

export function describeLength({short, median, long, cutOff}: UsualLength): string {
	if (median === undefined) return `Bots usually take over ${cutOff} rounds.`;
	const spread = short === long ? '' : `, mostly ${short} to ${long ?? `${cutOff}+`}`;
	return `Bots take about ${count(median, 'round')}${spread}.`;
}
